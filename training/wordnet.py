"""Reads WordNet's database files, as Debian's wordnet-base installs them."""

from pathlib import Path

import polars as pl

SUPERSENSE_COUNT = 45


def entries(path: Path) -> list[list[str]]:
    # The licence at the top of each file is indented.
    return [line.split() for line in path.read_text("utf-8").splitlines() if line[0] != " "]


def commonest_supersenses(folder: Path) -> pl.DataFrame:
    """The broad class (person, place, motion...) of each noun's and verb's first sense."""
    rows = []
    for suffix, pos in (("noun", "NOUN"), ("verb", "VERB")):
        classes = {entry[0]: int(entry[1]) for entry in entries(folder / f"data.{suffix}")}
        for entry in entries(folder / f"index.{suffix}"):
            sense_count = int(entry[2])
            rows.append((entry[0], pos, classes[entry[-sense_count]]))
    return pl.DataFrame(rows, schema=["lemma", "pos", "supersense"], orient="row")

"""The words whose weights are given: the built-in seeds, and the user's."""

from functools import cache
from pathlib import Path

import polars as pl

PARTS_OF_SPEECH = ("ADJ", "ADV", "NOUN", "VERB")
ASPECTS = ("judgement", "feeling", "regard", "effect")
KEY = ["word", "pos"]
_WEIGHED = {"word": pl.String(), "pos": pl.String(), "weight": pl.Float64(), "aspect": pl.String()}
STATED_COLUMNS = pl.Schema(_WEIGHED | {"kind": pl.String()})
LEXICON_COLUMNS = pl.Schema(_WEIGHED | {"origin": pl.String(), "source_word": pl.String()})


@cache
def builtin_seeds() -> pl.DataFrame:
    rows = []
    for line in Path(__file__).with_name("seeds.txt").read_text("utf-8").splitlines():
        if line.startswith("["):
            aspect, pos, weight = line.strip("[]").split()
        elif not line.startswith("#"):
            rows += [
                (word.replace("_", " "), pos, float(weight), aspect, "seed", None)
                for word in line.split()
            ]
    return pl.DataFrame(rows, schema=LEXICON_COLUMNS, orient="row")


def complete_stated(stated: pl.DataFrame, builtin: pl.DataFrame) -> pl.DataFrame:
    """The user's rows as lexicon rows, taking any missing aspect from the built-in lexicon.

    A row without a part of speech stands for all four, since the tagger may give a word one that
    WordNet does not. It yields to a row that has one, and an entry yields to a seed.
    """
    every_pos = pl.DataFrame({"any_pos": PARTS_OF_SPEECH})
    usual = builtin.filter(pl.col("weight") != 0).select(*KEY, usual_aspect="aspect")
    aspect = pl.coalesce(
        "aspect",
        "usual_aspect",
        pl.col("usual_aspect").drop_nulls().first().over("word"),
        pl.lit("judgement"),
    )
    return (
        stated.join(every_pos, how="cross")
        .filter(pl.col("pos").is_null() | (pl.col("pos") == pl.col("any_pos")))
        .with_columns(is_general=pl.col("pos").is_null(), pos="any_pos")
        .join(usual, on=KEY, how="left")
        .sort(*KEY, pl.col("kind") == "entry", "is_general", "weight", "aspect")
        .unique(KEY, keep="first", maintain_order=True)
        .with_columns(aspect=aspect, origin=pl.lit("user"), source_word=None)
        .with_columns(
            aspect=pl.when(pl.col("aspect") == "effect", pl.col("pos") != "VERB")
            .then(pl.lit("feeling"))
            .otherwise("aspect")
        )
        .select(LEXICON_COLUMNS.names())
        .cast(LEXICON_COLUMNS)
    )

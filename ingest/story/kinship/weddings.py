"""Weddings that show in a change of name: a match is talked of, and then a Miss is a Mrs.

Talk of a match asserts nothing by itself. It only says whose name she has taken.
"""

from collections.abc import Sequence

import numpy as np
import polars as pl

from ingest.story.grammar.reading import Reading
from ingest.story.kinship.evidence import evidence_rows
from ingest.story.kinship.families import WIVES_TITLES, Member, is_titled

_ENOUGH_TALK = 1.0
_LEAST_NAMES = 3
_STRAY_SHARE = 0.15  # of the uses of a name, which may look back or mean a sister


def _matches(talk: pl.DataFrame, members: Sequence[Member]) -> pl.DataFrame:
    is_woman = pl.Series([member.gender == "female" for member in members], dtype=pl.Boolean)
    is_turned = pl.lit(is_woman).gather("one")
    return talk.group_by(
        man=pl.when(is_turned).then("other").otherwise("one"),
        woman=pl.when(is_turned).then("one").otherwise("other"),
        maintain_order=True,
    ).agg(pl.sum("chance"))


def _wives_by_title(evidence: pl.DataFrame) -> pl.DataFrame:
    """Each Mr. with the Mrs. of his name, unless she seems only to be his mother."""
    mothers = evidence.filter(pl.col("method") != "surname", relation="parent_of")
    mothers = mothers.select(one="other", other="one")
    titled = evidence.filter(method="titles").join(
        mothers, ["one", "other"], "anti", maintain_order="left"
    )
    return evidence.filter(method="couple").vstack(titled)


def from_weddings(
    reading: Reading, members: Sequence[Member], talk: pl.DataFrame, evidence: pl.DataFrame
) -> pl.DataFrame:
    """`talk` is of marriages, asserted or not."""
    heads = reading.name_heads
    named = reading.who[heads]
    is_miss, is_mrs = is_titled(reading, "miss"), is_titled(reading, WIVES_TITLES)
    titles, found = _wives_by_title(evidence), []
    for man, woman, amount in _matches(talk, members).rows():
        as_miss = heads[(named == woman) & is_miss]
        if len(as_miss) < _LEAST_NAMES:
            continue
        day, his = np.quantile(as_miss, 1 - _STRAY_SHARE), titles.filter(one=man)
        wives = [wife for wife in his["other"] if wife == woman or members[wife].is_only_a_wife]
        as_mrs = heads[np.isin(named, wives) & is_mrs]
        is_still_there = ((named == woman) & ~is_miss & (heads > day)).sum() >= _LEAST_NAMES
        if not is_still_there or (as_mrs > day).sum() < _LEAST_NAMES:
            continue
        # His mother may have had the name all along, but he is not paired with her.
        together = his.filter(method="couple")["token"].to_numpy()
        signs = together if len(together) else as_mrs
        if (signs < day).mean() <= _STRAY_SHARE:
            found.append((signs[signs >= day][0], man, woman, min(amount / _ENOUGH_TALK, 1)))
    table = np.array(found).reshape(-1, 4)
    tokens, men, women = table[:, :3].T.astype(int)
    return evidence_rows("wedding", tokens, (men, women), table[:, 3], ["spouse_of"] * len(tokens))

"""Rows of evidence: at this token, the text seems to relate these two entities in this way."""

from collections.abc import Sequence

import numpy as np
import polars as pl
from numpy.typing import NDArray

from ingest.story.grammar.reading import Reading
from ingest.story.grammar.stance import Modality
from ingest.story.grammar.tree import only
from ingest.story.text import NONE, Flags, Positions

Chances = NDArray[np.float64]
_SUREST_GUESS = 0.8


def is_stated(reading: Reading) -> Flags:
    """`If he should marry her` asserts nothing, and nor does `she was not his wife`."""
    tree, stance = reading.tree, reading.stance
    is_ahead = reading.clauses.is_infinitive | tree.has_child(tree.word("before till until"))
    is_ahead |= tree.dep("xcomp pcomp csubj")
    return ~stance.is_negated & ~is_ahead & (stance.modality <= Modality.REPORTED)


def chance_of(reading: Reading, mentions: Positions) -> Chances:
    """`My` and `your` are no surer than the speaker, and `his` is never sure."""
    is_personal = reading.tree.word("i me my mine you your yours thy thou")[mentions]
    guessed = _SUREST_GUESS * reading.chance[mentions] ** 2
    guessed *= np.where(is_personal, reading.voice_chance[mentions], 1)
    return np.where(reading.is_name[mentions], 1, guessed)


def evidence_rows(
    method: str,
    tokens: Positions,
    pair: tuple[Positions, Positions],
    chances: Chances,
    relations: Sequence[str],
    genders: Sequence[str | None] = (),
) -> pl.DataFrame:
    """`chances` are that the words mean these two, and `genders` what they say of the first."""
    one, other = pair
    rows = pl.DataFrame(
        {"token": tokens, "one": one, "relation": relations, "other": other, "chance": chances},
        schema_overrides={"token": pl.Int64, "relation": pl.String, "chance": pl.Float64},
    )
    is_pair = (one != NONE) & (other != NONE) & (one != other)
    return rows.with_columns(
        method=pl.lit(method), gender=pl.Series(genders or [None] * len(tokens), dtype=pl.String)
    ).filter(is_pair)


def linked_mentions(
    reading: Reading, ones: Positions, others: Positions, may_be_listed: Flags
) -> tuple[Positions, tuple[Positions, Positions], Chances]:
    """The tokens that link two mentions, with the entities that those mean, and how surely."""
    tokens = np.flatnonzero((ones != NONE) & (others != NONE))
    rows, members = reading.tree.with_conjuncts(ones[tokens])
    is_kept = (members == ones[tokens[rows]]) | may_be_listed[tokens[rows]]
    tokens, members = tokens[rows[is_kept]], members[is_kept]
    pair = only(reading.is_character, reading.who)[members], reading.who[others[tokens]]
    return tokens, pair, chance_of(reading, members) * chance_of(reading, others[tokens])

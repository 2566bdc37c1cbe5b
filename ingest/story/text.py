"""A work's tagged tokens as arrays. Positions count from 0."""

from collections.abc import Collection
from functools import cached_property

import numpy as np
import polars as pl
from numpy.typing import NDArray

Flags = NDArray[np.bool_]
Positions = NDArray[np.intp]

NONE = -1
_LOWER = "text in lower case"


def next_true(flags: Flags) -> Positions:
    """For each position and one past the end, the first true one at or after it, or the end."""
    positions = np.where(np.append(flags, True), np.arange(len(flags) + 1), len(flags))
    return np.minimum.accumulate(positions[::-1])[::-1]


def last_true(flags: Flags) -> Positions:
    """For each position, the last true one at or before it, or NONE."""
    return np.maximum.accumulate(np.where(flags, np.arange(len(flags)), NONE))


def shifted(flags: Flags, by: int) -> Flags:
    """Whether the token that many places earlier has the flag."""
    moved = np.roll(flags, by)
    moved[slice(by) if by > 0 else slice(by, None)] = False
    return moved


def paint(size: int, firsts: Positions, lasts: Positions, values: Positions) -> Positions:
    """Each range's value on its positions, later ranges over earlier; NONE elsewhere."""
    painted = np.full(size, NONE)
    for first, last, value in zip(firsts.tolist(), lasts.tolist(), values.tolist(), strict=True):
        painted[first : last + 1] = value
    return painted


class Text:
    def __init__(self, tokens: pl.DataFrame) -> None:
        self.tokens = tokens
        self.size = tokens.height
        self.has_parse = not tokens["head_no"].has_nulls()
        self.paragraph = self._numbers("paragraph_no") - 1
        self.sentence = self._numbers("sentence_no") - 1
        self.is_word: Flags = tokens["is_word"].to_numpy()
        self._codes: dict[str, tuple[pl.Series, Positions, dict[str, int]]] = {}

    def _numbers(self, column: str) -> Positions:
        return self.tokens[column].to_numpy().astype(np.intp)

    def _coded(self, column: str) -> tuple[pl.Series, Positions, dict[str, int]]:
        """A column's distinct values, each token's place among them, and the places by value."""
        if column not in self._codes:
            values = self._values(column).fill_null("")
            distinct = values.unique()
            codes = values.cast(pl.Enum(distinct)).to_physical().to_numpy().astype(np.intp)
            places = {value: place for place, value in enumerate(distinct.to_list())}
            self._codes[column] = distinct, codes, places
        return self._codes[column]

    def _values(self, column: str) -> pl.Series:
        return self.tokens["text"].str.to_lowercase() if column == _LOWER else self.tokens[column]

    def codes(self, column: str) -> Positions:
        """A number for each distinct value, which may differ from run to run."""
        return self._coded(column)[1]

    def has(self, column: str, values: Collection[str]) -> Flags:
        # This runs hundreds of times a work, and a Polars call would cost more than the look-up.
        _, codes, places = self._coded(column)
        passes = np.zeros(len(places), bool)
        passes[[places[value] for value in values if value in places]] = True
        return passes.take(codes)

    def is_one_of(self, words: Collection[str]) -> Flags:
        """In any case."""
        return self.has(_LOWER, words)

    def matches(self, pattern: str) -> Flags:
        distinct, codes, _ = self._coded("text")
        return distinct.str.contains(pattern).to_numpy().take(codes)

    @cached_property
    def head(self) -> Positions:
        return self._numbers("head_no") - 1 if self.has_parse else np.arange(self.size)

    @cached_property
    def words_before(self) -> Positions:
        return np.concatenate([[0], np.cumsum(self.is_word)])

    @cached_property
    def subject(self) -> Positions:
        """Each verb's subject, its own or that of the verb that it leans on; else NONE."""
        subjects = np.full(self.size, NONE)
        found = np.flatnonzero(self.has("dep", ["nsubj", "nsubjpass"]))[::-1]
        subjects[self.head[found]] = found
        leaning = np.flatnonzero(self.has("dep", ["conj", "xcomp", "advcl", "pcomp", "prep"]))
        for _ in range(3):
            leaning = leaning[subjects[leaning] == NONE]
            subjects[leaning] = subjects[self.head[leaning]]
        return subjects

    @cached_property
    def possessor(self) -> Positions:
        owners = np.full(self.size, NONE)
        found = np.flatnonzero(self.has("dep", ["poss"]))
        owners[self.head[found]] = found
        return owners

    @cached_property
    def _offsets(self) -> tuple[Positions, Positions]:
        starts = (self.paragraph << 32) + self._numbers("start_char")
        return starts, starts + self.tokens["text"].str.len_chars().to_numpy()

    def covering(
        self, paragraphs: Positions, starts: Positions, ends: Positions
    ) -> tuple[Positions, Positions]:
        """The first and last token of each range of characters."""
        token_starts, token_ends = self._offsets
        return (
            np.searchsorted(token_ends, (paragraphs << 32) + starts, side="right"),
            np.searchsorted(token_starts, (paragraphs << 32) + ends) - 1,
        )

    def written(self, firsts: Positions, lasts: Positions) -> pl.Series:
        """The text of each short range of tokens."""
        pieces = pl.DataFrame(
            {"at": pl.int_ranges(pl.Series(firsts), pl.Series(lasts) + 1, eager=True)}
        )
        flat = pieces["at"].explode().drop_nulls()
        spaced = self.tokens.select("text", "has_space_after")[flat].select(
            piece=pl.col("text")
            + pl.when("has_space_after").then(pl.lit(" ")).otherwise(pl.lit("")),
            range_no=pl.Series(np.repeat(np.arange(len(firsts)), lasts - firsts + 1)),
        )
        joined = spaced.group_by("range_no", maintain_order=True).agg(pl.col("piece").str.join(""))
        return joined["piece"].str.strip_suffix(" ").alias("text")

"""A work's tagged tokens as arrays. Positions count from 0."""

from collections.abc import Collection
from functools import cached_property

import numpy as np
import polars as pl
from numpy.typing import NDArray

from ingest.book import Book
from ingest.language.distinct import distinct_values
from ingest.story.column import Column

Flags = NDArray[np.bool_]
Positions = NDArray[np.intp]

NONE = -1


def next_true(flags: Flags, at: Positions) -> Positions:
    """For these positions, the first true one at or after each, or the end."""
    found = np.flatnonzero(flags)
    return np.append(found, len(flags))[np.searchsorted(found, at)]


def last_true(flags: Flags, at: Positions) -> Positions:
    """For these positions, the last true one at or before each, or NONE."""
    found = np.flatnonzero(flags)
    return np.append(NONE, found)[np.searchsorted(found, at, side="right")]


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
    def __init__(self, book: Book, tokens: pl.DataFrame) -> None:
        self.tokens = tokens
        self._paragraphs = [paragraph.text for paragraph in book.paragraphs]
        self.size = tokens.height
        self.has_parse = not tokens["head_no"].has_nulls()
        self.paragraph = self._numbers("paragraph_no") - 1
        self.sentence = self._numbers("sentence_no") - 1
        self.is_word: Flags = tokens["is_word"].to_numpy()
        self._columns: dict[str, Column] = {}

    def _numbers(self, column: str) -> Positions:
        return self.tokens[column].to_numpy().astype(np.intp)

    def _column(self, name: str) -> Column:
        if name not in self._columns:
            self._columns[name] = Column.of(self.tokens[name])
        return self._columns[name]

    @cached_property
    def _in_lower_case(self) -> Column:
        written = self._column("text")
        distinct, codes = distinct_values(written.distinct.str.to_lowercase())
        return Column(distinct, codes.take(written.codes))

    def codes(self, column: str) -> Positions:
        """A number for each distinct value."""
        return self._column(column).codes

    def has(self, column: str, values: Collection[str]) -> Flags:
        return self._column(column).has(values)

    def is_one_of(self, words: Collection[str]) -> Flags:
        """In any case."""
        return self._in_lower_case.has(words)

    def matches(self, pattern: str) -> Flags:
        written = self._column("text")
        return written.distinct.str.contains(pattern).to_numpy().take(written.codes)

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
    def _whole(self) -> str:
        return "".join(self._paragraphs)

    @cached_property
    def _paragraph_starts(self) -> Positions:
        return np.cumsum([0, *map(len, self._paragraphs)])

    @cached_property
    def _offsets(self) -> tuple[Positions, Positions]:
        """Where each token starts and ends in the whole text."""
        starts = self._paragraph_starts[self.paragraph] + self._numbers("start_char")
        return starts, starts + self.tokens["text"].str.len_chars().to_numpy()

    def covering(
        self, paragraphs: Positions, starts: Positions, ends: Positions
    ) -> tuple[Positions, Positions]:
        """The first and last token of each range of characters."""
        (token_starts, token_ends), before = self._offsets, self._paragraph_starts[paragraphs]
        return (
            np.searchsorted(token_ends, before + starts, side="right"),
            np.searchsorted(token_starts, before + ends) - 1,
        )

    def written(self, firsts: Positions, lasts: Positions) -> pl.Series:
        """The text of each range of tokens. Nothing stands between two paragraphs."""
        (starts, ends), whole = self._offsets, self._whole
        spans = zip(starts[firsts].tolist(), ends[lasts].tolist(), strict=True)
        return pl.Series("text", [whole[start:end] for start, end in spans], pl.String)

"""One work's speech as arrays by token, with its names masked."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy import sparse

from analysis.grouping import Labels, coded, count_matrix

NAME = "<name>"
_STATED = ("markup", "correction")
_LEAST_TAG_CONFIDENCE = 0.7


def trusted(*, use_inferred: bool, min_confidence: float) -> pl.Expr:
    """Whether an utterance's speaker is sure enough to learn from, or to score against."""
    method, confidence = pl.col("speaker_method"), pl.col("speaker_confidence")
    is_tagged = (method == "tag") & (confidence >= _LEAST_TAG_CONFIDENCE)
    is_placed = (method == "inferred") & (confidence >= min_confidence) & use_inferred
    is_sure = method.is_in(_STATED) | is_tagged | is_placed
    return (is_sure & pl.col("speaker_id").is_not_null()).fill_null(False)


def plain_words(text: pl.Expr) -> pl.Expr:
    """In lower case, with one spelling for each mark. Quotation marks are NULL."""
    plain = (
        text.str.to_lowercase()
        .str.replace_all("[‘’`´]", "'")
        .str.replace(r"^(?:-{2,}|[—―–]+)$", "—")
        .str.replace(r"^(?:\.{2,}|…)$", "...")
        .str.replace(r"^(mr|mrs|dr|st)\.$", "$1")
    )
    return pl.when(~plain.str.contains(r"^['\"“”„«»‹›_*]+$")).then(plain)


def is_name(aliases: pl.Series, titles: Collection[str]) -> pl.Expr:
    """For tokens with a `word`. `Sir` and `Mamma` are ways of speaking, not names."""
    text, pos = pl.col("text"), pl.col("pos")
    parts = aliases.str.extract_all(r"\p{Lu}[\p{L}'’]*").explode().drop_nulls().unique()
    is_known = text.is_in(parts.implode()) & pos.is_in(["NOUN", "ADJ", "X"]).fill_null(True)
    # Without a parse, a capital inside a sentence has to do.
    is_marked = (
        pos.is_null() & text.str.contains(r"^\p{Lu}") & pl.col("is_word").shift(fill_value=False)
    )
    return (pos.eq_missing("PROPN") | is_known | is_marked) & ~pl.col("word").is_in(list(titles))


@dataclass(frozen=True)
class Speech:
    utterances: pl.DataFrame  # in order
    tokens: pl.DataFrame  # in order, with `word`, `is_name`, and `row`, its utterance's

    @staticmethod
    def of(
        utterances: pl.DataFrame, tokens: pl.DataFrame, aliases: pl.Series, titles: Collection[str]
    ) -> "Speech":
        """Takes the columns of the tables. Speech tags are in no utterance, so never get here."""
        utterances, tokens = utterances.sort("utterance_no"), tokens.sort("token_no")
        spellings, codes = coded(tokens["text"])
        words = spellings.to_frame().select(plain_words(pl.col("text"))).to_series()
        tokens = tokens.with_columns(
            word=words.gather(codes),
            row=np.searchsorted(utterances["utterance_no"], tokens["utterance_no"]),
        )
        return Speech(
            utterances, tokens.with_columns(is_name=is_name(aliases, titles).fill_null(False))
        )

    @cached_property
    def row(self) -> Labels:
        return self.tokens["row"].to_numpy().astype(np.intp)

    @cached_property
    def is_word(self) -> NDArray[np.bool_]:
        return self.tokens["is_word"].to_numpy()

    @cached_property
    def words(self) -> tuple[pl.Series, Labels]:
        """The distinct words and marks, with NAME for any name, and each token's."""
        masked = pl.when("is_name").then(pl.lit(NAME)).otherwise("word")
        return coded(self.tokens.select(masked).to_series())

    @cached_property
    def word_counts(self) -> sparse.csr_array:
        """Utterances by distinct words, without names and marks."""
        distinct, codes = self.words
        is_counted = self.is_word & ~self.tokens["is_name"].to_numpy()
        shape = self.utterances.height, len(distinct)
        return count_matrix(self.row, np.where(is_counted, codes, -1), shape)

    def totals(self, groups: Labels, count: int) -> sparse.csr_array:
        """Groups of utterances by distinct words. An utterance in group -1 is left out."""
        rows = np.arange(len(groups))
        return count_matrix(groups, rows, (count, len(groups))) @ self.word_counts

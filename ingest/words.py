"""Words, their bins and their counts, and the sketch that tells editions of one book."""

import zlib
from functools import cache

import numpy as np
import polars as pl
import spacy

from ingest.language.distinct import distinct_values

_CONTENT_PARTS = ["NOUN", "PROPN", "VERB", "ADJ", "ADV"]
_SKETCH_SIZE = 128
_PHRASE_WORDS = 4
_MIXER = np.uint64(0x9E3779B97F4A7C15)


@cache
def _stop_words(language: str) -> list[str]:
    return sorted(spacy.util.get_lang_class(language).Defaults.stop_words)


def with_words(tokens: pl.DataFrame, *, bin_count: int) -> pl.DataFrame:
    """Adds is_word and bin_no. A work of fewer words than bins has a bin for each word."""
    text = pl.col("text")
    is_elided = text.str.contains(r"^\p{L}{1,6}['’]$") & ~pl.col("has_space_after")
    is_elided &= text.shift(-1).str.contains(r"^\p{L}").fill_null(False)
    is_possessive = pl.col("tag").eq_missing("POS")
    tokens = tokens.with_columns(
        is_word=text.str.contains(r"[\p{L}\p{N}]") & ~is_possessive & ~is_elided
    )
    total = int(tokens["is_word"].sum())
    # Punctuation goes with the word before it.
    place = (pl.col("is_word").cum_sum().cast(pl.Int64) - 1).clip(0)
    return tokens.with_columns(bin_no=place * min(bin_count, total) // max(total, 1) + 1)


def bins(tokens: pl.DataFrame) -> pl.DataFrame:
    size = pl.col("word_count")
    return (
        tokens.group_by("bin_no", maintain_order=True)
        .agg(
            first_token_no=pl.col("token_no").first(),
            last_token_no=pl.col("token_no").last(),
            word_count=pl.col("is_word").sum(),
        )
        .with_columns(position=((size.cum_sum() - size / 2) / size.sum()).round(6))
    )


def word_counts(tokens: pl.DataFrame, language: str) -> pl.DataFrame:
    word, pos = pl.col("word"), pl.col("pos")
    return (
        tokens.lazy()
        .filter("is_word")
        .group_by("bin_no", word=pl.coalesce("lemma", "text").str.to_lowercase())
        .agg(
            word_count=pl.len(),
            name_count=(pos == "PROPN").sum(),
            function_count=(~pos.is_in(_CONTENT_PARTS)).sum(),
        )
        .with_columns(is_stop_word=word.is_in(_stop_words(language)) | word.str.contains(r"^.$|\d"))
        .sort("bin_no", "word")
        .collect()
    )


def sketch(tokens: pl.DataFrame) -> pl.DataFrame:
    """The phrases with the lowest hashes: the same ones in any copy of the text."""
    distinct, word_nos = distinct_values(tokens["text"].filter(tokens["is_word"]))
    words = distinct.str.to_lowercase().str.replace_all("’", "'").to_list()
    # Polars' own hash changes between its versions.
    codes = np.array([zlib.crc32(word.encode()) for word in words], np.uint64)[word_nos]
    count = max(len(codes) - _PHRASE_WORDS + 1, 0)
    hashes = np.zeros(count, np.uint64)
    for offset in range(_PHRASE_WORDS):
        hashes = (hashes ^ (hashes >> np.uint64(29)) ^ codes[offset : offset + count]) * _MIXER
    lowest = pl.Series("phrase_hash", hashes >> np.uint64(12)).unique().bottom_k(_SKETCH_SIZE)
    return lowest.sort().to_frame()

"""The matrix of words by bins that word correlations and word modules share."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np
import polars as pl
from numpy.typing import NDArray

from analysis.repeatable import row_products

Floats = NDArray[np.float32]
Doubles = NDArray[np.float64]
Indices = NDArray[np.intp]

# Working in slices keeps the matrix itself the only large allocation.
_COUNTS_PER_SLICE = 1_000_000
_WORDS_PER_SLICE = 128
# Deviations smaller than this are what rounding leaves of a constant.
_CONSTANT_LENGTH = 1e-9
# Rarer words correlate by sharing one or two bins.
MIN_BINS_PER_WORD = 10
_MAX_STANDARD_DEVIATIONS = 3


@dataclass(frozen=True)
class WordMatrix:
    """How far each word is above or below its work's usual level, in each bin."""

    words: pl.Series
    """The words that vary within a work, in alphabetical order: one for each row."""
    word_totals: Doubles
    """How often each word is used in all."""
    set_aside_words: pl.Series
    """The words that vary within no work, or are in too few bins to correlate."""
    bins: pl.DataFrame
    """`work_id` and `bin_no` of each column, in that order. Empty bins are left out."""
    deviations: Floats
    """Words by bins. A row sums to zero within each work, and has length one."""
    work_levels: Floats
    """Words by works: each word's level in the work as a whole, on the scale of `deviations`."""
    bins_per_work: Indices

    @classmethod
    def from_frames(
        cls, vocabulary: pl.DataFrame, bins: pl.DataFrame, counts: pl.DataFrame
    ) -> Self:
        """Build the matrix, at four bytes for each word in each bin.

        `vocabulary` has `word_no` and `word`. `bins` has `corpus_bin_no`, `work_id`, `bin_no` and
        `word_count`, which counts all words in the bin. `counts` has at most one row for each
        `corpus_bin_no` and `word_no`, with its `word_count`. Neither the order of the rows nor the
        numbering changes the result.
        """
        vocabulary = vocabulary.sort("word")
        bins = bins.filter(pl.col("word_count") > 0).sort("work_id", "bin_no")
        bins_per_work = bins["work_id"].unique_counts().to_numpy().astype(np.intp)
        bin_sizes = bins["word_count"].to_numpy().astype(np.float64)
        work_sizes = work_sums(bin_sizes, bins_per_work)
        values = _dense_counts(vocabulary, bins, counts)
        totals = values.sum(axis=1, dtype=np.float64)
        work_levels = np.empty((vocabulary.height, len(bins_per_work)), dtype=np.float32)
        is_kept = np.zeros(vocabulary.height, dtype=bool)

        kept = 0
        for start in range(0, vocabulary.height if bins.height else 0, _WORDS_PER_SLICE):
            rows = slice(start, start + _WORDS_PER_SLICE)
            word_counts = values[rows].astype(np.float64)
            deviations = _centre(np.sqrt(word_counts / bin_sizes), bins_per_work)
            deviations = _centre(_limit_influence(deviations, bin_sizes), bins_per_work)
            # Not the mean of the bins' roots, which is lower the shorter the bins are.
            levels = np.sqrt(work_sums(word_counts, bins_per_work) / work_sizes)
            lengths = np.linalg.norm(deviations, axis=1, keepdims=True)
            is_common = np.count_nonzero(word_counts, axis=1) >= MIN_BINS_PER_WORD
            keep = is_kept[rows] = is_common & (lengths[:, 0] > _CONSTANT_LENGTH)
            # Finished rows overwrite counts that have been read, closing up over those set aside.
            finished = slice(kept, kept + int(keep.sum()))
            values[finished] = deviations[keep] / lengths[keep]
            work_levels[finished] = levels[keep] / lengths[keep]
            kept = finished.stop

        return cls(
            words=vocabulary["word"].filter(is_kept),
            word_totals=totals[is_kept],
            set_aside_words=vocabulary["word"].filter(~is_kept),
            bins=bins.select("work_id", "bin_no"),
            deviations=values[:kept],
            work_levels=work_levels[:kept],
            bins_per_work=bins_per_work,
        )

    @property
    def degrees_of_freedom(self) -> int:
        """Independent observations of a word: centring uses up one bin of each work."""
        return self.bins.height - len(self.bins_per_work)

    def commonest(self, word_count: int) -> Self:
        """The same matrix with no more than this many words."""
        if word_count >= len(self.words):
            return self
        rows = np.sort(np.argsort(-self.word_totals, kind="stable")[:word_count])
        return replace(
            self,
            words=self.words.gather(rows),
            word_totals=self.word_totals[rows],
            deviations=self.deviations[rows],
            work_levels=self.work_levels[rows],
        )

    def correlations(self, rows: Indices | slice = slice(None)) -> Floats:
        """Pearson's correlation between every two words, or every two of `rows`."""
        products = row_products(self.deviations[rows])
        return np.clip(products, -1, 1, out=products)


def _dense_counts(vocabulary: pl.DataFrame, bins: pl.DataFrame, counts: pl.DataFrame) -> Floats:
    values = np.zeros((vocabulary.height, bins.height), dtype=np.float32)
    for part in counts.iter_slices(_COUNTS_PER_SLICE):
        rows = _positions(part["word_no"], among=vocabulary["word_no"])
        columns = _positions(part["corpus_bin_no"], among=bins["corpus_bin_no"])
        values[rows, columns] = part["word_count"].to_numpy()
    return values


def _positions(numbers: pl.Series, *, among: pl.Series) -> Indices:
    known, wanted = among.to_numpy(), numbers.to_numpy()
    lookup = np.full(max(known.max(initial=0), wanted.max(initial=0)) + 1, -1, dtype=np.intp)
    lookup[known] = np.arange(len(known))
    positions: Indices = lookup[wanted]
    if (positions < 0).any():
        raise ValueError(
            f"The word counts have {numbers.name} {wanted[positions < 0][0]}, which the "
            "vocabulary and bins lack. Build the three tables together."
        )
    return positions


def work_sums(values: Doubles, bins_per_work: Indices) -> Doubles:
    return np.add.reduceat(values, np.cumsum(bins_per_work) - bins_per_work, axis=-1)


def _centre(values: Doubles, bins_per_work: Indices) -> Doubles:
    means = work_sums(values, bins_per_work) / bins_per_work
    return values - np.repeat(means, bins_per_work, axis=1)


def _limit_influence(deviations: Doubles, bin_sizes: Doubles) -> Doubles:
    """Keep a few bins from deciding a correlation.

    One use of a rare word is a high frequency in a short bin, so that otherwise the pages of the
    shortest work become modules. Bins under the median size are shrunk to the noise of that size,
    and whatever still stands far out is capped.
    """
    shrunk: Doubles = deviations * np.sqrt(np.minimum(bin_sizes / np.median(bin_sizes), 1))
    limits = _MAX_STANDARD_DEVIATIONS * shrunk.std(axis=1, keepdims=True)
    return np.clip(shrunk, -limits, limits)

"""Whether a module, found afresh in half of the authors, holds together in the other half."""

from collections.abc import Callable
from zlib import crc32

import numpy as np
import polars as pl

from analysis.grouping import count_matrix
from analysis.module_effects.authors import independent_units
from analysis.results import columns, conformed
from analysis.word_matrix import Indices, WordMatrix

REPLICATION_COLUMNS = columns(
    "module_id verdict compared replication_reason",
    whole="found_count",
    real="word_share mean_correlation random_correlation z_score",
    flags="is_replicated",
)
_MIN_UNITS = 4
_MIN_WORD_SHARE = 1 / 3
_MIN_Z_SCORE = 4
_RANDOM_SETS = 100
_FREQUENCY_RANKS = 100
_TRIAL_COLUMNS = columns("module_id", real="word_share mean_correlation random_correlation z_score")


def replicate_modules(
    module_words: pl.DataFrame,
    frames: tuple[pl.DataFrame, pl.DataFrame, pl.DataFrame],
    works: pl.DataFrame,
    *,
    refit: Callable[[WordMatrix], pl.DataFrame],
) -> pl.DataFrame:
    """One row per module, with `REPLICATION_COLUMNS`.

    `frames` are those of `WordMatrix.from_frames`, and `refit` finds modules in a matrix. The words
    tested in one half are those that the other half grouped, so no text is evidence twice.
    """
    vocabulary, bins, counts = frames
    modules = _word_sets(module_words)
    ids = pl.DataFrame({"module_id": list(modules)}, schema={"module_id": pl.String})
    works = works.join(bins, on="work_id", how="semi").sort("work_id")
    if not modules or works.height < _MIN_UNITS:
        reason = pl.lit(f"It takes {_MIN_UNITS} works to make two halves")
        return conformed(ids.with_columns(replication_reason=reason), REPLICATION_COLUMNS)

    units, unit_name = independent_units(works, least=_MIN_UNITS)
    sides, halves = _sides(units, works["work_id"]), []
    for side in (0, 1):
        own = bins.join(works.filter(sides == side), on="work_id", how="semi")
        own_counts = counts.filter(pl.col("corpus_bin_no").is_in(own["corpus_bin_no"].to_list()))
        halves.append(WordMatrix.from_frames(vocabulary, own, own_counts))
    first, second = (_word_sets(refit(half)) for half in halves)
    if not first and not second:
        untold = ids.with_columns(
            found_count=0, verdict=pl.lit("too little text to tell"), compared=pl.lit(unit_name)
        )
        return conformed(untold, REPLICATION_COLUMNS)
    trials = _trials(modules, first, halves[1]) + _trials(modules, second, halves[0])
    summary = (
        pl.DataFrame(trials, schema=_TRIAL_COLUMNS, orient="row")
        .group_by("module_id")
        .agg(
            pl.col("word_share", "mean_correlation", "random_correlation").mean(),
            pl.col("z_score").min(),
            found_count=pl.len(),
        )
    )
    holds = (pl.col("z_score") >= _MIN_Z_SCORE).fill_null(False)
    verdict = (
        pl.when(pl.col("found_count").is_null())
        .then(pl.lit("found in neither half"))
        .when(~holds)
        .then(pl.lit("does not hold"))
        .when(pl.col("found_count") == 1)
        .then(pl.lit("holds one way"))
        .otherwise(pl.lit("holds both ways"))
    )
    rows = ids.join(summary, on="module_id", how="left", maintain_order="left").with_columns(
        pl.col("found_count").fill_null(0),
        is_replicated=holds,
        verdict=verdict,
        compared=pl.lit(unit_name),
    )
    return conformed(rows, REPLICATION_COLUMNS)


def _word_sets(module_words: pl.DataFrame) -> dict[str, set[str]]:
    lists = module_words.drop_nulls("module_id").group_by("module_id").agg("word")
    return {name: set(words) for name, words in lists.sort("module_id").iter_rows()}


def _sides(units: Indices, work_ids: pl.Series) -> Indices:
    """Each work's half. The most prolific go first, to the lighter half; a hash breaks ties."""
    _, firsts, sizes = np.unique(units, return_index=True, return_counts=True)
    hashes = np.array([crc32(work_id.encode()) for work_id in work_ids.gather(firsts)])
    sides, totals = np.zeros(len(sizes), np.intp), np.zeros(2)
    for unit in np.lexsort((hashes, -sizes)):
        sides[unit] = totals.argmin()
        totals[sides[unit]] += sizes[unit]
    return sides[units]


def _trials(
    modules: dict[str, set[str]], found: dict[str, set[str]], testing: WordMatrix
) -> list[tuple[str, float, float, float, float]]:
    """A row of `_TRIAL_COLUMNS` for each module that was found again."""
    row_of = {word: row for row, word in enumerate(testing.words)}
    trials = []
    for module_id, words in modules.items():
        match = max(found.values(), key=lambda other: len(words & other), default=set())
        if (share := len(words & match) / len(words)) >= _MIN_WORD_SHARE:
            rows = np.array(sorted(row_of[word] for word in match if word in row_of), np.intp)
            trials.append((module_id, share, *_agreement(rows, testing)))
    return trials


def _agreement(rows: Indices, matrix: WordMatrix) -> tuple[float, float, float]:
    """The words' mean correlation, that of random words about as frequent, and the gap as a z."""
    size, word_count = len(rows), len(matrix.words)
    if size < 2:
        return 0.0, 0.0, 0.0
    by_frequency = np.argsort(matrix.word_totals, kind="stable")
    # Shuffling within bands of frequency draws no word twice.
    band = np.arange(word_count) // -(-word_count // max(word_count // _FREQUENCY_RANKS, 1))
    is_member, random = np.isin(by_frequency, rows), np.random.default_rng(0)
    stand_ins = [
        random.permuted(np.tile(by_frequency[band == number], (_RANDOM_SETS, 1)), axis=1)[:, :taken]
        for number, taken in enumerate(np.bincount(band[is_member]))
        if taken
    ]
    sets = np.vstack([rows, np.hstack(stand_ins)])
    members = count_matrix(np.arange(len(sets)).repeat(size), sets.ravel(), (len(sets), word_count))
    squares = np.square(members @ matrix.deviations).sum(1, dtype=np.float64)
    own, *chance = (squares - size) / (size * (size - 1))
    mean = float(np.mean(chance))
    return float(own), mean, float((own - mean) / max(np.std(chance, ddof=1), 1e-4))

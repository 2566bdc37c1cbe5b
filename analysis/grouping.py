"""Arithmetic that the clustering jobs share."""

import numpy as np
import polars as pl
from numpy.typing import ArrayLike, NDArray
from scipy import sparse

from analysis.neighbours import Vectors

Labels = NDArray[np.intp]


def coded(values: pl.Series) -> tuple[pl.Series, Labels]:
    """The distinct values in order, and each one's place among them; -1 for NULL."""
    distinct = values.drop_nulls().unique().sort()
    codes = values.cast(pl.Enum(distinct)).to_physical().cast(pl.Int64).fill_null(-1)
    return distinct, codes.to_numpy()


def count_matrix(
    rows: NDArray[np.integer],
    codes: NDArray[np.integer],
    shape: tuple[int, int],
    weights: ArrayLike = 1.0,
) -> sparse.csr_array:
    """How often each code is in each row. A negative row or code is left out."""
    is_kept = (rows >= 0) & (codes >= 0)
    values = np.broadcast_to(np.asarray(weights, np.float32), is_kept.shape)[is_kept]
    return sparse.csr_array((values, (rows[is_kept], codes[is_kept])), shape)


def largest_first(labels: NDArray[np.integer]) -> Labels:
    """The same groups, numbered from 0 by size, and then by first member."""
    _, firsts, dense, sizes = np.unique(
        labels, return_index=True, return_inverse=True, return_counts=True
    )
    return np.argsort(np.lexsort((firsts, -sizes)))[dense]


def adjusted_rand(truth: Labels, guesses: Labels) -> NDArray[np.float64]:
    """For each row of guesses at once: scikit-learn's takes a millisecond for every one."""
    guesses = np.atleast_2d(guesses)
    shape = len(guesses), truth.max() + 1, guesses.max() + 1
    cells = np.ravel_multi_index((np.arange(shape[0])[:, None], truth, guesses), shape)
    table = np.bincount(cells.ravel(), minlength=np.prod(shape)).reshape(shape)
    both, ours, theirs = (
        (counts * (counts - 1.0)).reshape(len(guesses), -1).sum(1)
        for counts in (table, table.sum(1), table.sum(2))
    )
    expected = ours * theirs / max(len(truth) * (len(truth) - 1), 1)
    room = (ours + theirs) / 2 - expected
    return np.divide(both - expected, room, out=np.ones(len(room)), where=room > 0)


def principal_components(vectors: Vectors, count: int) -> Vectors:
    """Coordinates on the first axes, each turned so that its extreme is positive; else zeros."""
    centred = vectors - vectors.mean(0)
    is_wide = centred.shape[0] <= centred.shape[1]
    values, axes = np.linalg.eigh(centred @ centred.T if is_wide else centred.T @ centred)
    values, axes = values[::-1][:count], axes[:, ::-1][:, :count]
    found = axes * np.sqrt(values.clip(0)) if is_wide else centred @ axes
    found *= np.sign(found[abs(found).argmax(0), np.arange(found.shape[1])])
    return np.pad(found, ((0, 0), (0, count - found.shape[1])))


def stability(labels: Labels, rows: NDArray[np.intp], again: Labels) -> NDArray[np.float64]:
    """Each group's best Jaccard overlap with a group found again among some rows (Hennig 2007)."""
    shared = count_matrix(labels[rows], again, (labels.max() + 1, again.max() + 1)).toarray()
    either = shared.sum(1, keepdims=True) + shared.sum(0) - shared
    return (shared / np.maximum(either, 1)).max(1).astype(np.float64)

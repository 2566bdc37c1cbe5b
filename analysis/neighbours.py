"""Nearest neighbours by cosine, a block of rows at a time, so that memory stays linear."""

from collections.abc import Callable

import numpy as np
import polars as pl
from numpy.typing import NDArray

from analysis.repeatable import one_blas_thread, published

Vectors = NDArray[np.floating]
_CELLS_PER_BLOCK = 4_000_000


def unit_rows(vectors: Vectors) -> Vectors:
    """A row of zeros stays so."""
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-12)


def nearest_neighbours(
    vectors: Vectors,
    *,
    count: int,
    is_allowed: Callable[[NDArray[np.intp]], NDArray[np.bool_]] | None = None,
) -> pl.DataFrame:
    """Returns row, other_row, similarity and rank_no. There must be at least one vector.

    `is_allowed` takes some rows, and says for each which of all the rows may be its neighbours.
    """
    units, size = unit_rows(vectors.astype(np.float32)), len(vectors)
    count, found = min(count, size), []
    with one_blas_thread():
        for rows in np.array_split(np.arange(size), size**2 // _CELLS_PER_BLOCK + 1):
            distances = units[rows] @ -units.T
            if is_allowed:
                distances[~is_allowed(rows)] = np.inf
            distances[np.arange(len(rows)), rows] = np.inf
            best = np.argpartition(distances, count - 1, axis=1)[:, :count]
            values = -np.take_along_axis(distances, best, axis=1).ravel()
            block = {
                "row": rows.repeat(count),
                "other_row": best.ravel(),
                "similarity": published(values),
            }
            found.append(pl.DataFrame(block).filter(np.isfinite(values)))
    return (
        pl.concat(found)
        .sort("row", -pl.col("similarity"), "other_row")
        .with_columns(rank_no=pl.int_range(1, pl.len() + 1, dtype=pl.Int32).over("row"))
    )

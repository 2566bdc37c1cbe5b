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
    count = min(count, size)
    others, similarities = np.empty((size, count), np.intp), np.empty((size, count), np.float32)
    with one_blas_thread():
        for rows in np.array_split(np.arange(size), size**2 // _CELLS_PER_BLOCK + 1):
            cosines, places = units[rows] @ units.T, np.arange(len(rows))
            if is_allowed:
                np.copyto(cosines, -np.inf, where=~is_allowed(rows))
            cosines[places, rows] = -np.inf
            # For a few neighbours, this is far quicker than a partition.
            for rank in range(count):
                best = others[rows, rank] = cosines.argmax(1)
                similarities[rows, rank], cosines[places, best] = cosines[places, best], -np.inf
    found = {
        "row": np.arange(size).repeat(count),
        "other_row": others.ravel(),
        "similarity": published(similarities.ravel()),
    }
    return (
        pl.DataFrame(found)
        .filter(pl.col("similarity").is_finite())
        .sort("row", -pl.col("similarity"), "other_row")
        .with_columns(rank_no=pl.int_range(1, pl.len() + 1, dtype=pl.Int32).over("row"))
    )

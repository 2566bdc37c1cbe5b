"""What makes floating-point results the same on every run."""

import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache
from itertools import combinations_with_replacement

import numpy as np
import scipy.linalg  # noqa: F401 (it loads a BLAS of its own, which must be there to be found)
from numpy.typing import ArrayLike, NDArray
from threadpoolctl import ThreadpoolController

PUBLISHED_DECIMALS = 5
_ROWS_PER_TILE, _MOST_THREADS = 1280, 8

_libraries = cache(ThreadpoolController)  # finding them takes milliseconds


@contextmanager
def one_blas_thread() -> Iterator[None]:
    """Hold BLAS to one thread.

    Threads change the order of additions, and the last bit of a distance can change a tree.
    """
    with _libraries().limit(limits=1, user_api="blas"):
        yield


def row_products(rows: NDArray[np.float32]) -> NDArray[np.float32]:
    """`rows @ rows.T` on every core, in tiles that do not depend on how many there are."""
    products = np.empty((len(rows), len(rows)), np.float32)
    bands = [slice(start, start + _ROWS_PER_TILE) for start in range(0, len(rows), _ROWS_PER_TILE)]

    def fill(tile: tuple[slice, ...]) -> None:
        one, other = tile
        products[one, other] = rows[one] @ rows[other].T
        products[other, one] = products[one, other].T

    with one_blas_thread():
        if len(bands) == 1:
            return rows @ rows.T
        with ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_THREADS)) as threads:
            list(threads.map(fill, combinations_with_replacement(bands, 2)))
    return products


def published(values: ArrayLike) -> NDArray[np.float64]:
    """Round to the digits that float32 arithmetic gets right, with no negative zero."""
    rounded = np.round(np.asarray(values, dtype=np.float64), PUBLISHED_DECIMALS)
    return np.asarray(rounded + 0.0, dtype=np.float64)

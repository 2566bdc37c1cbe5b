"""A book has twenty tokens to each distinct word, so work on words is done once for each."""

import numpy as np
import polars as pl
from numpy.typing import NDArray


def distinct_values(values: pl.Series) -> tuple[pl.Series, NDArray[np.unsignedinteger]]:
    """The distinct strings in order of first use, and each row's place among them. No NULLs.

    The places have the narrowest type that holds them.
    """
    distinct = values.unique(maintain_order=True)
    return distinct, values.cast(pl.Enum(distinct)).to_physical().to_numpy()

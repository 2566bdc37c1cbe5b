from collections.abc import Collection

import numpy as np
import polars as pl
from numpy.typing import NDArray

from ingest.language.distinct import distinct_values

_MOST_COMPARISONS = 10  # of every row with one value; beyond that, a look-up is faster


class Column:
    """Strings as numbers. A work is searched hundreds of times, too often for a call to Polars."""

    def __init__(self, distinct: pl.Series, codes: NDArray[np.unsignedinteger]) -> None:
        self.distinct, self._narrow_codes = distinct, codes
        self.codes = codes.astype(np.intp)
        self._places = {value: place for place, value in enumerate(distinct.to_list())}

    @classmethod
    def of(cls, values: pl.Series) -> "Column":
        return cls(*distinct_values(values.fill_null("")))

    def has(self, values: Collection[str]) -> NDArray[np.bool_]:
        places = [self._places[value] for value in values if value in self._places]
        if len(places) > _MOST_COMPARISONS:
            passes = np.zeros(len(self._places), bool)
            passes[places] = True
            return passes.take(self.codes)
        found = np.zeros(len(self.codes), bool)
        for place in places:
            found |= self._narrow_codes == place
        return found

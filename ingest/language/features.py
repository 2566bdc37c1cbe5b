"""What the network sees of a token. Training and tagging share this code."""

from collections.abc import Mapping, Sequence

import numpy as np
import polars as pl
from numpy.typing import NDArray

from ingest.language.distinct import distinct_values

UNKNOWN = 0
SPACING_COUNT = 4


def plain_marks(text: pl.Expr) -> pl.Expr:
    """One spelling for each kind of mark, so that typography never changes a parse."""
    return (
        text.str.replace_all("[‘’`´‹›]", "'")
        .str.replace_all("[“”„«»]", '"')
        .str.replace_all("[‐‑]", "-")
        .str.replace(r"^(?:-{2,}|[—―–]+)$", "—")
        .str.replace(r"^(?:\.{2,}|…)$", "...")
    )


def describe(words: pl.Series) -> pl.DataFrame:
    """A column for each feature of a word's spelling."""
    word = pl.col("word")
    lower = word.str.to_lowercase()
    return (
        words.to_frame("word")
        .select(plain_marks(word))
        .select(
            word=lower,
            prefix=lower.str.head(3),
            suffix2=lower.str.tail(2),
            suffix3=lower.str.tail(3),
            suffix4=lower.str.tail(4),
            shape=word.str.replace_all(r"\p{Ll}+", "x")
            .str.replace_all(r"\p{Lu}{2,}", "XX")
            .str.replace_all(r"\p{Lu}", "X")
            .str.replace_all(r"\d+", "d"),
        )
    )


class Features:
    """Numbers the rows of one embedding table: spacings, then each feature's known values."""

    def __init__(self, known_values: Mapping[str, Sequence[str]]) -> None:
        self._types = {name: pl.Enum(values) for name, values in known_values.items()}
        sizes = [len(values) + 1 for values in known_values.values()]
        self.first_rows = np.cumsum([SPACING_COUNT, *sizes[:-1]], dtype=np.int32)
        self.row_count = SPACING_COUNT + sum(sizes)

    def encode(self, tokens: pl.DataFrame) -> NDArray[np.int32]:
        """Embedding rows, one line per token. The word's own row comes first."""
        words, word_nos = distinct_values(tokens["text"])
        by_word = describe(words).select(
            (pl.col(name).cast(known, strict=False).to_physical().cast(pl.Int32) + 1).fill_null(
                UNKNOWN
            )
            for name, known in self._types.items()
        )
        spelling = (by_word.to_numpy(order="c") + self.first_rows).take(word_nos, 0)

        paragraph, spaced = pl.col("paragraph_no"), pl.col("has_space_after")
        after = spaced | paragraph.ne_missing(paragraph.shift(-1))
        spacing = after.cast(pl.Int32) + 2 * after.shift(1, fill_value=True).cast(pl.Int32)
        return np.hstack([spelling, tokens.select(spacing).to_numpy()], dtype=np.int32)

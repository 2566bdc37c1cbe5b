"""Paragraph vectors as they are stored, and their means over stretches of a work."""

from dataclasses import dataclass

import numpy as np
import polars as pl
from numpy.typing import NDArray

from analysis.embeddings import Encoder
from analysis.neighbours import Vectors, unit_rows
from analysis.results import columns

_FULL_SCALE = 127


def vector_columns(encoder: Encoder) -> pl.Schema:
    schema = columns("work_id encoder_version", whole="paragraph_no word_count")
    schema["vector"] = pl.Array(pl.Int8, encoder.dimensions)
    return schema


def embed_paragraphs(paragraphs: pl.DataFrame, encoder: Encoder) -> pl.DataFrame:
    """One byte a dimension. A paragraph with no known word has no row."""
    vectors = encoder.encode(paragraphs["text"])
    largest = abs(vectors).max(1, keepdims=True, initial=0)
    small = np.rint(vectors * (_FULL_SCALE / largest.clip(1e-9))).astype(np.int8)
    schema = vector_columns(encoder)
    rows = paragraphs.with_columns(
        encoder_version=pl.lit(encoder.version), vector=pl.Series(small, dtype=schema["vector"])
    )
    return rows.filter(largest[:, 0] > 0).select(schema.names()).cast(schema)


@dataclass(frozen=True)
class Story:
    work_id: str
    paragraph_nos: NDArray[np.int32]
    word_counts: NDArray[np.int32]
    stored: NDArray[np.int8]

    @staticmethod
    def of(rows: pl.DataFrame) -> "Story":
        rows = rows.sort("paragraph_no")
        return Story(
            rows["work_id"][0],
            *(rows[c].to_numpy() for c in ("paragraph_no", "word_count", "vector")),
        )

    def __len__(self) -> int:
        return len(self.paragraph_nos)

    def vectors(self) -> Vectors:
        return unit_rows(self.stored.astype(np.float32))

    def shares(self, count: int) -> Vectors:
        """Stretches of equally many paragraphs, by each paragraph's share in their mean.

        A long paragraph counts for more, but not in proportion, or talk would count for nothing.
        """
        stretch = (2 * np.arange(len(self)) + 1) * count // (2 * len(self))
        weights = (stretch == np.arange(count)[:, None]) * np.sqrt(
            self.word_counts.clip(1), dtype=np.float32
        )
        return weights / weights.sum(1, keepdims=True)

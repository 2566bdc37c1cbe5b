"""The default encoder: a text's vector is the sum of its terms' rows in a shipped table.

training/embeddings.py fits the table. A row's length is its term's weight.
"""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy.sparse import csr_array

from analysis.embeddings.versions import version_of
from analysis.neighbours import unit_rows

SHIPPED = Path(__file__).parent / "word_vectors.npz"
MARKS = ["`", "?", "!"]

_TEXTS_AT_ONCE = 20_000
_PLAIN = {"’": "'", "‘": "'", "ʼ": "'", "æ": "ae", "œ": "oe"} | dict.fromkeys("“”„«»", '"')


def terms(texts: pl.Series) -> pl.Series:
    """Each text's words and marks, in lower case and without accents.

    A word is cut before an apostrophe, so "Emma's" is a name and "'s". The marks are ?, ! and
    any opening quotation mark, which is written `.
    """
    return (
        texts.cast(pl.String)
        .fill_null("")
        .str.to_lowercase()
        .str.normalize("NFKD")
        .str.replace_many(_PLAIN)
        .str.replace_all(r"[\p{M}\u{AD}]", "")
        .str.replace_all(r"""(^|[\s(\[—–-])['"]+([\p{L}_])""", "$1 ` $2")
        .str.extract_all(r"'?\p{L}+|[`?!]")
    )


def term_counts(texts: pl.Series, vocabulary: pl.Enum) -> csr_array:
    """A row for each text and a column for each term. Unknown terms are left out."""
    found = terms(texts)
    columns = found.explode(empty_as_null=False).cast(vocabulary, strict=False).to_physical()
    is_known = columns.is_not_null().to_numpy()
    ends = np.concatenate([[0], found.list.len().to_numpy().cumsum(dtype=np.int64)])
    known_before = np.concatenate([[0], is_known.cumsum()])
    return csr_array(
        (
            np.ones(known_before[-1], np.float32),
            columns.drop_nulls().to_numpy(),
            known_before[ends],
        ),
        shape=(len(texts), len(vocabulary.categories)),
    )


@dataclass(frozen=True, slots=True)
class WordTable:
    vocabulary: pl.Enum
    rows: NDArray[np.float32]
    version: str = ""

    @classmethod
    def read(cls, path: Path = SHIPPED) -> Self:
        with np.load(path) as stored:
            vocabulary = pl.Enum(stored["terms"].tobytes().decode().split("\n"))
            rows = stored["rows"] * stored["scales"][:, None]
        return cls(vocabulary, rows, version_of([path]))

    def write(self, path: Path) -> None:
        """Each row as whole numbers from -63 to 63, and its scale."""
        scales = np.abs(self.rows).max(axis=1).clip(1e-12) / 63
        np.savez_compressed(
            path,
            terms=np.frombuffer("\n".join(self.vocabulary.categories).encode(), np.uint8),
            rows=np.rint(self.rows / scales[:, None]).astype(np.int8),
            scales=scales.astype(np.float32),
        )

    @property
    def dimensions(self) -> int:
        return self.rows.shape[1]

    def encode(self, texts: pl.Series) -> NDArray[np.float32]:
        vectors = np.zeros((len(texts), self.dimensions), np.float32)
        is_word = ~self.vocabulary.categories.is_in(MARKS).to_numpy()
        for start in range(0, len(texts), _TEXTS_AT_ONCE):
            counts = term_counts(texts.slice(start, _TEXTS_AT_ONCE), self.vocabulary)
            sums = counts @ self.rows
            sums[counts @ is_word == 0] = 0
            vectors[start : start + _TEXTS_AT_ONCE] = unit_rows(sums)
        return vectors

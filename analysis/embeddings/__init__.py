"""Vectors for paragraphs, from the shipped table of words or from a full sentence encoder."""

from functools import cache
from typing import Protocol

import numpy as np
import polars as pl
from numpy.typing import NDArray


class Encoder(Protocol):
    @property
    def dimensions(self) -> int: ...

    @property
    def version(self) -> str:
        """Changes when the vectors would."""

    def encode(self, texts: pl.Series) -> NDArray[np.float32]:
        """A row of length one for each text, whatever texts it comes with.

        The row is zeros for a null, and for a text with no word that the encoder knows.
        """


@cache
def load_encoder(name: str = "") -> Encoder:
    """The shipped table of words, or the ONNX model with this folder or Hugging Face id.

    Raises ValueError, with the cure, if that model cannot be had.
    """
    if not name:
        from analysis.embeddings.word_table import WordTable

        return WordTable.read()

    from analysis.embeddings.full_encoder import FullEncoder

    return FullEncoder(name)

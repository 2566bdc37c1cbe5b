"""How pleasant or unpleasant each sentence is. docs/valence-model.md describes the model."""

from functools import cache
from pathlib import Path

import numpy as np
import polars as pl
from numpy.typing import NDArray

from ingest.language.shipped import read_json
from ingest.networks import Network

NETWORK = Path(__file__).parent / "model" / "valence.onnx"
VOCABULARY = NETWORK.with_name("valence-words.json.gz")

BLANK = 0  # the vocabulary's row for a name, an unknown word or no word; it has no vote
NEGATORS = "not no never nothing nobody none neither nor without hardly scarcely barely".split()
FIRST_WORDS = ["<blank>", *NEGATORS]

_NEIGHBOURS = (-3, -2, -1, 1)
_NEGATION_REACH = 8
_BATCH_SIZE = 2048  # tokens whose activations stay in the processor's cache


@cache
def _model() -> tuple[Network, pl.Enum]:
    return Network(NETWORK), pl.Enum(read_json(VOCABULARY))


def contexts(tokens: pl.DataFrame, vocabulary: pl.Enum) -> NDArray[np.int32]:
    """Vocabulary rows of each token, its neighbours, its head and the last negator before it.

    Whatever lies outside the token's sentence is BLANK. Training shares this code.
    """
    word = pl.col("lemma").str.to_lowercase().cast(vocabulary, strict=False).to_physical()
    row = pl.when(pl.col("pos") == "PROPN").then(BLANK).otherwise(word).fill_null(BLANK)
    rows, sentences, to_head = (
        column.to_numpy()
        for column in tokens.select(
            row.cast(pl.Int32).alias("row"),
            "sentence_no",
            (pl.col("head_no") - pl.col("token_no")).fill_null(0),
        )
    )
    here = np.arange(len(rows))
    is_negator = (rows > BLANK) & (rows < len(FIRST_WORDS))
    to_negator = np.maximum.accumulate(np.where(is_negator, here, -_NEGATION_REACH - 1)) - here
    to_negator[to_negator < -_NEGATION_REACH] = 0

    def rows_at(distance: int | NDArray[np.int64]) -> NDArray[np.int32]:
        there = here + distance
        inside = (sentences.take(there, mode="clip") == sentences) & (there != here)
        return rows.take(there, mode="clip") * (inside & (there >= 0) & (there < len(rows)))

    around = [rows_at(distance) for distance in _NEIGHBOURS]
    return np.stack([rows, *around, rows_at(to_head), rows_at(to_negator)], axis=1)


def sentence_valence(tokens: pl.DataFrame) -> NDArray[np.float64]:
    """From -1 (unpleasant) to 1 (pleasant), for each sentence_no of `annotate`'s tokens in order.

    A sentence with no known word, such as one without lemmas, gets 0.
    """
    if tokens.is_empty():
        return np.zeros(0)
    network, vocabulary = _model()
    rows = contexts(tokens, vocabulary)
    votes = np.concatenate(
        [
            network.run(contexts=rows[start : start + _BATCH_SIZE])["votes"]
            for start in range(0, len(rows), _BATCH_SIZE)
        ]
    )
    sentences = tokens["sentence_no"].rle_id().to_numpy().astype(np.intp)
    total, weight = (np.bincount(sentences, column) for column in votes.T)
    return np.tanh(total / (1 + weight)).round(3) + 0.0  # adding 0.0 turns -0.0 into 0.0

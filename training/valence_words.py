"""The valence model's vocabulary, and what two encoders make of each word.

These vectors carry what is learned to words that no labelled sentence holds, modern ones above all.
"""

from pathlib import Path

import numpy as np
import polars as pl
import torch
from numpy.typing import NDArray
from transformers import AutoModel, AutoTokenizer

from ingest.language.valence import FIRST_WORDS
from training.valence_labels import WORDS

ENCODERS = [
    "sentence-transformers/all-mpnet-base-v2",
    "distilbert/distilbert-base-uncased-finetuned-sst-2-english",
]
# The teacher scores "a black man" below "a white man". Left out, such words count as names do.
GROUP_WORDS = """
    black white coloured colored negro negress mulatto gipsy gypsy oriental african american arab
    asian chinese english european french german indian irish italian japanese mexican russian
    scotch scottish spanish welsh catholic christian hindu jew jewess jewish moslem muslim
    protestant gay homosexual lesbian
""".split()


def _vocabulary(folder: Path) -> list[str]:
    is_spelled_out = pl.col("lemma").str.contains(r"^\p{L}+$")
    of_novels = pl.read_parquet(folder / WORDS).filter(
        pl.col("count") >= pl.when(is_spelled_out).then(5).otherwise(100)
    )
    pieces = AutoTokenizer.from_pretrained(ENCODERS[0]).get_vocab()
    modern = sorted(word for word in pieces if word.isascii() and word.isalpha())
    words = dict.fromkeys([*FIRST_WORDS, *of_novels["lemma"], *modern])
    return [word for word in words if word not in GROUP_WORDS]


def _encode(words: list[str], name: str) -> NDArray[np.float32]:
    encoder = AutoModel.from_pretrained(name, dtype=torch.bfloat16)
    ids = AutoTokenizer.from_pretrained(name)(words).input_ids
    lengths = np.array([len(pieces) for pieces in ids])
    vectors = np.zeros((len(words), encoder.config.hidden_size), np.float32)
    for length in np.unique(lengths):
        alike = np.flatnonzero(lengths == length)
        for nos in np.array_split(alike, len(alike) // 256 + 1):
            with torch.inference_mode():
                states = encoder(torch.tensor([ids[no] for no in nos])).last_hidden_state
            vectors[nos] = states.float().mean(1).numpy()
    vectors -= vectors.mean(0)
    return vectors / vectors.std()


def word_vectors(folder: Path) -> tuple[list[str], NDArray[np.float32]]:
    """Made once, and kept in the folder of labels."""
    kept = folder / "vectors.npz"
    if not kept.exists():
        words = _vocabulary(folder)
        np.savez(kept, words=words, vectors=np.hstack([_encode(words, name) for name in ENCODERS]))
    with np.load(kept) as arrays:
        return arrays["words"].tolist(), arrays["vectors"]

"""The default features: habits of speech, weighted by how well they tell speakers apart."""

from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy import sparse

from analysis.grouping import Labels, coded, count_matrix
from analysis.neighbours import Vectors, unit_rows
from analysis.speech.samples import Samples
from analysis.speech.spoken import Speech

MODEL_FILE = Path(__file__).with_name("style_model.npz")
OPENER, TAG = "^", "#"
STANDARD_WORDS = 1000
_OWN_WORDS = 1500
_DRIFT_DAMPING = 2.0


def habits(speech: Speech) -> tuple[pl.Series, list[Labels]]:
    """Names, and for each kind of habit each token's place among them, or -1.

    The kinds are words and marks, words that open a sentence, pairs of words, and tags.
    """
    (words, codes), (tags, tag_codes) = speech.words, coded(speech.tokens["tag"])
    sentences = speech.tokens["sentence_no"].to_numpy()
    spoken = np.flatnonzero(speech.is_word)
    firsts = spoken[np.diff(sentences[spoken], prepend=-1) != 0]
    openers = np.full(len(codes), -1)
    openers[firsts] = codes[firsts]

    following = np.where(np.diff(speech.row, append=-1) == 0, np.roll(codes, -1), -1)
    keys = np.where((codes >= 0) & (following >= 0), codes * len(words) + following, -1)
    distinct, pairs, counts = np.unique(keys, return_inverse=True, return_counts=True)
    is_kept = (distinct >= 0) & (counts > 1)
    pairs = np.where(is_kept, np.cumsum(is_kept) - 1, -1)[pairs]
    left, right = np.divmod(distinct[is_kept], max(len(words), 1))

    names = [words, OPENER + words, words.gather(left) + " " + words.gather(right), TAG + tags]
    starts = np.cumsum([0, *map(len, names)])
    kinds = zip((codes, openers, pairs, np.where(codes >= 0, tag_codes, -1)), starts, strict=False)
    return pl.concat(names), [np.where(kind >= 0, kind + start, -1) for kind, start in kinds]


def habit_counts(kinds: list[Labels], samples: Samples, width: int) -> sparse.csr_array:
    rows = np.tile(samples.of_token, len(kinds))
    return count_matrix(rows, np.concatenate(kinds), (len(samples), width))


def root_rates(counts: sparse.csr_array, speech: Speech, samples: Samples) -> Vectors:
    """Square roots make a count's noise the same, whether the habit is common or rare."""
    sizes = np.bincount(samples.of_token[speech.is_word] + 1, minlength=len(samples) + 1)[1:]
    return np.sqrt(counts.toarray() * (STANDARD_WORDS / sizes.clip(1))[:, None].astype(np.float32))


@dataclass(frozen=True)
class StyleModel:
    """`training/voices.py` learns it from the speakers of other novels."""

    names: pl.Series
    weights: NDArray[np.float32]
    blends: NDArray[np.float32]  # habits that go together, by habit
    sharpness: float  # turns cosines into log odds
    titles: list[str]

    @cached_property
    def _places(self) -> pl.Enum:
        return pl.Enum(self.names)

    def counts(self, speech: Speech, samples: Samples) -> sparse.csr_array:
        names, kinds = habits(speech)
        known = names.cast(self._places, strict=False).to_physical().cast(pl.Int64).fill_null(-1)
        places = np.append(known.to_numpy(), -1)
        return habit_counts([places[kind] for kind in kinds], samples, len(self.names))

    def weighted(self, rates: Vectors) -> Vectors:
        return np.hstack([rates * self.weights, rates @ self.blends])


def _halves(samples: Samples) -> Samples:
    is_late = pl.int_range(pl.len()) * 2 // pl.len()
    half = pl.DataFrame({"sample": samples.of_token}).select(is_late.over("sample")).to_series()
    of_token = np.where(samples.of_token < 0, -1, 2 * samples.of_token + half.to_numpy())
    return Samples(of_token, samples.speaker.repeat(2), samples.speaker_ids)


def _without_drift(vectors: Vectors, halves: Vectors) -> Vectors:
    """Damps the directions in which samples differ from themselves, since those are not voice."""
    drifts, vectors = halves[::2] - halves[1::2], vectors - vectors.mean(0)
    products = (drifts @ drifts.T).astype(np.float64)
    scale = max(products.diagonal().mean(), 1e-9)
    spreads, axes = np.linalg.eigh(products)
    damping = (1 - (1 + _DRIFT_DAMPING * spreads.clip(0) / scale) ** -0.5) / spreads.clip(
        1e-6 * scale
    )
    return vectors - (vectors @ drifts.T @ (axes * damping) @ axes.T).astype(np.float32) @ drifts


def style_vectors(speech: Speech, samples: Samples) -> Vectors:
    """Half is the learned habits. Half is the work's own commonest words, unweighted, which hold
    what no other book could teach: its dialects, its images, its language."""
    model, halves, (words, codes) = shipped_style_model(), _halves(samples), speech.words
    own = count_matrix(halves.of_token, codes, (len(halves), len(words)))
    own = own[:, np.argsort(-own.sum(0), kind="stable")[:_OWN_WORDS]]
    parts = [
        _without_drift(
            weigh(root_rates(counts[::2] + counts[1::2], speech, samples)),
            weigh(root_rates(counts, speech, halves)),
        )
        for counts, weigh in ((model.counts(speech, halves), model.weighted), (own, np.asarray))
    ]
    return np.hstack([unit_rows(part) for part in parts])


def centred(vectors: Vectors) -> Vectors:
    return unit_rows(vectors - vectors.mean(0))


@cache
def shipped_style_model() -> StyleModel:
    with np.load(MODEL_FILE) as saved:
        return StyleModel(
            pl.Series(saved["names"]),
            saved["weights"].astype(np.float32),
            saved["blends"].astype(np.float32),
            float(saved["sharpness"]),
            saved["titles"].tolist(),
        )

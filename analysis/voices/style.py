"""The default features: habits of speech, weighted by how well they tell speakers apart."""

from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy import sparse

from analysis.grouping import Labels, count_matrix
from analysis.neighbours import Vectors, unit_rows
from analysis.speech.samples import Samples
from analysis.speech.spoken import Speech, coded

MODEL_FILE = Path(__file__).with_name("style_model.npz")
OPENER, TAG = "^", "#"
STANDARD_WORDS = 1000
# A dialect's or another language's own words count if a work uses them this often.
_LEAST_OWN_USES = 15
_MOST_OWN_WORDS = 500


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
    other_weight: float
    sharpness: float  # turns cosines into log odds
    titles: list[str]

    @cached_property
    def _places(self) -> pl.Enum:
        return pl.Enum(self.names)

    def vectors(self, speech: Speech, samples: Samples) -> Vectors:
        """Not yet centred on the work."""
        names, kinds = habits(speech)
        known = names.cast(self._places, strict=False).to_physical().cast(pl.Int64).fill_null(-1)
        places = np.append(known.to_numpy(), -1)
        uses = np.bincount(kinds[0][(kinds[0] >= 0) & speech.is_word], minlength=len(places))
        uses[places >= 0] = 0
        own = np.argsort(-uses, kind="stable")[:_MOST_OWN_WORDS]
        own = own[uses[own] >= _LEAST_OWN_USES]
        places[own] = len(self.names) + np.arange(len(own))
        counts = habit_counts([places[kind] for kind in kinds], samples, len(self.names) + len(own))
        rates, others = np.split(root_rates(counts, speech, samples), [len(self.names)], axis=1)
        return np.hstack([rates * self.weights, rates @ self.blends, others * self.other_weight])


def centred(vectors: Vectors) -> Vectors:
    return unit_rows(vectors - vectors.mean(0))


@cache
def shipped_style_model() -> StyleModel:
    with np.load(MODEL_FILE) as saved:
        return StyleModel(
            pl.Series(saved["names"]),
            saved["weights"].astype(np.float32),
            saved["blends"].astype(np.float32),
            float(saved["other_weight"]),
            float(saved["sharpness"]),
            saved["titles"].tolist(),
        )

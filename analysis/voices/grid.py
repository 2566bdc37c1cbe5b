"""Reeve's grid search: each recipe is fitted to some samples and scored on the others."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

import numpy as np
import polars as pl

from analysis.grouping import Labels, adjusted_rand
from analysis.neighbours import Vectors
from analysis.settings import CHOICES
from analysis.speech.samples import Samples
from analysis.speech.spoken import Speech
from analysis.voices.clustering import cosines, fit_mixture, reduced, ward_labels
from analysis.voices.features import sample_vectors
from analysis.voices.settings import VoiceSettings

_FOLDS, _REPEATS = 3, 2
_DIMENSIONS = (2, 5, 10, 25)


def _vectorisers(settings: VoiceSettings) -> Iterator[VoiceSettings]:
    for words, share in product((100, 500, 2000), (0.3, 0.6, 1.0)):
        yield replace(settings, features="tfidf", max_words=words, max_word_share=share)
    yield from (
        replace(settings, features=name) for name in CHOICES["voice_features"] if name != "tfidf"
    )


def _predict(points: Vectors, is_held_out: np.ndarray, kind: str, count: int, seed: int) -> Labels:
    known, count = points[~is_held_out], min(count, int((~is_held_out).sum()))
    if kind != "ward":
        return fit_mixture(known, kind, count, seed).predict(points[is_held_out])
    similarity = cosines(points)
    labels = ward_labels(similarity[np.ix_(~is_held_out, ~is_held_out)], count)
    members = np.eye(labels.max() + 1)[labels]
    return (similarity[np.ix_(is_held_out, ~is_held_out)] @ (members / members.sum(0))).argmax(1)


def search_grid(speech: Speech, samples: Samples, settings: VoiceSettings) -> pl.DataFrame:
    """Every candidate with its held-out score, best first. Features see all samples, unlabelled."""
    random, count = np.random.default_rng(0), settings.count or len(samples.speaker_ids)
    # Dealing out each speaker's samples in turn puts every speaker in every fold.
    deals = [
        np.argsort(np.lexsort((random.random(len(samples)), samples.speaker))) % _FOLDS
        for _ in range(_REPEATS)
    ]
    folds = [deal == fold for deal in deals for fold in range(_FOLDS)]
    rows = []
    for recipe in _vectorisers(settings):
        vectors = sample_vectors(speech, samples, recipe)
        for kind, dimensions in [("ward", 0), *product(CHOICES["voice_clustering"], _DIMENSIONS)]:
            points = reduced(vectors, replace(recipe, clustering=kind, dimensions=dimensions))
            scores = [
                adjusted_rand(samples.speaker[fold], _predict(points, fold, kind, count, seed))[0]
                for seed, fold in enumerate(folds)
            ]
            is_tfidf = recipe.features == "tfidf"
            rows.append(
                {
                    "features": recipe.features,
                    "max_words": recipe.max_words if is_tfidf else None,
                    "max_word_share": recipe.max_word_share if is_tfidf else None,
                    "dimensions": dimensions,
                    "clustering": kind,
                    "adjusted_rand": np.mean(scores).round(5),
                    "adjusted_rand_deviation": np.std(scores),
                }
            )
    ranked = pl.DataFrame(rows).sort("adjusted_rand", descending=True, maintain_order=True)
    return ranked.with_row_index("rank_no", offset=1)

"""Clusters a work's samples, and scores the clusters against the speakers."""

import numpy as np
import polars as pl
from scipy.optimize import linear_sum_assignment

from analysis.grouping import (
    Labels,
    adjusted_rand,
    count_matrix,
    largest_first,
    principal_components,
)
from analysis.neighbours import Vectors
from analysis.results import Results
from analysis.speech.samples import Samples, describe_samples
from analysis.speech.spoken import Speech
from analysis.voices.clustering import (
    cosines,
    estimate_voice_count,
    fit_mixture,
    reduced,
    ward_chances,
    ward_labels,
)
from analysis.voices.settings import VoiceSettings

_SHUFFLES = 500
_REFIT_SHARE = 0.8


def _matched_speakers(labels: Labels, speakers: Labels) -> Labels:
    """One speaker for each cluster, as far as they go round; then the cluster's commonest."""
    table = count_matrix(labels, speakers, (labels.max() + 1, speakers.max() + 1)).toarray()
    matched = table.argmax(1)
    clusters, best = linear_sum_assignment(table, maximize=True)
    matched[clusters] = best
    return matched[labels]


def _fit_ward(
    similarity: Vectors, speakers: Labels, count: int, fits: int
) -> tuple[Labels, Vectors, float, float]:
    """It has no seed, so its deviation is over fits to random parts of the samples."""
    labels, random, scores = ward_labels(similarity, count), np.random.default_rng(0), []
    for _ in range(fits):
        rows = random.permutation(len(labels))[: max(round(_REFIT_SHARE * len(labels)), 2)]
        scores.append(
            adjusted_rand(speakers[rows], ward_labels(similarity[np.ix_(rows, rows)], count))
        )
    score = adjusted_rand(speakers, labels)[0]
    return labels, ward_chances(similarity, labels), score, float(np.std(scores))


def _fit_mixtures(
    vectors: Vectors, speakers: Labels, count: int, settings: VoiceSettings
) -> tuple[Labels, Vectors, float, float]:
    """The clusters are those of the likeliest fit, not of the one that scores best."""
    fits = [fit_mixture(vectors, settings.clustering, count, seed) for seed in range(settings.fits)]
    scores = adjusted_rand(speakers, np.array([fit.predict(vectors) for fit in fits]))
    chances = max(fits, key=lambda fit: fit.lower_bound_).predict_proba(vectors)
    return chances.argmax(1), chances, scores.mean(), scores.std()


def fit_voices(
    speech: Speech, samples: Samples, vectors: Vectors, settings: VoiceSettings
) -> Results:
    speakers, points = samples.speaker, reduced(vectors, settings)
    count = min(settings.count or len(samples.speaker_ids), len(samples))
    labels, chances, score, deviation = (
        _fit_ward(cosines(points), speakers, count, settings.fits)
        if settings.clustering == "ward"
        else _fit_mixtures(points, speakers, count, settings)
    )
    shuffled = np.random.default_rng(0).permuted(np.tile(labels, (_SHUFFLES, 1)), axis=1)
    x, y = principal_components(vectors, 2).T
    rows = describe_samples(speech, samples).with_columns(
        cluster_no=largest_first(labels) + 1,
        probability=chances[np.arange(len(labels)), labels],
        predicted_speaker_id=samples.speaker_ids.gather(_matched_speakers(labels, speakers)),
        x=x,
        y=y,
    )
    summary = rows.select(
        adjusted_rand=score,
        adjusted_rand_deviation=deviation,
        chance_adjusted_rand=np.quantile(adjusted_rand(speakers, shuffled), 0.95),
        sample_count=pl.len(),
        speaker_count=len(samples.speaker_ids),
        cluster_count=count,
        estimated_voice_count=estimate_voice_count(vectors, settings),
        inferred_share=pl.col("inferred_share").dot("word_count") / pl.sum("word_count"),
    )
    return {"samples": rows, "scores": summary}

"""Suggests speakers for untagged passages by their words alone, with naive Bayes."""

import numpy as np
import polars as pl
from scipy import sparse
from scipy.special import log_softmax

from analysis.grouping import Labels
from analysis.neighbours import Vectors
from analysis.results import Results
from analysis.speech.samples import speakers_by_words
from analysis.speech.spoken import Speech, trusted

_LEAST_WORDS, _MOST_SPEAKERS = 200, 20
_FOLDS = 5
_PRIOR_WORDS = 2000  # of the work's usual speech, added to each speaker's
_TEMPERS = (0.0, 0.25, 0.5, 0.75, 1.0, 1.5, 2.0)
_LENGTHS = np.array([1, 10, 25, 100, 300])


def _evidence(
    speech: Speech, speakers: Labels, count: int, passages: sparse.csr_array
) -> tuple[Vectors, Vectors]:
    """Passages by speakers, and each speaker's log prior."""
    totals = speech.totals(speakers, count).toarray().astype(np.float64)
    usual = (totals.sum(0) + 0.1) / (totals.sum() + 0.1 * totals.shape[1])
    rates = (totals + _PRIOR_WORDS * usual) / (totals.sum(1, keepdims=True) + _PRIOR_WORDS)
    # A word that no one has used would only favour whoever has said least.
    weights = np.log(rates / usual) * (totals.sum(0) > 1)
    # A passage's words are far from independent.
    damping = (1 + passages.sum(1)[:, None]) ** 0.25
    return passages @ weights.T / damping, np.log(
        np.bincount(speakers + 1, minlength=count + 1)[1:] + 1
    )


def suggest_speakers(speech: Speech) -> Results:
    """Learned from tagged, marked-up and corrected turns, and tested on held-out conversations."""
    is_tagged = trusted(use_inferred=False, min_confidence=1)
    ids, speakers = speakers_by_words(speech, is_tagged)
    count = min(
        int((speech.totals(speakers, len(ids)).sum(1) >= _LEAST_WORDS).sum()), _MOST_SPEAKERS
    )
    turns, passages = speech.utterances, speech.word_counts
    occasions = turns.select(pl.coalesce("conversation_no", "utterance_no")).to_series().to_numpy()
    is_open, speakers = speakers < 0, np.where(speakers < count, speakers, -1)
    tested = np.flatnonzero(speakers >= 0)
    if count < 2 or len(set(occasions[tested] % _FOLDS)) < 2:
        return {}

    evidence, priors = np.zeros((2, turns.height, count))
    for fold in range(_FOLDS):
        is_out = occasions % _FOLDS == fold
        evidence[is_out], priors[is_out] = _evidence(
            speech, np.where(is_out, -1, speakers), count, passages[is_out]
        )
    tries = [log_softmax(priors + temper * evidence, axis=1)[tested] for temper in _TEMPERS]
    best = int(
        np.argmax([found[np.arange(len(tested)), speakers[tested]].mean() for found in tries])
    )
    if not _TEMPERS[best]:  # the words were no help
        return {}
    lengths = turns["word_count"].to_numpy()[tested].clip(1)
    accuracy = pl.DataFrame(
        {
            "min_word_count": _LENGTHS[np.searchsorted(_LENGTHS, lengths, "right") - 1],
            "accuracy": tries[best].argmax(1) == speakers[tested],
            "baseline_accuracy": priors[tested].argmax(1) == speakers[tested],
        }
    )

    found, prior = _evidence(speech, speakers, count, passages[is_open])
    chances = np.exp(log_softmax(prior + _TEMPERS[best] * found, axis=1))
    return {
        "suggestions": turns.filter(is_open).select(
            "utterance_no",
            "speaker_id",
            "word_count",
            predicted_speaker_id=ids.gather(chances.argmax(1)),
            probability=chances.max(1),
        ),
        "accuracy": accuracy.group_by("min_word_count")
        .agg(pl.all().mean(), sample_count=pl.len(), speaker_count=count)
        .sort("min_word_count"),
    }

"""How speakers differ: their own words, Burrows's Delta, and a work's distinctness."""

import numpy as np
import polars as pl
from scipy.spatial.distance import pdist, squareform
from scipy.special import xlogy

from analysis.grouping import count_matrix
from analysis.speech.samples import pooled_samples, speakers_by_words
from analysis.speech.spoken import Speech
from analysis.voices.style import STANDARD_WORDS, root_rates, shipped_style_model

_LEAST_WORDS, _MOST_SPEAKERS = 300, 40
_WORDS_PER_SPEAKER, _LEAST_USES = 20, 3
_DELTA_WORDS = 150
_COMPARED_SPEAKERS = 3


def distinctive_words(speech: Speech, is_trusted: pl.Expr) -> pl.DataFrame:
    """By Dunning's log-likelihood against everyone else in the work."""
    ids, speakers = speakers_by_words(speech, is_trusted)
    counts = speech.totals(speakers, len(ids))
    sizes, totals, cells = counts.sum(1, dtype=float), counts.sum(0, dtype=float), counts.tocoo()
    own, size = cells.data.astype(float), sizes[cells.row]
    others, rest = totals[cells.col] - own, (sizes.sum() - size).clip(1)
    rate = totals[cells.col] / max(sizes.sum(), 1)
    return (
        pl.DataFrame(
            {
                "speaker_id": ids.gather(cells.row),
                "word": speech.words[0].gather(cells.col),
                "word_count": own,
                "rate": 1000 * own / size,
                "others_rate": 1000 * others / rest,
                "log_likelihood": 2
                * (xlogy(own, own / size / rate) + xlogy(others, others / rest / rate)),
            }
        )
        .filter(
            (own >= _LEAST_USES) & (np.minimum(size, rest) >= _LEAST_WORDS) & (own / size > rate)
        )
        .sort("speaker_id", -pl.col("log_likelihood").round(5), "word")
        .with_columns(rank_no=pl.int_range(1, pl.len() + 1).over("speaker_id"))
        .filter(pl.col("rank_no") <= _WORDS_PER_SPEAKER)
    )


def burrows_deltas(speech: Speech, is_trusted: pl.Expr) -> pl.DataFrame:
    """From both sides. A word's deviation is over samples, so that two speakers are enough."""
    samples = pooled_samples(
        speech, is_trusted, size=STANDARD_WORDS, min_samples=1, max_speakers=_MOST_SPEAKERS
    )
    if len(samples.speaker_ids) < 2:
        return pl.DataFrame()
    words, codes = speech.words
    is_counted = speech.is_word & ~speech.tokens["is_name"].to_numpy()
    counts = count_matrix(
        samples.of_token, np.where(is_counted, codes, -1), (len(samples), len(words))
    )
    rates = counts[:, np.argsort(-counts.sum(0), kind="stable")[:_DELTA_WORDS]].toarray()
    scores = (rates - rates.mean(0)) / rates.std(0).clip(1e-9)
    sizes = np.bincount(samples.speaker)
    means = np.add.reduceat(scores, np.cumsum(sizes) - sizes) / sizes[:, None]
    one, other = np.nonzero(~np.eye(len(sizes), dtype=bool))
    return pl.DataFrame(
        {
            "speaker_id": samples.speaker_ids.gather(one),
            "other_speaker_id": samples.speaker_ids.gather(other),
            "delta": squareform(pdist(means, "cityblock"))[one, other] / means.shape[1],
            "word_count": STANDARD_WORDS * np.minimum(sizes[one], sizes[other]),
        }
    )


def distinctness(speech: Speech, is_trusted: pl.Expr) -> pl.DataFrame:
    """The share of the squared distance between two speakers' samples that one speaker's lack.

    It is a mean over pairs of samples of one size, from as many speakers in every work, so it does
    not grow with the length of the book.
    """
    samples = pooled_samples(
        speech, is_trusted, size=STANDARD_WORDS, min_samples=2, max_speakers=_COMPARED_SPEAKERS
    )
    if len(samples.speaker_ids) < _COMPARED_SPEAKERS:
        return pl.DataFrame()
    model = shipped_style_model()
    rates = root_rates(model.counts(speech, samples), speech, samples)
    vectors = model.weighted(rates).astype(np.float64)
    groups = [vectors[samples.speaker == speaker] for speaker in range(_COMPARED_SPEAKERS)]
    within = 2 * np.mean([group.var(0, ddof=1).sum() for group in groups])
    between = pdist([group.mean(0) for group in groups], "sqeuclidean").mean()
    between += 2 * np.mean([group.var(0).sum() for group in groups])
    return pl.DataFrame(
        {"distinctness": [1 - within / max(between, 1e-9)], "sample_count": len(samples)}
    )

"""Samples as vectors: by the learned default, or in one of Reeve's four ways."""

import numpy as np
import polars as pl
from sklearn.feature_extraction.text import TfidfTransformer

from analysis.embeddings import load_encoder
from analysis.grouping import coded, count_matrix
from analysis.neighbours import Vectors, unit_rows
from analysis.speech.samples import Samples
from analysis.speech.spoken import Speech
from analysis.voices.settings import VoiceSettings
from analysis.voices.style import style_vectors


def _terms(speech: Speech, settings: VoiceSettings) -> pl.Series:
    is_allowed = pl.col("is_word") & (~pl.col("is_name") | settings.keep_names)
    terms = {
        # As scikit-learn cuts words, which Reeve used: two letters or more.
        "tfidf": pl.col("word").str.extract(r"^(\w\w+)"),
        "vectors": pl.col("word"),
        "roots": pl.when(pl.col("dep") == "ROOT").then(pl.col("lemma").str.to_lowercase()),
    }
    if settings.features == "pos":
        return speech.tokens.select(pl.when(pl.col("word").is_not_null()).then("pos")).to_series()
    return speech.tokens.select(pl.when(is_allowed).then(terms[settings.features])).to_series()


def sample_vectors(speech: Speech, samples: Samples, settings: VoiceSettings) -> Vectors:
    """None of these looks at who speaks."""
    if settings.features == "learned":
        return style_vectors(speech, samples)
    terms, codes = coded(_terms(speech, settings))
    counts = count_matrix(samples.of_token, codes, (len(samples), max(len(terms), 1)))
    if settings.features == "vectors" and len(terms):
        return unit_rows(counts @ load_encoder().encode(terms))
    if settings.features == "pos":
        return counts.toarray() / counts.sum(1).clip(1)[:, None]
    totals = counts.sum(0)
    if settings.features == "tfidf":
        totals *= (counts > 0).sum(0) <= settings.max_word_share * len(samples)
    commonest = np.argsort(-totals, kind="stable")[: settings.max_words]
    kept = counts[:, commonest] * (totals[commonest] > 0)
    return TfidfTransformer(use_idf=settings.features == "tfidf").fit_transform(kept).toarray()

"""Sentence valence against EmoBank's readers, and its speed, beside VADER on one thread.

    python -m benchmarks.valence DATA [--novel NOVEL]

DATA holds sentiment/emobank-fiction.csv. The novel is for timing.
"""

import argparse
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy.stats import bootstrap, spearmanr
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from benchmarks.timing import least_seconds
from ingest.language.annotate import annotate
from ingest.language.valence import sentence_valence
from ingest.words import with_words
from training.novels import read_book, tag
from training.valence_sentences import sentence_texts


def row_valence(texts: Sequence[str]) -> NDArray[np.float64]:
    """Each text is a paragraph, and its sentences count by their words."""
    tokens = with_words(annotate(texts), bin_count=1)
    paragraphs, words = (
        tokens.group_by("sentence_no", maintain_order=True)
        .agg(pl.first("paragraph_no") - 1, pl.sum("is_word").clip(1))
        .drop("sentence_no")
    )
    total, weight = (
        np.bincount(paragraphs.to_numpy(), values, minlength=len(texts))
        for values in (sentence_valence(tokens) * words.to_numpy(), words.to_numpy())
    )
    return total / weight.clip(1)


def _agreement(gold: pl.Series, guessed: pl.Series) -> str:
    def rho(one: NDArray[np.float64], other: NDArray[np.float64]) -> float:
        return spearmanr(one, other).statistic

    pair = gold.to_numpy(), guessed.to_numpy()
    np.random.seed(0)  # SciPy's keyword for a generator differs between its versions
    low, high = bootstrap(
        pair, rho, paired=True, n_resamples=2000, method="percentile"
    ).confidence_interval
    return f"{rho(*pair):.3f} (95% interval {low:.3f} to {high:.3f})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--novel", type=Path, help="default: Mansfield Park in DATA/studies")
    args = parser.parse_args()
    analyzer = SentimentIntensityAnalyzer()

    def vader(texts: Sequence[str]) -> list[float]:
        return [analyzer.polarity_scores(text)["compound"] for text in texts]

    rows = pl.read_csv(args.data / "sentiment" / "emobank-fiction.csv")
    texts = rows["text"].to_list()
    rows = rows.with_columns(novelhouse=row_valence(texts), VADER=pl.Series(vader(texts)))
    for splits in (["train"], ["dev", "test"]):
        part = rows.filter(pl.col("split").is_in(splits))
        print(f"Spearman on {' and '.join(splits)}, {len(part):,} rows")
        for name in ("novelhouse", "VADER"):
            print(f"  {name:<11}{_agreement(part['valence'], part[name])}")

    novel = args.novel or min((args.data / "studies" / "mansfield-park").glob("*.txt"))
    tokens = tag(read_book(novel))
    sentences = sentence_texts(tokens).to_list()
    word_count = int(tokens["is_word"].sum())
    print(f"CPU microseconds a word, on {word_count:,} words already tagged and cut into sentences")
    for name, seconds in (
        ("novelhouse", least_seconds(lambda: sentence_valence(tokens))),
        ("VADER", least_seconds(lambda: vader(sentences))),
    ):
        print(f"  {name:<11}{seconds / word_count * 1e6:.2f}")


if __name__ == "__main__":
    main()

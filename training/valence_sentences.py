"""Chooses the sentences that the valence model learns from."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import polars as pl

from training.novels import SPACE_AFTER, read_novel

IS_CONTENT = pl.col("pos").is_in(["ADJ", "ADV", "INTJ", "NOUN", "VERB"])


def read_tokens(novels: Sequence[Path], cache: Path) -> pl.DataFrame:
    """Sentences are numbered through all the novels, and a head is a distance."""
    tokens = pl.concat(
        read_novel(path, cache)[1].select(
            *["text", "has_space_after", "pos", "sentence_no"],
            pl.col("lemma").str.to_lowercase(),
            head_offset=pl.col("head_no") - pl.col("token_no"),
        )
        for path in novels
    )
    return tokens.with_columns(pl.col("sentence_no").rle_id())


def draw_sentences(tokens: pl.DataFrame, words: pl.DataFrame, count: int) -> pl.DataFrame:
    """In random order, favouring short sentences and words that are known but not common."""
    rarity = pl.when(IS_CONTENT & (pl.col("count") >= 20)).then(pl.col("count").clip(100) ** -0.5)
    sentences = (
        tokens.join(words, on="lemma", how="left", maintain_order="left")
        .group_by("sentence_no", maintain_order=True)
        .agg(length=pl.len(), weight=(0.02 + rarity.sum()) / pl.len() ** 1.5)
        .filter(pl.col("length").is_between(4, 32))
    )
    waits = np.random.default_rng(0).exponential(1 / sentences["weight"].to_numpy())
    drawn = sentences[np.argsort(waits)[:count]].select("sentence_no").with_row_index("draw_no", 1)
    return (
        tokens.join(drawn, on="sentence_no", maintain_order="left")
        .sort("draw_no", maintain_order=True)
        .with_columns(sentence_no="draw_no")
        .drop("draw_no")
    )


def sentence_texts(tokens: pl.DataFrame) -> pl.Series:
    spaced = pl.col("text") + SPACE_AFTER
    sentences = tokens.group_by("sentence_no", maintain_order=True).agg(spaced.str.join())
    return sentences["text"].str.strip_chars()

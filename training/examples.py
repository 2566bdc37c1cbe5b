"""Silver parses and LitBank's labels as arrays, in batches of windows of like length."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import polars as pl
import torch

from ingest.language.features import Features, describe
from ingest.language.tokenizer import tokenize
from training.litbank import KINDS, Excerpt

IGNORED = -100
NOMINAL = ["NOUN", "PROPN", "PRON"]
_TOKENS_PER_BATCH = 2000
_MOST_VALUES = {
    "word": 26_000,
    "prefix": 3_000,
    "suffix2": 500,
    "suffix3": 2_000,
    "suffix4": 3_000,
    "shape": 60,
}
# Dependents that LitBank leaves out of a mention.
_OUTSIDE_MENTION = {"punct", "cc", "conj", "appos", "case", "preconj"}


@dataclass
class Examples:
    """Flat arrays by token. Pointers count from the start of the token's paragraph."""

    rows: np.ndarray
    targets: dict[str, np.ndarray]
    lengths: np.ndarray

    def windows(
        self, rng: np.random.Generator, *, size: int = _TOKENS_PER_BATCH
    ) -> Iterator[tuple[np.ndarray, np.ndarray]]:
        """Each batch's token positions, and which of them are not padding."""
        starts = np.cumsum(self.lengths) - self.lengths
        order = np.lexsort([rng.random(len(starts)), self.lengths])
        batch_nos = np.cumsum(self.lengths[order]) // size
        for members in np.split(order, np.flatnonzero(np.diff(batch_nos)) + 1):
            places, lengths = np.arange(self.lengths[members].max()), self.lengths[members, None]
            yield starts[members, None] + np.minimum(places, lengths - 1), places < lengths

    def batch(self, positions: np.ndarray, is_real: np.ndarray) -> dict[str, torch.Tensor]:
        arrays = {
            name: np.where(is_real, target[positions], IGNORED)
            for name, target in self.targets.items()
        }
        arrays["rows"] = self.rows[positions]
        return {name: torch.from_numpy(array).long() for name, array in arrays.items()}


def choose_labels(tokens: pl.DataFrame) -> dict[str, object]:
    """The network's inputs and outputs. A word of one book alone, such as a name, stays unknown."""
    seen = tokens.group_by("text", "source").len()
    spelling = describe(seen["text"]).with_columns(seen["source"], seen["len"])
    features = {
        name: spelling.group_by(name)
        .agg(pl.col("len").sum(), pl.col("source").n_unique())
        .filter(pl.col("source") >= 2)
        .sort("source", "len", name, descending=True)[name]
        .head(most)
        .to_list()
        for name, most in _MOST_VALUES.items()
    }
    tags = tokens.group_by("tag", "pos").len().sort("len", "pos", descending=True)
    # The teacher's rare pairs, such as a comma called an auxiliary, are mistakes.
    tags = tags.filter((pl.col("len") >= 500) | pl.col("tag").is_first_distinct())
    return {
        "features": features,
        "tags": sorted(tags.select("tag", "pos").rows()),
        "deps": sorted(tokens["dep"].unique()),
        "kinds": [None, *KINDS.values()],
    }


def _numbers(values: pl.Series, known: list[str]) -> np.ndarray:
    numbered = values.cast(pl.Enum(known), strict=False).to_physical()
    return numbered.cast(pl.Int32).fill_null(IGNORED).to_numpy()


def _subtree_edges(heads: np.ndarray, counts: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The first and last token under each token, through the dependents that count."""
    first, last = np.arange(len(heads)), np.arange(len(heads))
    while True:
        before = last.sum() - first.sum()
        np.minimum.at(first, heads[counts], first[counts])
        np.maximum.at(last, heads[counts], last[counts])
        if last.sum() - first.sum() == before:
            return first, last


def silver_examples(
    tokens: pl.DataFrame, labels: dict[str, Any], supersenses: pl.DataFrame, features: Features
) -> Examples:
    """Besides the parse: noun phrases, name types and word classes, which ready it for LitBank."""
    tokens = tokens.join(supersenses, on=["lemma", "pos"], how="left", maintain_order="left")
    lengths = tokens["paragraph_no"].rle().struct.field("len").to_numpy().astype(np.int64)
    base = np.repeat(np.cumsum(lengths) - lengths, lengths)
    heads = tokens["head"].to_numpy() + base
    sentence_firsts, _ = _subtree_edges(heads, np.ones(len(heads), bool))
    is_start = np.zeros(len(heads), np.int8)
    is_start[sentence_firsts[heads == np.arange(len(heads))]] = 1

    is_nominal = tokens["pos"].is_in(NOMINAL).to_numpy()
    is_outside = tokens["dep"].is_in(_OUTSIDE_MENTION).to_numpy()
    first, last = _subtree_edges(heads, (tokens["dep"] != "punct").to_numpy())
    own_first, own_last = np.arange(len(heads)), np.arange(len(heads))
    np.minimum.at(own_first, heads[~is_outside], first[~is_outside])
    np.maximum.at(own_last, heads[~is_outside], last[~is_outside])
    has_phrase = is_nominal & (tokens["dep"] != "compound").to_numpy()

    name_types = tokens["ent"].str.slice(1)
    targets = {
        "tag": _numbers(tokens["tag"] + " " + tokens["pos"], [" ".join(t) for t in labels["tags"]]),
        "sentence_start": is_start,
        "head": heads - base,
        "dep": _numbers(tokens["dep"], labels["deps"]),
        "first": np.where(has_phrase, own_first - base, IGNORED),
        "last": np.where(has_phrase, own_last - base, IGNORED),
        "name_type": _numbers(name_types, sorted(name_types.unique())),
        "supersense": tokens["supersense"].fill_null(IGNORED).to_numpy(),
    }
    return Examples(features.encode(tokens), targets, lengths)


def litbank_examples(excerpts: list[Excerpt], features: Features) -> Examples:
    """The text and its events. `add_mentions` completes it once there is a parser."""
    tokens = tokenize([text for excerpt in excerpts for text in excerpt.paragraphs])
    lengths = tokens["paragraph_no"].rle().struct.field("len").to_numpy().astype(np.int64)
    examples = Examples(features.encode(tokens), {}, lengths)
    is_event = np.zeros(tokens.height, np.int8)
    for excerpt, start in zip(excerpts, _excerpt_starts(excerpts, lengths), strict=True):
        is_event[start + np.array(excerpt.events, int)] = 1
    examples.targets["event"] = is_event
    return examples


def _excerpt_starts(excerpts: list[Excerpt], lengths: np.ndarray) -> np.ndarray:
    first_paragraphs = np.cumsum([0, *(len(excerpt.paragraphs) for excerpt in excerpts[:-1])])
    return (np.cumsum(lengths) - lengths)[first_paragraphs]


def add_mentions(
    examples: Examples, excerpts: list[Excerpt], heads: np.ndarray, is_nominal: np.ndarray
) -> None:
    """Put each mention on its syntactic head. Of two that share a head, the inner one stays."""
    base = np.repeat(np.cumsum(examples.lengths) - examples.lengths, examples.lengths)
    heads = heads + base
    kinds = np.zeros(len(heads), int)
    firsts, lasts = np.full(len(heads), IGNORED), np.full(len(heads), IGNORED)
    for excerpt, start in zip(excerpts, _excerpt_starts(excerpts, examples.lengths), strict=True):
        widest_first = excerpt.mentions.sort(pl.col("first") - pl.col("last"))
        for first, last, kind in widest_first.select("first", "last", "kind").rows():
            span = np.arange(start + first, start + last + 1)
            leaves = (heads[span] < span[0]) | (heads[span] > span[-1]) | (heads[span] == span)
            dependent_counts = (heads[span] == span[:, None]).sum(1)
            head = span[np.lexsort([span, dependent_counts, is_nominal[span], leaves])[-1]]
            kinds[head] = 1 + list(KINDS.values()).index(kind)
            if base[span[0]] == base[span[-1]]:
                firsts[head], lasts[head] = span[0] - base[head], span[-1] - base[head]
    examples.targets |= {"kind": kinds, "first": firsts, "last": lasts}

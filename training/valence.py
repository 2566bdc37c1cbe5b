"""Trains the valence model on the labels of training.valence_labels, and ships it.

python -m training.valence LABELS
"""

import argparse
import gzip
import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import polars as pl
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from ingest.language.valence import BLANK, NETWORK, VOCABULARY, contexts
from training.onnx_export import export
from training.valence_labels import SENTENCE_LABELS, TOKENS, WORD_LABELS
from training.valence_words import word_vectors

WIDTH, HIDDEN, COMPONENTS = 16, 64, 768
BATCH_SIZE = 256
WORD_WEIGHT = 0.5  # of a lone word's label, beside a sentence's
# The teacher learned from reviews, and calls most plain narration negative.
ANSWER_ODDS = {"negative": 0.5, "neutral": 3.0, "positive": 1.0}


@dataclass
class Examples:
    contexts: list[Tensor]
    targets: Tensor
    weights: Tensor


class Voter(nn.Module):
    """Gives each token, in its context, a weighted value and that weight."""

    def __init__(self, words: nn.Module, context_size: int) -> None:
        super().__init__()
        self.words = words
        self.hidden = nn.Linear(context_size * WIDTH, HIDDEN)
        self.dropout = nn.Dropout(0.1)
        self.out = nn.Linear(HIDDEN, 2)

    def forward(self, contexts: Tensor) -> Tensor:
        hidden = self.dropout(self.hidden(self.words(contexts).flatten(1)).relu())
        value, importance = self.out(hidden).split(1, dim=1)
        weight = (importance.sigmoid() * 4) * (contexts[:, :1] > BLANK)
        return torch.cat([value * weight, weight], dim=1)


class ProjectedWords(nn.Module):
    """A word is a projection of the encoders' vectors, whether or not a label holds it."""

    def __init__(self, vectors: NDArray[np.float32]) -> None:
        super().__init__()
        spreads, axes = torch.linalg.eigh(torch.from_numpy(vectors.T @ vectors / len(vectors)))
        # Half whitened: one axis of the sentiment encoder would otherwise drown the rest.
        self.vectors = torch.from_numpy(vectors) @ (axes * spreads.abs() ** -0.25)[:, -COMPONENTS:]
        self.vectors[BLANK] = 0
        self.project = nn.Sequential(
            nn.Dropout(0.1), nn.Linear(COMPONENTS, 96), nn.GELU(), nn.Linear(96, WIDTH)
        )

    def forward(self, rows: Tensor) -> Tensor:
        distinct, places = rows.unique(return_inverse=True)
        return nn.functional.embedding(places, self.project(self.vectors[distinct]))


class StoredWords(nn.Module):
    """The finished table, in half precision."""

    def __init__(self, table: Tensor) -> None:
        super().__init__()
        self.table = nn.Parameter(table.half(), requires_grad=False)

    def forward(self, rows: Tensor) -> Tensor:
        return nn.functional.embedding(rows, self.table).float()


def _targets(labels: pl.DataFrame) -> Tensor:
    negative, neutral, positive = (pl.col(name) * odds for name, odds in ANSWER_ODDS.items())
    balance = (positive - negative) / (negative + neutral + positive)
    return torch.tensor(labels.select(balance).to_series())


def read_examples(folder: Path, vocabulary: pl.Enum) -> Examples:
    sentences, words = (pl.read_parquet(folder / name) for name in (SENTENCE_LABELS, WORD_LABELS))
    lone_words = words.select(lemma="text", pos=pl.lit("X"), head_offset=0)
    tokens = pl.concat(
        [
            pl.read_parquet(folder / TOKENS).filter(pl.col("sentence_no") <= len(sentences)),
            lone_words.with_row_index("sentence_no", len(sentences) + 1),
        ],
        how="diagonal_relaxed",
    ).with_columns(head_no="head_offset", token_no=0)
    lengths = tokens["sentence_no"].rle().struct["len"].to_list()
    return Examples(
        list(torch.from_numpy(contexts(tokens, vocabulary)).split(lengths)),
        torch.cat([_targets(sentences), _targets(words)]),
        torch.tensor([1.0] * len(sentences) + [WORD_WEIGHT] * len(words)),
    )


def predict(voter: Callable[[Tensor], Tensor], sentences: list[Tensor]) -> Tensor:
    owners = torch.repeat_interleave(torch.tensor([len(rows) for rows in sentences]))
    sums = torch.zeros(len(sentences), 2).index_add(0, owners, voter(torch.cat(sentences)))
    return torch.tanh(sums[:, 0] / (1 + sums[:, 1]))


def train(examples: Examples, vectors: NDArray[np.float32], *, epochs: int) -> Voter:
    torch.manual_seed(0)
    words = ProjectedWords(vectors)
    voter = Voter(words, examples.contexts[0].shape[1])
    optimizer = torch.optim.AdamW(voter.parameters(), weight_decay=0.1, fused=True)
    count = len(examples.contexts)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimizer, 4e-3, total_steps=epochs * -(-count // BATCH_SIZE), pct_start=0.1
    )
    for _ in range(epochs):
        for nos in torch.randperm(count).split(BATCH_SIZE):
            guesses = predict(voter, [examples.contexts[no] for no in nos.tolist()])
            loss = ((guesses - examples.targets[nos]) ** 2 * examples.weights[nos]).mean()
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()
            schedule.step()
    voter.eval()
    voter.words = StoredWords(words(torch.arange(len(vectors))).detach())
    return voter


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("labels", type=Path)
    parser.add_argument("--epochs", type=int, default=6)
    args = parser.parse_args()
    words, vectors = word_vectors(args.labels)
    examples = read_examples(args.labels, pl.Enum(words))
    voter = train(examples, vectors, epochs=args.epochs)
    export(voter, {"contexts": examples.contexts[0]}, ["votes"], NETWORK)
    VOCABULARY.write_bytes(gzip.compress(json.dumps(words).encode(), mtime=0))


if __name__ == "__main__":
    main()

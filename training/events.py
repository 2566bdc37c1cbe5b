"""Train and ship the network that picks events among the shipped tagger's candidates.

    python -m training.events --silver parses.parquet --litbank DIR --labels labels.parquet

LitBank is too small for it, and the tagger knows LitBank by heart. So it learns from a teacher's
labels on other text. They are kept in --labels, and used again if that file exists.
"""

import argparse
import re
from pathlib import Path

import numpy as np
import onnx
import polars as pl
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits

from ingest.language import shipped
from ingest.language.features import Features
from ingest.language.tagger import Tagger
from ingest.language.tokenizer import tokenize
from training.events_teacher import event_scores, train_teacher
from training.examples import litbank_examples
from training.export import with_small_embedding
from training.litbank import Excerpt, read_litbank
from training.network import STATE_SIZE
from training.onnx_export import export
from training.silver_rows import paragraph_texts, silver_tokens

LABELLED_PARAGRAPHS = 30_000
# The teacher is too sparing: on the books kept from it, F1 is best at these log odds.
TEACHER_THRESHOLD = -1.5
TEMPERATURE = 3.0
EPOCHS, PEAK_RATE = 5, 4e-3
_CANDIDATES_PER_BATCH = 768
_WIDTH, _WORD_SIZE, _MESSAGE_SIZE, _REACH = 64, 8, 16, 4
_SHARED_RUN_WORDS = 7


class EventNetwork(nn.Module):
    """Reads each candidate with its syntactic head, and then the candidates on either side."""

    def __init__(self, *, word_count: int, dep_count: int) -> None:
        super().__init__()
        self.embedding = nn.Embedding(word_count, _WORD_SIZE)
        nn.init.normal_(self.embedding.weight, std=0.02)
        self.dep = nn.Embedding(dep_count, _WIDTH)
        nn.init.zeros_(self.dep.weight)
        self.from_states = nn.Linear(4 * STATE_SIZE, _WIDTH)
        self.from_words = nn.Linear(2 * _WORD_SIZE + 2, _WIDTH)
        self.message = nn.Linear(_WIDTH, _MESSAGE_SIZE)
        self.combine = nn.Linear(_WIDTH + 2 * _MESSAGE_SIZE, _WIDTH)
        self.score = nn.Linear(_WIDTH, 1)
        self.offsets = torch.tensor([step for step in range(-_REACH, _REACH + 1) if step])
        self.side_weights = torch.stack([self.offsets < 0, self.offsets > 0]) * (
            0.7 ** self.offsets.abs()
        )

    def forward(
        self, states: Tensor, words: Tensor, first_scores: Tensor, deps: Tensor, window_nos: Tensor
    ) -> Tensor:
        lexical = torch.cat([self.embedding(words).flatten(1), first_scores.clamp(min=-10) / 5], 1)
        own = self.from_states(states.flatten(1)) + self.from_words(lexical) + self.dep(deps)
        own = nn.functional.dropout(own.relu(), 0.1, self.training)
        wanted = torch.arange(deps.shape[0])[:, None] + self.offsets
        nearby = wanted.clamp(min=0, max=deps.shape[0] - 1)
        is_heard = (nearby == wanted) & (window_nos[nearby] == window_nos[:, None])
        sides = (self.side_weights * is_heard[:, None]) @ self.message(own)[nearby]
        change: Tensor = self.score(self.combine(torch.cat([own, sides.flatten(1)], 1)).relu())
        return change[:, 0] + 0.5 * first_scores[:, 0]


def _runs(text: str) -> set[tuple[str, ...]]:
    words = re.findall("[a-z]+", text.lower())
    return set(zip(*(words[skip:] for skip in range(_SHARED_RUN_WORDS)), strict=False))


def unseen_rows(silver: pl.DataFrame, held_out: list[Excerpt]) -> pl.DataFrame:
    """Shuffled training rows, without the held-out books or their excerpts in another edition."""
    books = [excerpt.name.removesuffix("_brat") for excerpt in held_out]
    runs = _runs(" ".join(text for excerpt in held_out for text in excerpt.paragraphs))
    rows = silver.filter(~pl.col("source").is_in(books), split="train")
    rows = rows.filter(pl.Series([runs.isdisjoint(_runs(text)) for text in paragraph_texts(rows)]))
    return rows.sample(fraction=1, shuffle=True, seed=0)


def label(silver: pl.DataFrame, litbank: Path, features: Features) -> pl.DataFrame:
    """Tokens with the teacher's scores. Every tenth training book is kept to check the teacher."""

    def with_events(excerpts: list[Excerpt]) -> tuple[pl.DataFrame, np.ndarray]:
        tokens = tokenize([text for excerpt in excerpts for text in excerpt.paragraphs])
        return tokens, litbank_examples(excerpts, features).targets["event"]

    books = read_litbank(litbank, held_out=False)
    teacher = train_teacher(*with_events([book for index, book in enumerate(books) if index % 10]))
    tokens, is_event = with_events(books[::10])
    found = event_scores(teacher, tokens) > TEACHER_THRESHOLD
    print(f"teacher: F1 {2 * is_event[found].sum() / (is_event.sum() + found.sum()):.3f}")
    rows = unseen_rows(silver, read_litbank(litbank, held_out=True)).head(LABELLED_PARAGRAPHS)
    tokens = silver_tokens(rows).select("paragraph_no", "text", "has_space_after")
    return tokens.with_columns(score=event_scores(teacher, tokens))


def candidate_examples(labelled: pl.DataFrame) -> tuple[dict[str, Tensor], Tensor]:
    """The inputs just as tagging will give them, and the log odds to learn."""
    batches, positions, window_count = [], [], 0
    for places, _, candidates, inputs in Tagger().read(labelled):
        batches.append(inputs | {"window_nos": inputs["window_nos"] + window_count})
        positions.append(candidates)
        window_count += len(places)
    joined = {
        name: torch.from_numpy(np.concatenate([batch[name] for batch in batches]))
        for name in batches[0]
    }
    scores = labelled["score"].to_numpy()[np.concatenate(positions)]
    return joined, torch.from_numpy(scores) - TEACHER_THRESHOLD


def train(net: EventNetwork, inputs: dict[str, Tensor], scores: Tensor) -> None:
    optimiser = torch.optim.AdamW(net.parameters(), weight_decay=0.1, fused=True)
    starts = np.arange(0, len(scores), _CANDIDATES_PER_BATCH)
    rng = np.random.default_rng(0)
    order = np.concatenate([rng.permutation(starts) for _ in range(EPOCHS)])
    for step, start in enumerate(order):
        rate = PEAK_RATE * np.interp(step / len(order), [0, 0.05, 1], [0, 1, 0])
        optimiser.param_groups[0]["lr"] = rate
        batch = slice(start, start + _CANDIDATES_PER_BATCH)
        guessed = net(**{name: values[batch] for name, values in inputs.items()})
        wanted = (scores[batch] / TEMPERATURE).sigmoid()
        optimiser.zero_grad()
        binary_cross_entropy_with_logits(guessed / TEMPERATURE, wanted).backward()
        optimiser.step()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("silver", "litbank", "labels"):
        parser.add_argument(f"--{name}", type=Path, required=True)
    args = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    names = shipped.read_json(shipped.LABELS)
    features = Features(names["features"])
    if not args.labels.exists():
        torch.manual_seed(0)
        label(pl.read_parquet(args.silver), args.litbank, features).write_parquet(args.labels)

    inputs, scores = candidate_examples(pl.read_parquet(args.labels))
    torch.manual_seed(0)
    net = EventNetwork(word_count=int(features.first_rows[1]), dep_count=len(names["deps"]))
    train(net, inputs, scores)
    path = shipped.EVENT_NETWORK
    export(net, {name: values[:9] for name, values in inputs.items()}, ["score"], path)
    onnx.save(with_small_embedding(onnx.load(path)), path)


if __name__ == "__main__":
    main()

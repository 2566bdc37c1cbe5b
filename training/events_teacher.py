"""A transformer that learns LitBank's events, then labels other text for the tagger."""

import numpy as np
import polars as pl
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits
from transformers import AutoModelForTokenClassification, AutoTokenizer

from training.examples import IGNORED, Examples
from training.novels import SPACE_AFTER

PRETRAINED = "FacebookAI/roberta-base"
# Eight of its twelve layers, so that one core is enough.
LAYERS, FROZEN_LAYERS = 8, 2
PEAK_RATE = 1e-4
EPOCHS = 3
_PIECES_PER_BATCH = 700
_MOST_PIECES = 512
_STRAIGHT = str.maketrans("“”‘’", "\"\"''")


def _pieces(tokens: pl.DataFrame) -> tuple[Examples, np.ndarray]:
    """The paragraphs in the transformer's own pieces, and the piece that each token starts in."""
    spaced = pl.col("text") + SPACE_AFTER
    width = spaced.str.len_chars()
    paragraphs = tokens.group_by("paragraph_no", maintain_order=True).agg(
        text=spaced.str.join(), starts=width.cum_sum() - width
    )
    encoded = AutoTokenizer.from_pretrained(PRETRAINED)(
        [" " + text.translate(_STRAIGHT).rstrip() for text in paragraphs["text"]],
        return_offsets_mapping=True,
        truncation=True,
        max_length=_MOST_PIECES,
    )
    lengths = np.array([len(ids) for ids in encoded["input_ids"]])
    places = [
        first + np.searchsorted([end for _, end in spans[:-1]], starts.to_numpy() + 1, "right")
        for first, spans, starts in zip(
            lengths.cumsum() - lengths, encoded["offset_mapping"], paragraphs["starts"], strict=True
        )
    ]
    return Examples(np.concatenate(encoded["input_ids"]), {}, lengths), np.concatenate(places)


def _scores(teacher: nn.Module, rows: Tensor, is_real: np.ndarray) -> Tensor:
    with torch.autocast("cpu", torch.bfloat16):
        logits: Tensor = teacher(rows, attention_mask=torch.from_numpy(is_real)).logits
    return logits[..., 0].float()


def train_teacher(tokens: pl.DataFrame, is_event: np.ndarray) -> nn.Module:
    rng = np.random.default_rng(0)
    pieces, places = _pieces(tokens)
    pieces.targets["event"] = np.full(len(pieces.rows), IGNORED)
    pieces.targets["event"][places] = is_event
    teacher = AutoModelForTokenClassification.from_pretrained(
        PRETRAINED,
        num_labels=1,
        num_hidden_layers=LAYERS,
        # Drawing dropout masks would take a large share of the time.
        hidden_dropout_prob=0.0,
        attention_probs_dropout_prob=0.0,
        classifier_dropout=0.1,
    ).train()
    teacher.roberta.embeddings.requires_grad_(False)
    teacher.roberta.encoder.layer[:FROZEN_LAYERS].requires_grad_(False)
    nn.init.constant_(teacher.classifier.bias, -3.0)  # About one token in twenty is an event.
    parameters = [p for p in teacher.parameters() if p.requires_grad]
    optimiser = torch.optim.AdamW(parameters, fused=True)
    for epoch in range(EPOCHS):
        windows = list(pieces.windows(rng, size=_PIECES_PER_BATCH))
        for step, index in enumerate(rng.permutation(len(windows))):
            progress = (epoch + step / len(windows)) / EPOCHS
            rate = PEAK_RATE * np.interp(progress, [0, 0.06, 1], [0.02, 1, 0])
            optimiser.param_groups[0]["lr"] = rate
            batch = pieces.batch(*windows[index])
            known = batch["event"] != IGNORED
            scores = _scores(teacher, batch["rows"], windows[index][1])
            loss = binary_cross_entropy_with_logits(scores[known], batch["event"][known].float())
            optimiser.zero_grad()
            loss.backward()
            nn.utils.clip_grad_norm_(parameters, 1.0)
            optimiser.step()
            if step % 50 == 0:
                print(f"teacher, {progress:.0%}: loss {loss.item():.3f}", flush=True)
    trained: nn.Module = teacher.eval().bfloat16()
    return trained


@torch.no_grad()
def event_scores(teacher: nn.Module, tokens: pl.DataFrame) -> np.ndarray:
    """Each token's log odds of being an event."""
    pieces, places = _pieces(tokens)
    scores = np.zeros(len(pieces.rows), np.float32)
    for positions, is_real in pieces.windows(np.random.default_rng(0), size=_PIECES_PER_BATCH):
        rows = pieces.batch(positions, is_real)["rows"]
        scores[positions[is_real]] = _scores(teacher, rows, is_real).numpy()[is_real]
    return scores[places]

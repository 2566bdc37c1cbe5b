"""Learns which habits of speech tell one speaker from another in the same novel.

    python -m training.voices DATA corpus.duckdb

The corpus is a build of the unlabelled novels, and the labels are its own confident speakers.
No author of PDNC, of The Waves or of Clarissa is used.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

import duckdb
import numpy as np
import polars as pl
import torch
from torch import Tensor

from analysis.grouping import Labels
from analysis.speech.samples import Samples, pooled_samples
from analysis.speech.spoken import Speech, trusted
from analysis.speech.tables import narrowed
from analysis.voices.style import (
    MODEL_FILE,
    OPENER,
    STANDARD_WORDS,
    TAG,
    habit_counts,
    habits,
    root_rates,
)
from ingest.story.cast.titles import NOT_CHARACTERS, TITLES
from training.novels import by_pdnc_authors
from warehouse.connection import quote_text

KEPT_TITLES = sorted({*TITLES, *NOT_CHARACTERS})
_MOST_OF_KIND = {"word": 3000, "opener": 200, "pair": 1500, "tag": 60}
_LEAST_WORKS = 12
_BLENDS, _EPOCHS, _BATCHES, _DROPOUT = 48, 9, 6, 0.4

Work = tuple[np.ndarray, Labels]  # root rates centred on the work, and speakers


def _read_works(data: Path, corpus: Path) -> Iterator[tuple[Speech, Samples]]:
    db, skipped = duckdb.connect(corpus, read_only=True), by_pdnc_authors(data)
    query = "select work_id, source_name, author from works where duplicate_of is null order by 1"
    for work_id, file, author in db.sql(query).fetchall():
        if Path(file).stem in skipped or "Richardson" in (author or ""):
            continue
        tables = narrowed(*map(db.table, ("utterances", "tokens", "entity_aliases")))
        is_own = f"work_id = {quote_text(work_id)}"
        utterances, tokens, aliases = (table.filter(is_own).pl() for table in tables)
        speech = Speech.of(utterances, tokens, aliases["alias"], KEPT_TITLES)
        is_trusted = trusted(use_inferred=True, min_confidence=0.8)
        samples = pooled_samples(
            speech, is_trusted, size=STANDARD_WORDS, min_samples=2, max_speakers=10
        )
        if len(samples.speaker_ids) >= 3:
            yield speech, samples


def _choose_habits(works: list[tuple[Speech, Samples]]) -> pl.Series:
    counts = [
        pl.DataFrame({"name": names, "count": habit_counts(kinds, samples, len(names)).sum(0)})
        for speech, samples in works
        for names, kinds in [habits(speech)]
    ]
    name = pl.col("name")
    kind = (
        pl.when(name.str.contains(" "))
        .then(pl.lit("pair"))
        .when(name.str.starts_with(OPENER))
        .then(pl.lit("opener"))
        .when(name.str.starts_with(TAG))
        .then(pl.lit("tag"))
        .otherwise(pl.lit("word"))
    )
    totals = (
        pl.concat(counts)
        .filter(pl.col("count") > 0)
        .group_by("name")
        .agg(pl.sum("count"), pl.len())
    )
    ranked = totals.filter(pl.col("len") >= _LEAST_WORKS).sort(-pl.col("count"), "name")
    return ranked.filter(pl.int_range(pl.len()).over(kind) < kind.replace_strict(_MOST_OF_KIND))[
        "name"
    ]


def _centred_rates(speech: Speech, samples: Samples, chosen: pl.Series) -> Work:
    names, kinds = habits(speech)
    places = np.append(names.replace_strict(chosen, range(len(chosen)), default=-1), -1)
    rates = root_rates(
        habit_counts([places[k] for k in kinds], samples, len(chosen)), speech, samples
    )
    return rates - rates.mean(0), samples.speaker


def _first_weights(works: list[Work]) -> np.ndarray:
    """High for a habit that varies between speakers, and little within one."""
    groups = [rates[speakers == one] for rates, speakers in works for one in set(speakers)]
    within = np.average(
        [group.var(0, ddof=1) for group in groups], axis=0, weights=[min(len(g), 6) for g in groups]
    )
    between = np.mean([g.mean(0) ** 2 - g.var(0, ddof=1) / len(g) for g in groups], axis=0).clip(0)
    within += 0.01
    return np.sqrt((between + 0.0003) / (between + within) / within).astype(np.float32)


def _loss(vectors: Tensor, speakers: Labels, sharpness: Tensor) -> Tensor:
    """Each sample should pick its own speaker's other samples out of the work's."""
    units, is_self = (
        torch.nn.functional.normalize(vectors),
        torch.eye(len(vectors), dtype=torch.bool),
    )
    chances = (units @ units.T * sharpness).masked_fill(is_self, -1e4).log_softmax(1)
    is_same = torch.tensor(speakers[:, None] == speakers) & ~is_self
    weights = (is_same.sum(1) + 1) ** -0.5
    return -((chances * is_same).sum(1) / is_same.sum(1) * weights).sum() / weights.sum()


def train(works: list[Work]) -> dict[str, np.ndarray]:
    torch.manual_seed(0)
    random, first = np.random.default_rng(0), _first_weights(works)
    changes = torch.zeros(len(first), requires_grad=True)
    blends = (0.002 * torch.randn(len(first), _BLENDS)).requires_grad_()
    log_sharpness = torch.tensor(2.5, requires_grad=True)
    optimiser = torch.optim.Adam(
        [{"params": [changes, log_sharpness], "lr": 0.02}, {"params": [blends], "lr": 0.002}]
    )
    for _ in range(_EPOCHS):
        for batch in np.array_split(random.permutation(len(works)), _BATCHES):
            loss = 0.5 * changes.square().mean() + 0.004 * blends.square().sum()
            for rates, speakers in (works[number] for number in batch):
                kept = torch.tensor(rates * first) * (torch.rand(rates.shape) > _DROPOUT)
                vectors = torch.cat([kept * changes.exp(), kept @ blends], 1)
                loss = loss + _loss(vectors, speakers, log_sharpness.exp()) / len(batch)
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
    weights = first * changes.exp().numpy(force=True)
    return {
        "weights": weights.astype(np.float16),
        "blends": (first[:, None] * blends.numpy(force=True)).astype(np.float16),
        "sharpness": log_sharpness.exp().numpy(force=True),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("corpus", type=Path)
    args = parser.parse_args()
    works = list(_read_works(args.data, args.corpus))
    names = _choose_habits(works)
    learned = train([_centred_rates(speech, samples, names) for speech, samples in works])
    arrays = {"names": np.array(names.to_list()), "titles": np.array(KEPT_TITLES), **learned}
    np.savez_compressed(MODEL_FILE, allow_pickle=False, **arrays)
    print(f"{len(names):,} habits, from {len(works)} works")


if __name__ == "__main__":
    main()

"""Runs the shipped network over a work's tokens."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray

from ingest.language import shipped, windows
from ingest.language.features import Features
from ingest.language.trees import best_target, choose_heads, sentence_bounds
from ingest.networks import Network

_RESULTS = ("tag", "is_start", "head", "dep", "kind", "first", "last")
# Log odds. About one token in eight scores higher, and nearly every event does.
_LEAST_EVENT_SCORE = -5.0

Arrays = dict[str, NDArray[Any]]


class Tagger:
    def __init__(self) -> None:
        self._labels = shipped.read_json(shipped.LABELS)
        self._features = Features(self._labels["features"])
        self._network = Network(shipped.NETWORK)

    @cached_property
    def _event_network(self) -> Network:
        """Loaded late, since its training needs the rest of the tagger."""
        return Network(shipped.EVENT_NETWORK)

    def _read_batch(
        self, rows: NDArray[np.int32], may_start: NDArray[np.bool_], is_real: NDArray[np.bool_]
    ) -> tuple[Arrays, NDArray[np.intp], Arrays]:
        """Results by token, the candidates for events, and the event network's inputs for those.

        Tokens count through the batch, padding included. Pointers are distances from the token.
        """
        outputs = self._network.run(rows=rows, lengths=is_real.sum(1, dtype=np.int64))
        out = {name: value.reshape(-1, value.shape[-1]) for name, value in outputs.items()}
        tokens = np.arange(is_real.size)
        places = tokens % is_real.shape[1]
        is_padding = ~is_real.ravel()
        is_start = (out["sentence_start"][:, 0] > 0) & may_start.ravel()
        is_start |= (places == 0) | is_padding

        heads = choose_heads(out["head"], is_start)
        pairs = np.maximum(out["as_dependent"] + out["as_head"][heads], 0)
        deps = pairs @ out["dep_weights"] + out["dep_bias"]
        deps[:, self._labels["deps"].index("ROOT")] = np.where(heads == tokens, np.inf, -np.inf)

        kinds = out["kind"].argmax(1)
        found = np.flatnonzero(kinds)
        place = places[found]
        low, high = (bound[found] - found + place for bound in sentence_bounds(is_start))
        first, last = np.zeros((2, len(tokens)), np.int32)
        first[found] = best_target(out["first"][found], low, place + 1) - place
        last[found] = best_target(out["last"][found], place, high) - place
        results = {
            "tag": out["tag"].argmax(1),
            "is_start": is_start,
            "head": heads - tokens,
            "dep": deps.argmax(1),
            "kind": kinds,
            "first": first,
            "last": last,
        }

        candidates = np.flatnonzero((out["event"][:, 0] > _LEAST_EVENT_SCORE) & ~is_padding)
        with_heads = np.stack([candidates, heads[candidates]], 1)
        event_inputs = {
            "states": out["states"].take(with_heads, 0),
            "words": rows[..., 0].ravel()[with_heads],
            "first_scores": out["event"][with_heads, 0],
            "deps": results["dep"][candidates],
            "window_nos": candidates // is_real.shape[1],
        }
        return results, candidates, event_inputs

    def read(
        self, tokens: pl.DataFrame
    ) -> Iterator[tuple[NDArray[np.intp], Arrays, NDArray[np.intp], Arrays]]:
        """By batch: token positions and their results; event candidates' positions and inputs."""
        rows = self._features.encode(tokens)
        marks = windows.boundaries(tokens)
        may_start, starts = marks["may_start"].to_numpy(), windows.window_starts(marks)
        for positions, is_real in windows.batches(starts, np.diff(starts, append=tokens.height)):
            padded, found, inputs = self._read_batch(rows[positions], may_start[positions], is_real)
            flat, real = positions.ravel(), np.flatnonzero(is_real)
            results = {name: values[real] for name, values in padded.items()}
            yield flat[real], results, flat[found], inputs

    def tag(self, tokens: pl.DataFrame) -> pl.DataFrame:
        """A row for each token. Positions (head_no, first_no, last_no) count tokens from 1.

        A mention sits on its head word, which has an entity_kind and the span's ends.
        """
        results = {name: np.zeros(tokens.height, np.int32) for name in _RESULTS}
        is_event = np.zeros(tokens.height, bool)
        for positions, batch, candidates, event_inputs in self.read(tokens):
            for name, values in batch.items():
                results[name][positions] = values
            if len(candidates):
                is_event[candidates] = self._event_network.run(**event_inputs)["score"] > 0

        def names(known: list[str | None], column: str) -> pl.Expr:
            return pl.lit(pl.Series(known, dtype=pl.String)).gather(pl.col(column))

        token_no = pl.int_range(1, pl.len() + 1, dtype=pl.Int32)
        is_mention = pl.col("kind") > 0
        return pl.DataFrame(results).select(
            sentence_no=pl.col("is_start").cum_sum(),
            pos=names([pos for _, pos in self._labels["tags"]], "tag"),
            tag=names([tag for tag, _ in self._labels["tags"]], "tag"),
            head_no=token_no + pl.col("head"),
            dep=names(self._labels["deps"], "dep"),
            is_event=pl.Series(is_event),
            entity_kind=names(self._labels["kinds"], "kind"),
            first_no=pl.when(is_mention).then(token_no + pl.col("first")),
            last_no=pl.when(is_mention).then(token_no + pl.col("last")),
        )

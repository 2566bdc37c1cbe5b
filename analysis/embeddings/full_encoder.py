"""A sentence encoder run by ONNX Runtime, over windows so that no text is cut off."""

import json
import os
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray

from analysis.embeddings.model_files import ModelFiles, find_model, optional_library
from analysis.embeddings.versions import version_of
from analysis.neighbours import unit_rows

_TOKENS_PER_BATCH = 1024
_TEXTS_AT_ONCE = 10_000


def _tokenizer(files: ModelFiles) -> Any:
    whole = json.dumps(files.tokenizer | {"padding": None, "truncation": None})
    tokenizer = optional_library("tokenizers").Tokenizer.from_str(whole)
    # Before version 1, which Transformers may still require, there was nothing to compile.
    return tokenizer.compile() if hasattr(tokenizer, "compile") else tokenizer


def _session(files: ModelFiles) -> Any:
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")  # read once, as the library starts
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.enable_mem_pattern = False  # few batches have the same shape
    threads = os.environ.get("OMP_NUM_THREADS", "")
    options.intra_op_num_threads = int(threads) if threads.isdecimal() else 0  # 0 is every core
    return onnxruntime.InferenceSession(files.network, options, providers=["CPUExecutionProvider"])


class FullEncoder:
    def __init__(self, name: str) -> None:
        optional_library("tokenizers")  # before a download that would be of no use
        files = find_model(name)
        self._pooling = files.pooling
        try:
            self._tokenizer = _tokenizer(files)
            self._session = _session(files)
            marked, bare = list(self._tokenizer.encode("a").ids), self._ids("a")
            start = marked.index(bare[0])
            self._opening, self._closing = marked[:start], marked[start + len(bare) :]
            self.dimensions: int = self._run(np.array([marked])).shape[1]
        except Exception as error:  # both libraries raise direct subclasses of it
            raise ValueError(
                f'The encoder "{name}" cannot be run: {error}. Fetch it again, or choose a '
                "sentence encoder such as Xenova/all-MiniLM-L6-v2."
            ) from error
        self._room = files.window - len(self._opening) - len(self._closing)
        self.version = version_of(
            [files.network, *files.weights, files.tokenizer_path],
            method=f"{files.pooling} {files.window}",
        )

    def encode(self, texts: pl.Series) -> NDArray[np.float32]:
        texts = texts.cast(pl.String)
        worded = texts.str.contains(r"[\p{L}\p{N}]").arg_true().to_numpy()
        sums = np.zeros((len(texts), self.dimensions), np.float32)
        for start in range(0, len(worded), _TEXTS_AT_ONCE):
            rows = worded[start : start + _TEXTS_AT_ONCE]
            for owners, windows in self._batches(texts.gather(rows)):
                weight = windows.shape[1] - len(self._opening) - len(self._closing)
                np.add.at(sums, rows[owners], unit_rows(self._run(windows)) * weight)
        return unit_rows(sums)

    def _ids(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False).ids)

    def _batches(self, texts: pl.Series) -> Iterator[tuple[list[int], NDArray[np.int64]]]:
        """Windows of one length, and the text of each. With no padding, none affects another."""
        by_length = defaultdict(list)
        for owner, text in enumerate(texts):
            ids = self._ids(text)
            count = -(-len(ids) // self._room)
            for no in range(count):  # even windows, so that the last is not a scrap
                part = ids[no * len(ids) // count : (no + 1) * len(ids) // count]
                window = self._opening + part + self._closing
                by_length[len(window)].append((owner, window))
        for length, windows in sorted(by_length.items()):
            size = _TOKENS_PER_BATCH // length
            for start in range(0, len(windows), size):
                owners, batch = zip(*windows[start : start + size], strict=True)
                yield list(owners), np.array(batch, np.int64)

    def _run(self, ids: NDArray[np.int64]) -> NDArray[np.float32]:
        known = {
            "input_ids": ids,
            "attention_mask": np.ones_like(ids),
            "token_type_ids": np.zeros_like(ids),
            "position_ids": np.indices(ids.shape)[1],
        }
        inputs = {
            wanted.name: known[wanted.name].astype(np.int32 if "32" in wanted.type else np.int64)
            for wanted in self._session.get_inputs()
            if wanted.name in known
        }
        names = [output.name for output in self._session.get_outputs()]
        name = "sentence_embedding" if "sentence_embedding" in names else names[0]
        states = self._session.run([name], inputs)[0].astype(np.float32, copy=False)
        if states.ndim == 2:  # the network has pooled them itself
            return states
        if self._pooling in ("cls", "lasttoken"):
            return states[:, 0 if self._pooling == "cls" else -1]
        return states.max(axis=1) if self._pooling == "max" else states.mean(axis=1)

"""Finds a full encoder's files, in a folder or on Hugging Face, and reads its settings."""

import importlib
import json
import os
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import Any

_NETWORKS = ("onnx/model.onnx", "model.onnx")
_TOKENIZER = "tokenizer.json"
_POOLING = "1_Pooling/config.json"
_SENTENCE_SETTINGS = "sentence_bert_config.json"
_WANTED = [_TOKENIZER, _POOLING, _SENTENCE_SETTINGS, *_NETWORKS]
_WEIGHTS = "model.onnx?data"  # a large network keeps them beside it

_POOLING_FLAGS = {"mean_tokens": "mean", "cls_token": "cls", "max_tokens": "max"}
_POOLINGS = ("mean", "cls", "max", "lasttoken")
_USUAL_WINDOW = 256
_LONGEST_WINDOW = 512  # attention costs the square of this


@dataclass(frozen=True, slots=True)
class ModelFiles:
    network: Path
    weights: list[Path]
    tokenizer: dict[str, Any]
    tokenizer_path: Path
    pooling: str
    window: int  # tokens that the model reads at once, its own markers included


def optional_library(name: str) -> ModuleType:
    try:
        return importlib.import_module(name)
    except ImportError as error:
        raise ValueError(
            f"A paragraph_encoder other than the default needs {name}. "
            'Run `pip install ".[encoders]"` in the clone, or leave the setting empty.'
        ) from error


def _download(name: str) -> Path:
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    hub = optional_library("huggingface_hub")
    try:
        return Path(
            hub.snapshot_download(name, allow_patterns=[*_WANTED, _WEIGHTS, f"onnx/{_WEIGHTS}"])
        )
    except Exception as error:  # the hub's errors and its HTTP client's share no other base
        raise ValueError(
            f'The encoder "{name}" is not a folder, and could not be fetched from Hugging Face '
            f"({type(error).__name__}). Check the name and the connection. "
            "An id looks like Xenova/all-MiniLM-L6-v2."
        ) from error


def _settings(path: Path) -> dict[str, Any]:
    if not path.is_file():
        return {}
    try:
        return dict(json.loads(path.read_bytes()))
    except (ValueError, TypeError) as error:
        raise ValueError(f"{path} is not a JSON object. Fetch the model again.") from error


def _pooling(path: Path) -> str:
    """Sentence Transformers has written both one name and a flag for each mode."""
    settings = _settings(path)
    flags = [
        key.removeprefix("pooling_mode_")
        for key, is_set in settings.items()
        if key.startswith("pooling_mode_") and is_set
    ]
    mode = settings.get("pooling_mode") or "+".join(_POOLING_FLAGS.get(f, f) for f in flags)
    if mode and mode not in _POOLINGS:
        raise ValueError(
            f"{path} asks for {mode} pooling. Choose a model that uses one of: "
            f"{', '.join(_POOLINGS)}."
        )
    return mode or "mean"


def find_model(name: str) -> ModelFiles:
    folder = Path(name).expanduser()
    if not folder.is_dir():
        folder = _download(name)
    network = next((folder / path for path in _NETWORKS if (folder / path).is_file()), None)
    tokenizer = _settings(folder / _TOKENIZER)
    if network is None or not tokenizer:
        missing = _TOKENIZER if network else " or ".join(_NETWORKS)
        raise ValueError(
            f'The encoder "{name}" has no {missing}. Choose a model exported to ONNX with its '
            "tokenizer, such as Xenova/all-MiniLM-L6-v2."
        )
    window = (
        _settings(folder / _SENTENCE_SETTINGS).get("max_seq_length")
        or (tokenizer.get("truncation") or {}).get("max_length")
        or _USUAL_WINDOW
    )
    return ModelFiles(
        network=network,
        weights=sorted(network.parent.glob(_WEIGHTS)),
        tokenizer=tokenizer,
        tokenizer_path=folder / _TOKENIZER,
        pooling=_pooling(folder / _POOLING),
        window=min(window, _LONGEST_WINDOW),
    )

"""The tagger's files, which training/export.py and training/events.py write."""

import gzip
import json
from pathlib import Path
from typing import Any

_FOLDER = Path(__file__).parent / "model"
NETWORK = _FOLDER / "tagger.onnx"
EVENT_NETWORK = _FOLDER / "events.onnx"
LABELS = _FOLDER / "labels.json.gz"
LEMMAS = _FOLDER / "lemmas.json.gz"


def read_json(path: Path) -> Any:
    return json.loads(gzip.decompress(path.read_bytes()))

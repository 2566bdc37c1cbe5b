"""Runs a shipped ONNX network on one thread."""

import os
from pathlib import Path
from typing import Any

from numpy.typing import NDArray

# Its telemetry is on by default, and may send an event as it is imported.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
import onnxruntime


class Network:
    def __init__(self, path: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.enable_mem_pattern = False  # no two batches have the same shape
        onnxruntime.disable_telemetry_events()
        self._session = onnxruntime.InferenceSession(
            path.read_bytes(), options, providers=["CPUExecutionProvider"]
        )
        self._output_names = [output.name for output in self._session.get_outputs()]

    def run(self, **inputs: NDArray[Any]) -> dict[str, NDArray[Any]]:
        return dict(zip(self._output_names, self._session.run(None, inputs), strict=True))

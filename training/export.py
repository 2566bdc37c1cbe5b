"""Write a trained tagger's shipped files: the int8 network, its labels and its lemma tables.

python -m training.export CHECKPOINT --silver parses.parquet
"""

import argparse
import gzip
import json
import tempfile
from pathlib import Path

import onnx
import polars as pl
import torch
from onnxruntime.quantization import quantize_dynamic
from torch import Tensor, nn

from ingest.language import shipped
from training.lemma_tables import lemma_tables
from training.network import Network, distances
from training.onnx_export import export


class Outputs(nn.Module):
    """Everything that tagging reads. A head is chosen outside, since it must make a tree."""

    def __init__(self, net: Network) -> None:
        super().__init__()
        self.net = net

    def forward(self, rows: Tensor, lengths: Tensor) -> dict[str, Tensor]:
        net = self.net
        states, meaning = net.encode(rows, lengths)
        gaps = distances(states.shape[1])
        return {
            "states": states,
            "tag": net.tag(states),
            "sentence_start": net.sentence_start(states),
            "head": net.arc(states, gaps),
            "as_dependent": net.as_dependent(states),
            "as_head": net.as_head(states),
            "kind": net.entity_kind(meaning),
            "event": net.event(meaning),
            "first": net.span_first(states, gaps),
            "last": net.span_last(states, gaps),
        }


def write_network(net: Network, feature_count: int, path: Path) -> None:
    outputs = Outputs(net).eval()
    example = {
        "rows": torch.zeros(2, 5, feature_count, dtype=torch.int32),
        "lengths": torch.tensor([5, 3]),
    }
    with tempfile.TemporaryDirectory() as folder:
        full = Path(folder) / "full.onnx"
        export(outputs, example, list(outputs(*example.values())), full)
        # Seven bits: with eight, sums overflow on processors without VNNI.
        quantize_dynamic(
            full, path, op_types_to_quantize=["LSTM", "MatMul"], per_channel=True, reduce_range=True
        )
    model = with_small_embedding(onnx.load(path))
    # An arc is labelled outside too, once its head is known.
    for name, values in (("dep_weights", net.dep.weight.T), ("dep_bias", net.dep.bias)):
        model.graph.initializer.append(onnx.numpy_helper.from_array(values.numpy(force=True), name))
        output = onnx.helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, values.shape)
        model.graph.output.append(output)
    onnx.save(model, path)


def with_small_embedding(model: onnx.ModelProto) -> onnx.ModelProto:
    """Store the table as int8. It is widened once, on loading, instead of at each look-up."""
    (table,) = [entry for entry in model.graph.initializer if "embedding" in entry.name]
    name, values = table.name, onnx.numpy_helper.to_array(table)
    scales = abs(values).max(axis=1, keepdims=True) / 127
    table.CopyFrom(onnx.numpy_helper.from_array((values / scales).round().astype("int8"), "small"))
    model.graph.initializer.append(onnx.numpy_helper.from_array(scales, "scales"))
    model.graph.node.insert(0, onnx.helper.make_node("Mul", ["wide", "scales"], [name]))
    widen = onnx.helper.make_node("Cast", ["small"], ["wide"], to=onnx.TensorProto.FLOAT)
    model.graph.node.insert(0, widen)
    return model


def _write_json(value: object, path: Path) -> None:
    path.write_bytes(gzip.compress(json.dumps(value).encode(), mtime=0))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("--silver", type=Path, required=True)
    args = parser.parse_args()
    saved = torch.load(args.checkpoint)
    net = Network(saved["labels"])
    net.load_state_dict(saved["weights"])
    write_network(net, len(saved["labels"]["features"]) + 1, shipped.NETWORK)
    _write_json(saved["labels"], shipped.LABELS)
    _write_json(lemma_tables(pl.read_parquet(args.silver)), shipped.LEMMAS)


if __name__ == "__main__":
    main()

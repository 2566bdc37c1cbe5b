"""Word modules beside R's WGCNA, on one matrix with the same settings and one thread each.

    python -m benchmarks.word_modules corpus/corpus.duckdb [--words 1500]

Needs Rscript, with WGCNA and OpenBLAS. Exits with 1 if a target is missed.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import duckdb
import numpy as np
import polars as pl
from sklearn.metrics import adjusted_rand_score

from analysis.word_matrix import Indices, WordMatrix
from analysis.word_modules import fit_modules
from analysis.word_modules.fit import network_words
from analysis.word_modules.merging import merge_modules
from analysis.word_modules.soft_threshold import soft_threshold
from analysis.word_modules.topological_overlap import topological_overlap
from analysis.word_modules.tree_cut import cut_tree

MAX_OVERLAP_DIFFERENCE = 1e-4
MIN_RAND_INDEX = 0.95
MIN_SPEED_UP = 4


def read_matrix(database: Path) -> WordMatrix:
    with duckdb.connect(database, read_only=True) as connection:
        tables = ("int_vocabulary", "int_bins", "int_vocabulary_counts")
        return WordMatrix.from_frames(*(connection.sql(f"from staging.{t}").pl() for t in tables))


def run_wgcna(matrix: WordMatrix, settings: dict[str, Any], folder: Path) -> dict[str, Any]:
    """Run R in `folder`, where it leaves its overlap and labels. Returns its facts of the run."""
    matrix.deviations.tofile(folder / "matrix.f32")
    shape = {"word_count": len(matrix.words), "bin_count": matrix.bins.height}
    pl.DataFrame([settings | shape]).write_csv(folder / "settings.csv")
    subprocess.run(
        ["Rscript", Path(__file__).with_suffix(".R"), folder],
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"},
        check=True,
    )
    return pl.read_csv(folder / "run.csv").row(0, named=True)


def timed_fit(matrix: WordMatrix, *, power: int | None) -> tuple[pl.DataFrame, float]:
    """Our time includes pruning and naming the modules, which R is spared."""
    started = time.process_time()
    return fit_modules(matrix, power=power), time.process_time() - started


def compare_times(task: str, ours: float, theirs: float) -> float:
    print(f"CPU seconds, {task}: ours {ours:.2f}, R {theirs:.2f}: {theirs / ours:.1f} times")
    return theirs / ours


def labels_of(modules: list[Indices], word_count: int) -> Indices:
    labels = np.zeros(word_count, dtype=np.intp)
    for label, rows in enumerate(modules, start=1):
        labels[rows] = label
    return labels


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("database", type=Path, help="a built corpus.duckdb")
    parser.add_argument("--words", type=int, default=5000, help="keep this many common words")
    arguments = parser.parse_args()
    matrix = network_words(read_matrix(arguments.database)).commonest(arguments.words)
    word_count = len(matrix.words)

    fitted, our_seconds = timed_fit(matrix, power=None)
    if fitted["power"][0] is None:
        sys.exit(fitted["reason"][0])

    _, our_module_seconds = timed_fit(matrix, power=fitted["power"][0])
    settings = dict(fit_modules.__kwdefaults__ or {}, power=fitted["power"][0])
    correlations = matrix.correlations()
    network = soft_threshold(correlations, power=settings["power"])
    overlap = topological_overlap(network.adjacency)
    cut = cut_tree(
        overlap,
        min_size=settings["min_module_size"],
        deep_split=settings["deep_split"],
        cut_height=settings["cut_height"],
    )
    merged = merge_modules(cut, correlations, merge_height=settings["merge_height"])

    with tempfile.TemporaryDirectory() as name:
        theirs = run_wgcna(matrix, settings, Path(name))
        their_labels = pl.read_csv(Path(name, "labels.csv"))
        difference = np.abs(np.fromfile(Path(name, "overlap.f64")) - overlap.ravel()).max()
    if "openblas" not in theirs["blas"].lower():
        sys.exit(f"R uses {theirs['blas']}, which would flatter us. Install OpenBLAS.")

    print(f"{word_count:,} words by {matrix.bins.height:,} bins, {settings}")
    print(f"WGCNA {theirs['version']} with {theirs['blas']}")
    print(f"scale-free fit: ours {network.scale_free_fit:.3f}, R {theirs['scale_free_fit']:.3f}")
    print(f"greatest difference in topological overlap: {difference:.1e}")
    rand_indices = []
    for step, modules in {"cut": cut, "merged": merged}.items():
        labels = their_labels[step]
        rand_indices.append(adjusted_rand_score(labels, labels_of(modules, word_count)))
        print(
            f"modules {step}: ours {len(modules)}, R {labels.filter(labels > 0).n_unique()}, "
            f"adjusted Rand index {rand_indices[-1]:.3f}"
        )
    print(f"modules left after pruning: {fitted['module_id'].n_unique()}")
    compare_times("power given", our_module_seconds, theirs["module_seconds"])
    their_seconds = theirs["choosing_seconds"] + theirs["module_seconds"]
    speed_up = compare_times("all steps", our_seconds, their_seconds)
    is_met = (
        difference <= MAX_OVERLAP_DIFFERENCE
        and min(rand_indices) >= MIN_RAND_INDEX
        and speed_up >= MIN_SPEED_UP
    )
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main())

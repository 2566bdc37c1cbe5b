"""Fits the default encoder's table of words to a sentence encoder's vectors for paragraphs.

    python -m training.embeddings LABELS

LABELS is what training.embeddings_labels wrote. Prints the agreement on the held-out authors.
"""

import argparse
from pathlib import Path

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy.sparse import csr_array, diags_array

from analysis.embeddings.word_table import SHIPPED, WordTable, term_counts
from analysis.neighbours import unit_rows

Vectors = NDArray[np.float32]

DIMENSIONS = 128
PENALTY = 0.3
ROUNDS = 4
COMMON_SHARE = 5e-4  # a term this frequent starts with half the weight of a rare one


def ridge(design: csr_array, targets: Vectors, *, penalty: float) -> Vectors:
    """Conjugate gradients on all the columns at once, scaled by the diagonal."""
    transposed = design.T.tocsr()
    diagonal = design.power(2).sum(axis=0)[:, None] + np.float32(penalty)
    residual = transposed @ targets
    solution, direction = np.zeros_like(residual), residual / diagonal
    size = (residual * direction).sum(axis=0)
    for _ in range(25):
        image = transposed @ (design @ direction) + penalty * direction
        step = size / (direction * image).sum(axis=0).clip(1e-20)
        solution += step * direction
        residual -= step * image
        scaled = residual / diagonal
        size, last_size = (residual * scaled).sum(axis=0), size
        direction = scaled + size / last_size.clip(1e-20) * direction
    return solution


def fit(
    counts: csr_array, targets: Vectors, prior: Vectors, *, penalty: float, rounds: int
) -> Vectors:
    """Rows near the prior, whose sums point where the targets do.

    The encoder divides each sum by its length, so each round does, with the last round's rows.
    """
    rows = prior
    for _ in range(rounds):
        lengths = np.linalg.norm(counts @ rows, axis=1).clip(0.3)
        design = csr_array(diags_array(1 / lengths) @ counts)
        # The sum need only point the right way: asking for more would stretch every row.
        reach = ((design @ rows) * targets).sum(axis=1).mean()
        rows = prior + ridge(design, targets / reach - design @ prior, penalty=penalty)
    return rows


def fifth_differences(vectors: Vectors) -> Vectors:
    """From the first fifth of these paragraphs to the third, and from the third to the last."""
    return np.diff([part.mean(axis=0) for part in np.array_split(vectors, 5)[::2]], axis=0)


def mean_cosine(one: Vectors, other: Vectors) -> float:
    return float((unit_rows(one) * unit_rows(other)).sum(axis=1).mean())


def agreement(ours: Vectors, teachers: Vectors, paragraphs: pl.DataFrame) -> tuple[float, float]:
    """Mean cosines: of the paragraphs, and of the differences between fifths of each chapter."""
    chapters = paragraphs.with_row_index().partition_by("novel", "chapter_no")
    differences = (
        np.concatenate([fifth_differences(vectors[rows["index"]]) for rows in chapters])
        for vectors in (ours, teachers)
    )
    return mean_cosine(ours, teachers), mean_cosine(*differences)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("labels", type=Path)
    labels = parser.parse_args().labels
    terms, paragraphs = (pl.read_parquet(labels / f"{n}.parquet") for n in ("terms", "paragraphs"))
    lone, targets = (np.load(labels / f"{name}.npy") for name in ("terms", "paragraphs"))
    has_word = targets.any(axis=1)
    paragraphs, targets = paragraphs.filter(has_word), targets[has_word]
    is_held_out = paragraphs["is_held_out"].to_numpy()

    # What all fiction shares is taken away, so that unrelated paragraphs have a cosine near 0.
    targets -= targets[~is_held_out].mean(axis=0)
    fitted, held_out = targets[~is_held_out], targets[is_held_out]
    axes = np.linalg.eigh(fitted.T @ fitted).eigenvectors[:, ::-1][:, :DIMENSIONS]
    shares = (terms["count"] / terms["count"].sum()).to_numpy().astype(np.float32)
    weights = COMMON_SHARE / (COMMON_SHARE + shares)
    prior = unit_rows((lone - lone.mean(axis=0)) @ axes) * weights[:, None]

    vocabulary = pl.Enum(terms["term"])
    counts = term_counts(paragraphs["text"].filter(~is_held_out), vocabulary)
    counts.sum_duplicates()
    rows = fit(counts, unit_rows(fitted @ axes), prior, penalty=PENALTY, rounds=ROUNDS)
    WordTable(vocabulary, rows).write(SHIPPED)

    chapters = paragraphs.filter("is_held_out")
    print(f"Fitted to {len(fitted):,} paragraphs. Mean cosine on {len(chapters):,} others:")
    for name, table in (("prior", WordTable(vocabulary, prior)), ("fitted", WordTable.read())):
        whole, moves = agreement(table.encode(chapters["text"]) @ axes.T, held_out, chapters)
        print(f"  {name}: paragraphs {whole:.3f}, differences between fifths {moves:.3f}")


if __name__ == "__main__":
    main()

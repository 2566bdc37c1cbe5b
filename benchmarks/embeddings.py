"""The default encoder beside MiniLM: speed, and the plot transitions of the Holmes stories.

    OMP_NUM_THREADS=1 POLARS_MAX_THREADS=1 python -m benchmarks.embeddings DATA

DATA holds studies/holmes/books. MiniLM needs the `encoders` extra, and takes about a minute.
"""

import argparse
import time
from pathlib import Path

import numpy as np
import polars as pl
from numpy.typing import NDArray

from analysis.embeddings import load_encoder
from ingest.book import Book
from ingest.formats import read_documents
from ingest.structure import StructureOptions, shape_books
from training.embeddings import fifth_differences

PEER = "Xenova/all-MiniLM-L6-v2"
EXCEPTION = "crooked man"  # the study's one story that did not fit


def read_stories(folder: Path) -> list[Book]:
    return [
        story
        for path in sorted(folder.glob("*.txt"))
        for story in shape_books(
            read_documents(path.name, path.read_bytes()), StructureOptions(split=True)
        )
    ]


def transition_margins(stories: list[NDArray[np.float32]]) -> NDArray[np.float32]:
    """For each story's two transitions, how much nearer its own kind's centroid is than the other.

    The centroids leave that story out. A margin below zero is a mistake.
    """
    moves = np.stack([fifth_differences(vectors) for vectors in stories])
    centroids = (moves.sum(axis=0) - moves) / (len(moves) - 1)
    own, other = (np.linalg.norm(moves - to, axis=2) for to in (centroids, centroids[:, ::-1]))
    return other - own


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--encoders", nargs="+", default=["", PEER], help='"" is the default')
    args = parser.parse_args()
    stories = read_stories(args.data / "studies" / "holmes" / "books")
    titles = [(story.title or "").lower() for story in stories]
    texts = pl.Series([paragraph.text for story in stories for paragraph in story.paragraphs])
    starts = np.cumsum([len(story.paragraphs) for story in stories])[:-1]
    word_count = int(texts.str.count_matches(r"\S+").sum())
    print(f"{len(stories)} stories, {len(texts):,} paragraphs, {word_count:,} words")
    for name in args.encoders:
        started = time.process_time()
        encoder = load_encoder(name)
        loaded = time.process_time()
        vectors = encoder.encode(texts)
        speed = word_count / (time.process_time() - loaded)
        margins = transition_margins(np.split(vectors, starts))
        oddest = [titles[no] for no in margins.min(axis=1).argsort()]
        rank = next(no for no, title in enumerate(oddest, 1) if EXCEPTION in title)
        print(name or "default")
        print(f"  {speed:,.0f} words a CPU second, after {loaded - started:.2f} s of loading")
        print(f"  transitions right: {(margins > 0).sum()}/{margins.size}", end=" ")
        print(f"({(margins > 0).mean():.3f})")
        print(f"  by their worse transition, the {EXCEPTION} is {rank} of: {'; '.join(oddest[:5])}")


if __name__ == "__main__":
    main()

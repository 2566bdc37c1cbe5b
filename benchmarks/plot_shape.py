"""The default encoder beside MiniLM: speed, and the plot transitions of the Holmes stories.

    OMP_NUM_THREADS=1 POLARS_MAX_THREADS=1 python -m benchmarks.plot_shape DATA [--picture PNG]

DATA holds studies/holmes/books. MiniLM needs the `encoders` extra, and takes about a minute.
"""

import argparse
import time
from pathlib import Path

import altair as alt
import polars as pl

from analysis.embeddings import load_encoder
from analysis.plot_shape import plot_shapes
from analysis.plot_shape.vectors import embed_paragraphs
from ingest.book import Book
from ingest.formats import read_documents
from ingest.structure import StructureOptions, shape_books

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


def draw(rows: pl.DataFrame, path: Path) -> None:
    stages = {1: "beginning", 3: "middle", 5: "end"}
    points = rows.filter(pl.col("segment_no").is_in(list(stages)), result="segments").with_columns(
        kind=pl.col("segment_no").replace_strict(stages)
    )
    moves = rows.filter(result="transitions").with_columns(kind="transition")
    panels = []
    for title, frame in (("The segments", points), ("Their differences", moves)):
        base = alt.Chart(frame.select("work_id", "kind", "x", "y"), title=title).encode(
            alt.X("x", axis=None), alt.Y("y", axis=None)
        )
        marks = base.mark_point(filled=True, size=50).encode(
            alt.Color("kind", title=None).legend(orient="bottom"), alt.Shape("kind", title=None)
        )
        labels = (
            base.transform_filter(f"test(/{EXCEPTION}/i, datum.work_id)")
            .mark_text(dy=-10)
            .encode(text="work_id")
        )
        panels.append((marks + labels).properties(width=330, height=300))
    alt.hconcat(*panels).resolve_scale(color="independent", shape="independent").save(path, ppi=110)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--encoders", nargs="+", default=["", PEER], help='"" is the default')
    parser.add_argument("--picture", type=Path, help="where to draw the first one's Isomaps")
    args = parser.parse_args()
    stories = read_stories(args.data / "studies" / "holmes" / "books")
    paragraphs = pl.DataFrame(
        [
            (story.title, no, p.text)
            for story in stories
            for no, p in enumerate(story.paragraphs, 1)
        ],
        ["work_id", "paragraph_no", "text"],
        orient="row",
    ).with_columns(word_count=pl.col("text").str.count_matches(r"\S+"))
    word_count = int(paragraphs["word_count"].sum())
    print(f"{len(stories)} stories, {paragraphs.height:,} paragraphs, {word_count:,} words")
    for name in args.encoders:
        started = time.process_time()
        encoder = load_encoder(name)
        loaded = time.process_time()
        vectors = embed_paragraphs(paragraphs, encoder)
        speed = word_count / (time.process_time() - loaded)
        rows = plot_shapes(vectors)
        if args.picture and name == args.encoders[0]:
            draw(rows, args.picture)
        fit = rows.filter(result="fit").row(0, named=True)
        oddest = (
            rows.filter(result="transitions")
            .sort("anomaly_score", descending=True)["work_id"]
            .str.to_lowercase()
        )
        rank = next(no for no, title in enumerate(oddest, 1) if EXCEPTION in title)
        print(name or "default")
        print(f"  {speed:,.0f} words a CPU second, after {loaded - started:.2f} s of loading")
        print(f"  transitions right: {fit['accuracy']:.3f}, p = {fit['p_value']}")
        print(f"  by anomaly, the {EXCEPTION} is {rank} of: {'; '.join(oddest[:5])}")


if __name__ == "__main__":
    main()

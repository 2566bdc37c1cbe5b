"""Writes a synthetic corpus for timing: works that are stretches of real novels, recombined.

    python -m benchmarks.synthetic OUT COUNT NOVEL_FOLDER...

No two works share enough to be taken for editions of one book, so all count in every analysis.
"""

import argparse
import csv
import random
from bisect import bisect
from itertools import accumulate, combinations, pairwise
from pathlib import Path

from ingest.formats import read_documents
from ingest.structure import shape_books

WORDS_PER_WORK = 55_000
_SOURCES_PER_WORK = 4
_CHAPTERS_PER_SOURCE = 5
_WORKS_PER_AUTHOR = 5
_TRIES = 1000
_STRETCH = WORDS_PER_WORK // _SOURCES_PER_WORK


class Novel:
    def __init__(self, path: Path) -> None:
        books = shape_books(read_documents(path.name, path.read_bytes()))
        self.paragraphs = [paragraph.text for book in books for paragraph in book.paragraphs]
        self.ends = list(accumulate(text.count(" ") + 1 for text in self.paragraphs))

    def chapters(self, chance: random.Random) -> list[list[str]]:
        start, size = chance.randrange(self.ends[-1] - _STRETCH), _STRETCH // _CHAPTERS_PER_SOURCE
        cuts = [bisect(self.ends, start + size * no) for no in range(_CHAPTERS_PER_SOURCE + 1)]
        return [self.paragraphs[a:b] for a, b in pairwise(cuts) if b > a]


def write_corpus(folder: Path, count: int, novels: list[Novel]) -> None:
    chance, rows, used = random.Random(0), [("file", "title", "author", "year")], set[object]()
    folder.mkdir(parents=True)
    for number in range(1, count + 1):
        # Two works that have only one novel in common share at most a quarter of their text.
        for _ in range(_TRIES):
            sources = chance.sample(range(len(novels)), _SOURCES_PER_WORK)
            pairs = set(combinations(sorted(sources), 2))
            if used.isdisjoint(pairs):
                break
        used |= pairs
        chapters = [chapter for source in sources for chapter in novels[source].chapters(chance)]
        lines = [
            line for no, chapter in enumerate(chapters, 1) for line in (f"CHAPTER {no}", *chapter)
        ]
        name = f"synthetic-{number:04}.txt"
        (folder / name).write_text("\n\n".join(lines), "utf-8")
        author = f"Synthetic Author{number // _WORKS_PER_AUTHOR}"
        rows.append((name, f"Synthetic Work {number}", author, str(chance.randint(1800, 1920))))
    with (folder / "metadata.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("count", type=int)
    parser.add_argument("folders", type=Path, nargs="+")
    args = parser.parse_args()
    novels = [Novel(path) for folder in args.folders for path in sorted(folder.iterdir())]
    write_corpus(args.out, args.count, [n for n in novels if n.ends[-1] > 2 * _STRETCH])


if __name__ == "__main__":
    main()

"""Writes a synthetic corpus for timing: works that are stretches of real novels, recombined.

    python -m benchmarks.synthetic OUT COUNT NOVEL_FOLDER...

No two works share enough to be taken for editions of one book, so all count in every analysis.
"""

import argparse
import csv
import random
from bisect import bisect
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import accumulate, pairwise
from pathlib import Path

from ingest.formats import read_documents
from ingest.structure import shape_books

WORDS_PER_WORK = 55_000
_SOURCES_PER_WORK = 5
_CHAPTERS_PER_SOURCE = 4
_WORKS_PER_AUTHOR = 5
_TRIES = 1000
_STRETCH = WORDS_PER_WORK // _SOURCES_PER_WORK


class Novel:
    def __init__(self, path: Path) -> None:
        books = shape_books(read_documents(path.name, path.read_bytes()))
        self.paragraphs = [paragraph.text for book in books for paragraph in book.paragraphs]
        self.ends = list(accumulate(text.count(" ") + 1 for text in self.paragraphs))
        self.taken: list[tuple[int, int]] = []  # each stretch's start, and the work that took it

    def shared_words(self, start: int) -> Counter[int]:
        """By work."""
        return +Counter({work: _STRETCH - abs(start - other) for other, work in self.taken})

    def chapters(self, start: int) -> list[list[str]]:
        size = _STRETCH // _CHAPTERS_PER_SOURCE
        cuts = [bisect(self.ends, start + size * no) for no in range(_CHAPTERS_PER_SOURCE + 1)]
        return [self.paragraphs[a:b] for a, b in pairwise(cuts) if b > a]


def distinct(novels: Iterable[Novel]) -> Iterator[Novel]:
    """Without second copies of a book, whose stretches would pass for other text."""
    seen = set[str]()
    for novel in novels:
        openings = {
            "".join(filter(str.isalpha, text[:80])).lower()[:40] for text in novel.paragraphs
        }
        if len(openings & seen) < len(openings) / 4:
            yield novel
        seen |= openings


def _stretches(novels: list[Novel], chance: random.Random) -> list[tuple[Novel, int]]:
    for _ in range(_TRIES):
        sources = chance.sample(novels, _SOURCES_PER_WORK)
        stretches = [(novel, chance.randrange(novel.ends[-1] - _STRETCH)) for novel in sources]
        shared = sum((novel.shared_words(start) for novel, start in stretches), Counter[int]())
        if max(shared.values(), default=0) <= _STRETCH:
            return stretches
    raise SystemExit("These novels are too few for so many different works.")


def write_corpus(folder: Path, count: int, novels: list[Novel]) -> None:
    chance, rows = random.Random(0), [("file", "title", "author", "year")]
    folder.mkdir(parents=True)
    for number in range(1, count + 1):
        chapters = []
        for novel, start in _stretches(novels, chance):
            novel.taken.append((start, number))
            chapters += novel.chapters(start)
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
    write_corpus(args.out, args.count, [n for n in distinct(novels) if n.ends[-1] > 2 * _STRETCH])


if __name__ == "__main__":
    main()

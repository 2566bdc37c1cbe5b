"""Novels, read and tagged once, and kept in a cache folder."""

import pickle
import re
from pathlib import Path

import polars as pl

from ingest.book import Book
from ingest.formats import read_documents
from ingest.language.annotate import annotate
from ingest.structure import shape_books
from ingest.words import with_words

SPACE_AFTER = pl.when("has_space_after").then(pl.lit(" ")).otherwise(pl.lit(""))

# No model that scores a PDNC novel may have seen its author, so other data by them is left out.
PDNC_AUTHORS = {
    "Austen": "Emma MansfieldPark Persuasion PrideAndPrejudice SenseAndSensibility",
    "Forster": "APassageToIndia ARoomWithAView HowardsEnd WhereAngelsFearToTread",
    "Dickens": "HardTimes OliverTwist",
    "Carroll": "AlicesAdventuresInWonderland",
    "James": "DaisyMiller",
    "Woolf": "NightAndDay",
    "Chopin": "TheAwakening",
    "Dostoevsky": "TheGambler",
    "Chesterton": "TheManWhoWasThursday",
    "Doyle": "TheSignOfTheFour",
    "Dunbar": "TheSportOfTheGods",
    "Hemingway": "TheSunAlsoRises",
    "Milne": "WinnieThePooh",
}

_FOLD_AUTHORS = {
    "fold-1": "Austen Milne",
    "fold-2": "Forster Doyle",
    "fold-3": "Dickens Dostoevsky Carroll Dunbar",
    "fold-4": "James Woolf Chopin Chesterton Hemingway",
}
FOLDS = {
    fold: [novel for author in authors.split() for novel in PDNC_AUTHORS[author].split()]
    for fold, authors in _FOLD_AUTHORS.items()
}


def read_book(path: Path) -> Book:
    (book,) = shape_books(read_documents(path.name, path.read_bytes()))
    return book


def tag(book: Book) -> pl.DataFrame:
    return with_words(annotate([paragraph.text for paragraph in book.paragraphs]), bin_count=1)


def read_novel(path: Path, cache: Path) -> tuple[Book, pl.DataFrame]:
    kept = cache / f"{path.name}.pickle"
    if not kept.exists():
        book = read_book(path)
        cache.mkdir(parents=True, exist_ok=True)
        kept.write_bytes(pickle.dumps((book, tag(book))))
    return pickle.loads(kept.read_bytes())


def surnames(data: Path) -> dict[str, str]:
    """The author of each unlabelled novel, by its file's stem, which LitBank's names share."""
    folder = data / "novels"
    rows = [
        *pl.read_csv(folder / "gutenberg-metadata.csv")["file", "author"].rows(),
        *pl.read_csv(folder / "eltec-metadata.tsv", separator="\t", infer_schema=False)[
            "filename", "author-name"
        ].rows(),
    ]
    return {Path(file).stem: re.split("[ ,]", author)[0] for file, author in rows}


def by_pdnc_authors(data: Path) -> set[str]:
    return {stem for stem, surname in surnames(data).items() if surname in PDNC_AUTHORS}

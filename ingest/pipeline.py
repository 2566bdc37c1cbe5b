"""Ingest: a pure function from one source's bytes and settings to its works' rows."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import PurePosixPath

import polars as pl

from ingest import words
from ingest.book import Book
from ingest.document import Document
from ingest.errors import UnreadableError
from ingest.formats import read_documents, stem_of
from ingest.job import Job
from ingest.language.annotate import annotate, annotate_foreign
from ingest.language.identify import identify, stated_language, tokenizer_language
from ingest.sentences import sentence_table
from ingest.slugs import slug
from ingest.story.tables import story_tables
from ingest.structure import shape_books
from warehouse.frames import conform
from warehouse.tables import WORK_TABLES


def read_books(job: Job, contents: Sequence[bytes]) -> list[Book]:
    documents: list[Document] = []
    for path, data in zip(job.paths, contents, strict=True):
        try:
            documents += read_documents(PurePosixPath(path).name, data)
        except UnreadableError as error:
            error.path = path
            raise
    if len(job.paths) > 1:
        return shape_books(documents, job.structure)
    return [book for document in documents for book in shape_books([document], job.structure)]


def _work_ids(source_id: str, books: Sequence[Book]) -> Iterator[str]:
    """No slug has two hyphens in a row, so a story's id is never another file's."""
    seen = Counter[str]()
    for book in books:
        name = slug(book.title or "")
        seen[name] += 1
        again = f"--{seen[name]}" if seen[name] > 1 else ""
        yield source_id if len(books) == 1 else f"{source_id}--{name}{again}"


def _numbered(rows: list[dict[str, object]], column: str) -> pl.DataFrame:
    return pl.DataFrame(rows, infer_schema_length=None).with_row_index(column, offset=1)


def _structure_tables(book: Book, tokens: pl.DataFrame) -> dict[str, pl.DataFrame]:
    sizes = tokens.group_by("paragraph_no", maintain_order=True).agg(pl.col("is_word").sum())
    paragraphs = pl.DataFrame(
        {
            "paragraph_no": sizes["paragraph_no"],
            "chapter_no": [paragraph.chapter_no for paragraph in book.paragraphs],
            "text": [paragraph.text for paragraph in book.paragraphs],
            "word_count": sizes["is_word"],
        }
    )
    by_chapter = paragraphs.group_by("chapter_no", maintain_order=True).agg(pl.sum("word_count"))
    chapters = _numbered([asdict(chapter) for chapter in book.chapters], "chapter_no")
    return {
        "paragraphs": paragraphs,
        "chapters": chapters.with_columns(by_chapter["word_count"]),
        "omissions": _numbered([asdict(omission) for omission in book.omissions], "omission_no"),
    }


def _book_tables(book: Book, work_id: str, job: Job, fingerprint: str) -> dict[str, pl.DataFrame]:
    paragraphs = [paragraph.text for paragraph in book.paragraphs]
    language = (
        stated_language(job.language) if job.language else identify(paragraphs, book.language)
    )
    rules = tokenizer_language(language)
    if language == "en":
        tokens = annotate(paragraphs, spacy_pipeline=job.spacy_pipeline)
    else:
        tokens = annotate_foreign(paragraphs, rules)
    tokens = words.with_words(tokens, bin_count=job.bins_per_work)
    if not tokens["is_word"].any():
        raise UnreadableError("It has no words, only punctuation. Use a complete copy.")
    path = PurePosixPath(job.paths[0])
    is_story = job.structure.split and work_id != job.source_id
    reading = {
        "source_id": job.source_id,
        "fingerprint": fingerprint,
        "source_name": path.name,
        "source_path": str(path),
        "title": book.title or stem_of(path.name),
        "author": book.author,
        "year": book.year,
        "year_source": book.year_source,
        "language": language,
        "series": book.collection or (stem_of(path.name) if is_story else None),
        "word_count": tokens["is_word"].sum(),
    }
    story = story_tables(book, tokens, [c for c in job.corrections if c.work_id in (None, work_id)])
    return {
        "readings": pl.DataFrame([reading]),
        "sketches": words.sketch(tokens),
        "bins": words.bins(tokens),
        "word_counts": words.word_counts(tokens, rules),
        **_structure_tables(book, tokens),
        **story,
        "sentences": sentence_table(book, story["tokens"], story["mentions"]),
    }


def ingest(
    job: Job, contents: Sequence[bytes], *, fingerprint: str
) -> list[dict[str, pl.DataFrame]]:
    """For each work, a frame for each of the warehouse's work tables."""
    books = read_books(job, contents)
    works = []
    for work_id, book in zip(_work_ids(job.source_id, books), books, strict=True):
        frames = _book_tables(book, work_id, job, fingerprint)
        works.append(
            {table.name: conform(frames.get(table.name), table, work_id) for table in WORK_TABLES}
        )
    return works

"""Time reading and structure in each format, beside a bare parse and the CPU budget.

    python -m benchmarks.reading FOLDER

FOLDER holds novels as plain text. They are written out in every format, so that each format is
timed on the same words. Files in other formats in FOLDER are then timed as they are.
Needs selectolax, python-docx, EbookLib and spaCy's en_core_web_sm.
"""

import argparse
import textwrap
from collections.abc import Callable
from functools import partial
from html import escape
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import docx
import spacy
from ebooklib import epub
from lxml import etree
from markdown_it import MarkdownIt
from selectolax.lexbor import LexborHTMLParser

from benchmarks.timing import least_seconds
from ingest.book import Book
from ingest.errors import UnreadableError
from ingest.formats import read_documents
from ingest.structure import shape_books

Chapters = list[list[str]]

SIZES = (5_000, 1_000_000)  # words
BUDGET_SHARE = 0.01  # of what spaCy's small pipeline takes
CHAPTER_WORDS = 2500


def read(name: str, data: bytes) -> Book:
    return shape_books(read_documents(name, data)[:1])[0]


def chapters_of(folder: Path, word_count: int) -> Chapters:
    chapters: Chapters = []
    words = 0
    for path in sorted(folder.rglob("*.txt")):
        for paragraph in read(path.name, path.read_bytes()).paragraphs:
            if words >= word_count:
                return chapters
            if words >= len(chapters) * CHAPTER_WORDS:
                chapters.append([])
            chapters[-1].append(paragraph.text)
            words += len(paragraph.text.split())
    return chapters


def marked_up(chapters: Chapters, template: str) -> list[str]:
    return [
        template.format(
            f"Chapter {no}", "".join(f"<p>{escape(text, False)}</p>\n" for text in texts)
        )
        for no, texts in enumerate(chapters, 1)
    ]


def as_text(chapters: Chapters, *, mark: str = "", wrap: Callable[[str], str] = str) -> bytes:
    return "".join(
        f"{mark}Chapter {no}\n\n" + "\n\n".join(map(wrap, texts)) + "\n\n\n"
        for no, texts in enumerate(chapters, 1)
    ).encode()


def as_epub(chapters: Chapters) -> bytes:
    book = epub.EpubBook()
    pages = marked_up(chapters, '<section epub:type="chapter"><h2>{}</h2>{}</section>')
    for no, page in enumerate(pages):
        book.spine.append(book.add_item(epub.EpubHtml(file_name=f"{no}.xhtml", content=page)))
    data = BytesIO()
    epub.write_epub(data, book, {"epub3_pages": False})
    return data.getvalue()


def as_docx(chapters: Chapters) -> bytes:
    document = docx.Document()
    end = document.add_paragraph()
    for no, texts in enumerate(chapters, 1):
        end.insert_paragraph_before(f"Chapter {no}", "Heading 1")
        for text in texts:
            end.insert_paragraph_before(text)
    data = BytesIO()
    document.save(data)
    return data.getvalue()


def editions(chapters: Chapters) -> dict[str, bytes]:
    divisions = "".join(marked_up(chapters, '<div type="chapter"><head>{}</head>{}</div>'))
    return {
        ".txt": as_text(chapters, wrap=textwrap.fill),
        ".xml": f"<TEI><text><body>{divisions}</body></text></TEI>".encode(),
        ".html": "".join(marked_up(chapters, "<h2>{}</h2>{}")).encode(),
        ".epub": as_epub(chapters),
        ".md": as_text(chapters, mark="## "),
        ".docx": as_docx(chapters),
    }


def epub_text(data: bytes) -> list[str]:
    with ZipFile(BytesIO(data)) as file:
        pages = [file.read(name) for name in file.namelist() if name.endswith("html")]
    return [LexborHTMLParser(page).text() for page in pages]


# Each gives text alone: no chapters, no front and back matter.
PEERS: dict[str, tuple[str, Callable[[bytes], object]]] = {
    ".txt": ("decode and split", lambda data: data.decode().split("\n\n")),
    ".xml": ("lxml", lambda data: "".join(etree.fromstring(data).itertext())),
    ".html": ("selectolax", lambda data: LexborHTMLParser(data).text()),
    ".epub": ("zipfile and selectolax", epub_text),
    ".md": ("markdown-it-py", lambda data: MarkdownIt().render(data.decode())),
    ".docx": (
        "python-docx",
        lambda data: [p.text for p in docx.Document(BytesIO(data)).paragraphs],
    ),
}


def word_count(book: Book) -> int:
    return sum(len(paragraph.text.split()) for paragraph in book.paragraphs)


def budget(chapters: Chapters) -> float:
    """In microseconds a word."""
    pipeline = spacy.load("en_core_web_sm")
    texts = [text for chapter in chapters for text in chapter]
    seconds = least_seconds(lambda: list(pipeline.pipe(texts)))
    return BUDGET_SHARE * seconds / len(" ".join(texts).split()) * 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    print(f"Microseconds of CPU a word. The budget is {budget(chapters_of(folder, SIZES[0])):.2f}.")
    for size in SIZES:
        for suffix, data in editions(chapters_of(folder, size)).items():
            words = word_count(read(f"a{suffix}", data))
            peer, parse = PEERS[suffix]
            ours = least_seconds(partial(read, f"a{suffix}", data)) / words * 1e6
            theirs = least_seconds(partial(parse, data)) / words * 1e6
            print(f"{suffix:6}{words:>10,} words  {ours:5.2f}   {peer} {theirs:.2f}")
    for suffix in PEERS:
        seconds, words = 0.0, 0
        for path in folder.rglob(f"*{suffix}"):
            data = path.read_bytes()
            try:
                words += word_count(read(path.name, data))
            except UnreadableError:
                continue
            seconds += least_seconds(partial(read, path.name, data))
        if words:
            print(f"{suffix:6}{words:>10,} words  {seconds / words * 1e6:5.2f}   as found")


if __name__ == "__main__":
    main()

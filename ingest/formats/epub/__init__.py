"""EPUB 2 and 3: the pages of the spine, read as HTML."""

import re
from itertools import pairwise

from ingest.document import Block, Document, Matter
from ingest.errors import UnreadableError
from ingest.formats.archive import Archive, Target
from ingest.formats.epub.contents import Entry, follow_entries, read_entries
from ingest.formats.epub.package import Package
from ingest.formats.html import load_html, to_document
from ingest.formats.html.meanings import MATTER_OF_TYPE
from ingest.formats.html.walker import Walker

_COLOPHON_YEAR = re.compile(
    r"\bwas (?:first |originally )?published (?:in|between|from) (?:\w+ )??(\d{4})\b"
)
# A guide points to where something starts, and the story may follow on the same page.
_LONGEST_GUIDED_PAGE_BYTES = 6000


def read_epub(archive: Archive) -> Document:
    package = Package(archive)
    pages, guide = package.pages(), package.guide()
    walker = Walker()
    anchors: dict[str, dict[str, int]] = {}
    for path, is_linear in pages.items():
        data = archive.read(path)
        matter: Matter | None = None if is_linear else "other"
        if len(data) < _LONGEST_GUIDED_PAGE_BYTES and len(pages) > 1:
            matter = MATTER_OF_TYPE.get(guide.get(Target(path), ""), matter)
        try:
            anchors[path] = walker.read(load_html(data), matter=matter)
        except UnreadableError as error:
            raise UnreadableError(f"In the EPUB's {path!r}: {error}") from error
    document = to_document(walker)
    entries = [
        (index, entry)
        for entry in _entries(archive, package)
        if (index := anchors.get(entry.target.path, {}).get(entry.target.anchor)) is not None
    ]
    if not document.has_marked_divisions:
        document.blocks = follow_entries(document.blocks, entries)
    elif entries:
        unlisted = {page[""] for page in anchors.values()} - {index for index, _ in entries}
        _join_cut_chapters(document.blocks, unlisted, entries)

    document.title = package.title() or document.title
    document.author = package.author() or document.author
    document.language = package.language() or document.language
    if year := package.original_year():
        document.year, document.year_source = year, "EPUB original publication date"
    elif year := _colophon_year(document.blocks):
        document.year, document.year_source = year, "EPUB colophon"
    return document


def _entries(archive: Archive, package: Package) -> list[Entry]:
    path = package.contents_file()
    if not path:
        return []
    try:
        root = package.parse(path) if path.endswith(".ncx") else load_html(archive.read(path))
    except UnreadableError:
        return []  # the text is whole without them
    return read_entries(root, base=path)


def _join_cut_chapters(
    blocks: list[Block], unlisted: set[int], entries: list[tuple[int, Entry]]
) -> None:
    """A file cut by size repeats its chapter's tag, but has no heading and no entry."""
    if len(unlisted) > 4 * len(entries):
        return
    for index in unlisted - {0, len(blocks)}:
        if not (blocks[index].heading_level or blocks[index].matter or blocks[index - 1].matter):
            blocks[index].opens = ()


def _colophon_year(blocks: list[Block]) -> int | None:
    """From "The Salt Road was published in 1871 by", which opens a Standard Ebooks colophon."""
    for before, block in pairwise(blocks[-40:]):
        if before.text.lower() == "colophon" and (found := _COLOPHON_YEAR.search(block.text)):
            return int(found[1])
    return None

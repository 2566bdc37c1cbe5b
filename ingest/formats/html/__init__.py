"""HTML and XHTML, from pages of the 1990s to those with semantic markup."""

import re
from itertools import groupby

from ingest.catalogued_names import catalogued_name
from ingest.document import Document
from ingest.formats.decoding import decode_declared
from ingest.formats.gutenberg import mark_wrapping
from ingest.formats.html.parsing import parse_html
from ingest.formats.html.walker import Walker
from ingest.formats.safe_xml import Element
from ingest.formats.typography import one_line
from ingest.language_codes import iso_639_1

_ENCODING = re.compile(
    rb"""<(?:\?xml|meta)\s[^<>]*?(?:encoding|charset)\s*=\s*["']?([\w.:-]+)""", re.I
)
_HEAD_BYTES = 4096
_FEWEST_CONTENTS_LINES = 3
_LEAST_TYPED_SHARE = 0.8


def read_html(data: bytes) -> Document:
    return read_page(load_html(data))


def load_html(data: bytes) -> Element:
    declared = _ENCODING.search(data, 0, _HEAD_BYTES)
    return parse_html(decode_declared(data, declared[1].decode() if declared else None))


def read_page(root: Element) -> Document:
    """Read a page that is a whole book."""
    walker = Walker()
    walker.read(root)
    document = to_document(walker)
    # Word writes the typist's name as "author", and <title> is as often a file's or a site's.
    named = {
        meta.get("name", "").lower(): one_line(meta.get("content", ""))
        for meta in root.iter("meta")
    }
    is_typed_up = any("word" in named.get(key, "").lower() for key in ("generator", "originator"))
    author = catalogued_name(named.get("dc.creator", "")) or (
        None if is_typed_up else named.get("author")
    )
    document.title = document.title or named.get("dc.title") or None
    document.author = document.author or author or None
    document.language = document.language or iso_639_1(root.get("lang") or root.get("xml:lang"))
    return document


def to_document(walker: Walker) -> Document:
    """The book that the walker has read, with its lists of links and any licence set aside."""
    blocks = walker.blocks
    for _, run in groupby(enumerate(sorted(walker.links)), key=lambda pair: pair[1] - pair[0]):
        links = [blocks[index] for _, index in run]
        if sum(len(block.lines) or 1 for block in links) >= _FEWEST_CONTENTS_LINES:
            for block in links:
                block.matter = block.matter or "contents"
    document = Document(blocks)
    mark_wrapping(document)
    story_chars = sum(len(block.text) for block in blocks if not block.matter)
    document.has_marked_divisions = walker.typed_chars > _LEAST_TYPED_SHARE * story_chars
    return document

"""Project Gutenberg's wrapping: where the book lies inside it, and what the header says."""

import re
from dataclasses import dataclass

from ingest.document import Document
from ingest.language_codes import iso_639_1

_HEADER_CHARS = 40_000  # the longest 1990s headers have about 16,000
_FOOTER_CHARS = 60_000

_START = re.compile(
    r"^ *\*{3} ?START OF (?:TH(?:E|IS) )?(?:COPYRIGHTED )?PROJECT GUTENBERG"
    r"(?:[^*\n]*(?:\n[^*\n]+){0,2}\*{3}|.*)",
    re.IGNORECASE | re.MULTILINE,
)
_SMALL_PRINT_START = re.compile(r"^ *\*+ ?START\*+ ?THE SMALL PRINT", re.IGNORECASE | re.MULTILINE)
_SMALL_PRINT_END = re.compile(
    r"^ *\**END[* ]+THE SMALL PRINT.*(?:\n.*\*END\*)?", re.IGNORECASE | re.MULTILINE
)
_END = re.compile(
    r"\n[ *]*(?:THE )?END OF (?:TH(?:E|IS) )?(?:COPYRIGHTED )?PROJECT\sGUTENBERG", re.IGNORECASE
)
_FIELD = re.compile(r"^ *(Title|Author|Language): *(\S.*(?:\n {2,}[^\s:][^:\n]*$)*)", re.MULTILINE)
_BANNER = re.compile(
    r"Project Gutenberg(?:'s|’s)? E-?(?:text|book),? (?:of )?(?:by )?"
    r"(?P<title>[^*\n]+?)(?:,? by (?P<author>[^*\n]+?))?[ *]*$",
    re.IGNORECASE | re.MULTILINE,
)
_HEADER_TALK = re.compile(
    r"gutenberg|\be-?(?:text|book)|copyright|^ *(?:title|author|language|edition|release date|"
    r"posting date|translator|character set encoding):",
    re.IGNORECASE | re.MULTILINE,
)


@dataclass(frozen=True, slots=True)
class Wrapping:
    """The book is `text[start:end]`; the rest is header and licence."""

    start: int
    end: int
    title: str | None = None
    author: str | None = None
    language: str | None = None


def find_wrapping(text: str) -> Wrapping:
    """Locate the book in a text with LF line ends. With no wrapping, it is the whole text."""
    start = _header_end(text)
    search_from = max(start, len(text) - _FOOTER_CHARS)
    closings = (pattern.search(text, search_from) for pattern in (_END, _SMALL_PRINT_START))
    end = min((match.start() for match in closings if match), default=len(text))

    header = text[:start]
    fields = {name: " ".join(value.split()) for name, value in reversed(_FIELD.findall(header))}
    banner = _BANNER.search(_START.sub("", header))
    return Wrapping(
        start,
        end,
        title=fields.get("Title") or (banner["title"] if banner else None),
        author=fields.get("Author") or (banner["author"] if banner else None),
        language=iso_639_1(fields.get("Language")),
    )


def mark_wrapping(document: Document) -> None:
    """Mark the header and licence among blocks read from markup, and fill in missing metadata."""
    texts = ["\n".join(block.lines) or block.text for block in document.blocks]
    wrapping = find_wrapping("\n\n".join(texts))
    offset = 0
    for block, text in zip(document.blocks, texts, strict=True):
        if not wrapping.start <= offset < wrapping.end:
            block.matter = "licence"
        offset += len(text) + 2
    document.title = document.title or wrapping.title
    document.author = document.author or wrapping.author
    document.language = document.language or wrapping.language


def _header_end(text: str) -> int:
    if marker := _START.search(text, 0, _HEADER_CHARS):
        return marker.end()
    small_print = _SMALL_PRINT_END.search(text, 0, _HEADER_CHARS)
    # Some old files print the small print after the book.
    if (
        small_print
        and not _END.search(text, 0, small_print.start())
        and text[small_print.end() :].strip()
    ):
        return small_print.end()
    if "project gutenberg" not in text[:300].lower():
        return 0
    end = 0
    for paragraph in re.finditer(r"(?:.+\n?)+", text[:_HEADER_CHARS]):
        if not _HEADER_TALK.search(paragraph[0]):
            break
        end = paragraph.end()
    return end

"""Plain text into a Document."""

import re
import unicodedata

from ingest.document import Block, Document, Matter
from ingest.formats.decoding import decode
from ingest.formats.gutenberg import find_wrapping
from ingest.formats.hyphens import join_broken_words
from ingest.formats.page_furniture import remove_page_furniture
from ingest.formats.text_layout import split_blocks
from ingest.formats.typography import plain_typography

_LINE_ENDS = {
    "\r\r\n": "\n",
    "\r\n": "\n",
    **dict.fromkeys("\r\v\x85\u2028", "\n"),
    **dict.fromkeys("\f\u2029", "\n\n"),
    "\x1a": "",
}
# A run of underscores is a blanked name, as in "Mr. B____", and stays.
_UNDERSCORE = re.compile(r"_(?<!__)(?!_)")
_ASTERISKS = re.compile(
    r"\*(?<![\w*.,;:!?]\*)([^\W\d_](?:[^*\n]|\n(?!\n)){0,200}?)(?<!\s)\*(?![\w*])"
)
_TAG = re.compile(r"</?(?:i|b|em|sc)>")


def read_text(data: bytes) -> Document:
    """Read a plain text file, with or without Project Gutenberg's header and licence."""
    text = _normalise(decode(data))
    wrapping = find_wrapping(text)
    body = _strip_line_ends(_remove_italics(text[wrapping.start : wrapping.end]))
    body, furniture = remove_page_furniture(body)
    blocks = [
        *_set_aside(text[: wrapping.start], "licence"),
        *split_blocks(join_broken_words(body)),
        *_set_aside(" ".join(furniture), "other"),
        *_set_aside(text[wrapping.end :], "licence"),
    ]
    return Document(
        blocks, title=wrapping.title, author=wrapping.author, language=wrapping.language
    )


def plain_blocks(text: str) -> list[Block]:
    """Read plain text that lies within markup."""
    return split_blocks(_strip_line_ends(_remove_italics(_normalise(text))))


def unix_lines(text: str) -> str:
    for old, new in _LINE_ENDS.items():
        if old[0] in text:
            text = text.replace(old, new)
    return text


def _normalise(text: str) -> str:
    text = unix_lines(text).replace("\t", "    ").replace("\xad\n", "¬\n")
    return _strip_line_ends(unicodedata.normalize("NFC", plain_typography(text)))


def _strip_line_ends(text: str) -> str:
    return "\n".join(map(str.rstrip, text.split("\n")))


def _remove_italics(text: str) -> str:
    for mark, pattern, kept in (("_", _UNDERSCORE, ""), ("*", _ASTERISKS, r"\1"), ("<", _TAG, "")):
        if mark in text:
            text = pattern.sub(kept, text)
    return text


def _set_aside(text: str, matter: Matter) -> list[Block]:
    text = " ".join(text.split())
    return [Block(text, matter=matter)] if text else []

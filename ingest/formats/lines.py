"""Blocks from a paragraph that markup has broken into lines."""

import re

from ingest.document import Block
from ingest.formats.text import plain_blocks
from ingest.formats.typography import one_line, plain_line

BREAK = "\0"  # no parser lets this through as text
PAGE_GAP = 4  # a new page sets a line off as much as this many blank lines
LONGEST_DISPLAY_CHARS = 100  # of a paragraph that its looks may set off as a heading

_BLANK_LINES = re.compile(rf"({BREAK}(?:\s*{BREAK})+)")
_LONGEST_STANZA_CHARS = 6000
_LONGEST_LINE_CHARS = 200


def blocks_of(raw: str, *, is_verse: bool = False, is_loose: bool = False) -> list[Block]:
    """Two breaks end a block. So may one, where the lines are evidently paragraphs.

    Loose text stands outside any paragraph element. `blank_lines_before` counts only the breaks
    that are found here.
    """
    if BREAK not in raw:
        text = plain_line(raw)
        return [Block(text)] if text else []
    blocks: list[Block] = []
    pieces = _BLANK_LINES.split(raw)
    for gap, piece in zip(["", *pieces[1::2]], pieces[::2], strict=True):
        lines = [line for line in map(_line, piece.split(BREAK)) if line]
        if not lines:
            continue
        text = one_line(" ".join(lines))
        is_long = len(text) > _LONGEST_STANZA_CHARS or max(map(len, lines)) > _LONGEST_LINE_CHARS
        if len(lines) > 1 and not is_verse and (is_loose or is_long):
            found = plain_blocks("\n".join(lines))
        else:
            found = [Block(text, lines=tuple(lines))]
        for block in found:
            block.blank_lines_before = 0 if block is not found[0] else max(gap.count(BREAK) - 2, 0)
        blocks += found
    return blocks


def heading_of(raw: str, level: int) -> list[Block]:
    text = plain_line(raw.replace(BREAK, " "))
    return [Block(text, level)] if text else []


def _line(raw: str) -> str:
    """Indents are made of spaces that markup does not collapse."""
    text = plain_line(raw)
    return "  " + text if text and raw.lstrip(" \r\n\t")[0].isspace() else text

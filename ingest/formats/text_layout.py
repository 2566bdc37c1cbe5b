"""Plain text into blocks, whichever way the file shows where a paragraph ends."""

import re
from collections.abc import Iterator
from itertools import pairwise

from ingest.document import Block

_GAP = re.compile(r"(\n\n+)")
_SAMPLE_LINES = 4000
_WIDEST_WRAP = 200
_STOPS = tuple(".!?:\"'”’»«)]—")
# Paragraphs this long on average are not being told apart by blank lines.
_MOST_LINES_A_PARAGRAPH = 50


def split_blocks(text: str) -> list[Block]:
    """Read text with LF line ends and no trailing spaces."""
    lines = _sample_lines(text)
    if _is_double_spaced(lines):
        text = _GAP.sub(lambda gap: "\n" * ((len(gap[0]) + 1) // 2), text)
        lines = _sample_lines(text)

    breaks = [(one, other) for one, other in pairwise(lines) if one and other]
    chunk_count = sum(map(bool, lines)) - len(breaks)
    indent_count = sum(
        one.endswith(_STOPS) and _indent(other) > _indent(one) for one, other in breaks
    )
    is_line_each = _is_one_paragraph_a_line(lines, breaks)
    is_indented = indent_count >= max(2, chunk_count)
    is_solid = len(breaks) > _MOST_LINES_A_PARAGRAPH * chunk_count
    margin = _common_indent(lines) if is_indented else 0
    width = sorted(map(len, lines))[len(lines) * 9 // 10]

    blocks = []
    for gap, chunk in _chunks(text):
        chunk_lines = chunk.split("\n")
        if is_line_each:
            starts = list(range(len(chunk_lines)))
        elif is_indented:
            starts = _indented_starts(chunk_lines, margin, width)
        elif is_solid:
            starts = _starts_after_short_lines(chunk_lines, width)
        else:
            blocks.append(_block(chunk_lines, gap))
            continue
        for start, end in pairwise([*starts, len(chunk_lines)]):
            blocks.append(_block(chunk_lines[start:end], 0 if start else gap))
    return blocks


def _block(lines: list[str], gap: int) -> Block:
    text = " ".join(lines)
    if "  " in text or text[0] == " ":
        text = " ".join(text.split())
    return Block(text, lines=tuple(lines), blank_lines_before=gap)


def _chunks(text: str) -> Iterator[tuple[int, str]]:
    """Runs of lines, each with the number of blank lines before it."""
    pieces = _GAP.split("\n\n" + text.rstrip("\n"))
    for gap, chunk in zip(pieces[1::2], pieces[2::2], strict=True):
        if chunk:
            yield len(gap) - 1, chunk


def _sample_lines(text: str) -> list[str]:
    """Lines from the middle, where front and back matter do not mislead."""
    lines = text.split("\n")
    start = max(0, (len(lines) - _SAMPLE_LINES) // 2)
    return lines[start : start + _SAMPLE_LINES]


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _common_indent(lines: list[str]) -> int:
    indents = sorted(_indent(line) for line in lines if line)
    return indents[len(indents) // 5]


def _is_double_spaced(lines: list[str]) -> bool:
    filled = [line for line in lines if line]
    if len(filled) < 6 or any(one and other for one, other in pairwise(lines)):
        return False
    return sum(line.lstrip()[0].islower() for line in filled) > 0.4 * len(filled)


def _is_one_paragraph_a_line(lines: list[str], breaks: list[tuple[str, str]]) -> bool:
    total = sum(map(len, lines))
    # Where blank lines part most of the text, the lines that touch are verse or addresses.
    if sum(len(one) + len(other) for one, other in breaks) < 0.6 * total:
        return False
    if sum(len(line) for line in lines if len(line) > _WIDEST_WRAP) > 0.5 * total:
        return True
    ends = sum(
        (one.endswith(_STOPS) or len(one) < 30) and not other.lstrip()[0].islower()
        for one, other in breaks
    )
    return ends >= 0.85 * len(breaks) and any(one.endswith(_STOPS) for one, _ in breaks)


def _indented_starts(lines: list[str], margin: int, width: int) -> list[int]:
    deeper = " " * (margin + 1)
    return [
        index
        for index, line in enumerate(lines)
        if not index or line.startswith(deeper) or _is_bare_heading(lines, index, width)
    ]


def _starts_after_short_lines(lines: list[str], width: int) -> list[int]:
    """A line ends its paragraph if it ends a sentence and had room for the next word."""
    starts = [0]
    for index in range(1, len(lines)):
        before = lines[index - 1]
        if (
            len(before) < width - 12
            and (
                (before.endswith(_STOPS) and not lines[index].lstrip()[0].islower())
                or _is_bare_heading(lines, index - 1, width)
            )
        ) or _is_bare_heading(lines, index, width):
            starts.append(index)
    return starts


def _is_bare_heading(lines: list[str], index: int, width: int) -> bool:
    line = lines[index]
    return (
        len(line) < width * 0.6
        and (line.isupper() or line.isdigit() or line.startswith("Chapter "))
        and (not index or lines[index - 1].endswith(_STOPS) or len(lines[index - 1]) < width * 0.6)
    )

"""Headings that run into their first paragraph, with no blank line between."""

import re
from dataclasses import replace

from ingest.document import Block
from ingest.forms_of_address import NOT_AFTER_TITLE
from ingest.structure.candidates import LONGEST_HEADING, is_heading_list, is_prose
from ingest.structure.labels import may_be_label, read_label
from ingest.structure.wording import is_title_like

_LONGEST_TITLE_LINE = 55
_MOST_HEADING_LINES = 3
_CAPITALS_THEN_TEXT = re.compile(rf"([^a-z]{{6,150}}{NOT_AFTER_TITLE}[.?!]) \W?[A-Z]")


def detach_headings(blocks: list[Block]) -> list[Block]:
    """Split off a start such as "CHAPTER I", and the title that follows it."""
    result: list[Block] = []
    for block in blocks:
        for _ in range(_MOST_HEADING_LINES):
            if block.matter or block.speech or block.heading_level is not None:
                break
            if len(block.lines) > 1 and (first := _heading_line(block, result)):
                lines = block.lines
            elif first := _heading_in_line(block.text):
                lines = ()
            else:
                break
            result.append(replace(block, text=first, lines=lines[:1]))
            block = Block(block.text[len(first) + 1 :], lines=lines[1:], letter=block.letter)
        result.append(block)
    return result


def _heading_line(block: Block, before: list[Block]) -> str | None:
    if len(block.lines[0]) > 90:
        return None
    first = " ".join(block.lines[0].split())
    if not block.text.startswith(first + " "):
        return None
    label = read_label(first) if may_be_label(first) else None
    if label and not label.title:
        return None if is_heading_list(block) else first
    if len(first) >= _LONGEST_TITLE_LINE:
        return None
    rest = block.text[len(first) + 1 :]
    # A short titled line over a paragraph, and not the first line of a long title or of verse.
    is_over_text = (first.isupper() or len(block.text) > 250) and is_prose(rest)
    if not is_over_text or rest[0].islower() or first[-1] in ",;:":
        return None
    if label:
        is_heading = (label.kind != "numeral" or first.isupper()) and is_title_like(label.title)
        return first if is_heading and not is_heading_list(block) else None
    if len(first) > 0.7 * len(block.lines[1]) or not is_title_like(first) or not first[0].isalpha():
        return None
    is_set_off = first.isupper() and (block.blank_lines_before > 2 or not before)
    return first if is_set_off or (before and _is_bare_chapter(before[-1].text)) else None


def _is_bare_chapter(text: str) -> bool:
    label = read_label(text) if len(text) < 30 else None
    return label is not None and label.kind in ("chapter", "numeral") and not label.title


def _heading_in_line(text: str) -> str | None:
    """The capitals of "CHAPTER IV. THE BALL. It was late ...", where a whole paragraph follows."""
    if text[:4] != "CHAP" or not (match := _CAPITALS_THEN_TEXT.match(text)):
        return None
    label, rest = read_label(match[1]), text[match.end(1) + 1 :]
    if not label or label.kind != "chapter" or not is_prose(rest):
        return None
    # After a bare number, anything short may be the chapter's summary.
    return match[1] if len(rest) > (100 if label.title else LONGEST_HEADING) else None

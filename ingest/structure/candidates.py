"""Blocks that might be headings, judged by their own words and shape."""

import re
from collections import Counter
from difflib import SequenceMatcher

from ingest.document import Block
from ingest.structure.dates import is_date_line
from ingest.structure.labels import Label, may_be_label, read_label
from ingest.structure.outline import Heading, Outline
from ingest.structure.wording import LONGEST_TITLE, is_title_like

LONGEST_HEADING = 700  # with a summary of the chapter
OPENING_QUOTES = tuple("\"“‘'`«»„—–-")  # and dashes, which open speech too

_ORDINAL = re.compile(r"\W*\d+(?:st|nd|rd|th)\b", re.IGNORECASE)
_MISREAD = re.compile(r"(\S{5,9}) +(\S{1,8})")
_SENTENCE_END = re.compile(r"[.!?…][\"”’'»«)\]]*$|[:—\"”’'»«]$|--$")


def find_labelled(outline: Outline) -> list[Heading]:
    """Every block that reads as a numbered heading, a prologue or the like."""
    found = []
    for index, (block, matter) in enumerate(zip(outline.blocks, outline.matter, strict=True)):
        text = block.text
        if matter or len(text) > LONGEST_HEADING or not may_be_label(text):
            continue
        label = read_label(text) or _misread_chapter(text)
        if label and (block.heading_level is not None or _is_heading(block, label)):
            found.append(Heading(index, index + 1, label))
    return found


def _misread_chapter(text: str) -> Label | None:
    """A heading such as "CHAPTEE XIL", whose number is then unknown."""
    match = _MISREAD.fullmatch(text)
    if match and text[:3].isupper() and SequenceMatcher(None, match[1], "CHAPTER").ratio() > 0.7:
        return Label("chapter", "chapter")
    return None


def is_heading_list(block: Block) -> bool:
    """Whether the block holds several headings, one to a line, as a contents list does."""
    labels = (read_label(line.strip()) for line in block.lines[:12])
    kinds = Counter(label.kind for label in labels if label and label.number)
    return any(count > 1 for kind, count in kinds.items() if kind != "group")


def _is_heading(block: Block, label: Label) -> bool:
    return _has_heading_shape(block.text, label) and not is_heading_list(block)


def _has_heading_shape(text: str, label: Label) -> bool:
    is_dashed = text[0] in "—–-"  # as speech may be
    if label.kind == "numeral" and (is_date_line(text) or _ORDINAL.match(text)):
        return False
    if not label.title:
        return not text.endswith((",", ";")) and not (is_dashed and label.style == "word")
    if text[0].islower() and not label.title.isupper():
        return False
    if label.kind == "chapter":
        return True
    is_short = len(text) < LONGEST_TITLE
    if label.kind == "numeral" and (label.style == "word" or is_dashed):
        return is_short and is_title_like(label.title) and "," not in text
    if label.kind == "numeral":
        return is_short or (len(text) < 300 and is_title_like(label.title))
    if label.kind == "letter" and text[:3].isupper():
        return True
    return (len(text) < 300 and is_title_like(label.title)) or (is_short and not is_prose(text))


def is_prose(text: str) -> bool:
    """Whether the text reads as a sentence or more, and not as a title or an entry in a list."""
    is_sentence = len(text) > 300 or bool(_SENTENCE_END.search(text[-6:]))
    return is_sentence and not is_title_like(text[:300])


def is_verse(block: Block) -> bool:
    """Whether the block's lines begin with capitals, as lines of verse do."""
    lines = block.lines
    return len(lines) > 1 and sum(line.lstrip()[:1].islower() for line in lines) < len(lines) / 5


def is_title_block(block: Block) -> bool:
    """Whether a block could be a title with no number."""
    text = block.text
    if block.heading_level is not None:
        return True
    if (
        len(text) > LONGEST_TITLE
        or len(block.lines) > 3
        or text.endswith((",", ";", ":", "—", "-"))
    ):
        return False
    if text.startswith(OPENING_QUOTES) and not (text.isupper() and text[-1] in "\"”’'"):
        return False
    is_phrase = len(text) < 60 and text[0].isupper() and text[-1].isalpha()
    return text[0] not in "([" and (
        is_title_like(text) or (is_phrase and block.blank_lines_before > 3)
    )

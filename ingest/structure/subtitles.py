"""The title or summary that stands under a chapter's number."""

from itertools import takewhile

from ingest.structure.candidates import (
    LONGEST_HEADING,
    OPENING_QUOTES,
    is_prose,
    is_title_block,
    is_verse,
)
from ingest.structure.dates import is_date_line
from ingest.structure.letter_headers import read_header
from ingest.structure.outline import Heading, Outline
from ingest.structure.wording import LONGEST_TITLE, is_title_like

_SUMMARY_OPENINGS = ("In which", "In Which", "Containing", "Wherein", "Treats of", "Treating of")


def attach_subtitles(outline: Outline) -> None:
    """Extend each heading over its title, where the book's headings have titles as a habit."""
    starts = {heading.start for heading in outline.headings}
    for role in ("group", "chapter"):
        untitled = [h for h in outline.headings if h.role == role and h.is_untitled]
        pairs = [(h, index) for h in untitled if (index := _block_below(outline, h, starts))]
        likely = {index for _, index in pairs if _may_be_subtitle(outline, index)}
        is_habit = len(likely) >= max(2, 0.6 * len(untitled))
        for heading, index in pairs:
            block = outline.blocks[index]
            if heading.kind == "letter":
                is_subtitle = len(block.text) < 300 and bool(
                    read_header(block.text, is_expected=True)
                )
            elif block.heading_level is not None or (index in likely and is_habit):
                is_subtitle = True
            else:
                is_plain = is_title_block(block) and not block.text.startswith(OPENING_QUOTES)
                is_subtitle = is_plain and (block.text.isupper() or role == "group")
            # A chapter's only paragraph is its text, whatever it looks like.
            is_over_numeral = heading.kind == "extra" or role == "group" or block.heading_level
            if is_subtitle and (is_over_numeral or index + 1 not in starts):
                heading.end = index + 1


def _block_below(outline: Outline, heading: Heading, starts: set[int]) -> int | None:
    index = outline.next_story_index(heading.end)
    if index is None or index in starts or outline.next_story_index(index + 1) is None:
        return None
    return None if heading.kind != "letter" and is_first_date(outline, index, starts) else index


def is_first_date(outline: Outline, index: int, starts: set[int]) -> bool:
    """Whether the block dates the first of several entries, unlike a title such as "Sunday"."""
    later = takewhile(lambda other: other not in starts, range(index + 1, len(outline.blocks)))
    return is_date_line(outline.blocks[index].text) and any(
        is_date_line(outline.blocks[other].text) for other in later
    )


def _may_be_subtitle(outline: Outline, index: int) -> bool:
    block = outline.blocks[index]
    text = block.text
    if len(text) > LONGEST_HEADING or is_date_line(text):
        return False
    if is_title_like(text) and len(block.lines) < 8:
        return text.isupper() or not text.endswith((",", ":"))
    if is_verse(block) or (len(text) > 60 and text.startswith(OPENING_QUOTES)):
        return False
    gap_after = outline.blocks[index + 1].blank_lines_before
    is_set_off = gap_after > max(outline.paragraph_gap, block.blank_lines_before - 1)
    is_summary = text.startswith(_SUMMARY_OPENINGS) or (
        text.count("--") + text.count("—") > len(text) / 45 and not text.startswith(OPENING_QUOTES)
    )
    is_attached = block.blank_lines_before < outline.paragraph_gap
    is_phrase = len(text) < LONGEST_TITLE and (is_attached or not is_prose(text))
    return is_set_off or is_summary or is_phrase

"""A user's own heading pattern, and first and last words of the body."""

import re
import unicodedata
from bisect import bisect_right
from dataclasses import replace
from itertools import accumulate

from ingest.document import Block
from ingest.errors import UnreadableError
from ingest.structure.candidates import LONGEST_HEADING
from ingest.structure.labels import read_label
from ingest.structure.outline import Heading, Outline


def compile_heading_pattern(pattern: str) -> re.Pattern[str]:
    try:
        return re.compile(pattern)
    except (re.error, OverflowError) as error:
        raise UnreadableError(
            f"heading_pattern {pattern!r} is not a regular expression ({error}). "
            "Correct it, or leave it empty to have headings found for you."
        ) from error


def matching_headings(outline: Outline, pattern: re.Pattern[str]) -> list[Heading]:
    return [
        Heading(index, index + 1, read_label(block.text))
        for index, block in enumerate(outline.blocks)
        if not outline.matter[index]
        and len(block.text) <= LONGEST_HEADING
        and pattern.match(block.text)
    ]


def set_body_edge(outlines: list[Outline], words: str, *, is_end: bool) -> None:
    """Make the body start where the words first occur, or end where they last occur."""
    parts = map(re.escape, re.findall(r"[^\W_]+", unicodedata.normalize("NFC", words)))
    pattern = r"[\W_]*".join(parts)
    # Volumes are taken from the edge inwards, and those before the words are all left out.
    for outline in reversed(outlines) if is_end else outlines:
        index = _boundary(outline, pattern, is_end=is_end) if pattern else None
        if index is not None:
            (_end_at if is_end else _start_at)(outline, index)
            return
        outline.omit(0, len(outline.blocks), "other")
        outline.headings = []
    name = "body_end" if is_end else "body_start"
    raise UnreadableError(
        f"{name} {words!r} is not in the text{' after the start of the body' if is_end else ''}. "
        "Copy a few words exactly as the file has them."
    )


def _boundary(outline: Outline, pattern: str, *, is_end: bool) -> int | None:
    """The index of the block after the edge. A block is split if the edge lies inside it."""
    texts = [
        "" if matter in ("licence", "contents") else block.text
        for block, matter in zip(outline.blocks, outline.matter, strict=True)
    ]
    matches = list(re.finditer(rf"\b{pattern}\b", "\n".join(texts), re.IGNORECASE))
    if not matches:
        return None
    offsets = [0, *accumulate(len(text) + 1 for text in texts)]
    position = matches[-1].end() - 1 if is_end else matches[0].start()
    index = bisect_right(offsets, position) - 1
    text, position = texts[index], position - offsets[index]
    # Cut at a space, so that punctuation stays with its word.
    space = text.find(" ", position) if is_end else text.rfind(" ", 0, position)
    is_heading = any(h.start <= index < h.end for h in outline.headings)
    if space < 0 or is_heading or not re.search(r"\w", text[space:] if is_end else text[:space]):
        return index + is_end
    outline.blocks[index : index + 1] = _split(outline.blocks[index], space)
    outline.matter.insert(index, outline.matter[index])
    for heading in outline.headings:
        if heading.start > index:
            heading.start += 1
            heading.end += 1
    return index + 1


def _start_at(outline: Outline, index: int) -> None:
    first = outline.matter.index(None) if None in outline.matter else len(outline.blocks)
    _restore(outline, index, first)
    kept = [h for h in outline.headings if h.start >= index]
    # Words at the top of a chapter bring the chapter's heading with them.
    edge = index
    for heading in reversed([h for h in outline.headings if h.start < index]):
        if outline.has_story(heading.end, edge):
            break
        kept.insert(0, heading)
        edge = heading.start
    outline.omit(0, edge, "other")
    outline.headings = kept


def _end_at(outline: Outline, index: int) -> None:
    story = outline.story_indexes(0, len(outline.blocks))
    _restore(outline, story[-1] + 1 if story else index, index)
    outline.omit(index, len(outline.blocks), "other")
    outline.headings = [heading for heading in outline.headings if heading.start < index]


def _restore(outline: Outline, start: int, end: int) -> None:
    """Give back to the body what was taken for front or back matter."""
    for index in range(start, end):
        block = outline.blocks[index]
        is_aside = block.matter in ("illustration", "note") and start < index < end - 1
        if block.text and not is_aside and outline.matter[index] not in ("licence", "contents"):
            outline.matter[index] = None


def _split(block: Block, space: int) -> tuple[Block, Block]:
    after = space + 1
    first = tuple(replace(s, end=min(s.end, space)) for s in block.speech if s.start < space)
    second = tuple(
        replace(s, start=max(s.start - after, 0), end=s.end - after)
        for s in block.speech
        if s.end > after
    )
    return (
        replace(block, text=block.text[:space], speech=first, lines=()),
        replace(block, text=block.text[after:], speech=second, lines=(), opens=()),
    )

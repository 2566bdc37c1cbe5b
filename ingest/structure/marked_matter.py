"""Where markup is wrong about what is story: a prologue in front matter, "THE END" in the body."""

import re
from itertools import pairwise

from ingest.document import Block
from ingest.structure.front import is_advertisement, is_dialogue, is_narrative
from ingest.structure.matter_headings import is_closing_line
from ingest.structure.outline import Outline

_FRAME = re.compile(
    r"\b(?:prolog(?:ue|o)?|[eé]p[ií]log(?:ue|o)?|prelude|finale|induction|conclusion"
    r"|introductory chapter)\b",
    re.IGNORECASE,
)
LONGEST_MOTTO_WORDS = 120
_FEWEST_SCENE_CHARS = 8000


def restore_story(outline: Outline) -> list[int]:
    """Take back what is story though it lies in front or back matter; return where it starts.

    That is whatever is headed as a prologue or an epilogue, or a long untyped narrative.
    """
    blocks = outline.blocks
    starts = [
        index
        for index, block in enumerate(blocks)
        if block.opens
        or (
            block.heading_level
            and block.matter not in (None, "note")
            and _is_first_line(blocks, index)
        )
        or (block.matter == "other" and (not index or blocks[index - 1].matter == "title page"))
    ]
    restored = []
    frame_depth = None  # of the prologue whose inner divisions are being taken back
    for start, end in pairwise([*starts, len(blocks)]):
        kind = blocks[start].matter
        depth = blocks[start].opens[0].depth if blocks[start].opens else 0
        if frame_depth is not None and depth <= frame_depth:
            frame_depth = None
        if kind not in ("preface", "appendix", "other"):
            continue
        indexes = [index for index in range(start, end) if outline.matter[index] == kind]
        texts = [blocks[index].text for index in indexes]
        if frame_depth is None:
            headings = [b.text for b in blocks[start : min(start + 3, end)] if b.heading_level]
            if any(map(_FRAME.search, headings or [t for t in texts[:1] if len(t) < 40])):
                frame_depth = depth or None
            elif not (
                kind == "other"
                and sum(map(len, texts)) > _FEWEST_SCENE_CHARS
                and (is_dialogue(texts) or is_narrative(texts))
                and not is_advertisement(outline, indexes)
            ):
                continue
            restored.append(start)
        for index in indexes:
            outline.matter[index] = None
    return restored


def _is_first_line(blocks: list[Block], index: int) -> bool:
    """Whether a heading is not the second line of another."""
    return not index or not blocks[index - 1].heading_level


def tidy_marked_matter(outline: Outline) -> None:
    """Set aside "THE END", and the title or motto that would pass for a chapter of its own."""
    for index, block in enumerate(outline.blocks):
        if block.text.isupper() and not block.speech and is_closing_line(block.text):
            outline.omit(index, index + 1, "other")
    outline.measure()
    headings = [heading for heading in outline.headings if heading.role != "subsection"]
    most = min(LONGEST_MOTTO_WORDS, outline.word_count / (10 * len(headings) + 1))
    if headings and outline.words_between(0, headings[0].start) < most:
        outline.omit(0, headings[0].start, "title page")
    for heading, following in pairwise(headings):
        is_slight = outline.words_between(heading.end, following.start) < most
        if is_slight and heading.role == "group" and following.depth > heading.depth:
            outline.omit(heading.end, following.start, "epigraph")

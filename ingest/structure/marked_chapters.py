"""Chapters from the divisions that markup declares."""

from bisect import bisect_left, bisect_right
from dataclasses import replace

from ingest.document import Block, Division
from ingest.structure.chapters import level_misfit
from ingest.structure.labels import read_label
from ingest.structure.marked_matter import LONGEST_MOTTO_WORDS, restore_story
from ingest.structure.matter_headings import read_matter_heading
from ingest.structure.outline import Heading, Outline, Role
from ingest.structure.wording import LONGEST_TITLE


def marked_headings(outline: Outline) -> list[Heading]:
    """The headings of the marked divisions; none if the markup does not divide the story."""
    openings = {index: block.opens for index, block in enumerate(outline.blocks) if block.opens}
    is_typed = any(one.kind == "chapter" for opens in openings.values() for one in opens)
    for index in restore_story(outline):
        *outer, own = openings.get(index, (Division("section", 1),))
        openings[index] = (*outer, replace(own, kind="chapter") if is_typed else own)
    divisions = [
        (_heading(outline, index, division, is_innermost=division is opens[-1]), division)
        for index, opens in sorted(openings.items())
        for division in opens
    ]
    _omit_untyped_matter(outline, divisions)
    outline.measure()
    divisions = [
        (heading, division)
        for (heading, division), end in zip(divisions, _ends(outline, divisions), strict=True)
        if outline.words_between(heading.start, end)
    ]
    is_typed = any(division.kind == "chapter" for _, division in divisions)
    chapter_depth = 0 if is_typed else _chapter_depth(outline, divisions)

    headings = []
    open_chapter_depth = None
    undivided = _undivided_groups(outline, divisions) if is_typed else set()
    for heading, division in divisions:
        if open_chapter_depth is not None and division.depth <= open_chapter_depth:
            open_chapter_depth = None
        role: Role
        if division.kind == "chapter" or (division.kind == "group" and heading.start in undivided):
            role = "chapter"
        elif open_chapter_depth is not None:
            role = "subsection"
        elif division.kind == "group" or is_typed or division.depth < chapter_depth:
            role = "group"  # which becomes a chapter if it has text of its own
        else:
            role = "chapter"
        if role == "chapter":
            open_chapter_depth = division.depth
        heading.role = role
        headings.append(heading)
    return headings


def _undivided_groups(outline: Outline, divisions: list[tuple[Heading, Division]]) -> set[int]:
    """Where those parts start that have text of their own, and only unnumbered sections in them."""
    ranked = [h.start for h, division in divisions if division.kind != "section" or h.number]
    sizes = outline.section_sizes([heading for heading, _ in divisions])
    return {
        heading.start
        for (heading, division), size, end in zip(
            divisions, sizes, _ends(outline, divisions), strict=True
        )
        if division.kind == "group"
        and size > LONGEST_MOTTO_WORDS
        and bisect_right(ranked, heading.start) == bisect_left(ranked, end)
    }


def _heading(outline: Outline, start: int, division: Division, *, is_innermost: bool) -> Heading:
    blocks = outline.blocks
    end = start
    # Where several divisions open on one block, its heading is the innermost one's.
    for index in range(start, min(start + 10, len(blocks)) if is_innermost else start):
        block = blocks[index]
        if index > start and block.opens:
            break
        if outline.matter[index]:
            continue
        if block.heading_level is None and not (index == start and _is_chapter_line(block)):
            break
        end = index + 1
    heading = Heading(start, end, depth=division.depth, name=division.label)
    first_line = outline.title_of(replace(heading, end=min(end, start + 1)))
    heading.label = read_label(outline.title_of(heading) or "") or read_label(first_line or "")
    if division.is_named_chapter and heading.label and heading.kind == "numeral":
        heading.label = replace(heading.label, kind="chapter")
    return heading


def _is_chapter_line(block: Block) -> bool:
    """Whether a paragraph is really the heading, which the markup failed to say."""
    label = read_label(block.text) if len(block.text) < 2 * LONGEST_TITLE else None
    return label is not None and (label.kind in ("chapter", "group") or not label.title)


def _ends(outline: Outline, divisions: list[tuple[Heading, Division]]) -> list[int]:
    ends = [len(outline.blocks)] * len(divisions)
    open_places: list[int] = []
    for place, (heading, division) in enumerate(divisions):
        while open_places and divisions[open_places[-1]][1].depth >= division.depth:
            ends[open_places.pop()] = heading.start
        open_places.append(place)
    return ends


def _omit_untyped_matter(outline: Outline, divisions: list[tuple[Heading, Division]]) -> None:
    for (heading, division), end in zip(divisions, _ends(outline, divisions), strict=True):
        if division.kind == "section" and division.depth == 1 and heading.end > heading.start:
            kind = read_matter_heading(outline.blocks[heading.start].text)
            if kind and outline.words_between(heading.start, end) < outline.word_count / 2:
                outline.omit(heading.start, end, kind)


def _chapter_depth(outline: Outline, divisions: list[tuple[Heading, Division]]) -> int:
    """Among untyped divisions, the depth that is called chapters or is most like them."""
    levels: dict[int, list[Heading]] = {}
    for heading, division in divisions:
        if division.kind == "section":
            levels.setdefault(division.depth, []).append(heading)

    def misfit(depth: int) -> tuple[int, float]:
        kinds = [heading.kind for heading in levels[depth]]
        half = len(levels[depth]) / 2
        if kinds.count("chapter") + kinds.count("letter") + kinds.count("story") > half:
            return 0, depth
        is_unlikely = kinds.count("group") > half or len(levels[depth]) == 1
        down_to_here = [h for h, division in divisions if division.depth <= depth]
        filled = [
            h
            for h, size in zip(down_to_here, outline.section_sizes(down_to_here), strict=True)
            if size
        ]
        is_headless = sum(h.end == h.start and not h.name for h in levels[depth]) > half
        return 1 + is_unlikely, level_misfit(outline, filled or down_to_here) + is_headless

    return min(levels, key=misfit, default=0)

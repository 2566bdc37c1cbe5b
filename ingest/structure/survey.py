"""The steps, in order, from documents to their outlines."""

import re
from collections.abc import Sequence

from ingest.document import Document
from ingest.errors import UnreadableError
from ingest.structure.asides import separate_asides
from ingest.structure.candidates import find_labelled
from ingest.structure.chapters import choose_headings
from ingest.structure.contents import omit_contents
from ingest.structure.margins import omit_margins
from ingest.structure.marked_chapters import marked_headings
from ingest.structure.marked_matter import tidy_marked_matter
from ingest.structure.matter_headings import read_matter_heading
from ingest.structure.options import StructureOptions
from ingest.structure.outline import Heading, Outline, in_order
from ingest.structure.overrides import compile_heading_pattern, matching_headings, set_body_edge
from ingest.structure.run_ins import detach_headings
from ingest.structure.subtitles import attach_subtitles
from ingest.structure.wording import LONGEST_TITLE


def survey_volumes(documents: Sequence[Document], options: StructureOptions) -> list[Outline]:
    """Find the headings and the matter in each volume of a work."""
    pattern = compile_heading_pattern(options.heading_pattern) if options.heading_pattern else None
    outlines = [
        _follow_markup(document, pattern)
        if document.has_marked_divisions
        else _infer(document, pattern)
        for document in documents
    ]
    if pattern and not any(matching_headings(outline, pattern) for outline in outlines):
        raise UnreadableError(
            f"heading_pattern {pattern.pattern!r} matches the start of no heading. "
            "Correct it, minding capitals, or leave it empty to have headings found for you."
        )
    if options.body_start:
        set_body_edge(outlines, options.body_start, is_end=False)
    if options.body_end:
        set_body_edge(outlines, options.body_end, is_end=True)
    return outlines


def _follow_markup(document: Document, pattern: re.Pattern[str] | None) -> Outline:
    outline = Outline.of(list(document.blocks))
    outline.headings = marked_headings(outline)
    if pattern:
        outline.headings = matching_headings(outline, pattern)
    elif len(outline.headings) < 2:
        # One undivided text, perhaps with chapter headings that no division goes with.
        named = [h for h in find_labelled(outline) if h.kind == "chapter" or _is_marked(outline, h)]
        if len(named) > 1:
            outline.headings = choose_headings(outline, named)
            attach_subtitles(outline)
    tidy_marked_matter(outline)
    return outline


def _infer(document: Document, pattern: re.Pattern[str] | None) -> Outline:
    blocks = [block for block in document.blocks if block.text]
    outline = Outline.of(detach_headings(separate_asides(blocks)))
    if not outline.word_count:
        return outline
    outline.matter_headings = {
        index: kind
        for index, block in enumerate(outline.blocks)
        if len(block.text) <= LONGEST_TITLE
        and not block.matter
        and (kind := read_matter_heading(block.text))
    }
    labelled = find_labelled(outline)
    omit_contents(outline, labelled)
    labelled = [heading for heading in labelled if not outline.matter[heading.start]]
    # Where markup gives most of the numbered headings, a plain paragraph is not one.
    marked = [heading for heading in labelled if _is_marked(outline, heading)]
    headings = choose_headings(outline, marked if len(marked) > len(labelled) / 2 else labelled)
    if pattern:
        chapters = matching_headings(outline, pattern)
        starts = {heading.start for heading in chapters}
        groups = [h for h in headings if h.kind == "group" and h.role == "group"]
        headings = in_order(chapters + [h for h in groups if h.start not in starts])
    outline.headings = headings
    attach_subtitles(outline)
    omit_margins(outline, title=document.title)
    return outline


def _is_marked(outline: Outline, heading: Heading) -> bool:
    return outline.blocks[heading.start].heading_level is not None

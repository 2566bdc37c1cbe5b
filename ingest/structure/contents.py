"""Contents lists, whose entries look like the headings that they point to."""

import re
from statistics import median

from ingest.document import Block
from ingest.structure.candidates import is_heading_list, is_prose, is_verse
from ingest.structure.labels import read_label
from ingest.structure.outline import Heading, Outline
from ingest.structure.wording import plain_words

_PAGE_NUMBER = re.compile(r"(?<![ .])[ .]+(?:\d{1,4}|[ivx]+)$")
_MOST_WORDS_AN_ENTRY = 60
_COLUMN_HEADS = frozenset({"page", "chapter", "chap", "chapter page", "chap page"})


def entry_key(line: str) -> str:
    """What an entry and its heading have in common: the title, or else the number."""
    label = read_label(line)
    if label and not label.title:
        return f"{label.kind} {label.number}" if label.number else label.word
    return plain_words(_PAGE_NUMBER.sub("", (label.title if label else line)[:200]))


def omit_contents(outline: Outline, labelled: list[Heading]) -> None:
    """Set aside contents lists, headed or not, and keep their lines in `outline.contents`."""
    _omit_crowded_runs(outline, labelled)
    sizes = outline.section_sizes(labelled)
    headings = {h.start: (h, size) for h, size in zip(labelled, sizes, strict=True)}
    end = 0
    for index, kind in outline.matter_headings.items():
        if kind == "contents" and index >= end:
            end = _list_end(outline, index, headings)
            outline.omit(index, end, "contents")
    for block, matter in zip(outline.blocks, outline.matter, strict=True):
        if matter == "contents":
            outline.contents += _lines(block)
    outline.measure()


def _lines(block: Block) -> list[str]:
    return [" ".join(line.split()) for line in block.lines if line.strip()] or [block.text]


def _omit_crowded_runs(outline: Outline, labelled: list[Heading]) -> None:
    """Numbered headings with next to nothing between them, which come again with their text."""
    for kinds in (("chapter", "letter", "story", "numeral"), ("group",)):
        numbered = [h for h in labelled if h.number and h.kind in kinds]
        runs = _rising_runs(numbered)
        spacings = [_spacing(outline, run) for run in runs]
        widest = max(spacings, default=0)
        real = [place for place, spacing in enumerate(spacings) if spacing > widest / 8]
        for place, (run, spacing) in enumerate(zip(runs, spacings, strict=True)):
            if len(run) < 2 or spacing > _MOST_WORDS_AN_ENTRY or place in real:
                continue
            is_inside = bool(real) and real[0] < place < real[-1]
            is_named = all(h.kind != "numeral" for h in run)
            is_early = outline.words_between(0, run[0].start) < max(3000, outline.word_count / 20)
            if is_named or (is_early and not is_inside):
                _omit_run(outline, run)


def _rising_runs(numbered: list[Heading]) -> list[list[Heading]]:
    runs: list[list[Heading]] = []
    for heading in numbered:
        if not runs or heading.number <= runs[-1][-1].number:
            runs.append([])
        runs[-1].append(heading)
    return runs


def _spacing(outline: Outline, run: list[Heading]) -> float:
    sizes = outline.section_sizes(run)[:-1]
    return median(sizes) if sizes else 0


def _omit_run(outline: Outline, run: list[Heading]) -> None:
    # The last entry is followed by whatever comes after the list, so only its own line goes.
    for heading, size, following in zip(run, outline.section_sizes(run), run[1:], strict=False):
        if size > 5 * _MOST_WORDS_AN_ENTRY:
            outline.omit(heading.start, heading.end, "contents")
            return
        outline.omit(heading.start, following.start, "contents")
    outline.omit(run[-1].start, run[-1].end, "contents")


def _list_end(outline: Outline, start: int, headings: dict[int, tuple[Heading, float]]) -> int:
    """Where the list under a "Contents" heading stops."""
    seen: set[str] = set()
    for index in range(start + 1, len(outline.blocks)):
        if outline.matter[index] not in (None, "contents"):
            continue
        lines = _lines(outline.blocks[index])
        if not outline.matter[index] and "contents" not in outline.matter[index + 1 : index + 3]:
            heading, size = headings.get(index, (None, 0))
            is_repeat = entry_key(lines[0]) in seen
            if heading and heading.number == 1 and size > 3 * _MOST_WORDS_AN_ENTRY:
                return _before_group_headings(outline, index, headings)
            if _is_text(outline.blocks[index]) and len(outline.blocks[index].text) > 90:
                return index
            if is_repeat and not heading and len(lines) < 3:
                return index
            if not (heading and heading.number > 1) and _heads_text(outline, index, is_repeat):
                return _before_group_headings(outline, index, headings)
        seen.update(entry_key(line) for line in lines if plain_words(line) not in _COLUMN_HEADS)
    is_whole_book = outline.words_between(start, len(outline.blocks)) > outline.word_count / 2
    return start + 1 if is_whole_book else len(outline.blocks)


def _before_group_headings(
    outline: Outline, index: int, headings: dict[int, tuple[Heading, float]]
) -> int:
    """Step back over "Volume I" and "Book I", which belong to the first chapter."""
    for earlier in range(index - 1, max(index - 7, 0), -1):
        if outline.matter[earlier] == "contents":
            break
        if earlier in headings:
            heading = headings[earlier][0]
            if heading.kind != "group" or heading.number > 1:
                break
            index = earlier
    return index


def _is_text(block: Block) -> bool:
    """Whether the block is prose, and not entries of a list."""
    if not is_prose(block.text):
        return False
    lines = _lines(block)
    entries = sum(bool(_PAGE_NUMBER.search(line[-20:]) or read_label(line)) for line in lines)
    is_list = entries > len(lines) / 3 or is_heading_list(block)
    return not is_list and not (len(lines) > 2 and is_verse(block))


def _heads_text(outline: Outline, index: int, is_repeat: bool) -> bool:
    """Whether prose follows: directly, or after a subtitle if the block repeats an entry."""
    if len(outline.blocks[index].lines) > 2:
        return False
    following = outline.story_indexes(index + 1, min(index + 4, len(outline.blocks)))
    return any(_is_text(outline.blocks[later]) for later in following[: 3 if is_repeat else 1])

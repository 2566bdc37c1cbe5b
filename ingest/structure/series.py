"""Bare numbers as headings, told from list items and page numbers by how they count."""

from bisect import bisect_left
from statistics import median

from ingest.structure.candidates import is_prose
from ingest.structure.labels import read_label
from ingest.structure.numerals import LAST
from ingest.structure.outline import Heading, Outline, in_order

_MOST_SKIPPED = 3


def is_bare(outline: Outline, heading: Heading) -> bool:
    """A numbered line with words after it may be an item in a list, and so stays in the text."""
    return heading.is_untitled or outline.blocks[heading.start].text.isupper()


def numeral_series(outline: Outline, numerals: list[Heading]) -> list[list[Heading]]:
    """Bare numbers that count upwards, one series for each way of writing them."""
    by_style: dict[object, list[Heading]] = {}
    for heading in numerals:
        if heading.label and heading.number < LAST:
            level = outline.blocks[heading.start].heading_level
            by_style.setdefault((heading.word, heading.label.style, level), []).append(heading)
    series = []
    for headings in by_style.values():
        titled = [h for h in headings if not h.is_untitled]
        bare = [h for h in headings if h.is_untitled]
        whole, *parts = (_counting(outline, some) for some in (headings, titled, bare))
        # Titled and bare numbers are two series only if each counts without the other.
        is_two = all(parts) and sum(map(len, parts)) >= len(whole)
        series += parts if is_two else [max([whole, *parts], key=len)]
    return [one for one in series if one]


def _counting(outline: Outline, headings: list[Heading]) -> list[Heading]:
    """The headings that belong to runs such as 1, 2, 3 with text between them."""
    runs: list[list[Heading]] = []
    for heading in headings:
        number = heading.number
        recent = runs[:-4:-1]
        steps = [number - run[-1].number for run in recent]
        fitting = [step for step in steps if 0 < step <= _MOST_SKIPPED]
        if fitting:
            recent[steps.index(min(fitting))].append(heading)
        else:
            runs.append([heading])
    least_words = min(100, outline.word_count / (4 * len(headings) + 1))
    kept = []
    for run in runs:
        is_count = len(run) > 3 or (len(run) > 1 and run[0].number <= 2)
        if is_count and median(outline.section_sizes(run)[:-1]) >= least_words:
            kept += run
    if kept:
        # A part may have one chapter, and a misprinted number is a heading all the same.
        prominence = median(outline.prominence(heading.start) for heading in kept)
        starts = {heading.start for heading in kept}
        kept += [
            heading
            for heading in headings
            if heading.start not in starts
            and (
                outline.prominence(heading.start) >= max(prominence, 2)
                or _opens_part(outline, heading)
            )
            and heading.number <= len(starts) + _MOST_SKIPPED
            and is_bare(outline, heading)
        ]
    return in_order(kept)


def _opens_part(outline: Outline, heading: Heading) -> bool:
    before = outline.blocks[max(0, heading.start - 2) : heading.start]
    return any((label := read_label(block.text)) and label.kind == "group" for block in before)


def continuing_numerals(
    chapters: list[Heading], numerals: list[Heading], counted: list[Heading]
) -> list[Heading]:
    """Numerals that fill the numbering of named chapters, where the word was left out."""
    starts = [heading.start for heading in chapters]
    counted_starts = {heading.start for heading in counted}
    found = []
    last_chapter = last_numeral = 0
    for heading in in_order(chapters + numerals):
        number = heading.number
        if heading.kind != "numeral":
            last_chapter, last_numeral = number or last_chapter + 1, 0
            continue
        place = bisect_left(starts, heading.start)
        title = heading.label.title if heading.label else ""
        if place < len(chapters):
            is_missing = chapters[place].number > number
        else:
            is_missing = heading.start in counted_starts or title.isupper()
        is_subsection = last_numeral > 0 and number == last_numeral + 1
        if number == last_chapter + 1 and is_missing and not is_subsection and not is_prose(title):
            found.append(heading)
            last_chapter, last_numeral = number, 0
        else:
            last_numeral = number
    return found

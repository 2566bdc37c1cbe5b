"""Which of the candidate headings divide the book, and at what rank."""

from bisect import bisect_left
from collections import Counter
from dataclasses import replace
from math import log
from statistics import median

from ingest.structure.candidates import is_prose
from ingest.structure.labels import VOLUME_WORDS
from ingest.structure.outline import Heading, Outline, Role, in_order
from ingest.structure.series import continuing_numerals, is_bare, numeral_series
from ingest.structure.titles import find_titles
from ingest.structure.wording import LONGEST_TITLE

_USUAL_CHAPTER_WORDS = 3500
_LONGEST_STORY_WORDS = 25_000
_LONGEST_SUBTITLE_WORDS = 30
_LONGEST_LEAD_IN_WORDS = 400
_NUMERAL_GROUP_DEPTH = 5  # inside any part that has a word to its number


def choose_headings(outline: Outline, labelled: list[Heading]) -> list[Heading]:
    """Rank the labelled candidates, and add the titles that have no number."""
    groups = _in_role(_of_kind(labelled, "group"), "group")
    for group in groups:
        group.depth = _group_depth(group, groups)
    extras = _of_kind(labelled, "extra")
    series = numeral_series(outline, _of_kind(labelled, "numeral", "section"))
    chapters, nested = _named_chapters(outline, labelled)

    numerals = in_order([heading for one in series for heading in one])
    if chapters:
        chapters += continuing_numerals(chapters, _of_kind(labelled, "numeral"), numerals)
    is_named = len(chapters) > 1 or (bool(chapters) and not numerals)
    if not is_named and series:
        best = min(series, key=lambda one: level_misfit(outline, one))
        outer = [h for one in series if len(one) < len(best) for h in one if _leads(h, best)]
        groups += _in_role(outer, "group", depth=_NUMERAL_GROUP_DEPTH)
        chapters += best + _under_other_parts(series, best, groups)
    chapters = _without_prologue_sections(outline, in_order(chapters), extras)
    groups = [group for group in groups if not _interrupts(outline, group, chapters)]

    taken = {heading.start for heading in [*groups, *chapters, *extras, *nested, *numerals]}
    if is_named:
        titles = find_titles(outline, chapters, taken)
    else:
        titles, chapters = _weigh_titles(outline, chapters, groups + extras, taken)
    if not chapters and not titles:
        groups = _innermost_as_chapters(groups)

    chosen = in_order([*groups, *chapters, *titles, *_placed_extras(outline, extras, chapters)])
    starts = {heading.start for heading in chosen}
    lesser = [heading for heading in [*nested, *numerals] if heading.start not in starts]
    return in_order(chosen + _in_role([h for h in lesser if is_bare(outline, h)], "subsection"))


def level_misfit(outline: Outline, headings: list[Heading]) -> float:
    """How unlike chapters the sections under these headings are; least is best."""
    sizes = outline.section_sizes(headings)
    uncovered = outline.words_between(0, headings[0].start) + max(sizes) - median(sizes)
    usual = min(_USUAL_CHAPTER_WORDS, outline.word_count / 4 + 1)
    return abs(log((median(sizes) + 1) / usual)) + 4 * uncovered / (outline.word_count + 1)


def _under_other_parts(
    series: list[list[Heading]], chapters: list[Heading], groups: list[Heading]
) -> list[Heading]:
    """Numerals written otherwise, in parts that have none of the given chapters."""
    starts = sorted(group.start for group in groups)
    taken = {0, *(bisect_left(starts, chapter.start) for chapter in chapters)}
    found: list[Heading] = []
    for one in sorted(series, key=len, reverse=True):
        free = [
            h for h in one if h.start not in starts and bisect_left(starts, h.start) not in taken
        ]
        taken.update(bisect_left(starts, heading.start) for heading in free)
        found += free
    return found


def _without_prologue_sections(
    outline: Outline, chapters: list[Heading], extras: list[Heading]
) -> list[Heading]:
    """Bare numbers under a prologue divide it, if the chapters then count from one again."""
    restart = next((place for place, h in enumerate(chapters) if place and h.number == 1), 0)
    sections = chapters[:restart]
    is_under_prologue = bool(sections) and any(
        0 <= outline.words_between(extra.start, sections[0].start) < _LONGEST_SUBTITLE_WORDS
        for extra in extras
    )
    is_slight = restart < len(chapters) / 4 and all(h.kind == "numeral" for h in sections)
    return chapters[restart:] if is_under_prologue and is_slight else chapters


def _of_kind(headings: list[Heading], *kinds: str) -> list[Heading]:
    return [heading for heading in headings if heading.kind in kinds]


def _in_role(headings: list[Heading], role: Role, *, depth: int = 0) -> list[Heading]:
    return [replace(heading, role=role, depth=depth) for heading in headings]


def _group_depth(group: Heading, groups: list[Heading]) -> int:
    """Volumes are outermost. Books and parts nest in the order in which they first occur."""
    if group.word in VOLUME_WORDS:
        return 1
    first_words = dict.fromkeys(h.word for h in groups[:50] if h.word not in VOLUME_WORDS)
    return 2 + min([*first_words, group.word].index(group.word), 2)


def _named_chapters(
    outline: Outline, labelled: list[Heading]
) -> tuple[list[Heading], list[Heading]]:
    """Headings with a word such as "Chapter" or "Letter", and those that lie inside another."""
    named = _without_paragraphs(outline, _of_kind(labelled, "chapter", "letter", "story"))
    counts = Counter(heading.label.kind for heading in named if heading.label)
    if not counts:
        return [], []
    kind = "chapter" if counts["chapter"] > 1 else counts.most_common(1)[0][0]
    main = _of_kind(named, kind)
    starts_late = outline.words_between(0, main[0].start) > max(outline.word_count / 3, 500)
    if kind != "chapter" and starts_late:
        return [], named
    starts = [heading.start for heading in main]
    chosen = list(main)
    nested: list[Heading] = []
    for heading in named:
        if heading.label and heading.label.kind != kind:
            place = bisect_left(starts, heading.start)
            is_outside = place == 0 or (place < len(main) and main[place].number == 1)
            is_peer = place == len(main) and counts[heading.label.kind] > 4
            (chosen if is_outside or is_peer else nested).append(heading)
    return in_order(chosen), nested


def _without_paragraphs(outline: Outline, named: list[Heading]) -> list[Heading]:
    """Drop paragraphs that merely begin with "Chapter I.", unless headings are often so long."""
    texts = [outline.blocks[heading.start].text for heading in named]
    is_long = [len(text) > LONGEST_TITLE and is_prose(text) for text in texts]
    if sum(is_long) > len(named) / 4:
        return named
    numbers = [0, *(heading.number for heading in named)]
    return [
        heading
        for place, heading in enumerate(named)
        if not is_long[place] or heading.number == numbers[place] + 1
    ]


def _interrupts(outline: Outline, group: Heading, chapters: list[Heading]) -> bool:
    """Whether a line such as "Act II" lies in the middle of a chapter, which quotes it."""
    place = bisect_left(chapters, group.start, key=lambda chapter: chapter.start)
    return (
        0 < place < len(chapters)
        and chapters[place].number == chapters[place - 1].number + 1
        and outline.words_between(group.end, chapters[place].start) > _LONGEST_LEAD_IN_WORDS
        and outline.blocks[group.start].heading_level is None
        and group.word not in VOLUME_WORDS
    )


def _leads(heading: Heading, chapters: list[Heading]) -> bool:
    """Whether a chapter begins right after the heading."""
    place = bisect_left(chapters, heading.start, key=lambda chapter: chapter.start)
    return place < len(chapters) and chapters[place].start - heading.end <= 2


def _weigh_titles(
    outline: Outline, numerals: list[Heading], others: list[Heading], taken: set[int]
) -> tuple[list[Heading], list[Heading]]:
    """Settle whether numerals are chapters under titled parts, or subsections of titled stories."""
    if not numerals and len(others) > 1:
        return find_titles(outline, in_order(others), taken), []
    titles = find_titles(outline, numerals, taken)
    sizes = outline.section_sizes(numerals)
    uncovered = outline.words_between(0, numerals[0].start) + max(sizes) if numerals else 0
    if len(numerals) > 1 and uncovered > 0.3 * outline.word_count + median(sizes):
        alone = find_titles(outline, [], taken)
        if len(alone) > len(titles):
            titles = alone
        elif not titles and outline.words_between(0, numerals[0].start) > outline.word_count / 2:
            return [], []
    leading = [title for title in titles if _leads(title, numerals)]
    if len(titles) < 3 or len(leading) > 0.7 * len(titles):
        return titles, numerals
    starts = [title.start for title in titles]
    title_sizes = [outline.words_between(0, starts[0]), *outline.section_sizes(titles)]
    return titles, [
        numeral
        for numeral in numerals
        if (place := bisect_left(starts, numeral.start)) == 0
        or title_sizes[place] > _LONGEST_STORY_WORDS
        or not _restarts_under(numerals, starts[place - 1])
    ]


def _restarts_under(numerals: list[Heading], start: int) -> bool:
    return numerals[bisect_left(numerals, start, key=lambda h: h.start)].number <= 2


def _innermost_as_chapters(groups: list[Heading]) -> list[Heading]:
    depth = max((group.depth for group in groups), default=0)
    if len(groups) == 1:
        return groups
    return [replace(h, role="chapter") if h.depth == depth else h for h in groups]


def _placed_extras(
    outline: Outline, extras: list[Heading], chapters: list[Heading]
) -> list[Heading]:
    """Prologues and the like, except where the word is the title of a numbered chapter."""
    untitled_ends = {h.end for h in chapters if h.is_untitled}
    are_set_off = bool(chapters) and median(outline.prominence(h.start) for h in chapters) > 0

    def is_stray(extra: Heading) -> bool:
        """Such as a running head, which touches the text on both sides."""
        is_inside = are_set_off and extra.start > chapters[0].end
        return is_inside and outline.prominence(extra.start) <= 0

    return [
        extra
        for extra in extras
        if extra.start not in untitled_ends
        and outline.blocks[extra.start].text[0].isupper()
        and not is_stray(extra)
    ]

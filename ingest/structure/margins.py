"""Front and back matter: what lies before, between and after the chapters."""

from statistics import median

from ingest.document import Matter
from ingest.structure.candidates import is_prose
from ingest.structure.front import (
    IMPRINT,
    LONGEST_STRAY_PREFACE_WORDS,
    FrontReader,
    is_advertisement,
    short_title,
)
from ingest.structure.matter_headings import is_closing_line
from ingest.structure.outline import Heading, Outline, in_order, with_following
from ingest.structure.wording import plain_words

_FEWEST_STORY_WORDS = 150
_LONGEST_AFTERPIECE_WORDS = 500


def omit_margins(outline: Outline, *, title: str | None) -> None:
    """Set aside front and back matter, and give a heading to any story found among it."""
    doubtful = _drop_false_starts(outline)
    majors = [heading for heading in outline.headings if heading.role != "subsection"]
    sizes = [size for size in outline.section_sizes(majors) if size]
    first = outline.next_story_index(0)
    names = [title or "", "" if first is None else outline.blocks[first].text[:100]]
    front = FrontReader(
        outline,
        book_titles={short_title(name) for name in names} - {""},
        known_titles=doubtful,
        least_words=min(_FEWEST_STORY_WORDS, median(sizes) / 2) if sizes else 0,
    )
    found = []
    if majors:
        found = front.omit(0, majors[0].start)
    else:
        _omit_tail(outline, front.omit_before_undivided_story(), len(outline.blocks))
    for heading, following in with_following(majors):
        end = following.start if following else len(outline.blocks)
        size = outline.words_between(heading.end, end)
        if following and _encloses(heading, following) and size < LONGEST_STRAY_PREFACE_WORDS:
            found += [h for h in front.omit(heading.end, end) if h.end > h.start]
        else:
            _omit_tail(outline, heading.end, end)
    kept = [heading for heading in outline.headings if not outline.matter[heading.start]]
    outline.headings = in_order(kept + found)


def _encloses(heading: Heading, following: Heading) -> bool:
    if heading.role == "group":
        return following.role == "chapter" or following.depth > heading.depth
    return heading.label is None and following.number == 1


def _drop_false_starts(outline: Outline) -> set[int]:
    """Drop the headings that belong to front matter, or might; return where they were."""
    headings = outline.headings
    sizes = outline.section_sizes(headings)
    least = min(100, outline.word_count / (4 * len(headings) + 1))
    numbered = [p for p, h in enumerate(headings) if h.label and h.role == "chapter"]
    if len(numbered) > len(headings) / 3:
        first = numbered[0]
    else:
        first = next((place for place, size in enumerate(sizes) if size > least), 0)
    if not first:
        return set()

    start = headings[first].start
    matter_end = max(
        (
            i
            for i in range(start)
            if i in outline.matter_headings or outline.matter[i] == "contents"
        ),
        default=0,
    )
    # An unnumbered title with no text is the book's own, unless there are more like it.
    has_parts = any(
        h.label is None and h.role != "subsection" and size <= least
        for h, size in zip(headings[first:-1], sizes[first:], strict=False)
    )

    def is_false(place: int) -> bool:
        heading = headings[place]
        if heading.kind == "extra" or outline.words_between(heading.start, start) > max(
            outline.word_count / 5, 4 * LONGEST_STRAY_PREFACE_WORDS
        ):
            return False
        is_part = heading.label is not None or (has_parts and place == first - 1)
        return heading.start < matter_end or not is_part

    dropped = {headings[place].start for place in range(first) if is_false(place)}
    outline.headings = [heading for heading in headings if heading.start not in dropped]
    return dropped


def _omit_tail(outline: Outline, start: int, end: int) -> None:
    """Set aside what follows the story within one chapter."""
    kind: Matter | None = None
    for index in range(start, end):
        text = outline.blocks[index].text
        if outline.matter[index] or (len(text) > 100 and not kind):
            continue
        if is_closing_line(text):
            outline.matter[index] = "other"
            kind = kind or _kind_after_closing(outline, index + 1, end)
        elif index in outline.matter_headings and (
            kind or (index > start and _ends_story(outline, index, end))
        ):
            kind = outline.matter_headings[index]
        if kind:
            outline.omit(index, index + 1, kind)
    if end == len(outline.blocks):
        _omit_imprint(outline, start, end)


def _kind_after_closing(outline: Outline, start: int, end: int) -> Matter | None:
    """What follows "THE END": matter, unless there is so much that the story must go on."""
    if is_advertisement(outline, outline.story_indexes(start, min(end, start + 100))):
        return "advertisement"
    most = _LONGEST_AFTERPIECE_WORDS
    if end == len(outline.blocks):
        most = max(most, int(outline.word_count / 10))
    return (
        "other" if outline.words_between(start, end) < min(most, outline.word_count / 2) else None
    )


def _ends_story(outline: Outline, index: int, end: int) -> bool:
    """Whether a heading inside a chapter starts matter, and is not one that the story quotes."""
    kind, text = outline.matter_headings[index], outline.blocks[index].text
    remaining = outline.words_between(index, end)
    if remaining >= outline.word_count / 2:
        return False
    if kind == "preface" and remaining > max(LONGEST_STRAY_PREFACE_WORDS, outline.word_count / 10):
        return False  # a fictitious editor takes up the tale
    is_last = end == len(outline.blocks)
    is_set_off = outline.prominence(index) >= 2
    if kind == "note":
        following = outline.next_story_index(index + 1)
        is_marked = following is None or outline.blocks[following].text[0] in "[{(*1"
        return is_marked or plain_words(text) != "notes" or (is_last and is_set_off)
    if is_last:
        return is_set_off or (kind in ("appendix", "advertisement") and text.isupper())
    return outline.prominence(index) >= 3 and (
        kind == "preface" or remaining < _LONGEST_AFTERPIECE_WORDS
    )


def _omit_imprint(outline: Outline, start: int, end: int) -> None:
    for index in reversed(outline.story_indexes(start, end)[1:][-3:]):
        text = outline.blocks[index].text
        if len(text) > 200 or is_prose(text) or not IMPRINT.search(text):
            return
        outline.matter[index] = "other"

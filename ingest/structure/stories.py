"""Where the stories of a collection begin."""

from dataclasses import dataclass
from itertools import pairwise

from ingest.structure.labels import VOLUME_WORDS, read_label
from ingest.structure.outline import Heading, Outline, with_following
from ingest.structure.wording import title_case

_LEAST_TITLED_SHARE = 0.1


@dataclass(frozen=True, slots=True)
class Story:
    title: str | None
    headings: list[Heading]
    span: range  # of blocks


def find_stories(outline: Outline) -> list[Story]:
    """Divide the whole outline among its stories. A novel is one story, with no title."""
    headings = outline.headings
    openings = _openings_with_text(outline)
    whole = [Story(None, headings, range(len(outline.blocks)))]
    if len(openings) < 2:
        return whole
    places = [0, *(place for place, _ in openings[1:]), len(headings)]
    starts = [0, *(headings[place].start for place in places[1:-1]), len(outline.blocks)]
    stories = [
        Story(title, headings[places[no] : places[no + 1]], range(starts[no], starts[no + 1]))
        for no, (_, title) in enumerate(openings)
    ]
    # A titled note or two after the last chapter do not make a novel a collection.
    sizes = [outline.words_between(one.span.start, one.span.stop) for one in stories if one.title]
    is_collection = len(sizes) > 1 and sum(sizes) > _LEAST_TITLED_SHARE * outline.word_count
    return stories if is_collection else whole


def _openings(outline: Outline) -> list[tuple[int, str | None]]:
    """Which headings open stories, and their titles."""
    headings = outline.headings
    listed = [label.kind for line in outline.contents if (label := read_label(line))]
    are_chapters = listed.count("chapter") > len(headings) / 2
    openings: list[tuple[int, str | None]] = []
    parent = None  # the story now open, if it has chapters of its own
    is_in_part = False  # under "Book II" or "Part II", numbered titles are chapters
    for place, (heading, following) in enumerate(with_following(headings)):
        title = _story_title(outline, heading) if heading.role != "subsection" else None
        if heading.kind == "group":
            is_in_part = heading.word not in VOLUME_WORDS
        if is_in_part and heading.kind == "numeral":
            continue
        if not title or (are_chapters and heading.label) or (parent and _is_in(heading, parent)):
            continue
        has_chapters = (
            following is not None
            and following.role == "chapter"
            and not outline.has_story(heading.end, following.start)
        )
        if following and has_chapters and (is_in_part or following.number > 1):
            continue  # the title of a novel's part
        # A lone title over every other is the collection's own.
        if has_chapters and heading.depth and all(h.depth > heading.depth for h in headings[1:]):
            continue
        openings.append((place, title))
        parent = heading if has_chapters else None
    return openings


def _is_in(heading: Heading, story: Heading) -> bool:
    return heading.depth > story.depth if story.depth else heading.kind == "numeral"


def _openings_with_text(outline: Outline) -> list[tuple[int, str | None]]:
    """The stories that have text, led by an untitled one if text comes before the first."""
    headings = outline.headings
    in_headings = {index for heading in headings for index in range(heading.start, heading.end)}
    openings = _openings(outline)
    starts = [0, *(headings[place].start for place, _ in openings), len(outline.blocks)]
    return [
        opening
        for opening, (start, end) in zip([(0, None), *openings], pairwise(starts), strict=True)
        if not in_headings.issuperset(outline.story_indexes(start, end))
    ]


def _story_title(outline: Outline, heading: Heading) -> str | None:
    if heading.kind not in (None, "story", "numeral"):
        return None
    title = outline.title_of(heading)
    if title and heading.label and (label := read_label(title)):
        title = label.title or (title if label.kind == "story" else None)
    return title_case(title.rstrip(" .")) if title else None

"""Titles with no number, of stories and of chapters."""

from bisect import bisect_left
from collections import Counter
from difflib import get_close_matches
from statistics import median

from ingest.structure.candidates import is_prose, is_title_block
from ingest.structure.contents import entry_key
from ingest.structure.dates import is_date_line
from ingest.structure.letter_formulas import is_letter_aside, read_salutation
from ingest.structure.matter_headings import is_closing_line
from ingest.structure.outline import Heading, Outline
from ingest.structure.wording import LONGEST_TITLE

_LEAD_INS = (":", ":—", ":--")
_ENDS_OF_SPEECH = tuple(stop + mark for stop in "?!" for mark in "\"”’'")
_FEWEST_LETTERS = 6
_LONGEST_USUAL_LETTER_WORDS = 2000
_MOST_FUZZY_MATCHES = 200
_FEWEST_WORDS_A_CHAPTER = 300


def find_titles(outline: Outline, chapters: list[Heading], taken: set[int]) -> list[Heading]:
    """Unnumbered titles that rank with the given chapters, or that are the chapters if none."""
    excluded = taken | {h.end for h in chapters if h.is_untitled}
    candidates = []
    for index, block in enumerate(outline.blocks):
        text = block.text
        if (len(text) > LONGEST_TITLE and block.heading_level is None) or outline.matter[index]:
            continue
        if index in excluded or not is_title_block(block):
            continue
        if is_closing_line(text) or index in outline.matter_headings:
            if _is_back_matter(outline, index, chapters):
                break
        elif block.heading_level is not None or not is_date_line(text):
            candidates.append(index)
    listed = _listed(outline, candidates)
    if chapters:
        indexes = _peers(outline, candidates, listed, chapters)
    elif len(listed) >= max(2, len(outline.contents) / 2):
        indexes = _with_lookalikes(outline, candidates, listed)
    else:
        indexes = _most_prominent(outline, candidates)
    return [Heading(index, index + 1) for index in indexes]


def _is_back_matter(outline: Outline, index: int, chapters: list[Heading]) -> bool:
    """Whether "THE END" or the like comes late enough for no story to follow it."""
    is_late = outline.words_between(index, len(outline.blocks)) < outline.word_count / 10
    return (
        is_late
        and (not chapters or index > chapters[-1].start)
        and (outline.matter_headings.get(index) != "note")
    )


def _listed(outline: Outline, candidates: list[int]) -> list[int]:
    """For each line of the contents, the most prominent block that it names."""
    keys = {entry_key(line) for line in outline.contents} - {""}
    if not keys:
        return []
    best: dict[str, int] = {}
    may_guess = len(keys) <= _MOST_FUZZY_MATCHES
    for place, index in enumerate(candidates):
        key = entry_key(outline.blocks[index].text)
        if key not in keys:
            is_worth_guessing = (
                may_guess and place < _MOST_FUZZY_MATCHES and outline.prominence(index) > 1
            )
            close = get_close_matches(key, keys, 1, 0.88) if is_worth_guessing else []
            if not close:
                continue
            key = close[0]
        rival = best.get(key)
        if rival is None or _weight(outline, index) > _weight(outline, rival):
            best[key] = index
    return sorted(best.values())


def _weight(outline: Outline, index: int) -> tuple[bool, int]:
    return _has_prose_below(outline, index), outline.prominence(index)


def _has_prose_below(outline: Outline, index: int) -> bool:
    following = outline.story_indexes(index + 1, min(index + 5, len(outline.blocks)))
    return any(is_prose(outline.blocks[later].text) for later in following)


def _style(outline: Outline, index: int) -> tuple[int, bool]:
    block = outline.blocks[index]
    return outline.prominence(index), block.heading_level is None and block.text.isupper()


def _with_lookalikes(outline: Outline, candidates: list[int], listed: list[int]) -> list[int]:
    style = Counter(_style(outline, index) for index in listed).most_common(1)[0][0]
    if style[0] < 3:
        return listed
    return sorted(
        {*listed, *(i for i in candidates if i > listed[0] and _style(outline, i) == style)}
    )


def _peers(
    outline: Outline, candidates: list[int], listed: list[int], chapters: list[Heading]
) -> list[int]:
    """Titles as prominent as the chapters, where the numbering leaves room for them."""
    usual = median(outline.prominence(heading.start) for heading in chapters)
    starts = [heading.start for heading in chapters]
    is_restarted = any(heading.number == 1 for heading in chapters[1:])
    in_contents = set(listed)
    peers: list[int] = []
    for index in candidates:
        block, prominence = outline.blocks[index], outline.prominence(index)
        place = bisect_left(starts, index)
        following = chapters[place] if place < len(chapters) else None
        is_listed = index in in_contents and (prominence > 1 or block.text.isupper())
        if block.heading_level is not None:
            is_peer = prominence >= usual or (is_listed and following is None)
        elif following and following.number != 1:
            is_skipped = place > 0 and following.number == chapters[place - 1].number + 2
            is_peer = (
                is_skipped
                and prominence >= max(usual, 2)
                and outline.words_between(starts[place - 1], index) > _FEWEST_WORDS_A_CHAPTER
                and (not peers or peers[-1] < starts[place - 1])
            )
        else:
            is_part = is_restarted and following is not None and following.start == index + 1
            is_prominent = place > 0 and prominence >= max(usual, 3)
            is_peer = is_listed or is_prominent or (is_part and (prominence > 1 or not index))
        if is_peer:
            peers.append(index)
    return peers


def _most_prominent(outline: Outline, candidates: list[int]) -> list[int]:
    """The titles in the most prominent style that divides the text into sections."""
    uses = Counter(outline.blocks[index].text for index in candidates)
    ordinary = min(outline.paragraph_gap, 1)
    plausible = [
        index
        for index in candidates
        if outline.blocks[index].heading_level is not None
        or (
            _has_prose_below(outline, index)
            and not _is_quoted(outline, index)
            and not _is_of_letter(outline, index)
            and (outline.prominence(index) > ordinary or uses[outline.blocks[index].text] == 1)
        )
    ]
    styles = {index: _style(outline, index) for index in plausible}
    near_titles = {index + step for index in candidates for step in (0, 1)}
    rivals = Counter(
        outline.prominence(index)
        for index in outline.story_indexes(0, len(outline.blocks))
        if index not in near_titles
    )
    best: list[int] = []
    for least, is_capitals in sorted(set(styles.values()), reverse=True):
        is_set_off = least > ordinary
        indexes = [
            index
            for index, (prominence, is_upper) in styles.items()
            # Nothing can set off the first block of a file.
            if (prominence >= least or (not index and _is_over_prose(outline, index)))
            and (is_upper == is_capitals or outline.blocks[index].heading_level)
            and (is_set_off or is_capitals or outline.blocks[index].text[-1].isalpha())
        ]
        # White space says little where it more often comes before something else.
        if len(indexes) < sum(n for prominence, n in rivals.items() if prominence >= least):
            is_set_off = False
        if _are_parts(outline, best, indexes) if best else _divides(outline, indexes, is_set_off):
            best = indexes
    return [] if _are_lines_of_letters(outline, best) else best


def _are_lines_of_letters(outline: Outline, indexes: list[int]) -> bool:
    """In a novel of letters, a title stands over a letter's start. Other lines only look alike."""
    if not indexes or outline.blocks[indexes[-1]].heading_level is not None:
        return False
    greetings = {
        index for index, block in enumerate(outline.blocks) if read_salutation(block.text[:60])
    }
    if len(greetings) < max(_FEWEST_LETTERS, outline.word_count / _LONGEST_USUAL_LETTER_WORDS):
        return False
    titles = [
        index
        for index in indexes
        if not greetings.isdisjoint(range(index + 1, index + 5))
        and not is_date_line(outline.blocks[index].text)
    ]
    return len(titles) <= len(indexes) / 2


def _is_quoted(outline: Outline, index: int) -> bool:
    """Whether the line is speech, or a notice that the paragraph before it leads up to."""
    before = [block.text for block in outline.blocks[max(index - 2, 0) : index]]
    if before and before[-1].endswith((",", ":")):
        return True
    if outline.prominence(index) > 1:
        return False
    if before and before[-1].isupper():
        before.pop()
    is_speech = outline.blocks[index].text.endswith(_ENDS_OF_SPEECH)
    return is_speech or bool(before and before[-1].endswith(_LEAD_INS))


def _is_of_letter(outline: Outline, index: int) -> bool:
    """Whether the line is a signature, a farewell or the hour of writing."""
    text = outline.blocks[index].text
    before = [block.text for block in outline.blocks[max(index - 2, 0) : index]]
    is_under_name = len(before) == 2 and before[0].endswith(",") and len(before[1]) < 40
    return is_letter_aside(text) or (is_under_name and outline.prominence(index) <= 1)


def _is_over_prose(outline: Outline, index: int) -> bool:
    return is_prose(outline.blocks[min(index + 1, len(outline.blocks) - 1)].text)


def _are_parts(outline: Outline, outer: list[int], inner: list[int]) -> bool:
    """Whether most outer titles have a lesser marked heading directly under them."""
    lesser = {index for index in inner if outline.blocks[index].heading_level} - set(outer)
    over_lesser = sum(index + 1 in lesser for index in outer)
    return over_lesser > len(outer) / 2 and len(lesser) > 1.5 * len(outer)


def _divides(outline: Outline, indexes: list[int], is_set_off: bool) -> bool:
    if len(indexes) < 2:
        return False
    sizes = outline.section_sizes([Heading(index, index + 1) for index in indexes])
    total = outline.word_count
    filled = [size for size in sizes if size > min(_FEWEST_WORDS_A_CHAPTER, total / 20)]
    if outline.words_between(0, indexes[0]) > total * (0.4 if is_set_off else 0.1):
        return False
    if is_set_off:
        return len(filled) >= 2 and max(sizes) < 0.85 * total
    return len(filled) >= max(3, 0.7 * len(sizes)) and max(sizes) < 0.5 * total

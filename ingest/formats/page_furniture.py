"""Text that still has its printed pages, with their running heads and numbers."""

import re
from collections import Counter
from difflib import get_close_matches

_FEWEST_PAGES = 3
_MOST_LINES_A_PAGE = 90
_LONGEST_HEAD = 100  # with the spaces that push its number to the margin
_PAGE_NUMBER = re.compile(r"[-\[( ]*(?:[Pp]age )?(\d{1,4})[-\]). ]*")
_NUMBER_AT_EDGE = re.compile(r"^\W*(\d{1,4})\b|\b(\d{1,4})\W*$")
_NUMBERED_HEADING = re.compile(
    r"\W*(?i:chap|letter|lettre|book|part|kapitel|cap[ií]t)\w*\.? +\w+\W*$|[IVXL]+\.?$"
)
_STOPS = tuple(".!?:\"'”’»")
_NEVER_ENDS_A_HEAD = tuple("\"”’',:")


def remove_page_furniture(text: str) -> tuple[str, list[str]]:
    """Return the text without running heads and page numbers, and those lines.

    A sentence that runs over a page is joined up. Text without pages is returned as it is.
    """
    lines = text.split("\n")
    furniture = _furniture(lines)
    if not furniture:
        return text, []
    width = sorted(map(len, lines))[len(lines) * 3 // 4]
    kept: list[str] = []
    blank_count, is_new_page = 0, False
    for index, line in enumerate(lines):
        if index in furniture:
            is_new_page = True
        elif not line:
            blank_count += 1
        else:
            if kept and line[0].islower() and len(kept[-1]) > width / 2:
                blank_count = 0
            elif kept and is_new_page:
                blank_count = 0 if _runs_on(kept[-1], line, width) else min(blank_count, 1)
            kept.extend([""] * blank_count)
            kept.append(line)
            blank_count, is_new_page = 0, False
    return "\n".join(kept), [" ".join(lines[index].split()) for index in sorted(furniture)]


def _runs_on(before: str, after: str, width: int) -> bool:
    """Whether a page's first line goes on with the paragraph that ended the page before."""
    after = after.lstrip()
    if after[0].islower():
        return True
    if (after.isupper() and len(after) < 0.8 * width) or _NUMBERED_HEADING.match(after):
        return False
    is_new_speech = before.endswith(_STOPS) and after[0] in "\"“‘'"
    return len(before) >= 0.9 * width and not is_new_speech


def _furniture(lines: list[str]) -> set[int]:
    loose = _loose_lines(lines)
    # Only page furniture interrupts sentences again and again.
    interrupting = {index for index in loose if _interrupts(lines, index, loose)}
    least = max(_FEWEST_PAGES, len(lines) / _MOST_LINES_A_PAGE / 8)
    if len(interrupting) < least:
        return set()
    numbered = _page_numbers(loose)
    if len(numbered & interrupting) < _FEWEST_PAGES:
        numbered = set()
    found = numbered | _running_heads(loose, interrupting, numbered)
    if len(found & interrupting) < least:
        return set()
    return found | _misread(loose, found, interrupting)


def _loose_lines(lines: list[str]) -> dict[int, str]:
    """Short lines that stand alone, or that by their capitals or number could be furniture."""
    padded = ["", *lines, ""]
    return {
        index: line.strip()
        for index, (before, line, after) in enumerate(zip(padded, lines, padded[2:], strict=False))
        if line
        and (not (before or after) or line[-1].isdigit() or line.isupper() or line[0].isdigit())
        and len(line) <= _LONGEST_HEAD
        and not line.endswith(_NEVER_ENDS_A_HEAD)
        and not _NUMBERED_HEADING.match(line.lstrip())
    }


def _interrupts(lines: list[str], index: int, loose: dict[int, str]) -> bool:
    """Whether the text after this line, and after any like it, goes on with a sentence."""
    for later in range(index + 1, min(index + 10, len(lines))):
        line = lines[later]
        if line and (later not in loose or len(line) > 40):
            return line[0].islower()
    return False


def _page_numbers(loose: dict[int, str]) -> set[int]:
    """Lines whose number is close to that of a line about a page away."""
    numbers = []
    for index, line in loose.items():
        if match := _PAGE_NUMBER.fullmatch(line):
            numbers.append((index, int(match[1])))
        elif (line.isupper() or line.istitle()) and (match := _NUMBER_AT_EDGE.search(line)):
            numbers.append((index, int(match[1] or match[2])))
    found: set[int] = set()
    for place, (index, number) in enumerate(numbers):
        for later_index, later in numbers[place + 1 : place + 4]:
            step = later - number
            if 0 < step <= 4 and 3 < later_index - index <= step * _MOST_LINES_A_PAGE:
                found.update((index, later_index))
    return found


def _running_heads(loose: dict[int, str], interrupting: set[int], numbered: set[int]) -> set[int]:
    places: dict[str, list[int]] = {}
    for index, line in loose.items():
        if len(key := _head_key(line)) > 3 and (line[0].isupper() or line.isupper()):
            places.setdefault(key, []).append(index)
    heads: set[int] = set()
    for indexes in places.values():
        if len(indexes) >= _FEWEST_PAGES and interrupting.intersection(indexes):
            # The first time, the words may be the title that the later pages repeat.
            is_title = indexes[0] not in interrupting and indexes[0] not in numbered
            heads.update(indexes[is_title:])
    return heads


def _misread(loose: dict[int, str], found: set[int], interrupting: set[int]) -> set[int]:
    """Scraps at the edge of a page, and heads with some letters wrong."""
    counts = Counter(_head_key(loose[index]) for index in sorted(found))
    commonest = [key for key, _ in counts.most_common(4) if key]
    first = min(found)
    misread = set()
    for index, line in loose.items():
        if index in found or index < first:
            continue
        is_at_edge = not found.isdisjoint(range(index - 5, index + 6))
        is_number = len(line) <= 7 and not line.endswith(_STOPS)
        is_head = len(line) < 40 and get_close_matches(_head_key(line), commonest, 1, 0.75)
        is_in_sentence = index in interrupting
        if (is_number or is_head) and (is_at_edge or is_in_sentence):
            misread.add(index)
    return misread


def _head_key(line: str) -> str:
    return "".join(filter(str.isalpha, line)).upper()

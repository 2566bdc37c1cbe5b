"""Whether a hyphen at a line's end is the word's or the printer's."""

import re
from collections import Counter
from collections.abc import Callable
from functools import cached_property
from itertools import pairwise

_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)?")
_ENDING = re.compile(r"[ts]ions?|ings?|ed|ments?|ness|ly|ful|ous|[ai]ble")
_HYPHENATED_STARTS = ("self", "half", "semi", "well", "ill")
_BROKEN_WORD = re.compile(r"([-¬])\n+ *(?=[a-zß-ÿ])")
_LAST_WORD = re.compile(r"[^\W\d_]+$")
_FIRST_WORD = re.compile(r"[^\W\d_]+")


class Spellings:
    """How one work spells its words. The text is fetched and counted only if need be."""

    def __init__(self, text: Callable[[], str]) -> None:
        self._text = text

    @cached_property
    def _counts(self) -> Counter[str]:
        counts: Counter[str] = Counter()
        for chunk, count in Counter(self._text().lower().split()).items():
            for word in _WORD.findall(chunk):
                counts[word] += count
        return counts

    def count(self, word: str) -> int:
        return self._counts[word.lower()]

    def are_words(self, *halves: str) -> bool:
        # Each half has been counted once at this very break.
        return all(self.count(half) > 1 for half in halves)

    def closes_up(self, head: str, tail: str, *, is_typeset: bool) -> bool:
        """Whether the hyphen goes. Only typeset lines are often broken inside a word."""
        closed, hyphenated = self.count(head + tail), self.count(f"{head}-{tail}")
        if closed or hyphenated:
            return closed >= hyphenated if is_typeset else not hyphenated
        if _ENDING.fullmatch(tail):
            return True
        is_compound = head.lower() in _HYPHENATED_STARTS or self.are_words(head, tail)
        return is_typeset and not is_compound


def join_broken_words(text: str) -> str:
    """Close up words hyphenated at a line end, as the book spells them elsewhere.

    Text may also have been wrapped only at hyphens that belong to the words.
    """
    if "-\n" not in text and "¬" not in text:
        return text
    pieces = _BROKEN_WORD.split(text)
    halves = []
    for before, after in pairwise(pieces[::2]):
        head, tail = _LAST_WORD.search(before[-30:]), _FIRST_WORD.match(after)
        halves.append((head[0], tail[0]) if head and tail else None)
    spellings = Spellings(lambda: text)
    forms = [[bool(spellings.count(mark.join(one))) for mark in ("", "-")] for one in halves if one]
    known = [is_closed for is_closed, is_compound in forms if is_closed != is_compound]
    is_typeset = sum(known) > len(known) / 2 if known else len(forms) > 0.02 * text.count("\n")

    joined = [pieces[0]]
    for half, mark, after in zip(halves, pieces[1::2], pieces[2::2], strict=True):
        if half is None:
            joined.append(mark + "\n")
        elif mark == "-" and not spellings.closes_up(*half, is_typeset=is_typeset):
            joined.append("-")
        joined.append(after)
    return "".join(joined)

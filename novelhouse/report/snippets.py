"""Keeps what a report quotes of a work too little to rebuild it from."""

import re
from collections import Counter
from collections.abc import Mapping

MOST_CHARACTERS = 160
MOST_SNIPPETS = 50
MOST_SHARE = 0.05
# Where the whole text is in the report anyway, this only keeps a page tidy.
_MOST_CHARACTERS_WITH_TEXT = 420


def _forms(lemmas: str) -> re.Pattern[str]:
    """Roughly, the written forms of a list such as "love, not happy"."""
    words = [lemma.split()[-1] for lemma in lemmas.split(",") if lemma.strip()]
    stems = "|".join(re.escape(re.sub("(?<=...)[ey]$", "", word)) for word in words)
    return re.compile(rf"\b((?:{stems})\w{{0,4}})\b" if words else "(?!)", re.IGNORECASE)


def split_at_focus(text: str, focus: str | None) -> list[str]:
    """The text in pieces, of which every second one is a word of `focus`."""
    return _forms(focus or "").split(text)


def clip(text: str, focus: str | None, length: int) -> str:
    """At most this many characters, ellipses included, around the first word of `focus`."""
    if len(text) <= length:
        return text
    found = focus and _forms(focus.partition(",")[0]).search(text)
    room = length - 2
    start = max(0, min(found.start() - room // 2, len(text) - room)) if found else 0
    before, kept, after = text[:start], text[start : start + room], text[start + room :]
    if before and " " in kept.strip():
        kept = "…" + kept.partition(" ")[2]
    if after and " " in kept.strip():
        kept = kept.rpartition(" ")[0]
    return kept + ("…" if after else "")


class Allowance:
    """Counts the snippets of each work over the whole site."""

    def __init__(self, work_lengths: Mapping[str, int] | None) -> None:
        """The lengths are in characters. None lifts the limits."""
        self._lengths = work_lengths
        self._snippets, self._characters = Counter[str](), Counter[str]()

    def take(self, work_id: str, text: str | None, focus: str | None) -> str | None:
        """The text cut short, or None if the work has been quoted enough."""
        if text is None:
            return None
        if self._lengths is None:
            return clip(text, focus, _MOST_CHARACTERS_WITH_TEXT)
        snippet = clip(text, focus, MOST_CHARACTERS)
        left = MOST_SHARE * self._lengths.get(work_id, 0) - self._characters[work_id]
        if self._snippets[work_id] >= MOST_SNIPPETS or len(snippet) > left:
            return None
        self._snippets[work_id] += 1
        self._characters[work_id] += len(snippet)
        return snippet

"""Whether a line end, a page break or a note parts two words or falls inside one."""

import re

from ingest.formats.builder import GLUE
from ingest.formats.hyphens import Spellings
from ingest.formats.safe_xml import Element

# Like the builder's marks, these cannot occur in XML.
LINE_END = "\x04"
SEAM = "\x05"  # a page break or a note, which may or may not fall between two words
JOIN = "\x06"  # a break that the markup says is inside a word

_GAP = rf"[\s{LINE_END}{SEAM}{JOIN}]"
_BREAKS = re.compile(rf"[{LINE_END}{SEAM}{JOIN}]{_GAP}*")

_LETTERS = re.compile(r"[^\W\d_]{0,40}")
_HYPHENS = ("-", "‐", "¬", "⸗")
_AFTER_HANGING_HYPHEN = ("and", "or", "und", "oder")


class BrokenWords:
    """Mends words at line and page ends, by how the same work spells them elsewhere."""

    def __init__(self, work: Element) -> None:
        self._spellings = Spellings(lambda: " ".join(work.itertext()))

    def mend(self, raw: str) -> str:
        raw = raw.replace("∣", GLUE)  # the Text Creation Partnership's end-of-line hyphen
        if LINE_END not in raw and SEAM not in raw and JOIN not in raw:
            return raw
        pieces = []
        position = 0
        for found in _BREAKS.finditer(raw):
            before = raw[position : found.start()]
            position = found.end()
            left = before.rstrip()
            gap = before[len(left) :] + found[0]
            if left.endswith(_HYPHENS) or JOIN in gap or not gap.strip(SEAM):
                pieces.append(self._close_up(left, gap, raw[position : position + 40]))
            else:
                pieces.append(f"{left} ")
        return "".join([*pieces, raw[position:]])

    def _close_up(self, left: str, gap: str, right: str) -> str:
        """Return `left`, ending as it should for `right` to follow directly."""
        spellings = self._spellings
        has_hyphen = left.endswith(_HYPHENS) and left[-2:-1].isalpha()
        stem = left[:-1] if has_hyphen else left
        head, tail = _leading_letters(stem[:-41:-1])[::-1].lower(), _leading_letters(right)
        if not has_hyphen:
            if JOIN in gap:
                return left + GLUE
            if gap.strip(SEAM):
                return f"{left} "
            if head and tail:
                is_two = not spellings.count(head + tail) and spellings.are_words(head, tail)
                return f"{left} " if is_two else left
            return f"{left} " if tail and left.endswith(tuple(".,;:!?")) else left
        if left[-1] not in "-‐":
            return stem
        if tail in _AFTER_HANGING_HYPHEN and JOIN not in gap:
            is_one_word = right[len(tail) :].startswith("-") or spellings.count(head + tail)
            if not is_one_word:
                return f"{left} "
        if not tail or (tail[0].isupper() and not tail.isupper()):
            return left
        # Editions that mark only pages have mostly removed the printer's hyphens already.
        is_typeset = LINE_END in gap or JOIN in gap
        return stem if spellings.closes_up(head, tail, is_typeset=is_typeset) else left


def _leading_letters(text: str) -> str:
    found = _LETTERS.match(text)
    return found[0] if found else ""

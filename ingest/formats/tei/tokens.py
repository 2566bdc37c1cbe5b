"""Where the spaces go in text that the markup has cut into tokens."""

import re
from collections import Counter
from itertools import islice

from ingest.formats.builder import GLUE
from ingest.formats.safe_xml import Element

_JOINS = {"left": (GLUE, " "), "right": (" ", GLUE), "both": (GLUE, GLUE), "no": (" ", " ")}
_CLITIC = re.compile(r"n['’]t|['’](?:s|d|m|ll|re|ve)|-(?:t-)?\w+|[.,;:!?…]+", re.IGNORECASE)
_ELIDED = re.compile(r"(?:[cdjlmnst]|\w*qu|\w*ll|un)['’]", re.IGNORECASE)
_SAMPLE_SIZE = 500


class TokenSpacing:
    """What to put before and after each `w`, `pc` and `c`."""

    def __init__(self, work: Element, *, language: str | None) -> None:
        sample = list(islice(work.iter("w", "pc"), _SAMPLE_SIZE))
        self._has_joins = any(token.get("join") for token in sample)
        self._keeps_spaces = not self._has_joins and _spaces_are_real(sample)
        self._elides = language in ("fr", "it", "ca")
        is_reversed = language in ("de", "da", "cs", "sl", "hu")
        opening, closing = ("»›„‚", "«‹“‘”’") if is_reversed else ("«‹„“‘", "»›”’")
        self._sides = {
            **dict.fromkeys(f"([¿¡{opening}", "right"),
            **dict.fromkeys(f")]{closing}", "left"),
            **dict.fromkeys(("-", "—", "--"), "both"),
        }
        self._open_quotes: set[str] = set()

    def start_block(self) -> None:
        self._open_quotes.clear()

    def around(self, token: Element) -> tuple[str, str]:
        if self._keeps_spaces or (token.tag == "c" and (token.text or "").isalnum()):
            return "", ""
        side = token.get("join") or ("no" if self._has_joins else self._side(token.text or ""))
        return _JOINS.get(side, _JOINS["no"])

    def _side(self, text: str) -> str:
        if text.isalnum():
            return "no"
        text = text.strip()
        if text in ('"', "'"):
            self._open_quotes ^= {text}
            return "right" if text in self._open_quotes else "left"
        if self._elides and _ELIDED.fullmatch(text):
            return "right"
        return self._sides.get(text) or ("left" if _CLITIC.fullmatch(text) else "no")


def _spaces_are_real(tokens: list[Element]) -> bool:
    """True where spaces part words from words but not from commas, or few words are tagged."""
    followers: Counter[tuple[str, bool]] = Counter()
    for token in tokens:
        after = token.getnext()
        if (token.tail or "").strip():
            followers["text", True] += 1
        elif after is not None and after.tag in ("w", "pc", "c"):
            kind = "stop" if (after.text or "").strip() in (",", ".") else after.tag
            has_space = bool(token.tail) or (token.text or "").endswith(" ")
            followers[("w", True) if after.text == " " else (kind, has_space)] += 1
    words_touch = followers["w", False] > followers["w", True] + followers["text", True]
    stops_touch = followers["stop", False] + followers["text", True] > followers["stop", True]
    return not tokens or (stops_touch and not words_touch)

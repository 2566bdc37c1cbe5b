"""Characters that only a typesetter sees, so that every edition of a text has the same words."""

import re
from unicodedata import normalize

_REPLACEMENTS = {
    **dict.fromkeys("\xad\u200b\u200e\u200f\u2060\ufeff", ""),
    **dict.fromkeys("\xa0\u2002\u2003\u2007\u2009\u200a\u202f\u3000", " "),
    "\u2011": "-",
    "⸺": "——",
    "⸻": "———",
    "ſ": "s",
    "ﬁ": "fi",
    "ﬂ": "fl",
    "ﬀ": "ff",
    "ﬃ": "ffi",
    "ﬄ": "ffl",
}
_THIN_SPACES = "\u2009\u200a"
_KERNING = re.compile(rf"[{_THIN_SPACES}](?:(?<=[“‘’”\"'].)(?=[“‘’”\"'])|(?=\u2060?…))")


def plain_typography(text: str) -> str:
    """Remove joiners, soft hyphens and the hair between two quotation marks; undo ligatures."""
    if text.isascii():
        return text
    if any(space in text for space in _THIN_SPACES):
        text = _KERNING.sub("", text)
    for old, new in _REPLACEMENTS.items():
        if old in text:
            text = text.replace(old, new)
    return text


def one_line(text: str) -> str:
    """NFC with single spaces, as every block and name is given."""
    return normalize("NFC", " ".join(text.split()))


def plain_line(text: str) -> str:
    return one_line(plain_typography(text))

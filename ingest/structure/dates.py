"""The dates that head letters and diary entries."""

import re

from ingest.structure.wording import is_title_like

_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|"
    r"sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?|janvier|février|mars|avril|mai|"
    r"juin|juillet|août|septembre|octobre|novembre|décembre|januar|februar|märz|juni|juli|"
    r"oktober|dezember)\b"
)
_WEEKDAY = r"(?:(?:mon|tues?|wed?nes|thurs|fri|satur|sun)day|sat\.|wedn?\.|tues\.|thurs?\.)"
DATE = (
    rf"(?:{_MONTH}\.?,? (?:the )?\d|\d{{1,2}}(?:st|nd|rd|th|d|er|\.)? (?:of )?{_MONTH}|{_WEEKDAY})"
)
_DATE_LINE = re.compile(rf"\W?(?:[\w'’. -]{{2,30}}, ){{0,2}}(?:am |le |den )?{DATE}", re.IGNORECASE)
_DATED_ENTRY = re.compile(
    rf"\W?(?:{DATE}[\w ,.:']{{0,35}}?[.:] ?(?:--|—|–)"
    rf"|(?:{_WEEKDAY},? )?(?!{_WEEKDAY}){DATE}\d?(?:st|nd|rd|th)?(?:,? \d{{4}})?"
    r"(?:, \w+(?: \w+)?)?[.:] \S)",
    re.IGNORECASE,
)


def is_date_line(text: str) -> bool:
    """Whether the text is a date and little else."""
    match = _DATE_LINE.match(text) if len(text) < 70 else None
    if not match or text[-1] in "?!\"”’'":
        return False
    return is_title_like(text) or len(text) - match.end() < 12


def starts_with_date(text: str) -> bool:
    """Whether a paragraph opens as a diary's entries do: "3 May.--Left" or "May 3: Left"."""
    return bool(_DATED_ENTRY.match(text))

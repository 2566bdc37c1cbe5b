"""The set lines inside a letter: its greeting, its farewell and its signature."""

import re

from ingest.forms_of_address import NAMELESS
from ingest.structure.dates import is_date_line
from ingest.structure.letter_headers import SAME, TIME_OF_DAY, Header, read_name
from ingest.structure.wording import is_title_like, title_case

_SALUTATION = re.compile(
    r"[\"“‘']?(?:(?:my )?(?:(?:dear(?:est)?|honou?red) )+(?P<name>[\w.'’ -]{2,30}?)|sir|madam)"
    r"(?:[,:!]$|[,:] ?(?:--|—))",
    re.IGNORECASE,
)
_LETTER_ASIDE = re.compile(
    r"(?:(?:(?:still|much|\w+ (?:hour|day)s?) )?later(?: still)?|"
    rf"(?:the )?(?:next|same|following) {TIME_OF_DAY}|"
    r"[\w:.]+ (?:[ap]\. ?m|o['’]clock)|(?:p\. ?)+s|n\. ?b|adieu|addio|au revoir|good-?bye?)\W*",
    re.IGNORECASE,
)
_QUOTED_NAME = re.compile(r"[\"“‘'](?:[A-Z][\w.]+ ){1,2}[A-Z]\w+\.[\"”’']?")
_FAREWELL = re.compile(
    r"\b(?:yours?|thine|affectionate(?:ly)?|sincerely|faithfully|servant|ever|adieu|&c|etc)\b",
    re.IGNORECASE,
)


def is_letter_aside(text: str) -> bool:
    """Whether the text is a line such as "Later.", "11 p.m.", "P.S." or "Adieu!"."""
    return bool(_LETTER_ASIDE.fullmatch(text))


def read_salutation(text: str) -> Header | None:
    """Read an opening such as "My dear Anne,"."""
    match = _SALUTATION.match(text)
    if not match:
        return None
    name = match["name"] or ""
    is_named = name[:1].isupper() and name.lower() not in NAMELESS
    return Header("letter", None, title_case(name) if is_named else None)


def is_left_open(text: str) -> bool:
    """Whether a paragraph opens a quotation that goes on in the next."""
    return text[0] in "\"“‘'" and text[-1] not in "\"”’'"


def read_signature(text: str, before: str) -> str | None:
    """The name that signs a letter, given the paragraph before it."""
    if len(text) > 160:
        return None
    farewell, _, name = text.rpartition(", ")
    name = name.strip("\"“”‘’'-— ")
    if not name or name.count(" ") > 3 or name[-1] in "?!,:" or not is_title_like(name):
        return None
    if _FAREWELL.search(name) or is_date_line(name) or is_letter_aside(name):
        return None
    if not farewell and (before[-1] in ",-—" or len(before) < 60):
        farewell = before[-80:]
    is_bare_name = name.isupper() and "," not in text and title_case(name).istitle()
    # In a quoted letter each paragraph opens a mark that only the last one closes.
    is_last_quoted = is_left_open(before) and bool(_QUOTED_NAME.fullmatch(text))
    if not (is_bare_name or is_last_quoted or _FAREWELL.search(farewell)):
        return None
    signer = read_name(name)
    return None if signer == SAME else signer

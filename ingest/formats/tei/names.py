"""Names as a reader would say them."""

import re

from ingest.catalogued_names import catalogued_name
from ingest.formats.safe_xml import Element
from ingest.formats.tei.elements import text_of

_ID_WORD_BREAK = re.compile(r"[_.-]+|(?<=[a-z])(?<!\bMc)(?<!\bMac)(?=[A-Z\d])")


def in_reading_order(element: Element) -> str:
    if element.find("surname") is not None and element.find("forename") is not None:
        parts = ("rolename", "forename", "namelink", "surname", "genname")
        return " ".join(text_of(part) for tag in parts for part in element.iterchildren(tag))
    return catalogued_name(text_of(element, without=("date", "birth", "death")))


def from_id(identifier: str) -> str:
    """Turn mr_brooke or MrBrooke into "Mr Brooke". What is already a name is left alone."""
    name = identifier.rpartition("#")[2]
    if " " in name or re.fullmatch(r"[A-Z][a-z]+-[A-Z][a-z]+", name):
        return name.replace("_", " ")
    return " ".join(word[0].upper() + word[1:] for word in _ID_WORD_BREAK.sub(" ", name).split())


def from_label(label: str) -> str:
    """Turn a printed "MRS BREEN:" into "Mrs Breen"."""
    name = label.strip(" .,:;—–-()[]")
    return re.sub(r"['’]S\b", lambda end: end[0].lower(), name.title()) if name.isupper() else name

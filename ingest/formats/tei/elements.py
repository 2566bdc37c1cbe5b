"""What several parts of the reader need to know of an element. Tags are in lower case."""

import re
from collections.abc import Collection, Iterator

from ingest.formats.safe_xml import Element
from ingest.formats.typography import plain_line

XML = "{http://www.w3.org/XML/1998/namespace}"

DIVISIONS = ("div", *(f"div{level}" for level in range(8)))

# Of alternative readings: corrected, regularised, as the author wrote it out, the editor's lemma.
_PREFERRED_READINGS = ("corr", "reg", "abbr", "lem")
_ASIDES = ("note", "fw", "del", "figure", "idno")
_SPACED = ("lb", "l", "p", "w", "forename", "surname", "rolename", "namelink", "genname")


def id_of(element: Element) -> str | None:
    return element.get(f"{XML}id") or element.get("id")


def type_of(element: Element) -> str:
    """The type, spelt so that title_page, titlePage and title-page agree."""
    return re.sub(r"[\W_\d]", "", element.get("type", "")).lower()


def chosen_reading(element: Element) -> Element | None:
    """The one child of a `choice` or `app` that is read."""
    for tag in _PREFERRED_READINGS:
        if (reading := element.find(tag)) is not None:
            return reading
    return next(element.iterchildren(), None)


def text_of(element: Element | None, *, without: Collection[str] = ()) -> str:
    """A name, title or heading on one line."""
    return "" if element is None else plain_line("".join(_fragments(element, without)))


def _fragments(element: Element, without: Collection[str]) -> Iterator[str]:
    if element.tag == "choice":
        if (reading := chosen_reading(element)) is not None:
            yield from _fragments(reading, without)
        return
    yield element.text or ""
    for child in element:
        if child.tag in _SPACED and child.get("break") != "no":
            yield " "
        if child.tag not in _ASIDES and child.tag not in without:
            yield from _fragments(child, without)
        yield child.tail or ""

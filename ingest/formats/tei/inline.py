"""Elements inside a paragraph that stand for something other than their content."""

import re
from collections.abc import Callable

from ingest.formats.builder import GLUE
from ingest.formats.safe_xml import Element
from ingest.formats.tei.breaks import JOIN, LINE_END, SEAM
from ingest.formats.tei.elements import text_of, type_of
from ingest.formats.tei.speech import DASHES

UNREAD = (
    *("teiheader", "tei", "tei.2", "teicorpus", "standoff", "facsimile", "sourcedoc"),
    *("speaker", "del", "surplus", "index", "desc", "location", "geo", "binaryobject"),
    *("listperson", "listplace", "listrelation", "interp", "interpgrp", "spangrp", "fs"),
    *("certainty", "metamark", "pgextensions", "pgif"),  # the last two are Project Gutenberg's
)

_NOTE_MARK = re.compile(r"[\[(]?(?:\d{1,4}|[*†‡§]{1,3}|[a-z])[\])]?")


def _break(element: Element) -> str:
    is_in_word = element.get("break") == "no" or element.get("type") in ("inWord", "worddiv")
    if is_in_word or "hyphen" in element.get("rend", ""):
        return JOIN
    if element.get("break") == "yes":
        return " "
    return LINE_END if element.tag in ("lb", "br") else SEAM


def _glyph(element: Element) -> str | None:
    return GLUE if re.search("EOL(un)?hyphen", element.get("ref", "")) else None


def _gap(element: Element) -> str:
    """Lost letters stay inside their word, and lost words leave a sign. A picture leaves none."""
    extent = f"{element.get('extent', '')} {element.get('unit', '')}"
    if re.search("letter|char", extent):
        return "•"
    return " … " if "word" in extent else " "


def _reference(element: Element) -> str | None:
    """The number that points to a note is no word of the story."""
    text = text_of(element)
    if "note" in type_of(element) or element.get("target"):
        is_mark = not text or _NOTE_MARK.fullmatch(text)
        return SEAM if is_mark else None
    return None


# Each gives the text to put in the element's place, or None to read its content after all.
REPLACED: dict[str, Callable[[Element], str | None]] = {
    **dict.fromkeys(("lb", "br", "pb", "cb", "milestone"), _break),
    "fw": lambda _: SEAM,  # a running head or a catchword
    "space": lambda _: " ",
    "sic": lambda element: element.get("corr"),  # P4 has these in place of `choice`
    "orig": lambda element: element.get("reg"),
    "g": _glyph,
    "gap": _gap,
    "ref": _reference,
}


def stands_apart(element: Element) -> bool:
    """Whether no running text leads up to the element."""
    previous = element.getprevious()
    if previous is None:
        return False  # whatever holds it has decided already
    return not (previous.tail or "").strip() and previous.tag not in ("w", "pc", "hi")


def ends_apart(element: Element) -> bool:
    """Whether no running text follows the element."""
    following = element.getnext()
    if following is None:
        return False
    return not (element.tail or "").strip() and following.tag not in ("w", "pc", "hi")


def starts_dash_line(element: Element) -> bool:
    """Dash dialogue at the start of a printed line starts a paragraph, marked as one or not."""
    previous = element.getprevious()
    return (
        element.tag == "said"
        and previous is not None
        and previous.tag == "lb"
        and not (previous.tail or "").strip()
        and (element.text or "").lstrip().startswith(DASHES)
    )

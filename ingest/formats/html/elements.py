"""Questions about one element that need a look at its content."""

import re
from itertools import islice

from ingest.formats.html.meanings import Meaning, meaning_of
from ingest.formats.lines import PAGE_GAP
from ingest.formats.safe_xml import Element
from ingest.formats.typography import plain_line

_LONGEST_MARKER = 40
_NOTE_CALL = re.compile(r"[\[({]\w{1,3}[\])}]|[*†‡]{1,3}|↩\W?")
_HIDDEN = re.compile(r"display: *none", re.IGNORECASE)
_NEW_PAGE = re.compile(r"break-before: *(?:always|page)", re.IGNORECASE)
_INITIAL = re.compile(r"[\"“‘']?[A-ZÀ-Ý]")
_MOST_PARAGRAPHS_AN_ASIDE = 40


def meaning(element: Element) -> Meaning:
    get = element.get
    return meaning_of(get("epub:type", ""), get("role", ""), get("class", ""))


def text_of(element: Element) -> str:
    for line_break in element.iter("br"):
        line_break.text = " "
    return plain_line("".join(element.itertext()))


def short_text(element: Element) -> str | None:
    """The text, if it is no longer than a page number's. A tag left open may hold far more."""
    pieces = list(islice(element.itertext(), 12))
    text = " ".join("".join(pieces)[:1000].split())
    return text if len(pieces) < 12 and len(text) <= _LONGEST_MARKER else None


def is_hidden(element: Element) -> bool:
    return element.get("hidden") is not None or bool(_HIDDEN.search(element.get("style", "")))


def is_internal_link(element: Element) -> bool:
    href = element.get("href")
    return bool(href) and ":" not in href.partition("#")[0]


def is_note_call(link: Element) -> bool:
    text = short_text(link)
    if not text or "#" not in link.get("href", ""):
        return False
    is_raised = link.getparent().tag == "sup" or link.find("sup") is not None
    return bool(_NOTE_CALL.fullmatch(text)) or (is_raised and len(text) <= 3)


def is_small(element: Element) -> bool:
    """Whether it could be one note or picture, and has not swallowed the chapters after it."""
    late = islice(element.iter("p"), _MOST_PARAGRAPHS_AN_ASIDE, None)
    return next(late, None) is None


def initial_letter(text: str | None) -> str:
    """The drop capital that a picture or a box stands for, if it is one."""
    return text if text and _INITIAL.fullmatch(text) else ""


def with_initial(initial: str, raw: str) -> str:
    """Put a drop capital back, unless the text has the letter too or starts a word of its own."""
    start = raw.lstrip().lstrip("\"“‘'")[:2]
    if start.startswith(initial[-1]) or (start.istitle() and start.isalpha()):
        return raw
    is_word = initial[-1] in "AIO" and raw[0] == " "
    return initial + (raw if is_word else raw.lstrip())


def is_subtitle(element: Element) -> bool:
    """Whether it is the header of a subchapter, whose title is set as a paragraph."""
    is_header = element.tag == "header" and len(element) == 1 and not element[0].keys()
    return is_header and "subchapter" in meaning(element.getparent()).types


def starts_page(element: Element) -> bool:
    return bool(_NEW_PAGE.search(element.get("style", "")))


def display_gap(paragraph: Element) -> int:
    """How far a short paragraph is set off by its looks, counted in blank lines."""
    if starts_page(paragraph):
        return PAGE_GAP
    looks = f"{paragraph.get('align', '')} {paragraph.get('style', '')}".lower()
    is_bold = (
        len(paragraph) == 1
        and paragraph[0].tag in ("b", "strong")
        and not f"{paragraph.text or ''}{paragraph[0].tail or ''}".strip()
    )
    return ("center" in looks) + is_bold

"""What a division is: a volume, a chapter, a part of a chapter, or not the story at all."""

import re

from ingest.document import DivisionKind, Matter
from ingest.formats.safe_xml import Element
from ingest.formats.tei.elements import DIVISIONS, text_of, type_of

_GROUPS = re.compile(r"group|vol(ume)?|book|part(ie)?|act|tome|livre|band|buch|teil")
_CHAPTERS = re.compile(r"chap(ter|itre)?|kapitel|cap[ií]t[ou]lo|episode|canto|stave")
# These are chapters only where they do not stand inside one.
_PIECES = re.compile(r"letter|epistle|lettre|brief|(short)?story|tale|novella|scene")
# Story wherever the file puts it. Those known only by their headings are found with the structure.
_FRAME = re.compile(r"prolog(?:ue|o)?|[eé]p[ií]log(?:ue|o)?|prelude|finale|induction|conclusion")
# Each kind of matter by a division's type, and by how its heading starts.
_MATTER: dict[Matter, tuple[str, str]] = {
    "title page": (r"(half)?title(page)?s?|halftitlepage|imprint|imprimatur", r"by\b"),
    "contents": (r"(tableof)?contents|toc|listof\w+", r"(table of )?contents|list of"),
    "dedication": (r"dedicat\w+", r"dedicat|to\b(?! the reader)|\W*\w.{0,200}(dedicate|inscribe)"),
    "epigraph": (r"epigraph|motto", r"epigraph"),
    "preface": (
        r"preface|foreword|tothereader|acknowledge?ments?",
        r"(\S+ ){0,2}(pr[eé]face|foreword|introduction|vorwort|apolog)|to the reader|avant-propos",
    ),
    "note": (r"(foot|end|editorial)?notes?|errata", r"(\S+ )?(foot)?notes?\b|errat"),
    "illustration": (r"illustrations?|frontispiece|plates?", r"illustrations|frontispiece"),
    "appendix": (r"appendix|afterword|glossary|index|bibliography", r"appendix|glossary|index"),
    "advertisement": (r"(publishers?)?advert\w*|ads?|catalog(ue)?", r"advertisements"),
    "licence": (r"licen[cs]e|copyright(page)?", r"copyright|licen[cs]e"),
    "other": (r"colophon|castlist|dramatispersonae", r"dramatis person"),
}
_OPENING_LENGTH = 300


def matter_of(division: Element, *, around: Matter | None) -> Matter | None:
    """`around` is the matter that the division stands in, if any."""
    if matter := _matter_by_type(division):
        return matter
    is_liminal = type_of(division) == "liminal"
    if not around and not is_liminal:
        return None
    parent = division.getparent()
    is_outermost = parent is not None and parent.tag in ("front", "back")
    if (is_outermost or around in (None, "other")) and _FRAME.fullmatch(type_of(division)):
        return None
    if around not in (None, "other") and not is_outermost:
        return around
    if type_of(division) == "introduction":
        return "preface"
    first = next(filter(None, map(text_of, division.iterchildren("head", "p"))), "")
    for matter, (_, start) in _MATTER.items():
        if re.match(start, first[:_OPENING_LENGTH], re.IGNORECASE):
            return matter
    return around


def _matter_by_type(division: Element) -> Matter | None:
    kind = type_of(division)
    return next((name for name, (types, _) in _MATTER.items() if re.fullmatch(types, kind)), None)


def kind_of(division: Element, *, is_in_chapter: bool) -> DivisionKind:
    if is_in_chapter:
        return "section"
    kind = type_of(division)
    inner = division.iterdescendants(*DIVISIONS)
    if division.tag == "text":  # one of a group of texts
        return "chapter" if next(inner, None) is None else "group"
    if _GROUPS.fullmatch(kind) or any(_CHAPTERS.fullmatch(type_of(one)) for one in inner):
        return "group"
    if _CHAPTERS.fullmatch(kind) or _PIECES.fullmatch(kind):
        return "chapter"
    parent = division.getparent()
    is_set_apart = kind == "liminal" or (parent is not None and parent.tag in ("front", "back"))
    return "chapter" if _FRAME.fullmatch(kind) or is_set_apart else "section"


def has_bare_heading(division: Element) -> bool:
    """Whether a few words that stand before the first paragraph take the place of a `head`."""
    words = (division.text or "").split()
    return (
        0 < len(words) <= 10
        and len(division) > 0
        and division[0].tag in ("p", "sp", "lg", *DIVISIONS)
        and division.find("head") is None
    )

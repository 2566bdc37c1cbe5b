"""Title, author, year and language, from the header or else the title page."""

import re

from ingest.formats.safe_xml import Element
from ingest.formats.tei.elements import XML, id_of, text_of, type_of
from ingest.formats.tei.names import in_reading_order
from ingest.language_codes import iso_639_1

_MEDIUM = r"ELTeC|TEI|XML|electronic|électronique|digitale?|machine.readable|computer file"
_EDITION_SUFFIX = re.compile(rf"[:(\[;,.–—][^:(\[;,.–—]{{0,30}}\b(?:{_MEDIUM})\b.*", re.IGNORECASE)
_EDITION_WORD = re.compile(
    r"ELTeC|TEI|[eé]di[tczç]|ausgabe|version|transcription|resource|text|file", re.IGNORECASE
)
_YEAR = re.compile(r"(?<![\d/])(?:1[0-9]|20)\d\d(?!\d)")
_LIFE_DATES = re.compile(r"\d{4}\??\s?[-–]\s?(\d{4})")
_FIRST_EDITION = re.compile(
    r"\b(?:first (?:ed|publi|print)|1st ed|originally publi|erstdruck|erstausgabe"
    r"|édition originale|première édition)\D{0,60}(\d{4})",
    re.IGNORECASE,
)
_DIGITAL = re.compile(
    r"digital|electronic|online|\be-?(?:text|book)|gutenberg|wikisource|transcri|https?:|www\.",
    re.IGNORECASE,
)
_CITATIONS = ("bibl", "biblfull", "biblstruct")
_POSTHUMOUS_YEARS = 5


def find_title(work: Element) -> str | None:
    titles = [one for one in work.iterfind("teiheader/filedesc/titlestmt/title") if text_of(one)]
    titles.sort(key=lambda title: type_of(title) not in ("main", ""))
    titles += work.iterfind("text/front//doctitle/titlepart")
    if not titles:
        return None
    main = next((part for part in titles[0].iter("title") if type_of(part) == "main"), titles[0])
    title = text_of(main).partition(" / ")[0]  # catalogues put the author after a slash
    if (suffix := _EDITION_SUFFIX.search(title)) and _EDITION_WORD.search(suffix[0]):
        title = title[: suffix.start()]
    return title.strip(" :;,") or None


def find_author(work: Element, headers: list[Element]) -> str | None:
    """Several authors are joined by "and"."""
    places = [(header, "filedesc/titlestmt/author") for header in headers]
    places[1:1] = [(work, "teiheader//sourcedesc//author"), (work, "text/front//docauthor")]
    for parent, path in places:
        authors = parent.findall(path)
        names = [_author_name(author) for author in authors[: None if "titlestmt" in path else 1]]
        if any(names):
            return " and ".join(dict.fromkeys(filter(None, names)))
    return None


def _author_name(author: Element) -> str:
    named = author.find("persname")
    return in_reading_order(author if named is None else named)


def find_year(header: Element | None) -> tuple[int | None, str | None]:
    """The year of first publication, or the nearest thing to it, and which of these it is."""
    if header is None:
        return None, None
    sources = header.findall("filedesc/sourcedesc")
    citations = [citation for source in sources for citation in source.iter(*_CITATIONS)]
    first = [
        year
        for citation in citations
        if re.search("first|original|erst", type_of(citation))
        for year in _citation_years(citation)
    ]
    for source in sources:
        dates = [date for date in source.iter("date") if type_of(date).startswith("first")]
        first += _date_years(dates)
    if not first:
        remarks = (" ".join(" ".join(source.itertext()).split()) for source in sources)
        first = [int(year) for remark in remarks for year in _FIRST_EDITION.findall(remark)[:1]]
    if first:
        return min(first), "TEI first edition"
    creation = header.find("profiledesc/creation")
    if creation is not None and (created := _citation_years(creation)):
        return min(created), "TEI creation date"
    printed = [year for one in citations if not _is_digital(one) for year in _citation_years(one)]
    life = _LIFE_DATES.search(text_of(header.find("filedesc/titlestmt/author")))
    if printed and not (life and min(printed) > int(life[1]) + _POSTHUMOUS_YEARS):
        return min(printed), "TEI source edition"
    return None, None


def _is_digital(citation: Element) -> bool:
    if "print" in type_of(citation):
        return False
    description = text_of(citation, without=("title", "ref", "notesstmt"))
    return bool(_DIGITAL.search(f"{type_of(citation)} {description}"))


def _citation_years(citation: Element) -> list[int]:
    dates = [
        date
        for date in citation.iter("date")
        if next(date.iterancestors("author", "editor", "title", "respstmt"), None) is None
    ]
    if years := _date_years(dates):
        return years
    imprint = text_of(citation, without=("author", "title", "ref", "biblscope", "extent"))
    return [int(year) for year in _YEAR.findall(_LIFE_DATES.sub("", imprint))[-1:]]


def _date_years(dates: list[Element]) -> list[int]:
    years = []
    for date in dates:
        values = [date.get(name, "") for name in ("when", "value", "from", "notBefore")]
        if year := _YEAR.search(" ".join([*values, text_of(date)])):
            years.append(int(year[0]))
    return years


def find_language(work: Element, headers: list[Element]) -> str | None:
    # A language on the root may be only the header's, so the text's own comes first.
    texts = [*work.iterfind("text/body"), *work.iterfind("text")]
    tags = [text.get(f"{XML}lang") or text.get("lang") for text in texts]
    root_tag = work.get(f"{XML}lang") or work.get("lang")
    for header in headers:
        listed = header.findall("profiledesc/langusage/language")
        listed.sort(key=_usage, reverse=True)
        codes = [iso_639_1(one.get("ident") or id_of(one) or text_of(one)) for one in listed]
        is_ranked = any(map(_usage, listed))
        tags += [root_tag] if iso_639_1(root_tag) in codes and not is_ranked else []
        tags += codes
    return next(filter(None, map(iso_639_1, [*tags, root_tag])), None)


def _usage(language: Element) -> int:
    percent = re.match(r"\d{1,3}", language.get("usage", ""))
    return int(percent[0]) if percent else 0

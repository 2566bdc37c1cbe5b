"""Title, author and year from a title page, for files that declare none."""

import re
from dataclasses import dataclass

from ingest.structure.front import IMPRINT
from ingest.structure.labels import read_label
from ingest.structure.outline import Outline
from ingest.structure.wording import is_title_like, title_case

_MOST_BLOCKS = 120
_BYLINE = re.compile(
    r"(?:(?P<title>.{2,120}?),? )?(?:by|par|von)(?:$|:? (?P<author>.+))", re.IGNORECASE
)
_NOT_THE_AUTHOR = re.compile(
    r"copyright|(?:ed|tions?|preface|notes|books|works|novels|also|pictures|drawings|\d+)\W*$",
    re.IGNORECASE,
)
_SCRAP = re.compile(r"(?!(?i:of|or|in)$)\W*\w{0,2}\W*|(?i:cover)")
_OPEN_END = re.compile(r"(?:\b(?:of|or|and|the|in),?|[;:])$", re.IGNORECASE)
_JOINING_START = re.compile(r"(?:of|or|and)\b", re.IGNORECASE)
_FIELD = re.compile(r"(title|author|year): *(.+)", re.IGNORECASE)
_YEAR = r"\b(1[4-9]\d\d|20\d\d)\b"
_FIRST_PUBLISHED = re.compile(
    rf"(?:(?:first|originally) (?:published|printed|issued)|first edition)\D{{0,40}}{_YEAR}",
    re.IGNORECASE,
)
_COPYRIGHT = re.compile(rf"(?:copyright|©)\W{{0,6}}(?:c\W+)?{_YEAR}", re.IGNORECASE)
_ELECTRONIC = re.compile(r"\be-?(?:text|book)|electronic|digital|gutenberg", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class TitlePage:
    title: str | None = None
    author: str | None = None
    year: int | None = None
    year_source: str | None = None


def read_title_page(outline: Outline) -> TitlePage:
    """Read only what is evident: a bare year may be a reprint's, and is not taken."""
    front = []
    for block, matter in zip(outline.blocks[:_MOST_BLOCKS], outline.matter, strict=False):
        if matter is None and len(block.text) > 200:
            break
        if matter in ("title page", "note", "other", "epigraph", "advertisement", "dedication"):
            front.append((block.text, matter))
    texts = [text for text, matter in front if matter == "title page"]
    fields = {m[1].lower(): m[2] for text in texts if (m := _FIELD.fullmatch(text))}
    title, author = _title_and_author(texts)
    if not title and outline.matter[:1] == ["title page"] and outline.blocks[0].heading_level:
        title = _title([outline.blocks[0].text])
    year, source = _year([text for text, _ in front if not _ELECTRONIC.search(text)])
    if re.fullmatch(_YEAR, fields.get("year", "")):
        year, source = int(fields["year"]), "title page"
    return TitlePage(fields.get("title", title), fields.get("author", author), year, source)


def _title_and_author(texts: list[str]) -> tuple[str | None, str | None]:
    for place, text in enumerate(texts[:40]):
        match = _BYLINE.fullmatch(text)
        if not match or _NOT_THE_AUTHOR.search(match["title"] or ""):
            continue
        author = match["author"] or "".join(texts[place + 1 : place + 2])
        author = re.split(r"[,\[(]| (?i:author of|with |illustrated)", author)[0].strip(" .")
        start = max((p + 1 for p in range(place) if IMPRINT.search(texts[p])), default=0)
        lines = [line for line in texts[start:place] if not _SCRAP.fullmatch(line)]
        lines += filter(None, [match["title"]])
        if lines and 0 < author.count(" ") + bool(author) <= 6 and is_title_like(author):
            return _title(lines), title_case(author)
    return None, None


def _title(lines: list[str]) -> str | None:
    """The first line, and those that it runs on into."""
    title = lines[0]
    for line in lines[1:]:
        if line == title or not (_OPEN_END.search(title) or _JOINING_START.match(line)):
            break
        title += " " + line
    label = read_label(title)
    if len(title) > 200 or (label and not label.title and label.kind != "numeral"):
        return None
    return title_case(title.rstrip(" .,;:"))


def _year(texts: list[str]) -> tuple[int | None, str | None]:
    for pattern, source in (
        (_FIRST_PUBLISHED, "first-publication line"),
        (_COPYRIGHT, "copyright line"),
    ):
        if years := [int(year) for text in texts for year in pattern.findall(text)]:
            return min(years), source
    return None, None

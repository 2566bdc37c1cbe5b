"""A work as TEI P5, with its cast, and each speech marked with who says it to whom."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import groupby, pairwise
from pathlib import Path
from typing import Any, TypeAlias

from lxml import etree

from warehouse.connection import Connection
from warehouse.exports.xml_text import xml_text

Element: TypeAlias = etree._Element
Attributes = dict[str, str]

_TEI = "http://www.tei-c.org/ns/1.0"
_ID, _LANGUAGE = (f"{{http://www.w3.org/XML/1998/namespace}}{name}" for name in ("id", "lang"))
_BLOCKS = {f"{{{_TEI}}}{tag}" for tag in ("TEI", "text", "body", "div", "q")}
_MARKS = tuple("\"'“”„‘’‚«»‹›")
_OPENINGS = (*_MARKS, *"—―–-")
_METHOD = (
    "Chapters, the cast, speech and speakers were found by novelhouse. A speaker with @cert is a "
    "guess, and @cert is the chance that it is right. Front matter, back matter and notes are "
    "left out."
)

_PEOPLE = """
    select entity_id, name, gender,
           list(alias order by aliases.mention_count desc, alias) filter (alias != name)
    from (from entities where work_id = $1) as entities
    left join (from entity_aliases where work_id = $1 and form = 'name') as aliases
        using (entity_id)
    where kind = 'character'
    group by entity_id, name, gender, entities.mention_count
    order by entities.mention_count desc, entity_id"""
_VOICES = """
    select utterance_no, speaker_id,
           if(speaker_method in ('tag', 'inferred'), speaker_confidence, null),
           list(entity_id order by rank_no) filter (entity_id is not null)
    from (from utterances where work_id = $1)
    left join (from addressees where work_id = $1) using (utterance_no) group by all"""
# What a speaker merely quotes belongs to the same utterance, at a greater depth.
_QUOTATIONS = """
    with starts as (
        select token_no, sum(length(text) + has_space_after::integer)
            over (partition by paragraph_no order by token_no)
            - length(text) - has_space_after::integer as start
        from tokens where work_id = $1
    )
    select paragraph_no, utterance_no, start::integer, text
    from (
        from quotations where work_id = $1
        qualify depth = min(depth) over (partition by utterance_no)
    )
    inner join starts on first_token_no = token_no
    order by quotation_no"""


@dataclass(frozen=True)
class _Speech:
    start: int
    end: int
    attributes: Attributes


def _add(parent: Element, path: str, text: str | None = None, **attributes: str) -> Element:
    for tag in path.split("/"):
        parent = etree.SubElement(parent, f"{{{_TEI}}}{tag}")
    parent.text = text and xml_text(text)
    parent.attrib.update(attributes)
    return parent


def _add_header(root: Element, work: tuple[Any, ...]) -> Element:
    title, author, year, language, source_name = work
    header = _add(root, "teiHeader")
    file = _add(header, "fileDesc")
    titles = _add(file, "titleStmt")
    _add(titles, "title", title)
    if author:
        _add(titles, "author", author)
    _add(file, "publicationStmt/p", "Unpublished. The text has the copyright of its source.")
    sources = _add(file, "sourceDesc")
    _add(sources, "bibl/idno", source_name, type="file")
    if year is not None:
        _add(_add(sources, "bibl", type="firstEdition"), "date", str(year))
    _add(header, "encodingDesc/projectDesc/p", _METHOD)
    profile = _add(header, "profileDesc")
    _add(profile, "langUsage/language", ident=language)
    return profile


def _add_people(profile: Element, people: list[tuple[Any, ...]]) -> dict[str, str]:
    """Returns the pointer to each."""
    pointers = {}
    cast = _add(profile, "particDesc/listPerson") if people else profile
    for number, (entity_id, name, gender, aliases) in enumerate(people, start=1):
        is_xml_name = re.fullmatch("[a-zß-öø-ÿ][a-zß-öø-ÿ0-9-]*", entity_id)
        identifier = entity_id if is_xml_name else f"person_{number}"
        person = _add(cast, "person", **{_ID: identifier}, **({"gender": gender} if gender else {}))
        _add(person, "persName", name)
        if aliases:  # not as persName, which would claim them for this person everywhere
            _add(person, "note", "; ".join(aliases), type="aliases")
        pointers[entity_id] = f"#{identifier}"
    return pointers


def _voices(rows: Iterable[tuple[Any, ...]], pointers: Mapping[str, str]) -> dict[int, Attributes]:
    voices = {}
    for number, speaker, confidence, addressees in rows:
        voice = {
            "n": str(number),
            "who": pointers.get(speaker),
            "toWhom": " ".join(pointers[one] for one in addressees or () if one in pointers),
            "cert": None if confidence is None else f"{confidence:.2f}",
        }
        voices[number] = {name: value for name, value in voice.items() if value}
    return voices


def _extent(paragraph: str, start: int, end: int) -> tuple[int, int]:
    """Without its own marks, unless it opens with another that would be taken for them."""
    if paragraph.startswith(_OPENINGS, start) and paragraph.endswith(_MARKS, 0, start):
        return start - 1, end + paragraph.startswith(_MARKS, end)
    return start, end


def _speeches(
    rows: Iterable[tuple[Any, ...]], texts: Mapping[int, str], voices: Mapping[int, Attributes]
) -> dict[int, list[_Speech]]:
    by_paragraph, by_utterance = defaultdict(list), defaultdict(list)
    for paragraph_no, utterance_no, token_start, text in rows:
        # A quotation may start inside its first token.
        start = texts[paragraph_no].index(text, token_start)
        extent = _extent(texts[paragraph_no], start, start + len(text))
        speech = _Speech(*extent, voices[utterance_no] | {"direct": "true", "aloud": "true"})
        by_paragraph[paragraph_no].append(speech)
        by_utterance[utterance_no].append(speech.attributes)
    for utterance_no, parts in by_utterance.items():
        for number, (one, following) in enumerate(pairwise(parts), start=1):
            one[_ID], following[_ID] = (f"u{utterance_no}.{n}" for n in (number, number + 1))
            one["next"], following["prev"] = f"#{following[_ID]}", f"#{one[_ID]}"
    return by_paragraph


def _fill(element: Element, text: str, start: int, end: int, waiting: list[_Speech]) -> None:
    """Takes the speeches that start before `end` from `waiting`, whose last comes first."""

    def up_to_next(position: int) -> str:
        return text[position : min(waiting[-1].start, end) if waiting else end]

    element.text = up_to_next(start)
    while waiting and waiting[-1].start < end:
        speech = waiting.pop()
        said, stop = _add(element, "said", **speech.attributes), min(speech.end, end)
        _fill(said, text, speech.start, stop, waiting)
        said.tail = up_to_next(stop)


def _add_chapters(body: Element, rows: Iterable[tuple[Any, ...]]) -> dict[int, Element]:
    divisions = {}
    for part, chapters in groupby(rows, lambda chapter: chapter[2]):
        parent = _add(body, "div", type="part") if part else body
        if part:
            _add(parent, "head", part)
        for number, title, _ in chapters:
            divisions[number] = _add(parent, "div", type="chapter")
            if title:  # a number alone would be read as the title
                divisions[number].set("n", str(number))
                _add(divisions[number], "head", title)
    return divisions


def _break_lines(root: Element) -> None:
    """Only between blocks: inside a paragraph, space is text."""
    etree.indent(root[0], level=1)
    for block in root.iter(*_BLOCKS):
        block.text = "\n"
        for child in block:
            child.tail = "\n"


def write_tei(db: Connection, work_id: str, folder: Path) -> bool:
    def rows(query: str) -> list[tuple[Any, ...]]:
        return db.execute(query, [work_id]).fetchall()

    def of_work(columns: str, table: str) -> list[tuple[Any, ...]]:
        return rows(f"select {columns} from {table} where work_id = $1 order by 1")

    root = etree.Element(f"{{{_TEI}}}TEI", nsmap={None: _TEI})
    (work,) = of_work("title, author, year, language, source_name", "works")
    voices = _voices(rows(_VOICES), _add_people(_add_header(root, work), rows(_PEOPLE)))
    body = _add(_add(root, "text", **{_LANGUAGE: work[3]}), "body")
    chapters = _add_chapters(body, of_work("chapter_no, title, part", "chapters"))
    paragraphs = of_work("paragraph_no, chapter_no, text", "paragraphs")
    speeches = _speeches(rows(_QUOTATIONS), {no: text for no, _, text in paragraphs}, voices)
    letters = of_work("utterance_no, first_paragraph_no, last_paragraph_no", "letters")
    letter_at = {no: letter for letter, first, last in letters for no in range(first, last + 1)}
    for (chapter_no, letter), run in groupby(paragraphs, lambda p: (p[1], letter_at.get(p[0]))):
        parent = chapters[chapter_no]
        if letter:
            parent = _add(parent, "q", type="letter", **voices[letter])
        for number, _, text in run:
            waiting = sorted(speeches.get(number, ()), key=lambda s: (-s.start, s.end))
            _fill(_add(parent, "p", n=str(number)), xml_text(text), 0, len(text), waiting)
    _break_lines(root)
    document = etree.tostring(root, encoding="UTF-8", xml_declaration=True)
    (folder / f"{work_id}.xml").write_bytes(document + b"\n")
    return True

"""Walk HTML in reading order and cut it into blocks."""

from dataclasses import dataclass
from itertools import count

from lxml import etree

from ingest.document import Block, Division, MarkedLetter, Matter
from ingest.formats.html import elements
from ingest.formats.html.divisions import Divisions
from ingest.formats.html.letters import marked_letter
from ingest.formats.html.meanings import CHAPTERS, FRAMES, GROUPS, THRESHOLDS, Meaning, meaning_of
from ingest.formats.lines import BREAK, LONGEST_DISPLAY_CHARS, PAGE_GAP, blocks_of, heading_of
from ingest.formats.safe_xml import Element
from ingest.formats.text import plain_blocks

_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_PARAGRAPHS = frozenset({"p", "li", "dt", "dd", "tr", "address", "caption", "figcaption"})
_SECTIONS = frozenset({"section", "article"})
_CONTAINERS = """body div main blockquote center header footer hgroup nav aside figure hr pre
    ul ol dl table details summary"""
_BLOCKS = frozenset({*_HEADINGS, *_PARAGRAPHS, *_SECTIONS, *_CONTAINERS.split()})
_UNREAD = frozenset(
    {"title", "script", "style", "template", "noscript", "svg", "del", "rt", "rp", "select"}
    | {"button", "textarea", "iframe", "xml"}
)
_MATTER_OF_TAG: dict[str, Matter] = {"nav": "contents", "figure": "illustration"}
_TITLE_TYPES = frozenset({"title", "subtitle", "bridgehead", "ordinal"})
_NO_MEANING = meaning_of("", "", "")
_MOST_BLANK_PARTS = 20
_LONGEST_STANZAS_CHARS = 4000


@dataclass(frozen=True, slots=True)
class _Place:
    """What holds for the blocks being read."""

    matter: Matter | None = None
    division: Division | None = None
    letter: MarkedLetter | None = None
    heading_level: int | None = None
    is_fiction: bool = False  # declared to be the body of a work of fiction
    is_typed: bool = False  # in a declared chapter or part
    is_in_chapter: bool = False
    is_inset: bool = False  # in a quoted document, whose headings are not the book's
    is_verse: bool = False
    is_stanza: bool = False
    is_preformatted: bool = False


class Walker:
    """Reads the pages of one book, in order, into `blocks`."""

    def __init__(self) -> None:
        self.blocks: list[Block] = []
        self.links: set[int] = set()  # blocks that are mostly links within the book
        self.typed_chars = 0  # of story in declared chapters and parts
        self._anchors: dict[str, int] = {}
        self._parts: list[str] = []
        self._asides: list[Block] = []  # these wait for the end of the block that they interrupt
        self._opening: list[Division] = []  # these wait for their first block
        self._divisions = Divisions()
        self._letter_numbers = count(1)
        self._place = _Place()
        self._open: list[tuple[Element, _Place]] = []  # block elements, and the place outside each
        self._gap = self._link_chars = 0
        self._initial = ""

    def read(self, root: Element, *, matter: Matter | None = None) -> dict[str, int]:
        """Read one page. Return the block that each id points to; "" is the page's start."""
        self._anchors = {"": len(self.blocks)}
        self._place, self._gap = _Place(matter=matter), PAGE_GAP - 1
        add, opened = self._parts.append, self._open
        # Not recursive, since tags that old pages leave open nest by the thousand.
        walk = etree.iterwalk(root, events=("start", "end"))
        for event, element in walk:
            if event == "start":
                if not self._start(element):
                    walk.skip_subtree()
                elif text := element.text:
                    add(text)
                continue
            if opened and opened[-1][0] is element:
                self._end_block()
            if tail := element.tail:
                add(tail)
        self._flush()
        return self._anchors

    def _start(self, element: Element) -> bool:
        """Return whether the element's content is to be read as running text."""
        tag, meaning = element.tag, _NO_MEANING
        if tag in _UNREAD:
            return False
        if element.keys():
            if anchor := element.get("id") or element.get("name"):
                is_next = tag in _BLOCKS and any(map(str.strip, self._parts[-3:]))
                self._anchors.setdefault(anchor, len(self.blocks) + is_next)
            meaning = elements.meaning(element)
            if self._is_not_text(element, meaning):
                return False
        if tag in _BLOCKS:
            if self._place.is_stanza and not (meaning.is_stanza or tag in _HEADINGS):
                self._break_line()
            else:
                self._start_block(element, meaning)
        elif tag == "br":
            self._parts.append(BREAK)
            if elements.starts_page(element):
                self._gap = PAGE_GAP
        elif tag in ("td", "th"):
            self._parts.append(" ")
        elif meaning.is_line:
            self._break_line()
        elif tag == "a" and elements.is_internal_link(element):
            self._link_chars += len(element.text or "") + sum(len(e.text or "") for e in element)
        elif tag == "q":
            element.text, element.tail = f"“{element.text or ''}", f"”{element.tail or ''}"
        return True

    def _is_not_text(self, element: Element, meaning: Meaning) -> bool:
        tag = element.tag
        if meaning.is_marker and elements.short_text(element) is not None:
            return True
        if tag == "img" or (meaning.is_initial and tag in _BLOCKS):
            text = element.get("alt") if tag == "img" else elements.short_text(element)
            if (initial := elements.initial_letter(text)) and not self._has_text():
                self._initial = initial
                return True
        matter = meaning.matter or meaning.hinted_matter
        if matter in ("note", "illustration") and tag == "span" and elements.is_small(element):
            if text := elements.text_of(element):
                self._asides.append(Block(text, matter=matter))
            return True
        return elements.is_hidden(element) or (tag == "a" and elements.is_note_call(element))

    def _has_text(self) -> bool:
        parts = self._parts
        return len(parts) > _MOST_BLANK_PARTS or bool("".join(parts).replace(BREAK, "").strip())

    def _break_line(self) -> None:
        if BREAK not in self._parts[-2:] or self._parts[-1].strip(BREAK).strip():
            self._parts.append(BREAK)

    def _start_block(self, element: Element, meaning: Meaning) -> None:
        self._flush()
        tag = element.tag
        self._open.append((element, self._place))
        if meaning is _NO_MEANING and tag == "p":
            return
        place, types = self._place, meaning.types
        matter = self._matter(element, meaning)
        is_typed = not matter and bool(types & (CHAPTERS | GROUPS | THRESHOLDS))
        is_division = (tag in _SECTIONS or is_typed) and not place.is_inset
        is_letter = "letter" in types and not matter
        is_quoted = (is_letter or meaning.is_verse) and bool(types) and tag == "blockquote"
        level = _HEADINGS.get(tag, place.heading_level)
        if (
            tag == "hgroup"
            or (tag == "p" and types & _TITLE_TYPES)
            or elements.is_subtitle(element)
        ):
            level = level or len(_HEADINGS)
        self._place = _Place(
            matter=matter,
            division=self._division(element, types) if is_division else place.division,
            letter=self._letter(element) if is_letter else place.letter,
            heading_level=None if place.is_inset else level,
            is_fiction=place.is_fiction or {"bodymatter", "fiction"} <= types,
            is_typed=place.is_typed or is_typed,
            is_in_chapter=place.is_in_chapter or (is_typed and not types & GROUPS),
            is_inset=place.is_inset or is_quoted,
            is_verse=place.is_verse or meaning.is_verse or meaning.is_stanza,
            is_stanza=meaning.is_stanza
            and (place.is_verse or "stanza" in element.get("class", "")),
            is_preformatted=place.is_preformatted or tag == "pre",
        )
        if tag == "hr":
            self._gap += 1

    def _letter(self, element: Element) -> MarkedLetter:
        return marked_letter(element, next(self._letter_numbers))

    def _division(self, element: Element, types: frozenset[str]) -> Division:
        division, is_new = self._divisions.open(element, types, outer=self._place.division)
        if is_new:
            self._opening.append(division)
        return division

    def _matter(self, element: Element, meaning: Meaning) -> Matter | None:
        place, types = self._place, meaning.types
        if types & THRESHOLDS and (place.is_fiction or place.is_typed):
            return place.matter
        if "epigraph" in types and place.is_in_chapter:
            return place.matter  # a chapter's motto is text, as it is in plain editions
        if types & FRAMES and place.matter == "other":
            return None
        if place.matter not in (None, "other") or (place.is_inset and meaning.matter != "note"):
            return place.matter
        if types & {"frontmatter", "backmatter"} and not types & FRAMES:
            return meaning.matter or "other"
        hinted = meaning.hinted_matter or _MATTER_OF_TAG.get(element.tag)
        if hinted and not meaning.matter and element.tag not in _HEADINGS:
            is_list = hinted in ("contents", "licence") or "notes" in element.get("class", "")
            if is_list or elements.is_small(element):
                return hinted
        return meaning.matter or place.matter

    def _end_block(self) -> None:
        self._flush()
        inner, self._place = self._place, self._open.pop()[1]
        if self._opening and self._opening[-1] is inner.division is not self._place.division:
            self._opening.pop()  # it was empty

    def _flush(self) -> None:
        raw = "".join(self._parts)
        self._parts.clear()
        if raw and not raw.isspace():
            self._add_blocks(raw)
        elif "\xa0" in raw:
            self._gap += 1
        if self._asides:
            self.blocks += self._asides
            self._asides.clear()
        self._link_chars = 0

    def _add_blocks(self, raw: str) -> None:
        place = self._place
        element = self._open[-1][0] if self._open else None
        if self._initial and not place.heading_level and not place.matter:
            raw = elements.with_initial(self._initial, raw)
            self._initial = ""
        blocks = self._cut(raw, is_loose=element is None or element.tag not in _PARAGRAPHS)
        if not blocks:
            self._gap += BREAK in raw
            return
        first = blocks[0]
        if len(first.text) <= LONGEST_DISPLAY_CHARS:
            self._gap += 0 if element is None else elements.display_gap(element)
            first.blank_lines_before += self._gap
        first.opens, self._gap = tuple(self._opening), 0
        self._opening.clear()
        length = 0
        for block in blocks:
            block.matter, block.letter = place.matter, place.letter
            block.blank_lines_before += 1
            length += len(block.text)
        if self._link_chars > length / 2 and not place.heading_level:
            self.links.update(range(len(self.blocks), len(self.blocks) + len(blocks)))
        if place.is_typed and not place.matter:
            self.typed_chars += length
        self.blocks += blocks

    def _cut(self, raw: str, *, is_loose: bool) -> list[Block]:
        place = self._place
        if place.heading_level:
            return heading_of(raw, place.heading_level)
        if not place.is_preformatted:
            return blocks_of(raw, is_verse=place.is_verse, is_loose=is_loose)
        if len(raw) <= _LONGEST_STANZAS_CHARS:
            return blocks_of(raw.replace("\n", BREAK), is_verse=True)
        blocks = plain_blocks(raw.replace(BREAK, "\n"))
        for block in blocks:
            block.blank_lines_before = max(block.blank_lines_before - 1, 0)
        return blocks

"""Walk a TEI text in reading order and cut it into blocks."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import count

from ingest.document import Block, Division, MarkedLetter, Matter
from ingest.errors import UnreadableError
from ingest.formats.builder import BlockBuilder
from ingest.formats.safe_xml import TOO_DEEP, Element
from ingest.formats.tei import divisions, inline, letters
from ingest.formats.tei.breaks import SEAM, BrokenWords
from ingest.formats.tei.elements import DIVISIONS, chosen_reading, id_of
from ingest.formats.tei.people import Cast
from ingest.formats.tei.speech import Voice, find_speech, voice_of
from ingest.formats.tei.tokens import TokenSpacing
from ingest.limits import MAX_XML_DEPTH

_BLANK_LINE = re.compile(r"\n[ \t]*\n")

_PARAGRAPHS = (
    *("p", "ab", "item", "row", "u", "dateline", "salute", "signed", "byline", "titlepart"),
    *("docimprint", "docedition", "castitem", "figdesc", "h1", "h2", "h3", "h4"),
)
_CONTAINERS = ("body", "group", "list", "table", "opener", "closer", "postscript", "spgrp")
_MATTER: dict[str, Matter] = {
    "front": "other",
    "back": "other",
    "titlepage": "title page",
    "epigraph": "epigraph",
    "argument": "other",
    "trailer": "other",
    "castlist": "other",
    "listbibl": "other",
}
_ASIDES: dict[str, Matter] = {"note": "note", "figure": "illustration"}


@dataclass(frozen=True, slots=True)
class _Place:
    """What holds for the blocks being read."""

    depth: int = 0
    matter: Matter | None = None
    letter: MarkedLetter | None = None
    heading_level: int | None = None
    is_in_chapter: bool = False
    is_inset: bool = False  # in a quoted document, whose divisions are not the work's


def read_blocks(work: Element, *, cast: Cast, language: str | None) -> list[Block]:
    return _Walker(work, cast, language).read()


class _Walker:
    def __init__(self, work: Element, cast: Cast, language: str | None) -> None:
        self._work = work
        self._cast = cast
        self._tokens = TokenSpacing(work, language=language)
        self._mend = BrokenWords(work).mend
        self._builder: BlockBuilder[Voice] = BlockBuilder(mend=self._mend)
        self._blocks: list[Block] = []
        self._asides: list[Block] = []  # these wait for the end of the block that they interrupt
        self._opening: list[Division] = []  # these wait for their first block
        self._place = _Place()
        self._is_in_paragraph = False
        self._nesting = 0
        self._letter_numbers = count(1)
        self._voices: dict[str | None, Voice] = {}
        self._handlers: dict[str, Callable[[Element], None]] = {
            **dict.fromkeys(inline.UNREAD, self._skip),
            **dict.fromkeys(inline.REPLACED, self._replaced),
            **dict.fromkeys(_PARAGRAPHS, self._paragraph),
            **dict.fromkeys(_CONTAINERS, self._container),
            **dict.fromkeys(DIVISIONS, self._division),
            **dict.fromkeys(_MATTER, self._matter),
            **dict.fromkeys(_ASIDES, self._aside),
            **dict.fromkeys(("said", "q", "quote", "cit", "stage", "label"), self._passage),
            **dict.fromkeys(("l", "cell", "addrline", "bibl"), self._line),
            **dict.fromkeys(("choice", "app", "rdggrp"), self._choice),
            **dict.fromkeys(("w", "pc", "c"), self._token),
            **dict.fromkeys(("floatingtext", "lg"), self._inset),
            "sp": self._turn,
            "text": self._text,
            "head": self._head,
        }

    def read(self) -> list[Block]:
        (self._division if self._work.tag in DIVISIONS else self._content)(self._work)
        self._flush()
        return self._blocks

    def _content(self, element: Element) -> None:
        if element.text:
            self._add(element.text)
        if len(element):
            self._children(element)

    def _children(self, element: Element) -> None:
        self._nesting += 1
        if self._nesting > MAX_XML_DEPTH:
            raise UnreadableError(TOO_DEEP)
        for child in element:
            self._handlers.get(child.tag, self._content)(child)
            if tail := child.tail:
                self._add(tail)
        self._nesting -= 1

    def _add(self, text: str) -> None:
        if self._is_in_paragraph or text.isspace():
            self._builder.add(text)
            return
        # Outside any paragraph element, blank lines are all that shows the paragraphs.
        first, *rest = _BLANK_LINE.split(text)
        self._builder.add(first)
        for paragraph in rest:
            self._flush()
            self._builder.add(paragraph)

    def _flush(self) -> None:
        text, spans = self._builder.take()
        if text:
            place = self._place
            block = Block(text, place.heading_level, matter=place.matter, letter=place.letter)
            if spans and not place.matter and not place.heading_level:
                block.speech = find_speech(text, spans, goes_on=self._builder.has_open_span)
            if self._opening:
                block.opens = tuple(self._opening)
                self._opening.clear()
            self._blocks.append(block)
            self._tokens.start_block()
        if self._asides:
            self._blocks += self._asides
            self._asides.clear()

    def _block(self, element: Element, place: _Place, *, is_paragraph: bool) -> None:
        self._flush()
        outer = self._place, self._is_in_paragraph
        self._place, self._is_in_paragraph = place, is_paragraph
        self._content(element)
        self._flush()
        self._place, self._is_in_paragraph = outer

    def _skip(self, element: Element) -> None:
        pass

    def _replaced(self, element: Element) -> None:
        text = inline.REPLACED[element.tag](element)
        if text is None:
            self._content(element)
        else:
            self._builder.add(text)

    def _choice(self, element: Element) -> None:
        if (reading := chosen_reading(element)) is not None:
            self._handlers.get(reading.tag, self._content)(reading)

    def _token(self, element: Element) -> None:
        before, after = self._tokens.around(element)
        self._builder.add(before)
        self._content(element)
        self._builder.add(after)

    def _line(self, element: Element) -> None:
        was_in_paragraph, self._is_in_paragraph = self._is_in_paragraph, True
        space = "" if element.tag == "bibl" and was_in_paragraph else " "
        self._builder.add(space)
        self._content(element)
        self._builder.add(space)
        self._is_in_paragraph = was_in_paragraph

    def _paragraph(self, element: Element) -> None:
        self._block(element, self._place, is_paragraph=True)

    def _container(self, element: Element) -> None:
        self._block(element, self._place, is_paragraph=False)

    def _head(self, element: Element) -> None:
        place = self._place
        if not place.is_inset and element.getparent().tag not in ("list", "table"):
            place = replace(place, heading_level=max(1, place.depth))
        self._block(element, place, is_paragraph=True)

    def _matter(self, element: Element) -> None:
        place = self._place
        # A quoted document's title page or trailer is part of the story that quotes it.
        if not place.is_inset and place.matter in (None, "other"):
            place = replace(place, matter=_MATTER[element.tag])
        self._block(element, place, is_paragraph=False)

    def _aside(self, element: Element) -> None:
        self._builder.add(SEAM)
        running = self._builder, self._blocks, self._asides, self._opening
        self._builder = BlockBuilder(mend=self._mend)
        self._blocks, self._asides, self._opening = self._asides, [], []
        self._block(element, _Place(matter=_ASIDES[element.tag], is_inset=True), is_paragraph=True)
        self._builder, self._blocks, self._asides, self._opening = running

    def _text(self, element: Element) -> None:
        parent = element.getparent().tag
        if parent == "group":
            self._division(element)
        elif parent.startswith("tei"):
            self._container(element)
        else:  # P4 has no floatingText
            self._inset(element)

    def _inset(self, element: Element) -> None:
        place = replace(self._with_letter(self._place, element), is_inset=True)
        self._block(element, place, is_paragraph=element.tag == "lg")

    def _with_letter(self, place: _Place, element: Element) -> _Place:
        if place.matter or not letters.is_letter(element):
            return place
        people = letters.correspondents(element, self._cast)
        return replace(place, letter=MarkedLetter(next(self._letter_numbers), *people))

    def _division(self, element: Element) -> None:
        self._flush()
        outer = place = self._place
        if not outer.is_inset:
            matter = divisions.matter_of(element, around=outer.matter)
            kind = divisions.kind_of(element, is_in_chapter=outer.is_in_chapter or bool(matter))
            is_in_chapter = outer.is_in_chapter or kind == "chapter"
            place = replace(
                outer, depth=outer.depth + 1, matter=matter, is_in_chapter=is_in_chapter
            )
            self._opening.append(Division(kind, place.depth, element.get("n")))
        place = self._with_letter(place, element)
        if divisions.has_bare_heading(element):
            head = element.makeelement("head")
            head.text, element.text = element.text, None
            element.insert(0, head)
        self._block(element, place, is_paragraph=False)
        if self._opening and not outer.is_inset:  # it was empty
            self._opening.pop()

    def _passage(self, element: Element) -> None:
        """Speech or a quotation, which may be a few words, a paragraph or a whole letter."""
        is_loose = not self._is_in_paragraph
        if (is_loose and inline.stands_apart(element)) or inline.starts_dash_line(element):
            self._flush()
        if element.tag == "stage":
            interrupted = self._builder.close_all()
            self._line(element)
            for voice in interrupted:
                self._builder.open(voice)
        elif letters.is_letter(element):
            self._inset(element)
        else:
            outer = self._place
            if len(element) and element.tag != "said":
                self._place = replace(outer, is_inset=True)
            self._speak(element)
            self._place = outer
        if is_loose and inline.ends_apart(element):
            self._flush()

    def _turn(self, element: Element) -> None:
        self._flush()
        self._speak(element)
        self._flush()

    def _speak(self, element: Element) -> None:
        is_speech = element.tag in ("said", "q", "sp") or element.get("who")
        voice = voice_of(element, self._cast) if is_speech else None
        if voice is None:
            self._content(element)
            return
        if voice.speaker is None and (earlier := element.get("prev")):
            voice = self._voices.get(earlier.removeprefix("#"), voice)
        self._voices[id_of(element)] = voice
        self._builder.open(voice)
        self._content(element)
        self._builder.close()

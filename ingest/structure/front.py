"""The stretch before a first chapter: title page, dedication, preface, and sometimes story."""

import re
from dataclasses import dataclass

from ingest.document import Matter
from ingest.structure.candidates import (
    OPENING_QUOTES,
    is_heading_list,
    is_prose,
    is_title_block,
    is_verse,
)
from ingest.structure.letter_formulas import read_salutation
from ingest.structure.outline import Heading, Outline
from ingest.structure.subtitles import is_first_date
from ingest.structure.wording import is_title_like, plain_words

LONGEST_STRAY_PREFACE_WORDS = 2500
_LONGEST_TITLE_PAGES_WORDS = 1000
_LONGEST_MOTTO_WORDS = 400

IMPRINT = re.compile(
    r"\b(?:printed (?:by|in|at|for)|printers?|press\b|publishers?\b|published|copyright|"
    r"all rights reserved|edition|e-?text|e-?book|transcri\w+|illustrated by|translated by)|"
    r"https?:|www\.",
    re.IGNORECASE,
)
_SALES_TALK = re.compile(
    r"\b(?:(?:\d+mo|[48]vo|cloth|price|post-?paid|author of|publishers?)\b|vols\.|\ds\. \dd\.)|"
    r"\$\d",
    re.IGNORECASE,
)
_DEDICATION = re.compile(
    r"(?:to|for|in memory of)\b|.{0,200}\b(?:dedicated?|inscribed)\b", re.IGNORECASE
)
_BOOK_TALK = re.compile(
    r"\b(?:author|book|novel|edition|reader|volume|tale|story|chapter|narrative|writer|page)s?\b"
)
_FEWEST_SCENE_CHARS = 3000
_BYLINE = re.compile(r"(?i:by)\b(?! [a-z])")


def is_advertisement(outline: Outline, indexes: list[int]) -> bool:
    """Whether the blocks are thick with prices, bindings and the like."""
    texts = [outline.blocks[index].text[:2000] for index in indexes[:100]]
    if sum(map(is_prose, texts)) > 0.8 * len(texts):
        return False
    text = " ".join(texts)
    return len(_SALES_TALK.findall(text)) >= max(3, len(text) / 500)


def is_dialogue(texts: list[str]) -> bool:
    speeches = sum(text.startswith(OPENING_QUOTES) for text in texts)
    return speeches > max(2, len(texts) / 4)


def is_narrative(texts: list[str]) -> bool:
    """Whether the paragraphs go on at length and hardly speak of the book at all."""
    text = " ".join(texts)
    return len(text) > _FEWEST_SCENE_CHARS and len(_BOOK_TALK.findall(text)) < len(text) / 4000


@dataclass(slots=True)
class FrontReader:
    """Reads front matter one passage at a time, a passage being a title and what is under it."""

    outline: Outline
    book_titles: set[str]
    known_titles: set[int]  # blocks that start a passage however they are set
    least_words: float  # of prose, for a passage to be story

    def omit(self, start: int, end: int) -> list[Heading]:
        """Set aside all but story, and return the headings of that story."""
        headings: list[Heading] = []
        previous: Matter | None = None
        is_in_story = False
        for passage in self._passages(start, end):
            first = passage[0]
            is_titled = is_title_block(self.outline.blocks[first])
            kind = self._kind(passage, previous)
            if is_in_story and not is_titled and first not in self.outline.matter_headings:
                continue
            is_in_story = kind is None
            # A signature under a preface does not end it.
            if not (previous == "preface" and kind == "title page") or self._is_book_title(first):
                previous = kind
            if kind:
                self.outline.omit(first, passage[-1] + 1, kind)
            elif is_titled and not self._is_book_title(first):
                headings.append(Heading(first, first + 1))
            else:
                opening = self._omit_title_lines(passage)
                headings.append(Heading(opening, opening))
        return headings

    def omit_before_undivided_story(self) -> int:
        """With no chapter to show where the story starts, set aside only what is evident."""
        outline = self.outline
        least_words = max(1, min(40, outline.word_count / 100))
        allowance = float(_LONGEST_TITLE_PAGES_WORDS)
        for passage in self._passages(0, len(outline.blocks)):
            first, end = passage[0], passage[-1] + 1
            kind = outline.matter_headings.get(first)
            if not kind:
                allowance -= outline.words_between(first, end)
            is_evident = kind or (allowance > 0 and self._prose_words(passage) < least_words)
            if not is_evident or outline.words_between(0, end) >= outline.word_count / 3:
                return self._omit_title_lines(passage)
            outline.omit(first, end, kind or "title page")
        return 0

    def _passages(self, start: int, end: int) -> list[list[int]]:
        passages: list[list[int]] = []
        for index in self.outline.story_indexes(start, end):
            if not passages or self._starts_passage(index, passages[-1]):
                passages.append([])
            passages[-1].append(index)
        return passages

    def _starts_passage(self, index: int, passage: list[int]) -> bool:
        outline = self.outline
        previous = passage[-1]
        if index in outline.matter_headings or "contents" in outline.matter[previous:index]:
            return True
        if previous in outline.matter_headings:
            return False
        if not is_title_block(outline.blocks[index]):
            return outline.prominence(index) >= 3 and len(passage) > 1
        least = 3 if is_title_block(outline.blocks[previous]) else 2
        is_dedication = outline.blocks[index].text.startswith(("TO ", "To "))
        is_known = index in self.known_titles or self._is_book_title(index) or is_dedication
        return is_known or outline.prominence(index) >= least

    def _is_book_title(self, index: int) -> bool:
        return short_title(self.outline.blocks[index].text[:100]) in self.book_titles

    def _is_story_text(self, index: int) -> bool:
        block = self.outline.blocks[index]
        text = block.text
        is_imprint = len(text) < 600 and IMPRINT.search(text)
        is_bracketed = text[0] == "[" and text[-1] == "]"
        return is_prose(text) and not (is_verse(block) or is_imprint or is_bracketed)

    def _prose_words(self, passage: list[int]) -> float:
        """Words of prose; past a length that no title page has, all the words."""
        words = self.outline.words_between(passage[0], passage[-1] + 1)
        if words > _LONGEST_TITLE_PAGES_WORDS:
            return words
        prose = filter(self._is_story_text, passage)
        return sum(self.outline.words_between(index, index + 1) for index in prose)

    def _omit_title_lines(self, passage: list[int]) -> int:
        """Set aside the title, the author's name and the imprint; return the block after them."""
        opening = next((i for i in passage[:30] if not self._is_title_line(i)), passage[0])
        if opening > passage[0] and is_first_date(self.outline, opening - 1, set()):
            opening -= 1
        self.outline.omit(passage[0], opening, "title page")
        return opening

    def _is_title_line(self, index: int) -> bool:
        block = self.outline.blocks[index]
        text = block.text
        if len(text) > 200:
            return False
        is_imprint = IMPRINT.search(text) and (not is_prose(text) or re.search(r"\d{4}", text))
        is_byline = len(text) < 60 and _BYLINE.match(text)
        is_exclaimed = text[-1] in "?!" and not text.isupper() and index > 0
        return bool(is_imprint or is_byline or (is_title_block(block) and not is_exclaimed))

    def _is_opening_scene(self, passage: list[int]) -> bool:
        """Whether an "Introduction" tells the story, and hardly speaks of the book at all."""
        title, *texts = (self.outline.blocks[index].text for index in passage)
        return plain_words(title) == "introduction" and is_narrative(texts)

    def _unheaded_kind(self, passage: list[int], *, is_titled: bool) -> Matter | None:
        """A preface speaks of the book, and a motto is signed or short. A scene has dialogue."""
        outline = self.outline
        texts = [outline.blocks[index].text for index in passage]
        words = outline.words_between(passage[0], passage[-1] + 1)
        if words > min(LONGEST_STRAY_PREFACE_WORDS, outline.word_count / 10) or is_dialogue(texts):
            return None
        text = " ".join(texts)
        if len(_BOOK_TALK.findall(text)) >= max(3, len(text) / 600):
            return "preface"
        if is_titled and not IMPRINT.search(texts[0]):
            return None
        is_signed = len(texts[-1]) < 60 and is_title_like(texts[-1])
        most = _LONGEST_TITLE_PAGES_WORDS if is_signed else _LONGEST_MOTTO_WORDS
        is_letter = any(read_salutation(one) for one in texts[:4])
        is_motto = words < min(most, outline.word_count / 50) and not is_letter
        return "epigraph" if is_motto else None

    def _kind(self, passage: list[int], previous: Matter | None) -> Matter | None:
        outline, first = self.outline, passage[0]
        if kind := outline.matter_headings.get(first):
            return None if self._is_opening_scene(passage) else kind
        if is_advertisement(outline, passage):
            return "advertisement"
        text = outline.blocks[first].text
        is_book_title = self._is_book_title(first)
        is_titled = is_title_block(outline.blocks[first]) and not is_book_title
        is_slight = self._prose_words(passage) < max(self.least_words, 1)
        if outline.words_between(first, passage[-1] + 1) < LONGEST_STRAY_PREFACE_WORDS:
            if _DEDICATION.match(text) and not is_book_title and (is_titled or is_slight):
                return "dedication"
            if previous == "preface" and is_titled and not is_slight:
                return "preface"
        if not is_slight:
            return self._unheaded_kind(passage, is_titled=is_titled)
        is_after_contents = (
            not (is_book_title or is_titled) and outline.matter[first - 1] == "contents"
        )
        if is_after_contents or is_heading_list(outline.blocks[first]):
            return "contents"
        is_motto = not (is_titled or is_book_title or IMPRINT.search(text)) and len(text) > 40
        return "epigraph" if is_motto else "title page"


def short_title(title: str) -> str:
    """A title without its subtitle, for comparing."""
    return plain_words(re.split(r"[;:,]", title, maxsplit=1)[0])

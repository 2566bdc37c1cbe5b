"""Letters and diary entries among a book's paragraphs."""

import re
from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from ingest.book import Book, Letter
from ingest.document import MarkedLetter
from ingest.structure.correspondents import complete_names
from ingest.structure.dates import is_date_line, starts_with_date
from ingest.structure.labels import read_label
from ingest.structure.letter_formulas import is_left_open, read_salutation, read_signature
from ingest.structure.letter_headers import (
    SAME,
    Header,
    is_other_document,
    read_header,
    read_title_header,
)
from ingest.structure.marked_letters import merge_marked

_LONGEST_HEADER = 200
_MOST_QUOTED_PARAGRAPHS = 40
_FEWEST_BARE_DATES = 5
_MOST_PARAGRAPHS_AN_ENTRY = 25  # on average, where only dates head the entries
_MAY_BE_HEADER = re.compile(
    r" (?:to|TO|à) |(?i:journal|diary|memorandum|in continuation|^log of|^letter|^note|^telegram)"
)
_POSTSCRIPT = re.compile(r"\W?(?:(?:P\. ?)+S\b|N\. ?B\b|(?i:postscript))")
_RUN_IN_HEADER = re.compile(r"[A-Z][A-Z.,' ]{8,120}\b")
_MAY_SALUTE = re.compile(r"\W?(?:my |dear|hono|sir|madam)", re.IGNORECASE)
_HAS_DIGIT_OR_DAY = re.compile(r"\d|day|DAY")
_SPEECH = re.compile(r"[\"“«»„]|(?:^| )['‘][A-Z]")
_YOU = re.compile(r"\b(?:you|your|vous|du|dir|dich)\b")


class _Opening(NamedTuple):
    header_place: int
    text_place: int
    header: Header | None  # None where only dates and greetings can show letters


def find_letters(book: Book, marks: Sequence[MarkedLetter | None]) -> list[Letter]:
    """Take letters from the markup, and from headers wherever the markup names no writer."""
    texts = [paragraph.text for paragraph in book.paragraphs]
    dated = {
        place
        for place, text in enumerate(texts)
        if _HAS_DIGIT_OR_DAY.search(text, 0, 45) and (is_date_line(text) or starts_with_date(text))
    }
    headings = {o.after_paragraph_no: o.text for o in book.omissions if o.kind == "heading"}
    letters: list[Letter] = []
    for chapter_no, group in groupby(
        range(len(texts)), key=lambda p: book.paragraphs[p].chapter_no
    ):
        places = list(group)
        title = book.chapters[chapter_no - 1].title or ""
        _read_chapter(texts, range(places[0], places[-1] + 1), title, dated, headings, letters)
    return complete_names(merge_marked(letters, marks, texts, dated), book)


def _read_chapter(
    texts: list[str],
    places: range,
    title: str,
    dated: set[int],
    headings: dict[int, str],
    letters: list[Letter],
) -> None:
    label = read_label(title)
    is_letter = label is not None and label.kind == "letter"
    own = read_title_header(title, is_expected=is_letter)
    if (
        own
        and not is_letter
        and own.kind == "letter"
        and not _opens_as_letter(texts, places.start, dated)
    ):
        own = None
    if is_letter and not own and (run_in := _RUN_IN_HEADER.match(texts[places.start])):
        own = read_header(run_in[0], is_expected=True)
    own = own or (Header("letter") if is_letter else None)

    outer = own if is_letter else None  # what goes on after a letter that is copied into it
    openings = _openings(texts, places, own, headings, is_letter=is_letter)
    ends = [*(opening.header_place for opening in openings[1:]), places.stop]
    for (_, start, header), end in zip(openings, ends, strict=True):
        if start >= end:
            continue
        if header is None:
            letters += _unheaded(texts, range(start, end), dated)
            outer = None
        elif header.kind == "diary":
            letters += _entries(range(start, end), dated, header)
            outer = header
        else:
            is_whole = start <= places.start + 1 and own is not None
            signed_end, signer = _signed(texts, range(start, end), from_end=is_whole)
            stop = end if is_whole or not signer else signed_end
            letters.append(_resolved(header, letters, start, stop, signer))
            if is_whole and is_letter:
                outer = Header("letter", letters[-1].writer, letters[-1].recipient)
            elif stop < end and outer and outer.kind == "diary":
                letters += _entries(range(stop, end), dated, outer)
            elif stop < end and outer and outer.writer not in (None, SAME):
                letters.append(Letter("letter", stop + 1, end, outer.writer, outer.recipient))


def _openings(
    texts: list[str],
    places: range,
    own: Header | None,
    headings: dict[int, str],
    *,
    is_letter: bool,
) -> list[_Opening]:
    """Where each document in a chapter starts."""
    openings = [_Opening(places.start, places.start, own)]
    for place in places:
        # A subsection's heading is not a paragraph, but may be a header all the same.
        for text, start in ((headings.get(place), place), (texts[place], place + 1)):
            if not text or len(text) >= _LONGEST_HEADER or text[-1] in "?!" or start not in places:
                continue
            if is_other_document(text):
                openings.append(_Opening(place, start, None))
            elif text[-1] not in "\"”’'" and _MAY_BE_HEADER.search(text):
                header = read_header(text, is_expected=is_letter and place == places.start)
                if header:
                    openings.append(_Opening(place, start, header))
    return openings


def _opens_as_letter(texts: list[str], start: int, dated: set[int]) -> bool:
    """Whether a chapter starts with a date, a greeting or words to "you" outside speech."""
    return any(
        place in dated or read_salutation(text) or (text[0].isalpha() and _YOU.search(text, 0, 300))
        for place, text in enumerate(texts[start : start + 3], start=start)
    )


def _resolved(
    header: Header, earlier: list[Letter], start: int, stop: int, signer: str | None
) -> Letter:
    """Fill in what "the same", "in continuation" and "in answer" leave to the letter before."""
    writer, recipient = header.writer, header.recipient
    recent = [letter for letter in earlier[:-30:-1] if letter.kind == "letter"]
    if header.follows == "continuation" and writer not in (None, SAME):
        recent = [letter for letter in recent if _is_by(letter, writer)] or recent
    last_writer, last_recipient = (
        (recent[0].writer, recent[0].recipient) if recent else (None, None)
    )
    if header.follows == "answer":
        writer, recipient = writer or last_recipient, recipient or last_writer
    elif header.follows == "continuation":
        is_same = not writer or (recent and _is_by(recent[0], writer))
        writer, recipient = SAME if is_same else writer, recipient or SAME
    writer = last_writer if writer == SAME else writer
    recipient = last_recipient if recipient == SAME else recipient
    if not writer and signer:
        return Letter("letter", start + 1, stop, signer, recipient, "signature")
    return Letter("letter", start + 1, stop, writer, recipient)


def _is_by(letter: Letter, name: str | None) -> bool:
    """Whether the name is the writer's, or the end of it."""
    return f" {letter.writer}".endswith(f" {name}")


def _signed(texts: list[str], places: range, *, from_end: bool = False) -> tuple[int, str | None]:
    """Where a signature ends the letter, and the name in it."""
    for place in reversed(places[1:][-3:]) if from_end else places[1:]:
        if name := read_signature(texts[place], texts[place - 1]):
            return _past_postscripts(texts, range(place + 1, places.stop)), name
    return places.stop, None


def _past_postscripts(texts: list[str], places: range) -> int:
    """Where a letter ends, given the paragraphs after its signature."""
    for place in places:
        is_still_quoted = is_left_open(texts[place - 1]) and texts[place][0] == texts[place - 1][0]
        if not (is_still_quoted or _POSTSCRIPT.match(texts[place])):
            return place
    return places.stop


def _entries(places: range, dated: set[int], header: Header) -> list[Letter]:
    starts = [places.start, *(p for p in places[1:] if p in dated)]
    return [
        Letter(header.kind, start + 1, end, header.writer)
        for start, end in pairwise([*starts, places.stop])
    ]


def _unheaded(texts: list[str], places: range, dated: set[int]) -> list[Letter]:
    """Entries headed only by dates, or else letters known by their greeting and signature."""
    greetings = {
        place: header
        for place in places
        if _MAY_SALUTE.match(texts[place]) and (header := read_salutation(texts[place]))
    }
    dates = _entry_dates(places, dated)
    span = range(dates[0] if dates else places.stop, places.stop)
    before = {place: header for place, header in greetings.items() if place < span.start}
    letters = _greeted(texts, before, span.start)
    if not dates:
        return letters
    if len(greetings) - len(before) < len(dates) / 2 and not _is_addressed(texts, span):
        return letters + _entries(span, dated, Header("diary"))
    for letter in _entries(span, dated, Header("letter")):
        own = range(letter.first_paragraph_no - 1, letter.last_paragraph_no)
        recipient = next((greetings[p].recipient for p in own[:3] if p in greetings), None)
        _, signer = _signed(texts, own, from_end=True)
        letters.append(
            _resolved(Header("letter", None, recipient), [], own.start, own.stop, signer)
        )
    return letters


def _entry_dates(places: range, dated: set[int]) -> list[int]:
    """The dates that head entries, throughout the paragraphs or from some point to their end."""
    dates = [place for place in places if place in dated]
    if len(dates) * _MOST_PARAGRAPHS_AN_ENTRY < len(places):
        close = (a for a, b in pairwise(dates) if b - a <= _MOST_PARAGRAPHS_AN_ENTRY)
        places = range(next(close, places.stop), places.stop)
        dates = [place for place in dates if place in places]
    is_enough = len(dates) >= max(_FEWEST_BARE_DATES, len(places) / _MOST_PARAGRAPHS_AN_ENTRY)
    return dates if is_enough else []


def _is_addressed(texts: list[str], places: range) -> bool:
    """Whether the writer often says "you", other than in dialogue."""
    sample = " ".join(texts[p][:2000] for p in places[:300] if not _SPEECH.search(texts[p]))
    return len(_YOU.findall(sample)) > len(sample) / 1500


def _greeted(texts: list[str], greetings: dict[int, Header], stop: int) -> list[Letter]:
    letters = []
    for place, limit in pairwise([*greetings, stop]):
        end, signer = _signed(texts, range(place, min(limit, place + _MOST_QUOTED_PARAGRAPHS)))
        if signer:
            letters.append(_resolved(greetings[place], [], place, end, signer))
    return letters

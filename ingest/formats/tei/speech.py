"""From the extent of a `said`, `q` or `sp` to the words that are really spoken.

Editions differ on whether quotation marks, and even "said Bernard", go inside the element.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from ingest.document import MarkedSpeech
from ingest.formats.dash_tags import spoken_ranges
from ingest.formats.safe_xml import Element
from ingest.formats.tei.elements import DIVISIONS, text_of, type_of
from ingest.formats.tei.names import from_label
from ingest.formats.tei.people import Cast, is_narrator
from ingest.forms_of_address import SHORT_TITLES

DASHES = ("—", "―", "–", "--", "- ")

_NOT_SPOKEN = {
    *("thought", "written", "socalled", "foreign", "distinct", "term", "emph", "mentioned"),
    *("title", "letter", "narration", "narrative", "indirect", "freeindirect", "fid"),
}
# For each opening mark: what closes it, and what opens it again. An apostrophe does neither.
_SINGLE_CLOSE = r"(?<=[^\w\s]){0}(?!\w)|{0}(?=\W{{0,3}}$)"
_MARKS = {
    mark: (re.compile(closing), re.compile(opening))
    for mark, closing, opening in [
        ("“", r'”|(?<=\S)"(?!\w)', r'“|(?<!\w)"(?=\w)'),
        ('"', '["”]', '["“]'),
        ("„", "[“”]", "„"),
        ("”", "”", "”"),
        ("«", "»", "«"),
        ("»", "«", "»"),
        ("‹", "›", "‹"),
        ("›", "‹", "›"),
        ("‚", "‘", "‚"),
        ("‘", _SINGLE_CLOSE.format("’"), "‘"),
        ("'", _SINGLE_CLOSE.format("'"), r"(?<!\w)'(?=\w)"),
    ]
}
_ELISION = re.compile(r"'(?:t(?:is|was|were|will|would)|em)\b", re.IGNORECASE)
_VERB = (
    r"(?:said|says|asked|cried|answered|replied|exclaimed|whispered|murmured|muttered|shouted"
    r"|added|continued|repeated)\b"
)
_TITLE = "|".join(SHORT_TITLES)
_SUBJECT = rf"(?:he|she|(?:the|his|her) \w+|(?:(?:{_TITLE})\.? |uncle )?[A-Z][\w’']+(?: [A-Z]\w+)?)"
_SHORT_TAG = re.compile(rf" (?:{_VERB} {_SUBJECT}|{_SUBJECT} {_VERB})(?: \w+ly)?[.,;:] ")
_VERB_BEFORE = re.compile(rf"\b{_VERB} $")
_VERB_AFTER = re.compile(rf",? (?:\w+ )?{_VERB}")
_LONGEST_PHRASE = 8


@dataclass(frozen=True, slots=True)
class Voice:
    speaker: str | None
    addressees: tuple[str, ...]
    # "quoted": a bare `q`, which may be a title. "narrated": speech only inside quotation marks.
    claim: Literal["spoken", "quoted", "narrated"]


def voice_of(element: Element, cast: Cast) -> Voice | None:
    """None where the markup itself says that nothing is said aloud."""
    manner = [element.get(name, "").lower() for name in ("direct", "aloud")]
    if {"false", "0", "n", "no"}.intersection(manner) or type_of(element) in _NOT_SPOKEN:
        return None
    if len(element) and next(element.iterchildren("head", *DIVISIONS), None) is not None:
        return None  # whole chapters, marked with their teller
    who = element.get("who", "")
    speaker = cast.name(who)
    if not who and element.tag == "sp":
        speaker = from_label(text_of(element.find("speaker"))) or None
    addressees = cast.names(element.get("toWhom") or element.get("towhom"))
    if element.tag == "said" and (is_narrator(who) or is_narrator(speaker or "")):
        is_aloud = "true" in manner or addressees
        return Voice(speaker, addressees, "spoken" if is_aloud else "narrated")
    is_bare = element.tag == "q" and not who and not element.get("type")
    return Voice(speaker, addressees, "quoted" if is_bare else "spoken")


def find_speech(
    text: str, spans: list[tuple[int, int, Voice]], *, goes_on: bool
) -> tuple[MarkedSpeech, ...]:
    """The spoken parts of a block's spans, which come outer before inner.

    `goes_on` says that the last span continues in the next block.
    """
    found = [
        MarkedSpeech(start, end, voice.speaker, voice.addressees)
        for span_start, span_end, voice in spans
        for start, end in _spoken_parts(text, span_start, span_end, voice, goes_on=goes_on)
    ]
    found.sort(key=lambda speech: (speech.start, -speech.end))
    nested: list[MarkedSpeech] = []
    ends: list[int] = []
    for speech in found:
        while ends and ends[-1] <= speech.start:
            ends.pop()
        is_repeat = nested and (nested[-1].start, nested[-1].end) == (speech.start, speech.end)
        if is_repeat:  # as in <said><q>…</q></said>
            nested[-1] = nested[-1] if nested[-1].speaker else speech
        elif not ends or speech.end <= ends[-1]:
            nested.append(speech)
            ends.append(speech.end)
    return tuple(nested)


def _spoken_parts(
    text: str, start: int, end: int, voice: Voice, *, goes_on: bool
) -> Iterator[tuple[int, int]]:
    if voice.claim == "quoted" and _is_mention(text, start, end):
        return
    mark = text[start]
    goes_on = goes_on and end == len(text) and voice.claim != "narrated"
    is_inside_marks = start > 0 and text[start - 1] in "“‘„"
    if mark in _MARKS and not is_inside_marks and not _ELISION.match(text, start):
        parts = _between_marks(text, start + 1, end, mark, goes_on=goes_on)
    elif voice.claim == "narrated":
        return
    elif text.startswith(DASHES, start):
        parts = spoken_ranges(text, start + (2 if mark == "-" else 1), end)
    elif text.count("”", start, end) > text.count("“", start, end):
        # It was opened in an earlier paragraph.
        parts = _between_marks(text, start, end, "“", goes_on=goes_on)
    else:
        parts = iter([(start, end)])
    for first, last in parts:
        part = text[first:last]
        if any(map(str.isalnum, part)):
            yield last - len(part.lstrip()), first + len(part.rstrip())


def _between_marks(
    text: str, start: int, end: int, mark: str, *, goes_on: bool
) -> Iterator[tuple[int, int]]:
    closing, opening = _MARKS[mark]
    while close := closing.search(text, start, end):
        yield start, close.start()
        reopen = opening.search(text, close.end(), end)
        # Speech that closes again, or runs on, must have resumed: its opening mark is missing.
        closes_again = closing.search(text, close.end(), reopen.start() if reopen else end)
        if closes_again or (goes_on and not reopen):
            limit = closes_again.start() if closes_again else end
            reopen = _SHORT_TAG.match(text, close.end(), limit) or reopen
        if not reopen:
            return
        start = reopen.end()
    yield start, end


def _is_mention(text: str, start: int, end: int) -> bool:
    """Whether a quoted phrase is part of the sentence around it, as a title or nickname is."""
    phrase = text[start:end].strip("“”‘’\"'")
    before = text[max(0, start - 20) : start]
    is_short = phrase.count(" ") < _LONGEST_PHRASE
    if phrase.endswith(("!", "?")) or _VERB_BEFORE.search(before):
        return False
    if re.search(r"\w [“‘\"']?$", before):
        return is_short or phrase[:1].islower()
    runs_on = phrase[-1:].isalnum() and re.match(r"[”’\"']?,? [a-z]", text[end : end + 4])
    return bool(is_short and runs_on and not _VERB_AFTER.match(text, end))

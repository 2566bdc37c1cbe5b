"""The line over a letter or diary that says who wrote it, and to whom."""

import re
from dataclasses import dataclass
from typing import Literal

from ingest.forms_of_address import SHORT_TITLES
from ingest.structure.dates import DATE, is_date_line
from ingest.structure.labels import read_label
from ingest.structure.wording import is_title_like, title_case

SAME = "the same"  # stands for a name until the letter before is known

TIME_OF_DAY = r"(?:day|morning|afternoon|evening|night|date|jour|soir)"
_SAME = re.compile(rf"(?:(?:the )?same|(?:l[ae]|[ad]u) même)\b(?! {TIME_OF_DAY}\b)", re.IGNORECASE)
# The commas that do not end a name: "Lee, Sons and Cole", "Lee, Gray & Co.", "Tom Lee, Jun.".
_WHOLE_NAME = re.compile(
    r"[^,]*(?:(?:, [\w'’]+){1,2},? (?:&|and) [^,]*|, (?:jun|sen)(?:ior)?\b|, [js]r\b)?",
    re.IGNORECASE,
)
_PLACE_WORD = re.compile(r"[A-Z][^A-Z]*[a-z]|\d")
_MOST_WORDS_A_NAME = 7

_AFTER_NAMES = re.compile(
    rf"[\[(]|\b{DATE}|\b(?:in (?:continuation|answer|reply)|continued)\b|--|—", re.IGNORECASE
)
_LETTER_WORD = re.compile(
    r"(?:(?:copy|extract|translation) (?:of|from) |in )?(?:an? )?"
    r"(?:letter|note|telegram|memorandum|report(?= from .* to ))"
    r"(?: \(.{1,20}\))?(?:,| from|:| (?:left |written )?by) ",
    re.IGNORECASE,
)
_NARRATIVE = re.compile(r"^\w+ narrative\W+", re.IGNORECASE)
_CONTINUATION = re.compile(r"[A-Z][\w. ]{2,30}, in continuation\W*")
_DICTATED = re.compile(r"\b(?:spoken|written|kept|continued) by ([\w. -]{2,40})", re.IGNORECASE)
_OTHER_DOCUMENT = re.compile(
    r"(?:(?:cutting|clipping|extract) from |the editor to the reader)"
    rf"|\W?the (?:\w+ ){{0,3}}(?:gazette|times|news|chronicle|herald|post|telegraph)\W+{DATE}",
    re.IGNORECASE,
)
_TO = re.compile(r"(?:^|,? )(?:to|à|(?-i:an)) ", re.IGNORECASE)
_FOLLOWS = re.compile(r"\bin (continuation|answer|reply)\b", re.IGNORECASE)
_DIARY = re.compile(
    r"(?:(?:extracts?|extracted) )?(?:from )?(?:(?P<owner>[\w. -]{2,40})['’]s (?:\w+ )?"
    r"(?:journal|diary|memorandum)|(?:the )?(?:journal|diary) of (?P<author>[\w. -]{2,40}))\b"
    r"(?:\W*$|\W*continued\W*$|,|\.? \()",
    re.IGNORECASE,
)
_ADDRESS = "|".join(SHORT_TITLES) + (
    "|miss|sir|lady|lord|colonel|captain|madame?|monsieur|count|countess|marquise?|vicomte"
    "|comtesse|chevalier"
)
_HAS_ADDRESS = re.compile(rf"\b(?:{_ADDRESS}|esq|the same)\b", re.IGNORECASE)
_ABBREVIATION = re.compile(
    rf"(?:{_ADDRESS}|st|\w{{1,2}}|jas|arab|alex|wm|geo|thos|edw|chas|robt|richd|benj|saml|eliz)\.",
    re.IGNORECASE,
)
_NOT_A_NAME = re.compile(r"(?:an?|the|my|our|his|her|i) ", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Header:
    kind: Literal["letter", "diary"]
    writer: str | None = None
    recipient: str | None = None
    follows: Literal["continuation", "answer"] | None = None


def is_other_document(text: str) -> bool:
    """Whether the text heads a newspaper cutting or the like, and so ends a letter or diary."""
    return bool(_OTHER_DOCUMENT.match(text)) and is_title_like(text)


def read_header(text: str, *, is_expected: bool = False) -> Header | None:
    """Read a line such as "Miss Gray to Mr. Lee, May 3" or "Anne Gray's Journal".

    Where a header is expected, under a letter's number, less evidence will do.
    """
    if text[:7].lower() == "log of " and is_title_like(text):
        return Header("diary")
    if diary := _DIARY.match(text):
        dictated = _DICTATED.search(text)
        owner = dictated[1] if dictated else diary["owner"] or diary["author"]
        return Header("diary", read_name(owner)) if is_title_like(owner) else None
    announced = _LETTER_WORD.match(text)
    if not (is_expected or announced or is_title_like(text) or _CONTINUATION.fullmatch(text)):
        return None
    names = text[announced.end() :] if announced else re.sub(r"^(?:From|FROM) ", "", text)
    if announced and is_date_line(names) and not _TO.search(names):
        return Header("letter")
    names = _AFTER_NAMES.split(names, maxsplit=1)[0]
    sides = _TO.split(names, maxsplit=1)
    writer, recipient = read_name(sides[0]), read_name(sides[1]) if len(sides) > 1 else None
    if follows := _FOLLOWS.search(text):
        if writer or is_expected:
            is_more = follows[1].lower() == "continuation"
            return Header("letter", writer, recipient, "continuation" if is_more else "answer")
        return None
    if writer and recipient and (is_expected or announced or _are_people(writer, recipient)):
        return Header("letter", writer, recipient)
    if is_expected and recipient and not sides[0]:
        return Header("letter", None, recipient)
    if writer and len(sides) == 1 and (announced or (is_expected and text[:5].lower() == "from ")):
        return Header("letter", writer)
    return None


def _are_people(writer: str, recipient: str) -> bool:
    """Whether "X to Y" joins two people, unlike "A Visit to Mr. Lee" or "Mr. Lee Goes to Sea"."""
    if _HAS_ADDRESS.match(writer):
        return bool(_HAS_ADDRESS.search(recipient)) or writer.count(" ") < 2
    is_full_name = writer.count(" ") == 1 and not _NOT_A_NAME.match(writer)
    return is_full_name and bool(_HAS_ADDRESS.match(recipient))


def read_name(text: str) -> str | None:
    """The name at the start of the text, without the place that may follow it."""
    text = text.strip(" .,:")
    if _SAME.match(text):
        return SAME
    words: list[str] = []
    whole = _WHOLE_NAME.match(text)
    for word in whole[0].split() if whole else ():
        is_after_capitals = words and words[-1].isupper() and len(words[-1]) > 3
        if word.lower() in ("in", "at") or (is_after_capitals and _PLACE_WORD.match(word)):
            break
        words.append(word)
        if word.endswith(".") and not _ABBREVIATION.fullmatch(word):
            break
    name = " ".join(words).rstrip(".")
    if not name[:1].isalpha() or len(words) > _MOST_WORDS_A_NAME or not is_title_like(name):
        return None
    stop = "." if re.search(r"\b(?:\w|co|jun|sen|[js]r)$", name, re.IGNORECASE) else ""
    return re.sub(r"^[Tt]he (?=Rev|Hon|Right)", "", title_case(name + stop))


def read_title_header(title: str, *, is_expected: bool) -> Header | None:
    """Read a chapter's title as a header, past its number."""
    label = read_label(title)
    text = re.sub(r"^\[.{0,80}?\] *", "", label.title) if label else title
    text = _NARRATIVE.sub("", text)
    return read_header(text, is_expected=is_expected) if text else None

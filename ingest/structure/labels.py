"""The kind and number that a heading starts with, such as "Chapter IV", wherever it stands."""

import re
from dataclasses import dataclass
from typing import Literal, NamedTuple

from ingest.structure.numerals import NumberStyle, is_number_word, read_number
from ingest.structure.wording import WORD, fold, is_title_like

# An "extra" is a prologue or the like: story, but outside the numbering.
LabelKind = Literal["group", "chapter", "letter", "story", "section", "numeral", "extra"]

_WORDS: dict[LabelKind, str] = {
    "chapter": "chapter chap ch stave canto fytte chapitre kapitel capitel capitulo capitolo cap "
    "hoofdstuk",
    "letter": "letter lettre brief carta lettera",
    "story": "adventure story tale episode sketch novella conte",
    "section": "section sect scene abschnitt",
    "group": "volume vol book part phase period epoch narrative act tome livre partie band buch "
    "teil theil tomo libro parte",
}
_KINDS = {word: kind for kind, words in _WORDS.items() for word in words.split()}
# "Second Part" is a label, but "The Second Letter" is a title.
_FOLLOW_ORDINALS = frozenset([*_WORDS["chapter"].split(), *_WORDS["group"].split(), "brief"])
_FOLLOW_DIGITS = frozenset({"kapitel", "capitel", "buch", "teil", "theil", "brief"})
VOLUME_WORDS = frozenset({"volume", "vol", "tome", "tomo", "band"})

_SEPARATORS = " .:,;-—–)]~*"
_EXTRAS = (
    "prologue|epilogue|prelude|interlude|finale|conclusion|induction|proem|l ?envoi|"
    "introductory(?: chapter)?|(?:concluding|last|final|preliminary) chapter|"
    "prolog|epilog|prologo|epilogo|conclusione|schluss|nachspiel|vorspiel"
)
_EXTRA = re.compile(rf"(?:(?:the|an?) )?(?:{_EXTRAS})\b")
_EXTRA_WORDS = frozenset(WORD.findall(_EXTRAS))
_FIRST_WORDS = re.compile(r"[\[(—–§#* -]*(?:(?:THE|The|AN?|An) )?([^\W_]+)")


@dataclass(frozen=True, slots=True)
class Label:
    kind: LabelKind
    word: str = ""  # "chapter", "book"
    number: int | None = None
    style: NumberStyle | None = None
    title: str = ""  # the words after the number


def may_be_label(text: str) -> bool:
    """A quick test of the first word, so that few paragraphs are read closely."""
    match = _FIRST_WORDS.match(text)
    if not match:
        return False
    word = fold(match[1]) or "?"
    if word in _KINDS or word in _EXTRA_WORDS or word[0].isdigit():
        return True
    if word == "i" and text[1:3].islower():
        return False
    return is_number_word(word) or not word.strip("ivxlc") or word.startswith("cha")


def read_label(text: str) -> Label | None:
    """Read the start of a heading, such as "Book the First: Sowing" or "XII. The Ball"."""
    words = list(WORD.finditer(text, 0, 70))[:7]
    if not words or text[: words[0].start()].strip(" [(—–-§#*"):
        return None
    names = [fold(word[0]) for word in words]
    if names[0] in _KINDS and len(words) > 1:
        found = _number_at(words, 2 if names[1] in ("the", "no") and len(words) > 2 else 1)
        return _label(_KINDS[names[0]], names[0], found, words[found.last]) if found else None
    if extra := _EXTRA.match(" ".join(names)):
        rest = text[words[extra[0].count(" ")].end() :].lstrip()
        is_whole = not rest or rest[0] in _SEPARATORS
        return Label("extra", extra[0], title=rest.lstrip(_SEPARATORS)) if is_whole else None

    first = 1 if names[0] == "the" and len(words) > 2 else 0
    found = _number_at(words, first)
    if not found:
        return None
    word = "".join(names[found.last + 1 : found.last + 2])
    if word in _FOLLOW_ORDINALS and (found.style == "word" or word in _FOLLOW_DIGITS):
        label = _label(_KINDS[word], word, found, words[found.last + 1])
        # "One Act" and "The First Part of the Way" are titles.
        is_title = names[first] in ("one", "two", "three") or _runs_on(words[found.last + 1])
        return None if is_title else label
    label = None if first else _label("numeral", "", found, words[found.last])
    if label and found.style != "arabic" and _runs_on(words[found.last]):
        # "Two Gallants" and "I went" have no number, but "XII The Ball" has.
        return label if found.style == "roman" and is_title_like(label.title) else None
    return label


class _Found(NamedTuple):
    value: int
    style: NumberStyle
    last: int  # which word ends the number


def _number_at(words: list[re.Match[str]], first: int) -> _Found | None:
    text = words[first].string
    for last in range(min(first + 4, len(words) - 1), first - 1, -1):
        if number := read_number(text[words[first].start() : words[last].end()]):
            return _Found(*number, last)
    return None


def _runs_on(word: re.Match[str]) -> bool:
    """Whether another word follows, with no mark between."""
    rest = word.string[word.end() : word.end() + 2]
    return rest[:1] == " " and rest[1:] not in _SEPARATORS


def _label(kind: LabelKind, word: str, number: _Found, last_word: re.Match[str]) -> Label | None:
    text = last_word.string
    rest = text[last_word.end() :]
    title = rest.lstrip(_SEPARATORS)
    if not text[0].isalnum():
        title = title.rstrip(" ])-—–*")
    if rest[:1] in ("'", "’") or (title[:1].islower() and rest[0] in " ,;-"):
        return None
    return Label(kind, word, number.value, number.style, title)

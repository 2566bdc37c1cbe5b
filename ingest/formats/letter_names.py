"""The name in a line that markup declares to be a signature or a greeting."""

import re

from ingest.forms_of_address import NAMELESS

_GREETING = re.compile(
    r"(?:(?:to|my|own|very|most|ever|dear(?:est)?|darling|beloved|honou?red|ma|mon|cher|chère"
    r"|meine?|lieber?)\b[ ,]*)*",
    re.IGNORECASE,
)
_FAREWELL_WORD = re.compile(
    r"yours?|ever|&c|etc|humble|obedient|obliged|\w+(?:fully|ately|erely)|truly|affectionate"
    r"|loving|faithful|and|most|i|am"
)
_TITLES = ("miss", "lord", "lady", "sir", "madame", "uncle", "aunt")  # part of a name that follows
_PARTICLES = ("de", "du", "la", "van", "von", "der", "of")
_LONGEST_NAME = 5


def signed_name(text: str) -> str | None:
    """The name that ends "Your affectionate sister, JANE DOE."."""
    name: list[str] = []
    text = re.sub(r"\([^()]*\)\S*", "", text)  # such as "(late of the Guards)"
    for word in reversed(re.split(r"[,;:—]", text.strip(" ,;:—\"'“”‘’"))[-1].split()):
        is_title = bool(name) and word.lower() in _TITLES
        if not _may_be_in_name(word) or (_is_formula(word) and not is_title):
            break
        name.append(word)
    return _as_name(name[::-1])


def greeted_name(text: str) -> str | None:
    """The name in "My dear Miss Howe,"; "Dear Sir" names nobody."""
    words = re.split(r"[,;:!—]", _GREETING.sub("", text.strip("\"'“‘ "), count=1))[0].split()
    is_name = all(map(_may_be_in_name, words)) and not all(map(_is_formula, words))
    return _as_name(words) if is_name else None


def _may_be_in_name(word: str) -> bool:
    return word[0].isupper() or word in _PARTICLES


def _is_formula(word: str) -> bool:
    word = word.rstrip(".").lower()
    return word in NAMELESS or bool(_FAREWELL_WORD.fullmatch(word))


def _as_name(words: list[str]) -> str | None:
    name = " ".join(word.title() if word.isupper() else word for word in words)
    return (name.strip(" .,:;—–-()[]") or None) if len(words) <= _LONGEST_NAME else None

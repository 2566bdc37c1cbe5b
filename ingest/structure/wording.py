"""How titles are worded: their capitals, and their words without them."""

import re
import unicodedata

WORD = re.compile(r"\d+(?=[A-Z][a-z])|[^\W_]+")  # "08The" has lost a line break
_WHOLE_WORD = re.compile(r"[^\W_]+(?:['’-][^\W_]+)*")
_SMALL_WORDS = frozenset(
    """a an and as at but by de del der des die du en et for from in into is la le les nor of on or
    over the to und upon van von with""".split()
)
LONGEST_TITLE = 100


def plain_words(text: str) -> str:
    """The words alone, for comparing without case, accents or punctuation."""
    return " ".join(fold(word) for word in WORD.findall(text))


def is_title_like(text: str) -> bool:
    """Whether the text is in capitals or has a capital on its chief words."""
    if text.isupper():
        return True
    initials = [word[0] for word in _WHOLE_WORD.findall(text) if word not in _SMALL_WORDS]
    return (
        bool(initials)
        and not initials[0].islower()
        and sum(map(str.islower, initials)) <= len(initials) // 4
    )


def title_case(text: str) -> str:
    """Turn a title in capitals into its usual form; leave any other as it is."""

    def recase(match: re.Match[str]) -> str:
        word = match[0]
        if not word.strip("IVX"):
            return word
        is_inside = text[: match.start()].rstrip()[-1:].isalpha()
        is_initial = text.startswith(".", match.end())
        is_small = is_inside and not is_initial and word.lower() in _SMALL_WORDS
        return word.lower() if is_small else word.capitalize()

    return re.sub(r"[^\W\d_]+(?:['’][^\W\d_]{1,2}\b)?", recase, text) if text.isupper() else text


def fold(text: str) -> str:
    """Lower case without accents."""
    if text.isascii():
        return text.lower()
    return unicodedata.normalize("NFKD", text.casefold()).encode("ascii", "ignore").decode()

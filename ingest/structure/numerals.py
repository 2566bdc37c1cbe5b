"""Numbers as headings write them: digits, roman numerals and words in five languages."""

import re
from typing import Literal

from ingest.structure.wording import fold

NumberStyle = Literal["arabic", "roman", "word"]

LAST = 10_000  # stands for "the last", as in "Chapter the Last"

_ROMAN = re.compile(r"(?=[CLXVI])C{0,3}(?:XC|XL|L?X{0,4})(?:IX|IV|V?I{0,4})|C?DC{0,3}[LXVI]*")
_ROMAN_VALUES = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500}
_DIGITS = re.compile(r"(\d{1,4})(?:st|nd|rd|th|er|re|e)?")

# Each series counts from one; "/" parts the spellings of one number.
_SERIES = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen",
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth "
    "fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth",
    "un/une deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize",
    "premier/premiere/unieme deuxieme/seconde troisieme quatrieme cinquieme sixieme septieme "
    "huitieme neuvieme dixieme onzieme douzieme treizieme quatorzieme quinzieme seizieme",
    "eins/ein zwei drei vier funf sechs sieben acht neun zehn elf zwolf dreizehn vierzehn funfzehn "
    "sechzehn siebzehn achtzehn neunzehn",
    "uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince",
    "uno due tre quattro cinque sei sette otto nove dieci undici dodici",
)
_GERMAN_ORDINALS = (
    "erst zweit dritt viert funft sechst siebent/siebt acht neunt zehnt elft/eilft zwolft "
    "dreizehnt vierzehnt funfzehnt sechzehnt/sechszehnt siebzehnt/siebenzehnt achtzehnt neunzehnt"
)
_ROMANCE_ORDINALS = (
    "primer segund tercer cuart quint sext septim octav noven decim undecim duodecim",
    "prim second terz quart quint sest settim ottav non decim undicesim dodicesim tredicesim "
    "quattordicesim quindicesim sedicesim diciassettesim diciottesim diciannovesim ventesim",
)
_TENS = (
    "ten twenty thirty forty fifty sixty seventy eighty ninety hundred",
    "tenth twentieth thirtieth fortieth fiftieth sixtieth seventieth eightieth ninetieth hundredth",
    "dix vingt/vingtieme trente/trentieme quarante/quarantieme cinquante/cinquantieme soixante",
)
_GERMAN_TENS = "zehn zwanzig dreissig vierzig funfzig sechzig"


def _count(series: str, *, step: int = 1, endings: tuple[str, ...] = ("",)) -> dict[str, int]:
    return {
        spelling + ending: step * place
        for place, spellings in enumerate(series.split(), start=1)
        for spelling in spellings.split("/")
        for ending in endings
    }


def _number_words() -> dict[str, int]:
    words = dict.fromkeys(("last", "dernier", "letztes", "ultimo"), LAST)
    words |= _count(_GERMAN_ORDINALS, endings=("e", "er", "es"))
    words |= _count(_GERMAN_TENS, step=10, endings=("", "ste", "ster", "stes"))
    for series in _ROMANCE_ORDINALS:
        words |= _count(series, endings=("o", "a"))
    for series in _TENS:
        words |= _count(series, step=10)
    for series in _SERIES:
        words |= _count(series)
    return words


_WORDS = _number_words()


def is_number_word(word: str) -> bool:
    """Whether a folded word is a number, or begins one."""
    return word.partition("und")[0] in _WORDS or word in _WORDS


def read_number(text: str) -> tuple[int, NumberStyle] | None:
    """The value and style of a text that is nothing but a number."""
    if digits := _DIGITS.fullmatch(text.lower()):
        return int(digits[1]), "arabic"
    if (text.isupper() or text.islower()) and _ROMAN.fullmatch(text.upper()):
        values = [_ROMAN_VALUES[letter] for letter in text.upper()]
        signed = zip(values, [*values[1:], 0], strict=True)
        return sum(-value if value < after else value for value, after in signed), "roman"
    folded = fold(text)
    parts = [folded] if folded in _WORDS else re.split(r"[- ](?:and |et[- ])?|und", folded)
    if not all(part in _WORDS for part in parts):
        return None
    values = [_WORDS[part] for part in parts]
    if values[:2] == [1, 100]:
        del values[0]
    # "Twenty-one" is a number; "One Two" is not.
    if len(values) > 1 and not any(value % 10 == 0 for value in values):
        return None
    return sum(values), "word"

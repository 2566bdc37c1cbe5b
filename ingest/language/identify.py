"""Which language a book is in."""

from collections.abc import Sequence

import spacy

from ingest.errors import UnreadableError
from ingest.language_codes import language_code

_SAMPLE_COUNT = 40
_SAMPLE_CHARACTERS = 300
_SHORTEST_TELLING_SAMPLE = 200
# Common in English, and words in hardly any other language.
_ENGLISH = frozenset(["the", "and", "that", "with", "you", "she", "his", "it", "not", "said"])
_ENGLISH_SHARE = 0.06


def stated_language(stated: str) -> str:
    if not (code := language_code(stated)):
        raise UnreadableError(
            f'Its language in metadata.csv, "{stated}", is unknown. Give a code such as en or fr.'
        )
    return code


def identify(paragraphs: Sequence[str], declared: str | None) -> str:
    """The text outranks what its file declares, which is often an editor's default."""
    text = " ".join(paragraphs)
    step = max(len(text) // _SAMPLE_COUNT, _SAMPLE_CHARACTERS)
    sample = " ".join(text[at : at + _SAMPLE_CHARACTERS] for at in range(0, len(text), step))
    words = sample.lower().split()
    if len(sample) < _SHORTEST_TELLING_SAMPLE and declared:
        return declared
    if sum(word in _ENGLISH for word in words) >= _ENGLISH_SHARE * len(words):
        return "en"  # and the identifier's model need not be loaded
    import py3langid

    found = str(py3langid.classify(sample)[0])
    is_doubtful = len(sample) < _SHORTEST_TELLING_SAMPLE and sample.isascii()
    return declared or "en" if is_doubtful or len(found) != 2 else found


def tokenizer_language(language: str) -> str:
    """spaCy's neutral rules stand in where it has none, or needs a further package."""
    try:
        spacy.util.get_lang_class(language)
    except ImportError:
        return "xx"
    return "xx" if language in ("ja", "ko", "th", "vi", "zh") else language

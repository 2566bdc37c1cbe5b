"""Languages as files and people name them."""

import re
from functools import cache

from babel.core import Locale, get_global


@cache
def _codes() -> dict[str, str]:
    languages = Locale("en").languages
    aliases = {old: new.partition("_")[0] for old, new in get_global("language_aliases").items()}
    names = {name.casefold(): code.partition("_")[0] for code, name in languages.items()}
    return aliases | names | {code: code for code in languages}


def language_code(stated: str | None) -> str | None:
    """From a tag such as en-GB, a three-letter code or an English name."""
    whole = (stated or "").strip().casefold()
    return _codes().get(whole) or _codes().get(re.split(r"[-_ ,]", whole)[0])


def iso_639_1(declared: str | None) -> str | None:
    """Longer codes in a file's header are mostly placeholders, such as `und` and `mul`."""
    code = language_code(declared)
    return code if code and len(code) == 2 else None

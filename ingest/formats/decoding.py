"""Bytes to text."""

import re

from charset_normalizer import from_bytes

from ingest.errors import UnreadableError

_WESTERN = re.compile(r"utf|ucs|unicode|ascii|1252|(8859.?1|latin.?1)$", re.IGNORECASE)


def decode(data: bytes) -> str:
    """Read UTF-8, UTF-16 or Windows-1252 (and so Latin-1), without any byte order mark."""
    # An unrestricted detector takes some Western novels for Baltic or Central European.
    matches = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"])
    # Valid UTF-8 is no accident, though in a few lines its symbols may look like noise.
    match = min(matches, key=lambda found: "utf_8" not in found.could_be_from_charset, default=None)
    if match is None or "\0" in (text := str(match)):
        raise UnreadableError(
            "The file is binary, or text in an unusual encoding. Save it as UTF-8 text."
        )
    return text


def decode_declared(data: bytes, encoding: str | None) -> str:
    # Editors change a Western encoding on saving and leave the declaration as it was.
    if not encoding or _WESTERN.search(encoding):
        return decode(data)
    try:
        return data.decode(encoding)
    except (LookupError, UnicodeError) as error:
        raise UnreadableError(
            f"The file cannot be read in the encoding that it declares, {encoding}. "
            'Save it as UTF-8 and declare "UTF-8".'
        ) from error

"""A file's bytes to Documents, by the reader that its content or else its suffix calls for.

Readers are imported when first used, so that asking for a suffix costs nothing.
"""

import re
from importlib import import_module
from pathlib import PurePath

from ingest.document import Document
from ingest.errors import UnreadableError
from ingest.formats.first_bytes import ZIP, markup_suffix, refuse_foreign
from ingest.limits import MAX_FILE_BYTES

# Each module has a function named after it, such as `read_text`.
_READERS = {
    **dict.fromkeys(("", ".txt", ".text"), "text"),
    **dict.fromkeys((".xml", ".tei"), "tei"),
    **dict.fromkeys((".html", ".htm", ".xhtml"), "html"),
    **dict.fromkeys((".md", ".markdown"), "markdown"),
    ".epub": "epub",
    ".docx": "docx",
}
_ZIPPED = (".epub", ".docx")
_ENCODING = re.compile(r"\.(?:utf-?(?:8|16)|latin-?1|ascii)$", re.IGNORECASE)
# Not the end of "Mr.Smith", "Vol.2" or "Vol.II".
_SUFFIX = re.compile(r"\.(?![IVX]+$|\d+$)(?:[a-z\d]{1,5}|[A-Z\d]{1,5})")


def suffix_of(name: str) -> str:
    """The suffix in lower case; "" if what follows the last stop is just more of the name."""
    suffix = PurePath(_ENCODING.sub("", name)).suffix
    return suffix.lower() if suffix.lower() in _READERS or _SUFFIX.fullmatch(suffix) else ""


def stem_of(name: str) -> str:
    return PurePath(_ENCODING.sub("", name)).stem if suffix_of(name) else name


def read_documents(name: str, data: bytes) -> list[Document]:
    """Read one file. Only a corpus file holds more than one document."""
    check_size(len(data))
    if not data or data.isspace():
        raise UnreadableError("The file is empty. Download or save it again.")
    refuse_foreign(data)
    if data.startswith(ZIP):
        return _read_zipped(data)
    suffix = suffix_of(name)
    if suffix in _ZIPPED:
        # A page under this name is a site's error message, saved in place of the book.
        raise UnreadableError(
            f"The file is not the zip archive that every {suffix} is. "
            "Download it again, or give it the suffix of its real format."
        )
    suffix = markup_suffix(data) or suffix
    if suffix not in _READERS:
        known = ", ".join(filter(None, _READERS))
        raise UnreadableError(
            f"Files ending in {suffix!r} cannot be read. "
            f"Save it in a format whose name ends in one of {known}."
        )
    return _read(suffix, data)


def _read_zipped(data: bytes) -> list[Document]:
    from ingest.formats.archive import Archive

    archive = Archive(data)
    if suffix := archive.book_suffix():
        return _read(suffix, archive)
    if "content.xml" in archive:
        raise UnreadableError("The file is an OpenDocument. Open it and save it as .docx.")
    raise UnreadableError(
        "The file is a zip archive, but neither an EPUB nor a Word document. "
        "Unpack it, and use the files inside."
    )


def _read(suffix: str, source: object) -> list[Document]:
    name = _READERS[suffix]
    result = getattr(import_module(f"{__name__}.{name}"), f"read_{name}")(source)
    return [result] if isinstance(result, Document) else list(result)


def check_size(byte_count: int) -> None:
    """Refuse an oversized file. Callers that know the size can ask before loading it."""
    if byte_count > MAX_FILE_BYTES:
        raise UnreadableError(
            f"The file is larger than the limit of {MAX_FILE_BYTES // 2**20} MB. "
            "Split it into one file for each work."
        )

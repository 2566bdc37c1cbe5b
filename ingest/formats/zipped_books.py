"""A zip that holds many books, as a folder would."""

import os
from functools import lru_cache
from pathlib import Path

from ingest.formats.archive import Archive, Member
from ingest.limits import MAX_ARCHIVE_BYTES, MAX_ARCHIVE_MEMBERS


def list_members(source: Path | bytes) -> list[Member]:
    """The regular files in a zip of books. One over the file limit is refused when it is read."""
    archive = _corpus(source)
    members = archive.members
    archive.check_total(sum(member.size for member in members))
    return members


def read_member(source: Path | bytes, name: str) -> bytes:
    """One file from a zip of books, checked against its CRC."""
    return _corpus(source).unpack(name)


def is_one_book(source: Path | bytes) -> bool:
    """Whether the zip is an EPUB or DOCX under another name, to be read whole."""
    return _corpus(source).book_suffix() is not None


def close_archives() -> None:
    """Let go of the zip last read. On Windows it cannot be replaced or deleted until then."""
    _kept_open.cache_clear()


def _corpus(source: Path | bytes) -> Archive:
    if isinstance(source, bytes):
        return _kept_open(source, ())
    status = source.stat()
    # A forked process must not share its parent's position in the file.
    return _kept_open(source, (status.st_mtime_ns, status.st_size, status.st_ino, os.getpid()))


@lru_cache(maxsize=1)
def _kept_open(source: Path | bytes, version: tuple[int, ...]) -> Archive:
    # Listing the archive again for each member would take quadratic time.
    return Archive(source, max_members=MAX_ARCHIVE_MEMBERS, max_bytes=MAX_ARCHIVE_BYTES)

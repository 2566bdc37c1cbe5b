"""Zip archives, read within stated limits. Nothing is ever unpacked to disk."""

import posixpath
import stat
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from urllib.parse import unquote
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from ingest.errors import UnreadableError
from ingest.limits import (
    MAX_BOOK_BYTES,
    MAX_BOOK_MEMBERS,
    MAX_FILE_BYTES,
)

EPUB_CONTAINER = "META-INF/container.xml"
DOCX_FOLDER = "word/"

_DAMAGE = (BadZipFile, EOFError, NotImplementedError, OverflowError, ValueError, zlib.error)
_ENCRYPTED = 0x1  # among a member's flag bits


@dataclass(frozen=True, slots=True)
class Member:
    name: str  # as stored, with forward slashes; it may hold ".." and is no safe path
    size: int  # unpacked
    crc: int


@dataclass(frozen=True, slots=True)
class Target:
    path: str  # within the archive
    anchor: str = ""


def resolve(href: str, *, base: str) -> Target:
    """Where a link in the file `base` leads."""
    path, _, anchor = href.partition("#")
    joined = posixpath.join(posixpath.dirname(base), unquote(path)) if path else base
    return Target(posixpath.normpath(joined).lstrip("/"), unquote(anchor))


class Archive:
    """A zip's regular files. The defaults suit one book, such as an EPUB."""

    def __init__(
        self,
        source: Path | bytes,
        *,
        max_members: int = MAX_BOOK_MEMBERS,
        max_bytes: int = MAX_BOOK_BYTES,
    ) -> None:
        self._max_bytes = max_bytes
        self._unpacked = 0
        with _explained():
            self._file = ZipFile(BytesIO(source) if isinstance(source, bytes) else source)
        infos = self._file.infolist()
        if len(infos) > max_members:
            raise UnreadableError(
                f"The archive holds more than the limit of {max_members:,} files. "
                "Unpack it, and use the files that you need."
            )
        self._infos = {
            info.filename.replace("\\", "/"): info for info in infos if _is_regular(info)
        }
        if any(info.flag_bits & _ENCRYPTED for info in self._infos.values()):
            raise UnreadableError(
                "The archive is encrypted. Unpack it with its password, and use the files inside."
            )

    @property
    def members(self) -> list[Member]:
        return [Member(name, info.file_size, info.CRC) for name, info in self._infos.items()]

    def __contains__(self, name: str) -> bool:
        return name in self._infos

    def find(self, ending: str) -> str | None:
        """The one file with this path, at the top or in a folder."""
        found = [name for name in self._infos if f"/{name}".endswith(f"/{ending}")]
        return found[0] if len(found) == 1 else None

    def book_suffix(self) -> str | None:
        """The suffix that suits the archive, if it is itself a book and not a folder of them."""
        if self.find(EPUB_CONTAINER):
            return ".epub"
        is_office = "[Content_Types].xml" in self or f"{DOCX_FOLDER}document.xml" in self
        return (
            ".docx" if is_office and any(n.startswith(DOCX_FOLDER) for n in self._infos) else None
        )

    def check_total(self, byte_count: int) -> None:
        if byte_count > self._max_bytes:
            raise UnreadableError(
                f"Unpacked, it is larger than the limit of {self._max_bytes // 2**20:,} MB. "
                "Divide it into smaller files."
            )

    def read(self, name: str) -> bytes:
        """Unpack one file, and count it towards the limit on the whole."""
        self._unpacked += self._info(name).file_size
        self.check_total(self._unpacked)
        return self.unpack(name)

    def unpack(self, name: str) -> bytes:
        info = self._info(name)
        if info.file_size > MAX_FILE_BYTES:
            raise UnreadableError(
                f"Unpacked, {name!r} is larger than the limit of {MAX_FILE_BYTES // 2**20} MB. "
                "Split it into one file for each work."
            )
        # Only these methods let zipfile stop at the declared size, which may be a lie.
        if info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise UnreadableError(
                "The archive is compressed by an unusual method. "
                "Unpack it, and use the files inside or zip them again."
            )
        with _explained(), self._file.open(info) as member:
            return member.read(info.file_size + 1)

    def _info(self, name: str) -> ZipInfo:
        if name not in self._infos:
            raise UnreadableError(f"The archive lacks {name!r}. Download or save it again.")
        return self._infos[name]


def _is_regular(info: ZipInfo) -> bool:
    is_folder = info.filename.endswith(("/", "\\"))
    return not is_folder and stat.S_IFMT(info.external_attr >> 16) in (0, stat.S_IFREG)


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except _DAMAGE as error:
        raise UnreadableError(
            "The file is not a whole zip archive: it is truncated or damaged. "
            "Download or copy it again."
        ) from error

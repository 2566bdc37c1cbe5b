"""Finding the files that may be books: in a folder, and in the zip archives in it."""

import os
import re
import stat
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath

from ingest.errors import UnreadableError
from ingest.formats import check_size, zipped_books
from novelhouse.files import FILE_LIST
from novelhouse.ledger import Ledger

# Any other file is tried, so that a book in a format that we cannot read is reported, not lost.
_NOT_A_BOOK = re.compile(
    r"""^(\.(?!\.?$)|~\$|__macosx$|__pycache__$)
    | ^(readme|licen[cs]e|copying|changelog|makefile)(\.txt|\.md)?$
    | (~|\.(bak|bib|bmp|css|csv|db|dtd|duckdb|gif|ico|ini|ipynb|jpe?g|js|json|lnk|log|mp3|ncx
           |ods|opf|otf|parquet|png|py|r|rng|sh|sql|svg|tiff?|tmp|toml|tsv|ttf|url|wal|webp
           |woff2?|xlsx?|xsd|xslt?|ya?ml))$""",
    re.IGNORECASE | re.VERBOSE,
)


@dataclass(frozen=True)
class TextFile:
    path: str  # under texts/, with forward slashes
    digest: str
    size: int
    read: Callable[[], bytes]

    @property
    def name(self) -> str:
        return PurePosixPath(self.path).name


def is_metadata(name: str) -> bool:
    return name.lower() == "metadata.csv"


def is_wanted(name: str) -> bool:
    return is_metadata(name) or not _NOT_A_BOOK.search(name)


def walk(folder: Path, *, skipped: Collection[Path] = ()) -> Iterator[Path]:
    """Linked folders are followed, each once. A report or export inside is passed over."""
    seen = {path.resolve() for path in skipped}

    def fail(error: OSError) -> None:
        raise error

    for parent, folders, names in os.walk(folder, followlinks=True, onerror=fail):
        is_our_output = FILE_LIST in names and Path(parent) != folder
        if (place := Path(parent).resolve()) in seen or is_our_output:
            folders.clear()
            continue
        seen.add(place)
        folders[:] = sorted(filter(is_wanted, folders))
        yield from (Path(parent, name) for name in sorted(names) if is_wanted(name))


def refusal(error: UnreadableError | OSError) -> str:
    if isinstance(error, UnreadableError):
        return str(error)
    return f"It cannot be opened: {error.strerror}. Check that it is there and may be read."


def is_archive(file: Path) -> bool:
    return file.suffix.lower() == ".zip"


def check_file(file: Path) -> None:
    """Refuses what cannot be a book before any of it is read. An archive has its own limits."""
    status = file.stat()
    if not stat.S_ISREG(status.st_mode):
        raise UnreadableError("It is not an ordinary file. Save its content as one.")
    if not is_archive(file):
        check_size(status.st_size)


def _members(file: Path, path: str) -> Iterator[TextFile]:
    books = [m for m in zipped_books.list_members(file) if all(map(is_wanted, m.name.split("/")))]
    if not books:
        raise UnreadableError("The archive holds no books. Check that it is the right one.")
    for member in books:
        read = partial(zipped_books.read_member, file, member.name)
        yield TextFile(f"{path}/{member.name}", f"{member.crc} {member.size}", member.size, read)


def scan(texts: Path, ledger: Ledger) -> tuple[list[TextFile], dict[str, str]]:
    """The files under texts/, and by path, why any of them cannot even be opened."""
    files: list[TextFile] = []
    problems = {}
    for file in walk(texts) if texts.exists() else []:
        path = file.relative_to(texts).as_posix().encode(errors="replace").decode()
        try:
            check_file(file)
            if is_archive(file) and not zipped_books.is_one_book(file):
                files += _members(file, path)
            else:
                files.append(
                    TextFile(path, ledger.digest(file), file.stat().st_size, file.read_bytes)
                )
        except (UnreadableError, OSError) as error:
            problems[path] = refusal(error)
    zipped_books.close_archives()
    return files, problems

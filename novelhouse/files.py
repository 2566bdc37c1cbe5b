"""Hashing and writing files."""

import hashlib
import os
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from novelhouse.errors import ProjectError

FILE_LIST = ".novelhouse-files"
_LITTER = {".DS_Store", "Thumbs.db", "desktop.ini"}  # left by looking at a folder


def is_reachable(file: str) -> bool:
    """False, and no error, for a file in the home folder of whoever made the project."""
    return os.path.isfile(file)  # noqa: PTH113


def file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def tree_digest(folders: Iterable[Path]) -> str:
    """Changes with the name or content of any file in these folders, compiled Python aside."""
    digest = hashlib.sha256()
    for folder in folders:
        for path in sorted(folder.rglob("*"), key=Path.as_posix):
            if path.is_file() and "__pycache__" not in path.parts:
                digest.update(f"{path.relative_to(folder).as_posix()} {file_digest(path)}".encode())
    return digest.hexdigest()


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A hidden path to write to, which takes the file's place only once it is whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".partial-{os.getpid()}")
    try:
        yield partial
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def _entries(folder: Path, paths: Iterable[Path]) -> Iterator[str]:
    for path in paths:
        digest = file_digest(path) if path.is_file() and not path.is_symlink() else "other"
        yield f"{digest} {path.relative_to(folder).as_posix()}"


def _files_in(folder: Path) -> list[Path]:
    found = (path for path in folder.rglob("*") if path.is_symlink() or not path.is_dir())
    return sorted(p for p in found if p.name not in _LITTER and p != folder / FILE_LIST)


def _require_listed(folder: Path, paths: Iterable[Path], file_list: Path, kind: str) -> None:
    """A file that was edited since, such as a workbook with a new chart, is no longer ours."""
    lines = file_list.read_text("utf-8", "replace").splitlines() if file_list.is_file() else []
    ours = set(lines[1:]) if lines[:1] == [kind] else set()
    for path in paths:
        if not ours or not ours.issuperset(_entries(folder, [path])):
            raise ProjectError(
                f"{path} is no part of an earlier {kind}, or was edited since, and would be lost. "
                "Nothing was changed. Move it, or choose another place."
            )


def _require_own_folder(folder: Path, kind: str) -> None:
    if folder.exists() and not folder.is_dir():
        raise ProjectError(f"{folder} is a file, and the {kind} is a folder. Choose another name.")
    # A folder that we never wrote may be a whole disk, so stop at its first file.
    is_listed = (folder / FILE_LIST).exists()
    paths = (
        _files_in(folder) if is_listed else (p for p in folder.glob("*") if p.name not in _LITTER)
    )
    _require_listed(folder, paths, folder / FILE_LIST, kind)


@contextmanager
def replacing_own_file(path: Path, *, kind: str) -> Iterator[Path]:
    """Like `replacing`, but refuses a file that an earlier call of the same kind did not write."""
    path = path.resolve()
    folder, file_list = path.parent, path.with_name(f".{path.name}{FILE_LIST}")
    _require_listed(folder, [path] if path.exists() else [], file_list, kind)
    with replacing(path) as partial:
        yield partial
        old = [path] if path.exists() else []
        _require_listed(folder, old, file_list, kind)  # again, as writing takes time
        # Both are listed, in case the old one cannot be replaced.
        lines = [kind, f"{file_digest(partial)} {path.name}", *_entries(folder, old), ""]
        file_list.write_text("\n".join(lines), "utf-8")


@contextmanager
def replacing_folder(folder: Path, *, kind: str) -> Iterator[Path]:
    """A hidden folder to fill, which takes this folder's place only once it is whole.

    Refuses a folder with any file that an earlier call of the same kind ("report") did not write.
    """
    folder = folder.resolve()
    _require_own_folder(folder, kind)
    if Path.cwd().is_relative_to(folder):
        raise ProjectError(f"{folder} cannot be replaced while you are in it. Name a new folder.")
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".partial-", dir=folder.parent) as scratch:
        new, old = Path(scratch, "new"), Path(scratch, "old")
        new.mkdir()
        yield new
        lines = [kind, *_entries(new, _files_in(new)), ""]
        (new / FILE_LIST).write_text("\n".join(lines), "utf-8")
        _require_own_folder(folder, kind)  # again, as writing takes time
        try:
            if folder.exists():
                folder.rename(old)
            new.rename(folder)
        finally:
            if old.exists() and not folder.exists():
                old.rename(folder)

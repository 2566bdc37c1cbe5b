"""Hashing and writing files."""

import hashlib
import os
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from novelhouse.errors import ProjectError

_FILE_LIST = ".novelhouse-files"
_LITTER = {".DS_Store", "Thumbs.db", "desktop.ini"}  # left by looking at a folder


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


def _written_files(folder: Path) -> set[str]:
    found = (path for path in folder.rglob("*") if path.is_symlink() or not path.is_dir())
    names = {path.relative_to(folder).as_posix() for path in found if path.name not in _LITTER}
    return names - {_FILE_LIST}


def _require_own_folder(folder: Path, kind: str) -> None:
    if not folder.exists():
        return
    if not folder.is_dir():
        raise ProjectError(f"{folder} is a file, and the {kind} is a folder. Choose another name.")
    file_list = folder / _FILE_LIST
    lines = file_list.read_text("utf-8", "replace").splitlines() if file_list.is_file() else []
    ours = set(lines[1:]) if lines[:1] == [kind] else set()
    if others := sorted(_written_files(folder) - ours):
        raise ProjectError(
            f"{folder} holds {others[0]}, which is no part of an earlier {kind} and would be lost. "
            "Nothing was changed. Move it, or choose another folder."
        )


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
        (new / _FILE_LIST).write_text("\n".join([kind, *sorted(_written_files(new)), ""]), "utf-8")
        _require_own_folder(folder, kind)  # again, as writing takes time
        try:
            if folder.exists():
                folder.rename(old)
            new.rename(folder)
        finally:
            if old.exists() and not folder.exists():
                old.rename(folder)

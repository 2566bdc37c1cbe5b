"""Copies the files named to `build` into the project, without overwriting anyone's work."""

import hashlib
import os
import shutil
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from ingest.errors import UnreadableError
from novelhouse.errors import ProjectError
from novelhouse.files import is_reachable, replacing
from novelhouse.ledger import Ledger
from novelhouse.project import EMPTY_METADATA, OWN_FOLDERS, Project
from novelhouse.texts import check_file, is_metadata, is_wanted, refusal, walk


@dataclass(frozen=True)
class _Copy:
    original: Path
    copy: str  # within the project
    digest: str


def _originals(project: Project, paths: Sequence[Path]) -> Iterator[tuple[Path, str]]:
    """Each file, and the place that it would like within the project."""
    texts = project.texts.resolve()
    for given in paths:
        path = given.resolve() if given.is_dir() else given.parent.resolve() / given.name
        top, files = path.parent, [path] if is_wanted(path.name) else []
        if path.is_dir():
            skipped = [] if path.is_relative_to(texts) else [project.root / n for n in OWN_FOLDERS]
            files = [f for f in walk(path, skipped=skipped) if f != project.metadata.resolve()]
            books = [file for file in files if not is_metadata(file.name)]
            if not books and path not in (project.root.resolve(), texts):
                raise ProjectError(f"{given} holds no books. Name a folder of novels.")
            top = path / "texts" if all(b.is_relative_to(path / "texts") for b in books) else path
        for file in files:
            if is_metadata(file.name) and file.parent in (path, top) and file.parent != texts:
                yield file, "metadata.csv"
            else:
                within = file.relative_to(
                    texts
                    if file.is_relative_to(texts)
                    else top
                    if file.is_relative_to(top)
                    else path
                )
                yield file, f"texts/{within.as_posix()}"


def _free_place(original: Path, wanted: str, digest: str, held: dict[str, str]) -> str:
    """Where another file has the name, this one goes into a folder named for its own."""
    rest, parent = wanted.removeprefix("texts/"), original.parent.name.strip(".") or "other"
    tag = hashlib.sha256(bytes(original)).hexdigest()[:6]
    places = (wanted, f"texts/{parent}/{rest}", f"texts/{parent}-{tag}/{rest}")
    return next((p for p in places if held.get(p.casefold(), digest) == digest), places[-1])


def _follow_move(ledger: Ledger, root: Path) -> None:
    """Where the project was moved along with its originals, they are found from it."""
    for original, record in list(ledger.copies.items()):
        if not is_reachable(original):
            moved = os.path.normpath(root / record["route"])
            if is_reachable(moved):
                ledger.copies[moved] = ledger.copies.pop(original)


def _route(original: Path, root: Path) -> str:
    return os.path.relpath(original, root) if original.drive == root.drive else str(original)


def _plan(
    project: Project, paths: Sequence[Path], ledger: Ledger, problems: dict[str, str]
) -> list[_Copy]:
    originals = dict(_originals(project, paths))
    root, plan = project.root.resolve(), []
    # By case-folded path, since some file systems would take two spellings for one file.
    held = {
        file.relative_to(root).as_posix().casefold(): ledger.digest(file) if file.is_file() else ""
        for file in [*walk(root / "texts"), root / "metadata.csv"]
    }
    if project.metadata.read_bytes() == EMPTY_METADATA:
        del held["metadata.csv"]
    for original, place in originals.items():
        try:
            check_file(original)
            digest = ledger.digest(original)
        except (UnreadableError, OSError) as error:
            problems[place.removeprefix("texts/")] = refusal(error)
            continue
        if known := ledger.copies.get(str(original)):
            place = known["copy"]
            if digest != known["digest"] and held.get(place.casefold(), digest) not in (
                digest,
                known["digest"],
            ):
                raise ProjectError(
                    f"{original} and {project.root / place} both have changes that the other "
                    "lacks. Nothing was changed. Bring them together by hand, or delete the "
                    "second to use the first, or build without naming the first."
                )
        elif original != root / place:
            place = _free_place(original, place, digest, held)
        held[place.casefold()] = digest
        plan.append(_Copy(original, place, digest))
    return plan


def copy_in(
    project: Project, paths: Sequence[Path], ledger: Ledger, *, split: bool
) -> dict[str, str]:
    """Returns, by path under texts/, why any file could not be copied."""
    problems: dict[str, str] = {}
    root = project.root.resolve()
    _follow_move(ledger, root)
    followed = {record["copy"]: original for original, record in ledger.copies.items()}
    for entry in _plan(project, paths, ledger, problems) if paths else []:
        copy = root / entry.copy
        if split and not is_metadata(copy.name):
            ledger.split = sorted({*ledger.split, entry.copy.removeprefix("texts/")})
        if entry.original == copy:
            continue
        record = {"copy": entry.copy, "digest": entry.digest, "route": _route(entry.original, root)}
        # An unchanged original leaves an edited copy alone.
        if (
            not copy.exists()
            or ledger.copies.get(str(entry.original), {}).get("digest") != entry.digest
        ):
            with replacing(copy) as partial:
                shutil.copyfile(entry.original, partial)
        # A copy follows one original. Any other that it once matched is now a separate file.
        ledger.copies.pop(followed.get(entry.copy, ""), None)
        ledger.copies[str(entry.original)] = record
        followed[entry.copy] = str(entry.original)
    return problems


def changed_originals(project: Project, ledger: Ledger) -> list[Path]:
    return [
        Path(name)
        for name, record in ledger.copies.items()
        if is_reachable(name)
        and ledger.digest(Path(name)) != record["digest"]
        and (project.root / record["copy"]).exists()
    ]

"""Adds books from Project Gutenberg to a project's texts."""

import csv
import hashlib
import re
import time
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from ingest.catalogued_names import catalogued_name
from ingest.slugs import slug
from novelhouse.errors import ProjectError
from novelhouse.ledger import read_ledger, write_ledger
from novelhouse.mirror import DownloadError, Mirror
from novelhouse.project import Project
from novelhouse.settings import read_settings
from novelhouse.terminal import counted, say, warn
from novelhouse.texts import walk

_CATALOGUE_SECONDS = 7 * 24 * 3600
_MOST_AUTHORS_SHOWN = 10


@dataclass(frozen=True)
class Entry:
    """Its `Issued` date is that of the upload, and is never read."""

    number: int
    title: str
    authors: tuple[str, ...]  # as in "Austen, Jane, 1775-1817", without editors or illustrators


def _read_catalogue(project: Project, mirror: Mirror) -> dict[int, Entry]:
    name = hashlib.sha256(mirror.address.encode()).hexdigest()[:8]
    path = project.root / "target" / f"gutenberg-{name}.csv"
    if not path.exists() or time.time() - path.stat().st_mtime > _CATALOGUE_SECONDS:
        mirror.download("feeds/pg_catalog.csv", path)
    try:
        with path.open(encoding="utf-8-sig", newline="") as file:
            return {
                int(row["Text#"]): Entry(
                    int(row["Text#"]),
                    row["Title"].strip().partition("\n")[0].strip(),
                    tuple(
                        a.strip() for a in row["Authors"].split(";") if a.strip() and "[" not in a
                    ),
                )
                for row in csv.DictReader(file, restval="")
                if row["Type"] == "Text"
            }
    except (KeyError, ValueError, csv.Error) as error:
        path.unlink()
        raise DownloadError("it is not in the form of Gutenberg's catalogue") from error


def _by_author(catalogue: dict[int, Entry], wanted: str) -> list[int]:
    words = set(slug(wanted).split("-"))
    found = defaultdict(list)
    for entry in catalogue.values():
        for author in entry.authors:
            found[author].append(entry.number)
    matches = [author for author in found if words <= set(slug(author).split("-"))]
    exact = [author for author in matches if words == set(slug(catalogued_name(author)).split("-"))]
    matches = exact or matches
    if not matches:
        raise ProjectError(f'No author in the catalogue matches "{wanted}". Try the surname alone.')
    if len(matches) > 1:
        matches.sort(key=lambda author: -len(found[author]))
        shown = [f"  {a} ({counted(len(found[a]), 'book')})" for a in matches[:_MOST_AUTHORS_SHOWN]]
        raise ProjectError(
            "\n".join(
                [f'"{wanted}" matches {len(matches)} authors. Give more of the name:', *shown]
            )
        )
    return found[matches[0]]


def _fetch_book(project: Project, mirror: Mirror, number: int, entry: Entry | None) -> None:
    name = f"{slug(entry.title)[:50].strip('-')}-pg{number}.txt" if entry else f"pg{number}.txt"
    mirror.download(f"{number}/pg{number}.txt", project.texts / name)
    if entry:
        ledger = read_ledger(project)
        facts = {"title": entry.title, "author": "; ".join(map(catalogued_name, entry.authors))}
        ledger.catalogued[name] = {column: value for column, value in facts.items() if value}
        write_ledger(project, ledger)
    say(f"Fetched {project.texts / name}")


def fetch(
    project: Project, numbers: Sequence[int], *, author: str | None, address: str | None
) -> bool:
    """Returns whether every book is now there."""
    project.create()
    mirror = Mirror(address or read_settings(project)["gutenberg_mirror"] or "")
    try:
        catalogue = _read_catalogue(project, mirror)
    except DownloadError as error:
        problem = f"The catalogue could not be had from {mirror.address}: {error}."
        if author or error.is_passing:
            raise ProjectError(f"{problem} Try again later, or try another mirror.") from error
        warn(f"{problem} Titles and authors will come from the files.")
        catalogue = {}
    present = {
        int(found[1])
        for path in walk(project.texts)
        if (found := re.search(r"(?:^|-)pg(\d+)\.txt$", path.name))
    }
    is_complete = True
    for number in dict.fromkeys([*numbers, *(_by_author(catalogue, author) if author else ())]):
        if number in present:
            say(f"Book {number} is in {project.texts} already.")
            continue
        try:
            _fetch_book(project, mirror, number, catalogue.get(number))
        except DownloadError as error:
            is_complete = False
            cure = "Try again later." if error.is_passing else "Check the number, or the mirror."
            warn(f"Book {number} was not fetched: {error}. {cure}")
    say("Run `novelhouse build` to read the texts.")
    return is_complete

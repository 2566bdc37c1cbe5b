"""From the files in texts/ and metadata.csv to the jobs that ingest runs."""

import hashlib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path, PurePosixPath

import ingest
from ingest.corrections import Correction
from ingest.formats import stem_of
from ingest.job import Job
from ingest.slugs import slug
from ingest.structure.numerals import read_number
from ingest.structure.options import StructureOptions
from novelhouse.corrections import Line, read_corrections
from novelhouse.files import tree_digest
from novelhouse.ledger import Ledger
from novelhouse.lexicon import StatedWord, read_stated_words
from novelhouse.libraries import library_versions
from novelhouse.metadata import Statements, match_rows, read_metadata
from novelhouse.project import Project
from novelhouse.settings import Settings
from novelhouse.spreadsheet import Row
from novelhouse.texts import TextFile, is_metadata, scan
from warehouse.catalogue import Catalogue


@dataclass(frozen=True)
class Source:
    job: Job
    files: tuple[TextFile, ...]
    fingerprint: str

    @property
    def size(self) -> int:
        return sum(file.size for file in self.files)


@dataclass(frozen=True)
class Corpus:
    sources: list[Source]
    catalogue: Catalogue
    problems: dict[str, str]  # by path under texts/
    rows_without_file: list[Row]
    corrections: list[Line]
    stated_words: list[StatedWord]


@cache
def reader_version(pipeline: str | None) -> str:
    versions = library_versions(["spacy", "onnxruntime", pipeline])
    return f"{tree_digest([Path(ingest.__file__).parent])} {versions}"


def _assign_ids(paths: Sequence[str], ledger: Ledger, reserved: set[str]) -> dict[str, str]:
    """The stem's slug. A newcomer whose slug is taken adds its ending, then its folder."""
    ids = {p: ledger.ids[p] for p in paths if p in ledger.ids and ledger.ids[p] not in reserved}
    taken = reserved | set(ids.values())
    for path in sorted(set(paths) - set(ids), key=lambda p: (p.count("/"), p)):
        file = PurePosixPath(path)
        whole = [slug(f"{file.parent} {stem_of(file.name)}")] if file.parent.name else []
        hashed = f"{slug(stem_of(file.name))}-{hashlib.sha256(path.encode()).hexdigest()[:8]}"
        names = [slug(stem_of(file.name)), *whole, slug(file.name), slug(path), hashed]
        ids[path] = next(name for name in names if name not in taken)
        taken.add(ids[path])
    ledger.ids = ids
    return ids


def _volume_number(cell: str) -> int:
    found = next(filter(None, map(read_number, reversed(cell.replace(".", " ").split()))), None)
    return found[0] if found else 0


def _in_volume_order(paths: list[str], rows: dict[str, Row]) -> list[str]:
    """By the `volume` column where every row has a number there, else as the rows come."""
    numbers = {path: _volume_number(rows[path].cells.get("volume", "")) for path in paths}
    return sorted(paths, key=numbers.__getitem__) if all(numbers.values()) else paths


def _job(
    source_id: str, paths: list[str], rows: list[Row], ledger: Ledger, settings: Settings
) -> Job:
    def stated(column: str) -> str | None:
        return next((row.cells[column] for row in rows if column in row.cells), None)

    answers = [answer for row in rows if (answer := row.answer("split")) is not None]
    was_asked = any(f"{paths[0]}/".startswith(f"{path}/") for path in ledger.split)
    return Job(
        source_id=source_id,
        paths=tuple(paths),
        structure=StructureOptions(
            split=answers[0] if answers else was_asked,
            heading_pattern=stated("heading_pattern"),
            body_start=stated("body_start"),
            body_end=stated("body_end"),
        ),
        language=stated("language"),
        bins_per_work=settings["bins_per_work"],
        spacy_pipeline=settings["spacy_pipeline"] or None,
    )


def survey(project: Project, ledger: Ledger, settings: Settings) -> Corpus:
    """What the project's files now call for. Gives new files their ids in the ledger."""
    found, problems = scan(project.texts, ledger)
    files = {file.path: file for file in found if not is_metadata(file.name)}
    sheet = read_metadata(project, [file for file in found if is_metadata(file.name)])
    rows, other_rows = match_rows(sheet, project.texts, [*files, *problems])

    groups = defaultdict[str, list[str]](list)
    for path, row in rows.items():
        if "work" in row.cells:
            groups[slug(row.cells["work"])].append(path)
    single = [path for path in files if path not in rows or "work" not in rows[path].cells]
    paths_by_id = {work: _in_volume_order(paths, rows) for work, paths in groups.items()}
    paths_by_id |= {id_: [path] for path, id_ in _assign_ids(single, ledger, set(groups)).items()}

    statements, version = Statements(sheet), reader_version(settings["spacy_pipeline"])
    # A row that names no file may name a story of a split collection, by its work_id.
    stated = {r.cells["file"]: statements.of([r]) for r in other_rows if "file" in r.cells}
    names = {}
    for source_id, paths in sorted(paths_by_id.items()):
        own_rows = [rows[path] for path in paths if path in rows]
        facts = {**ledger.catalogued.get(paths[0], {}), **statements.of(own_rows)}
        # Volumes with titles of their own do not name the whole.
        if (
            len(paths) > 1
            and len({row.cells["title"] for row in own_rows if "title" in row.cells}) != 1
        ):
            facts["title"] = own_rows[0].cells["work"]
        stated[source_id], file = facts, PurePosixPath(paths[0])
        names[source_id] = [
            file.name,
            stem_of(file.name),
            *(str(facts[c]) for c in ("title", "series") if c in facts),
        ]

    lines, sources = read_corrections(project, names), []
    corrections = defaultdict[str, dict[Correction, None]](dict)
    for line in lines:
        for source_id in line.source_ids:
            corrections[source_id][line.correction] = None
    for source_id, paths in sorted(paths_by_id.items()):
        if all(path in files for path in paths):
            job = _job(source_id, paths, [rows[p] for p in paths if p in rows], ledger, settings)
            job = replace(job, corrections=tuple(corrections[source_id]))
            inputs = f"{version} {job!r} {[files[path].digest for path in paths]}"
            fingerprint = hashlib.sha256(inputs.encode()).hexdigest()
            sources.append(Source(job, tuple(files[path] for path in paths), fingerprint))
    catalogue = Catalogue(stated, statements.further_columns)
    return Corpus(sources, catalogue, problems, other_rows, lines, read_stated_words(project))

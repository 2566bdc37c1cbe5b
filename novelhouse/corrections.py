"""The files in corrections/: reading them, and reporting what became of each line."""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from ingest.corrections import Action, CharacterCorrection, Correction, SpeakerCorrection
from ingest.slugs import slug
from novelhouse.project import Project
from novelhouse.spreadsheet import Row, read_sheet
from warehouse.connection import Connection
from warehouse.hints import did_you_mean

_SYNONYMS = {"work_id": "work", "quotation": "quote", "speaker_id": "speaker"}
_ACTIONS: dict[str, Action] = {
    "merge": "merge",
    "separate": "separate",
    "rename": "rename",
    "gender": "gender",
    "set-gender": "gender",
    "add": "add",
    "not-a-character": "not a character",
}
_GENDERS = {"female": "female", "f": "female", "male": "male", "m": "male", "unknown": None}
_KINDS = {
    "place": "place",
    "organisation": "organisation",
    "organization": "organisation",
    "": None,
}
_NO_ONE = {"?", "unknown", "nobody", "no one"}
_STATUS_ORDER = ("applied", "ambiguous", "unmatched")


@dataclass(frozen=True)
class Line:
    file_name: str
    line_no: int
    work: str
    summary: str
    correction: Correction
    source_ids: tuple[str, ...] = ()


def _cell(row: Row, column: str) -> str:
    if column not in row.cells:
        raise row.error(f"Its {column} is empty.")
    return row.cells[column]


def _chosen(row: Row, text: str, options: Mapping[str, str | None]) -> str | None:
    if text.casefold() not in options:
        raise row.error(f'"{text}" must be one of {", ".join(filter(None, options))}.')
    return options[text.casefold()]


def _character_line(row: Row) -> Line:
    given = _cell(row, "action")
    if (action := _ACTIONS.get(slug(given))) is None:
        actions = ", ".join(dict.fromkeys(_ACTIONS.values()))
        raise row.error(f'"{given}" is not an action. Use one of {actions}.')
    name, value = _cell(row, "name"), row.cells.get("value")
    summary = f"{action}: {name}" + (f", {value}" if value else "")
    if action in ("merge", "rename"):
        value = _cell(row, "value")
    elif action == "gender":
        value = _chosen(row, _cell(row, "value"), _GENDERS)
    elif action == "not a character":
        value = _chosen(row, value or "", _KINDS)
    correction = CharacterCorrection(action=action, name=name, value=value)
    return Line(row.path.name, row.line_no, _cell(row, "work"), summary, correction)


def _speaker_line(row: Row) -> Line:
    speaker = row.cells["speaker"]
    correction = SpeakerCorrection(
        quote=_cell(row, "quote"),
        speaker=None if speaker.casefold() in _NO_ONE else speaker,
        addressee=row.cells.get("addressee"),
        before=row.cells.get("before"),
    )
    summary = f"{speaker}: {correction.quote}"
    return Line(row.path.name, row.line_no, _cell(row, "work"), summary, correction)


def _rows(project: Project, stem: str, required: list[str]) -> list[Row]:
    """From speakers.csv, say, and then from speakers-2.csv and the like."""
    files = [
        f
        for f in project.corrections.glob("*")
        if re.fullmatch(rf"{stem}.*\.csv", f.name, re.IGNORECASE)
    ]
    return [
        row
        for file in sorted(files, key=lambda file: file.stem)
        for row in read_sheet(file, required=required, synonyms=_SYNONYMS).rows
    ]


def read_corrections(
    project: Project, names_of_sources: Mapping[str, Collection[str]]
) -> list[Line]:
    """A line names its work by id, or by any of its source's other names."""
    characters = _rows(project, "characters", ["work", "action", "name"])
    speakers = _rows(project, "speakers", ["work", "quote", "speaker"])
    lines = [*map(_character_line, characters)]
    # A row from `novelhouse review` whose speaker is still empty asks nothing.
    lines += [_speaker_line(row) for row in speakers if "speaker" in row.cells]
    by_name = defaultdict(list)
    for source_id, names in names_of_sources.items():
        for name in {slug(name) for name in names}:
            by_name[name].append(source_id)
    placed = []
    for line in lines:
        source_id, is_story, _ = line.work.casefold().partition("--")
        if source_id in names_of_sources:
            correction = replace(
                line.correction, work_id=line.work.casefold() if is_story else None
            )
            placed.append(replace(line, correction=correction, source_ids=(source_id,)))
        else:
            placed.append(replace(line, source_ids=tuple(by_name[slug(line.work)])))
    return placed


def statuses(db: Connection, lines: Sequence[Line]) -> list[tuple[object, ...]]:
    """Rows of the `corrections` table. A line for several works is applied if it is in any."""
    verdicts = defaultdict(list)
    query = """select source_id, correction_key, status, message
               from staging.verdicts inner join staging.readings using (work_id) order by work_id"""
    for source_id, key, *verdict in db.execute(query).fetchall():
        verdicts[source_id, key].append(verdict)
    ids = dict(
        db.execute(
            "select title, work_id from works union all select work_id, work_id from works"
        ).fetchall()
    )
    rows: list[tuple[object, ...]] = []
    for line in lines:
        found = [v for source in line.source_ids for v in verdicts[source, line.correction.key]]
        if not found:
            hint = did_you_mean(line.work, ids)
            found = [["unmatched", f'No work that was read has the id "{line.work}".{hint}']]
        status, message = min(found, key=lambda verdict: _STATUS_ORDER.index(verdict[0]))
        rows.append((line.file_name, line.line_no, line.work, line.summary, status, message))
    return rows

"""`novelhouse export`: what is written, where, and what the user is told of it."""

import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import duckdb

from novelhouse.errors import ProjectError
from novelhouse.files import replacing_folder, replacing_own_file
from novelhouse.project import Project
from novelhouse.settings import read_settings
from novelhouse.staleness import stale_models
from novelhouse.status import is_behind_inputs
from novelhouse.terminal import counted, listed, say, warn
from warehouse.connection import Connection, connect, quote_text
from warehouse.exports.data_dictionary import add_dictionary
from warehouse.exports.flat_files import write_csv, write_parquet
from warehouse.exports.gexf import GEXF_MODELS, write_gexf
from warehouse.exports.selection import choose_works, select_tables
from warehouse.exports.snapshot import write_snapshot
from warehouse.exports.tei import write_tei
from warehouse.exports.text_rule import TEXT_RULE, WITH_TEXT_WARNING
from warehouse.exports.workbook import write_workbook
from warehouse.schema import is_current, relations

_TABLE_WRITERS = {
    "parquet": write_parquet,
    "csv": write_csv,
    "xlsx": write_workbook,
    "duckdb": write_snapshot,
}
_WORK_WRITERS = {"gexf": write_gexf, "tei": write_tei}
_SINGLE_FILES = ("xlsx", "duckdb")
_FOLDER = "exports"
# Past this, DuckDB sorts and groups on disk. Each thread needs a share of it.
_MEMORY, _MOST_THREADS = "512MB", 4


def _destination(project: Project, output_format: str, chosen: Path | None) -> Path:
    is_file = output_format in _SINGLE_FILES
    usual = f"novels.{output_format}" if is_file else output_format
    path = chosen or project.root / _FOLDER / usual
    if is_file and (path.is_dir() or not path.suffix):
        path /= usual
    if is_file and path.suffix.lower() != f".{output_format}":
        raise ProjectError(f"{path} should end in .{output_format}. Change --out or --format.")
    if not (is_file or path.exists()) and path.suffix.lower()[1:] in _TABLE_WRITERS:
        raise ProjectError(
            f"--format {output_format} writes a folder, and {path} looks like a file. "
            "Change --out or --format."
        )
    project.check_output(path, usual_folder=_FOLDER)
    if Path(f"{path}.wal").exists():
        raise ProjectError(
            f"{path} has changes that a program has not finished writing. Nothing was changed. "
            "Close it there, or choose another name with --out."
        )
    return path


@contextmanager
def _reading(project: Project) -> Iterator[Connection]:
    with (
        tempfile.TemporaryDirectory() as scratch,
        connect(project.require_database(), read_only=True) as db,
    ):
        if not is_current(db):
            raise ProjectError(project.outdated_message)
        db.execute(f"set threads = least(current_setting('threads'), {_MOST_THREADS})")
        db.execute(f"set memory_limit = '{_MEMORY}'")
        db.execute(f"set temp_directory = {quote_text(scratch)}")
        try:
            yield db
        except duckdb.Error as error:
            raise ProjectError(f"Nothing was exported. {error}") from error


def _stale_note(names: Sequence[str]) -> list[str]:
    note = (
        f"Exported as last built, from other texts, settings or code: {listed(names)}. "
        "Run `novelhouse build` and export again."
    )
    return [note] if names else []


def _export_works(
    db: Connection, output_format: str, folder: Path, work_ids: Sequence[str], stale: Sequence[str]
) -> tuple[str, list[str]]:
    models = GEXF_MODELS if output_format == "gexf" else ()
    if not all(relations(db).get(f"main.{model}") for model in models):
        raise ProjectError("The networks are not built yet. Run `novelhouse build`.")
    write = _WORK_WRITERS[output_format]
    empty = [work_id for work_id in work_ids if not write(db, work_id, folder)]
    notes = _stale_note([name for name in models or ["utterances"] if name in stale])
    if empty:
        notes.append(f"No file, as no two characters have a tie: {', '.join(empty)}.")
    return counted(len(work_ids) - len(empty), "work"), notes


def _export_tables(
    db: Connection,
    output_format: str,
    path: Path,
    names: Sequence[str],
    stale: Sequence[str],
    *,
    with_text: bool,
) -> tuple[str, list[str]]:
    selection = select_tables(db, with_text=with_text, names=names, stale_sources=stale)
    unbuilt = (
        f"not built by this novelhouse: {', '.join(selection.unbuilt)}. Run `novelhouse build`."
    )
    if names and selection.unbuilt:
        raise ProjectError(f"Nothing was exported, as these are {unbuilt}")
    tables = add_dictionary(db, selection.tables)
    notes = _TABLE_WRITERS[output_format](db, tables, path)
    notes += _stale_note([table.name for table in tables if table.is_stale])
    notes += [f"Left out, being {unbuilt}"] if selection.unbuilt else []
    return counted(len(tables), "table"), notes


def export(
    project: Project,
    output_format: str,
    *,
    out: Path | None = None,
    with_text: bool = False,
    tables: Sequence[str] = (),
    works: Sequence[str] = (),
) -> None:
    if output_format == "tei" and not with_text:
        raise ProjectError("TEI holds each novel's whole text. Add --with-text to export it.")
    if tables and output_format in _WORK_WRITERS:
        raise ProjectError(f"{output_format.upper()} has no tables. Leave out --table.")
    path = _destination(project, output_format, out)
    was_there = path.is_file() or any(path.glob("*"))
    replacing = replacing_own_file if output_format in _SINGLE_FILES else replacing_folder
    with _reading(project) as db:
        work_ids = choose_works(db, [work.lower() for work in works], with_text=with_text)
        settings = read_settings(project)
        is_behind = is_behind_inputs(db, project, settings)
        every_table = [name.removeprefix("main.") for name in relations(db)]
        stale = every_table if is_behind else stale_models(db, project, settings)
        with replacing(path, kind=f"{output_format} export") as partial:
            if output_format in _WORK_WRITERS:
                amount, notes = _export_works(db, output_format, partial, work_ids, stale)
            else:
                names = [table.lower() for table in tables]
                amount, notes = _export_tables(
                    db, output_format, partial, names, stale, with_text=with_text
                )
    say(f"Wrote {amount} to {path}{', in place of the earlier export' * was_there}.")
    say(WITH_TEXT_WARNING if with_text and output_format != "gexf" else TEXT_RULE)
    for note in notes:
        warn(note)

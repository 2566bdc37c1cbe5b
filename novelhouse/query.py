"""Runs a user's SQL and writes the last statement's result."""

import shutil
import sys
import tempfile
from pathlib import Path

import duckdb

from novelhouse.errors import ProjectError
from novelhouse.project import Project
from novelhouse.screen_table import print_table
from novelhouse.spreadsheet import write_rows
from novelhouse.terminal import warn
from warehouse.connection import Connection, connect, quote_name, quote_text

_MOST_TABLE_ROWS = 500
# A letter can run to many screens. A single row is shown whole.
_MOST_CELL_LENGTH = 1000
_RESULT = "novelhouse_result"
_COPY_OPTIONS = {"json": "format json, array true", "parquet": "format parquet"}
_READING = (duckdb.StatementType.SELECT, duckdb.StatementType.EXPLAIN)
_SILENT = (duckdb.StatementType.CREATE, duckdb.StatementType.DROP, duckdb.StatementType.ALTER)


def _is_long(value: object) -> bool:
    return len(str(value)) > _MOST_CELL_LENGTH


def _shortened(value: object) -> object:
    return f"{str(value)[:_MOST_CELL_LENGTH]} […]" if _is_long(value) else value


def _write_table(result: duckdb.DuckDBPyRelation) -> None:
    rows = result.limit(_MOST_TABLE_ROWS + 1).fetchall()
    cut = [tuple(map(_shortened, row)) for row in rows] if len(rows) > 1 else rows
    shown = print_table(result.columns, cut[:_MOST_TABLE_ROWS])
    if not rows:
        warn("No rows.")
    elif shown < len(rows):
        warn(f"These are the first {shown} rows. For all of them, add --format csv.")
    if any(_is_long(value) for row in rows[:shown] for value in row) and len(rows) > 1:
        warn("Long texts end in […]. For the whole, select one row or add --format csv.")


def _write_csv(db: Connection, result: duckdb.DuckDBPyRelation) -> None:
    write_rows(sys.stdout, [result.columns])
    db.execute(f"from {_RESULT}")
    while rows := db.fetchmany(10_000):
        write_rows(sys.stdout, rows)


def _finite(result: duckdb.DuckDBPyRelation) -> duckdb.DuckDBPyRelation:
    """JSON has no NaN or infinity."""
    columns = [
        f"if(isfinite(#{n}), #{n}, null)" if str(kind) in ("DOUBLE", "FLOAT") else f"#{n}"
        for n, kind in enumerate(result.types, start=1)
    ]
    named = zip(columns, result.columns, strict=True)
    return result.project(", ".join(f"{column} as {quote_name(name)}" for column, name in named))


def _write_through_file(db: Connection, options: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "result"
        db.execute(f"copy {_RESULT} to {quote_text(str(path))} ({options})")
        with path.open("rb") as file:
            shutil.copyfileobj(file, sys.stdout.buffer)


def run_query(project: Project, sql: str, output_format: str) -> None:
    database = project.require_database()
    if output_format == "parquet" and sys.stdout.isatty():
        raise ProjectError("Parquet is not for the screen. Add `> result.parquet`.")
    try:
        statements = duckdb.extract_statements(sql)
        # Reading alone leaves the file open to other readers.
        with connect(database, read_only=all(s.type in _READING for s in statements)) as db:
            for statement in statements[:-1]:
                db.execute(statement)
            result = db.sql(statements[-1]) if statements else None
            if result is None or statements[-1].type in _SILENT:
                return None
            if output_format == "table":
                return _write_table(result)
            db.register(_RESULT, _finite(result) if output_format == "json" else result)
            if output_format == "csv":
                return _write_csv(db, result)
            _write_through_file(db, _COPY_OPTIONS[output_format])
    except duckdb.Error as error:
        raise ProjectError(str(error)) from error

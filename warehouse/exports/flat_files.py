"""A Parquet or CSV file for each table, written by DuckDB."""

import re
from collections.abc import Sequence
from pathlib import Path

from warehouse.connection import Connection, quote_name, quote_text
from warehouse.exports.excel_limits import MOST_CHARACTERS, MOST_ROWS, overlong_columns
from warehouse.exports.exported_table import ExportedTable
from warehouse.formulas import FORMULA_START

_NUMBER = re.compile(r"U?(TINY|SMALL|BIG|HUGE)?INT(EGER)?|FLOAT|DOUBLE|DECIMAL\(.*\)|BOOLEAN")


def _path(folder: Path, table: ExportedTable, suffix: str) -> Path:
    # The name of a user's table may hold a slash.
    return folder / (re.sub(r"[^\w -]", lambda mark: f"%{ord(mark[0]):02X}", table.name) + suffix)


def write_parquet(db: Connection, tables: Sequence[ExportedTable], folder: Path) -> list[str]:
    for table in tables:
        path = quote_text(str(_path(folder, table, ".parquet")))
        db.execute(f"copy (from {table.view}) to {path} (format parquet)")
    return []


def _inert(text: str) -> str:
    return f"if(regexp_matches({text}, {quote_text(FORMULA_START)}), '''' || {text}, {text})"


def write_csv(db: Connection, tables: Sequence[ExportedTable], folder: Path) -> list[str]:
    # With more threads, rows wait in memory for their turn, and past the memory limit.
    db.execute("set threads = 1")
    notes = []
    for table in tables:
        texts = [quote_name(c.name) for c in table.columns if not _NUMBER.fullmatch(c.type)]
        replaced = ", ".join(f"{_inert(f'{name}::varchar')} as {name}" for name in texts)
        query = f"select * {f'replace ({replaced})' if texts else ''} from {table.view}"
        names = (re.sub(f"(?={FORMULA_START})", "'", column.name) for column in table.columns)
        # Without the byte order mark, Excel takes UTF-8 for the computer's own code page.
        header = "\ufeff" + ",".join(map(quote_name, names)) + "\n"
        path = _path(folder, table, ".csv")
        options = (
            f"format csv, header false, prefix {quote_text(header)}, suffix {quote_text(chr(10))}"
        )
        if texts:
            options += f", force_quote ({', '.join(texts)})"
        ((count,),) = db.execute(
            f"copy ({query}) to {quote_text(str(path))} ({options})"
        ).fetchall()
        if not count:
            path.write_bytes(header.encode())
        if count >= MOST_ROWS:
            notes.append(f"{path.name} has {count:,} rows, more than Excel would load.")
        notes += [
            f"{path.name} has a longer {name} than the {MOST_CHARACTERS:,} characters that Excel "
            "would load."
            for name in overlong_columns(db, table)
        ]
    return notes

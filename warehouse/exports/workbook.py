"""An Excel workbook. What a sheet or a cell cannot hold goes on in another.

XlsxWriter makes the workbook with its headings. It is slow at cells, so the rows are put in after.
"""

import io
import re
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from xlsxwriter import Workbook
from xlsxwriter.utility import xl_rowcol_to_cell

from warehouse.connection import Connection, WarehouseError, quote_name
from warehouse.exports.excel_limits import MOST_CHARACTERS, MOST_ROWS, overlong_columns
from warehouse.exports.exported_table import ExportedTable
from warehouse.exports.sheet_rows import SheetColumn, rows_by_sheet

MOST_CELLS = 50_000_000  # our own limit: more than Excel opens with ease
_PIECE = MOST_CHARACTERS // 2  # fits even if every character counts as two
_LONGEST_SHEET_NAME = 31


@dataclass(frozen=True)
class _Sheet:
    last_cell: str
    rows: Iterable[str]  # as XML, not yet queried


def _count_rows(db: Connection, tables: Sequence[ExportedTable]) -> dict[str, int]:
    rows = {t.name: db.execute(f"select count(*) from {t.view}").fetchall()[0][0] for t in tables}
    cells = {table.name: rows[table.name] * len(table.columns) for table in tables}
    if sum(cells.values()) > MOST_CELLS:
        raise WarehouseError(
            f"The workbook would have {sum(cells.values()):,} cells, most of all in "
            f"{max(cells, key=cells.__getitem__)}, and the limit is {MOST_CELLS:,}. Nothing was "
            "exported. Choose less with --table or --work, or another --format."
        )
    return rows


def _sheet_names(book: Workbook, table: ExportedTable) -> Iterator[str]:
    stem = re.sub(r"[\[\]:*?/\\']", "_", table.name)
    for number in count(1):
        suffix = f" ({number})" if number > 1 else ""
        name = stem[: _LONGEST_SHEET_NAME - len(suffix)] + suffix
        if name.lower() not in {"history", *(sheet.name.lower() for sheet in book.worksheets())}:
            yield name


def _columns(table: ExportedTable, overlong: dict[str, int]) -> Iterator[SheetColumn]:
    for column in table.columns:
        sql = quote_name(column.name)
        if column.name not in overlong:
            yield SheetColumn(column.name, sql, column.type)
        for number, start in enumerate(range(0, overlong.get(column.name, 0), _PIECE), start=1):
            heading = f"{column.name} ({number})" if number > 1 else column.name
            piece = f"nullif(substr({sql}::varchar, {start + 1}, {_PIECE}), '')"
            yield SheetColumn(heading, piece, "VARCHAR")


def _add_table(
    db: Connection, book: Workbook, table: ExportedTable, size: int, sheets: list[_Sheet]
) -> list[str]:
    overlong = overlong_columns(db, table)
    columns = list(_columns(table, overlong))
    names, bold = _sheet_names(book, table), book.add_format({"bold": True})
    filled = []
    sizes = [min(size - start, MOST_ROWS - 1) for start in range(0, max(size, 1), MOST_ROWS - 1)]
    for last_no, rows in zip(sizes, rows_by_sheet(db, table.view, columns, sizes), strict=True):
        sheet = book.add_worksheet(next(names))
        filled.append(sheet.name)
        sheet.freeze_panes(1, 0)
        sheet.autofilter(0, 0, last_no, len(columns) - 1)
        for number, (heading, *_) in enumerate(columns):
            is_wide = heading.endswith(("text", "snippet", "description", "words"))
            sheet.set_column(number, number, 60 if is_wide else max(len(heading) + 4, 16))
            sheet.write_string(0, number, heading, bold)
        sheets.append(_Sheet(xl_rowcol_to_cell(last_no, len(columns) - 1), rows))
    notes = [
        f'{table.name}.{name} is too long for one cell, and goes on in the column "{name} (2)".'
        for name in overlong
    ]
    if filled[1:]:
        notes.append(f"{table.name} is too long for one sheet, and fills {', '.join(filled)}.")
    return notes


def _write_sheet(sheet: _Sheet, with_headings: str, path: Path) -> None:
    head, closing, tail = with_headings.partition("</sheetData>")
    with path.open("w", encoding="utf-8", newline="") as file:
        file.write(re.sub('(?<=<dimension ref=")[^"]*', f"A1:{sheet.last_cell}", head))
        file.writelines(sheet.rows)
        file.write(closing + tail)


def write_workbook(db: Connection, tables: Sequence[ExportedTable], path: Path) -> list[str]:
    sizes, sheets, frame = _count_rows(db, tables), list[_Sheet](), io.BytesIO()
    with Workbook(frame, {"in_memory": True}) as book:
        notes = [note for t in tables for note in _add_table(db, book, t, sizes[t.name], sheets)]
    parts = {f"xl/worksheets/sheet{no}.xml": sheet for no, sheet in enumerate(sheets, start=1)}
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch,
        ZipFile(frame) as source,
        ZipFile(path, "w", ZIP_DEFLATED) as target,
    ):
        for name in source.namelist():
            if name in parts:
                # Through a file, so that its size is known and Zip64 is used only where needed.
                _write_sheet(parts[name], source.read(name).decode(), Path(scratch, "sheet"))
                target.write(Path(scratch, "sheet"), name)
            else:
                target.writestr(name, source.read(name))
    return notes

"""An Excel workbook. What a sheet or a cell cannot hold goes on in another."""

import math
import re
import tempfile
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import count
from pathlib import Path

from xlsxwriter import Workbook
from xlsxwriter.exceptions import FileCreateError
from xlsxwriter.worksheet import Worksheet

from warehouse.connection import Connection, WarehouseError, quote_name
from warehouse.exports.excel_limits import MOST_CHARACTERS, MOST_ROWS, overlong_columns
from warehouse.exports.selection import ExportedTable

MOST_CELLS = 50_000_000  # our own limit: minutes to write, and more than Excel opens with ease
_PIECE = MOST_CHARACTERS // 2  # fits even if every character counts as two
_LONGEST_SHEET_NAME = 31
_MOST_EXACT = 10**15  # Excel keeps 15 digits
_OWN_TYPE = re.compile(r"VARCHAR|BOOLEAN|U?[A-Z]*INT(EGER)?|FLOAT|DOUBLE|DECIMAL\(.*\)")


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


def _columns(table: ExportedTable, overlong: dict[str, int]) -> Iterator[tuple[str, str]]:
    """Each column's heading and SQL."""
    for column in table.columns:
        sql = quote_name(column.name)
        if column.name not in overlong:
            yield column.name, sql if _OWN_TYPE.fullmatch(column.type) else f"{sql}::varchar"
        for number, start in enumerate(range(0, overlong.get(column.name, 0), _PIECE), start=1):
            heading = f"{column.name} ({number})" if number > 1 else column.name
            yield heading, f"nullif(substr({sql}::varchar, {start + 1}, {_PIECE}), '')"


def _write_row(sheet: Worksheet, row_no: int, row: Sequence[object]) -> None:
    for column_no, value in enumerate(row):
        if isinstance(value, str):
            if value.startswith("<r>"):  # XlsxWriter would take it for its own markup
                sheet.write_rich_string(row_no, column_no, value[0], value[1], value[2:])
            else:
                sheet.write_string(row_no, column_no, value)
        elif isinstance(value, bool):
            sheet.write_boolean(row_no, column_no, value)
        elif (isinstance(value, float) and math.isfinite(value)) or (
            isinstance(value, int | Decimal) and -_MOST_EXACT < value < _MOST_EXACT
        ):
            sheet.write_number(row_no, column_no, value)
        elif value is not None:
            sheet.write_string(row_no, column_no, str(value))


def _write_table(db: Connection, book: Workbook, table: ExportedTable, size: int) -> list[str]:
    overlong = overlong_columns(db, table)
    headings, columns = zip(*_columns(table, overlong), strict=True)
    db.execute(f"select {', '.join(columns)} from {table.view}")
    rows = (row for batch in iter(lambda: db.fetchmany(2_000), []) for row in batch)
    names, bold = _sheet_names(book, table), book.add_format({"bold": True})
    sheets = []
    for start in range(0, max(size, 1), MOST_ROWS - 1):
        sheet, last_no = book.add_worksheet(next(names)), min(size - start, MOST_ROWS - 1)
        sheets.append(sheet.name)
        sheet.freeze_panes(1, 0)
        sheet.autofilter(0, 0, last_no, len(headings) - 1)
        for number, heading in enumerate(headings):
            is_wide = heading.endswith(("text", "snippet", "description", "words"))
            sheet.set_column(number, number, 60 if is_wide else max(len(heading) + 4, 16))
            sheet.write_string(0, number, heading, bold)
        for row_no, row in zip(range(1, last_no + 1), rows, strict=False):
            _write_row(sheet, row_no, row)
    notes = [
        f'{table.name}.{name} is too long for one cell, and goes on in the column "{name} (2)".'
        for name in overlong
    ]
    if sheets[1:]:
        notes.append(f"{table.name} is too long for one sheet, and fills {', '.join(sheets)}.")
    return notes


def write_workbook(db: Connection, tables: Sequence[ExportedTable], path: Path) -> list[str]:
    sizes = _count_rows(db, tables)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        book = Workbook(str(path), {"constant_memory": True, "tmpdir": scratch, "use_zip64": True})
        notes = [note for t in tables for note in _write_table(db, book, t, sizes[t.name])]
        try:
            book.close()
        except FileCreateError as error:
            raise WarehouseError(f"The workbook could not be written: {error}") from error
    return notes

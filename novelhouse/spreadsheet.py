"""CSV files as people and spreadsheets save them, and as spreadsheets can safely open them."""

import csv
import io
import math
import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TextIO

from ingest.errors import UnreadableError
from ingest.formats.decoding import decode
from ingest.slugs import slug
from novelhouse.errors import ProjectError
from warehouse.declaration import ColumnType
from warehouse.formulas import FORMULA_START

_MISSING = {"", "NA", "N/A", "n/a", "#N/A", "#NV", "NULL", "NaN"}
# As Excel writes them in English, German, French, Spanish, Italian, Portuguese and Dutch.
_BOOLEANS = dict.fromkeys(["true", "wahr", "vrai", "verdadero", "vero", "verdadeiro", "waar"], True)
_BOOLEANS |= dict.fromkeys(["false", "falsch", "faux", "falso", "onwaar"], False)
_ANSWERS = _BOOLEANS | dict.fromkeys(["yes", "y", "x", "1", "ja", "oui", "si", "sí"], True)
_ANSWERS |= dict.fromkeys(["no", "n", "0", "nein", "non"], False)
_MOST_TITLE_LINES = 50
_FORMULA_START = re.compile(FORMULA_START)


@dataclass(frozen=True)
class Row:
    path: Path
    line_no: int
    cells: dict[str, str]  # by column name in snake case, without the empty ones

    @property
    def place(self) -> str:
        return f"{self.path}, line {self.line_no}"

    def error(self, problem: str) -> ProjectError:
        return ProjectError(
            f"{self.place}: {problem} Nothing was changed. "
            "Fix the line and run `novelhouse build` again."
        )

    def answer(self, column: str) -> bool | None:
        if column not in self.cells:
            return None
        if (answer := _ANSWERS.get(self.cells[column].casefold())) is None:
            raise self.error(f'{column} must be yes or no, not "{self.cells[column]}".')
        return answer


@dataclass(frozen=True)
class Sheet:
    columns: list[str]
    rows: list[Row]
    has_decimal_comma: bool = False


def write_rows(file: TextIO, rows: Iterable[Iterable[object]]) -> None:
    """A spreadsheet would run `=1+1` or `--and then` as a formula, so such text gets a mark."""
    csv.writer(file, lineterminator="\n").writerows(
        [
            f"'{cell}" if isinstance(cell, str) and _FORMULA_START.match(cell) else cell
            for cell in row
        ]
        for row in rows
    )


def _column_name(heading: str, synonyms: Mapping[str, str]) -> str:
    name = slug(heading, fallback="").replace("-", "_")
    return synonyms.get(name, name)


def _clean(cell: str) -> str:
    cell = " ".join(cell.split())
    return cell[1:] if cell.startswith("'") and _FORMULA_START.match(cell[1:]) else cell


def _read_rows(path: Path, lines: Sequence[tuple[int, list[str]]], names: list[str]) -> list[Row]:
    rows = []
    for line_no, values in lines:
        cells = [_clean(value) for value in values]
        row = Row(path, line_no, {})
        if any(cells[len(names) :]):
            raise row.error(
                "It has more cells than the header. Put quotation marks around any value that "
                "holds the separator."
            )
        for name, cell in zip(names, cells, strict=False):
            if name and cell not in _MISSING:
                row.cells[name] = cell
        if row.cells:
            rows.append(row)
    return rows


def _header_line(
    text: str, separator: str, required: Collection[str], synonyms: Mapping[str, str]
) -> float:
    lines = (line.split(separator) for line in text.splitlines()[:_MOST_TITLE_LINES])
    names = ({_column_name(cell, synonyms) for cell in cells} for cells in lines)
    return next((number for number, found in enumerate(names) if found >= set(required)), math.inf)


def _refuse_second_header(rows: Sequence[Row], required: Sequence[str]) -> None:
    """As after `>>` onto a file with another separator, or with no line end after its last row."""
    header = re.compile("[,;\t ]".join(required) + r"\b", re.IGNORECASE)
    for row in rows if len(required) > 1 else ():
        if header.search(",".join(row.cells.values())):
            raise row.error("Another table has been run on here. Move it to a file of its own.")


def read_sheet(
    path: Path, *, required: Collection[str], synonyms: Mapping[str, str], data: bytes | None = None
) -> Sheet:
    """The header is the first row that has the required columns, with whichever separator."""
    if data is None:
        data = path.read_bytes() if path.exists() else b""
    try:
        text = decode(data) if data.strip() else ""
    except UnreadableError as error:
        raise ProjectError(f"{path} is not a CSV file. Save it as CSV and try again.") from error
    if not text.strip():
        return Sheet([], [])
    for separator in sorted(",;\t|", key=lambda mark: _header_line(text, mark, required, synonyms)):
        reader = csv.reader(
            io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True, strict=True
        )
        names: list[str] = []
        try:
            for headings in reader:
                names = [_column_name(heading, synonyms) for heading in headings]
                if set(required) <= set(names):
                    break
            else:
                continue
            lines = [(reader.line_num, values) for values in reader]
        except csv.Error as error:
            if not set(required) <= set(names):
                continue
            raise Row(path, reader.line_num, {}).error(
                f"A quotation mark on or before this line is not paired ({error})."
            ) from error
        columns = [name for name in names if name]
        if repeated := next((name for name in columns if columns.count(name) > 1), None):
            raise ProjectError(f'{path} has two columns that mean "{repeated}". Rename one.')
        rows = [
            row
            for row in _read_rows(path, lines, names)
            if any(_column_name(cell, synonyms) != name for name, cell in row.cells.items())
        ]
        _refuse_second_header(rows, list(required))
        return Sheet(columns, rows, has_decimal_comma=separator == ";")
    raise ProjectError(
        f"{path} has no header row with the column{'s' * (len(required) > 1)} "
        f"{', '.join(required)}. Nothing was changed. Add one and try again."
    )


def _numbers(cells: Sequence[str], *, point: str) -> list[float] | None:
    mark = "." if point == "," else ","
    shape = rf"[+-]?(0|[1-9]\d*|[1-9]\d{{0,2}}([{mark} '’]\d{{3}})+)([{point}]\d+)?([eE][+-]\d\d?)?"
    if not all(re.fullmatch(shape, cell, re.ASCII) for cell in cells):
        return None
    return [float(re.sub(f"[{mark} '’]", "", cell).replace(point, ".")) for cell in cells]


def typed_column(sheet: Sheet, column: str) -> tuple[ColumnType, dict[str, object]]:
    """The narrowest type that holds the whole column, and each of its cells as that type."""
    cells = sorted({row.cells[column] for row in sheet.rows if column in row.cells})
    if cells and all(cell.casefold() in _BOOLEANS for cell in cells):
        return "BOOLEAN", {cell: _BOOLEANS[cell.casefold()] for cell in cells}
    for point in ",." if sheet.has_decimal_comma else ".,":
        numbers = _numbers(cells, point=point)
        if numbers and max(map(abs, numbers)) < 2**53:
            if all(number.is_integer() for number in numbers):
                return "BIGINT", dict(zip(cells, map(int, numbers), strict=True))
            return "DOUBLE", dict(zip(cells, numbers, strict=True))
    return "VARCHAR", {cell: cell for cell in cells}

"""The rows of an Excel sheet as XML, put together by DuckDB."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from xlsxwriter.utility import xl_col_to_name

from warehouse.connection import Connection

_BATCH_ROWS = 2_000
_MOST_EXACT = 10**15  # Excel keeps 15 digits
_EXACT_NUMBER = re.compile(r"U?(TINY|SMALL|BIG|HUGE)?INT(EGER)?|DECIMAL\(.*\)")
# Excel spells a character that XML cannot hold as `_x001B_`, so such text needs escaping too.
_ESCAPE_START = re.compile("_(?=x[0-9A-Fa-f]{4}_)")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\ufffe\uffff]")


class SheetColumn(NamedTuple):
    heading: str
    sql: str
    type: str


def _content(value: str, kind: str) -> str:
    """SQL for what follows a cell's address, or NULL for an empty cell."""
    text = f"replace(replace(replace({value}::varchar, '&', '&amp;'), '<', '&lt;'), '>', '&gt;')"
    as_text = f"""' t="inlineStr"><is><t xml:space="preserve">' || {text} || '</t></is>'"""
    as_number = f"'><v>' || {value}::varchar || '</v>'"
    if kind == "BOOLEAN":
        return f"""' t="b"><v>' || {value}::integer::varchar || '</v>'"""
    if kind in ("FLOAT", "DOUBLE"):
        return f"if(isfinite({value}), {as_number}, {as_text})"
    if _EXACT_NUMBER.fullmatch(kind):
        return f"if(abs({value}::double) < {_MOST_EXACT}, {as_number}, {as_text})"
    return as_text


def _rows(db: Connection, view: str, columns: Sequence[SheetColumn], most: int) -> Iterator[str]:
    row_no = f"((row_number() over () - 1) % {most} + 2)::varchar"  # the headings are row 1
    values = ", ".join(f"{column.sql} as c{no}" for no, column in enumerate(columns))
    cells = ", ".join(
        f"""'<c r="{xl_col_to_name(no)}' || row_no || '"' || {_content(f"c{no}", column.type)}
            || '</c>'"""
        for no, column in enumerate(columns)
    )
    db.execute(
        f"""select concat('<row r="', row_no, '">', {cells}, '</row>')
            from (select {row_no} as row_no, {values} from {view})"""
    )
    while batch := db.fetchmany(_BATCH_ROWS):
        yield from (row for (row,) in batch)


def _escaped(rows: Iterator[str]) -> Iterator[str]:
    while xml := "".join(islice(rows, _BATCH_ROWS)):
        xml = _ESCAPE_START.sub("_x005F_", xml)
        yield _CONTROL.sub(lambda found: f"_x{ord(found[0]):04X}_", xml)


def rows_by_sheet(
    db: Connection, view: str, columns: Sequence[SheetColumn], sizes: Sequence[int]
) -> list[Iterator[str]]:
    """To be read in order. They share one query, as a second might sort ties differently."""
    rows = _rows(db, view, columns, most=sizes[0])
    return [_escaped(islice(rows, size)) for size in sizes]

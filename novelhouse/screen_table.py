"""Rows laid out to fit the screen."""

import shutil
import sys
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from itertools import zip_longest

from rich.cells import cell_len, chop_cells

from novelhouse.terminal import plain, say

# A pipe has no width to wrap at.
_PIPE_WIDTH = 200
_GAP = "  "
# Prose is hard to read in a narrower column.
_LEAST_WRAPPED_WIDTH = 24
_MOST_ROWS_AS_BLOCKS = 50


def _cell(value: object) -> str:
    if value is None:
        return "NULL"
    if isinstance(value, bool):
        return str(value).lower()
    return f"{value:.10g}" if isinstance(value, float) else plain(value).expandtabs(4)


def _wrapped(cell: str, width: int) -> Iterator[str]:
    for line in cell.split("\n"):
        if cell_len(line) <= width:
            yield line
            continue
        # textwrap counts characters, and some take two cells.
        for piece in textwrap.wrap(line, width, break_on_hyphens=False):
            yield from [piece] if cell_len(piece) <= width else chop_cells(piece, width)


def _fitted(cells: Sequence[Sequence[str]], room: int) -> list[int] | None:
    """Each column's width, the widest giving way first; None if they cannot all be read."""
    columns = list(zip(*cells, strict=True))
    full = [max(cell_len(line) for cell in c for line in cell.split("\n")) for c in columns]
    # A column of ids or numbers is never broken.
    least = [
        _LEAST_WRAPPED_WIDTH if any(" " in cell for cell in column) else width
        for column, width in zip(columns, full, strict=True)
    ]
    for limit in range(room, _LEAST_WRAPPED_WIDTH - 1, -1):
        widths = [min(most, max(floor, limit)) for most, floor in zip(full, least, strict=True)]
        if sum(widths) + len(_GAP) * (len(widths) - 1) <= room:
            return widths
    return None


def _lines(row: Sequence[str], widths: Sequence[int], to_right: Sequence[bool]) -> Iterator[str]:
    for pieces in zip_longest(*map(_wrapped, row, widths), fillvalue=""):
        pads = (" " * (width - cell_len(p)) for p, width in zip(pieces, widths, strict=True))
        cells = zip(pieces, pads, to_right, strict=True)
        yield _GAP.join(pad + p if is_right else p + pad for p, pad, is_right in cells).rstrip()


def _blocks(names: Sequence[str], rows: Sequence[Sequence[str]], room: int) -> Iterator[str]:
    name_width = min(max(map(cell_len, names)), room // 2) + 1
    widths = [name_width, room - name_width - len(_GAP)]
    for number, row in enumerate(rows, start=1):
        yield f"── {number} ".ljust(min(room, 60), "─")
        for pair in zip(names, row, strict=True):
            yield from _lines(pair, widths, [False, False])


def print_table(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> int:
    """Rows too wide for the screen become blocks, a line a column. Returns how many were shown."""
    rows = list(rows)
    room = max(shutil.get_terminal_size().columns, 30) if sys.stdout.isatty() else _PIPE_WIDTH
    names, cells = list(map(_cell, columns)), [list(map(_cell, row)) for row in rows]
    widths = _fitted([names, *cells], room)
    if widths is None:
        cells = cells[:_MOST_ROWS_AS_BLOCKS]
        say("\n".join(_blocks(names, cells, room) if cells else _wrapped(", ".join(names), room)))
        return len(cells)
    is_number = [
        any(type(row[index]) in (int, float, Decimal) for row in rows)
        for index in range(len(names))
    ]
    rules = ["─" * width for width in widths]
    say(
        "\n".join(line for row in [names, rules, *cells] for line in _lines(row, widths, is_number))
    )
    return len(cells)

"""Writes a small table from Python's values."""

from collections.abc import Sequence

import pyarrow as pa

from warehouse.connection import Connection
from warehouse.declaration import Table

Rows = Sequence[Sequence[object]]


def write_rows(db: Connection, table: Table, rows: Rows) -> None:
    """In place of those that it has."""
    db.execute(f"delete from {table.qualified_name}")
    if rows:
        columns = pa.table(list(map(list, zip(*rows, strict=True))), table.column_names)
        db.from_arrow(columns).insert_into(table.qualified_name)

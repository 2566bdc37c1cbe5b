"""The table that describes an export's columns and joins."""

from collections.abc import Sequence

from warehouse.connection import Connection
from warehouse.exports.exported_table import ExportedColumn, ExportedTable
from warehouse.exports.star import STAR

DICTIONARY = "data_dictionary"
_COLUMNS = [
    ExportedColumn("table_name", "VARCHAR", "The table."),
    ExportedColumn("column_name", "VARCHAR", "The column."),
    ExportedColumn("data_type", "VARCHAR", "Its type in DuckDB."),
    ExportedColumn("is_key", "BOOLEAN", "Whether it is the key of this dimension."),
    ExportedColumn("joins_to", "VARCHAR", "The dimension's key that it points to."),
    ExportedColumn("description", "VARCHAR", "What the column holds."),
    ExportedColumn("table_description", "VARCHAR", "What a row of the table is."),
    ExportedColumn("is_stale", "BOOLEAN", "Whether the table was due to be built again."),
]


def add_dictionary(db: Connection, tables: Sequence[ExportedTable]) -> list[ExportedTable]:
    dictionary = ExportedTable(DICTIONARY, "One row per exported column.", _COLUMNS)
    keys = {table.name: f"{table.name}.{table.key}" for table in STAR if table.key}
    rows = [
        (t.name, c.name, c.type, c.name == t.key, keys.get(c.dimension or ""), c.description,
         t.description, t.is_stale)
        for t in (*tables, dictionary)
        for c in t.columns
    ]  # fmt: skip
    columns = ", ".join(f"unnest(?::{c.type}[]) as {c.name}" for c in _COLUMNS)
    values = [list(column) for column in zip(*rows, strict=True)]
    db.execute(f"create temp table {dictionary.view} as select {columns}", values)
    return [dictionary, *tables]

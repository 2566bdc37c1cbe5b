"""Polars frames with a declared table's columns."""

import polars as pl

from warehouse.declaration import Table

_TYPES = {
    "VARCHAR": pl.String,
    "INTEGER": pl.Int32,
    "BIGINT": pl.Int64,
    "DOUBLE": pl.Float64,
    "BOOLEAN": pl.Boolean,
}


def conform(frame: pl.DataFrame | None, table: Table, work_id: str) -> pl.DataFrame:
    """One work's rows, with the table's columns in order and with their types."""
    schema = pl.Schema({column.name: _TYPES[column.type] for column in table.columns})
    if frame is None or frame.is_empty():
        return schema.to_frame()
    named = frame.with_columns(work_id=pl.lit(work_id))
    return pl.DataFrame([named[name].cast(dtype) for name, dtype in schema.items()])

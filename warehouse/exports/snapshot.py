"""A DuckDB file of its own, so that a dashboard and a build never lock each other out."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from warehouse.connection import Connection, quote_name, quote_text
from warehouse.exports.exported_table import ExportedTable

# Older than the warehouse's own, so that every 1.x driver opens it.
_STORAGE_VERSION = "v1.0.0"
# What a wide view takes from a dimension. From the table's own work it takes everything.
_LABELS = {
    "dim_work": ("title", "author"),
    "dim_entity": ("name", "gender", "kind"),
    "dim_chapter": ("title",),
    "dim_bin": ("position",),
    "dim_module": ("name", "hub_words"),
    "dim_strategy": ("rising_modules", "falling_modules"),
    "dim_word": ("is_stop_word",),
}


def _wide_query(fact: ExportedTable, dimensions: Mapping[str, ExportedTable]) -> str:
    """A fact beside its dimensions' labels, for tools that draw a chart from one table."""
    columns = {column.name: f"fact.{quote_name(column.name)}" for column in fact.columns}
    joins = []
    for column in fact.columns:
        dimension = dimensions.get(column.dimension or "")
        if not dimension or dimension.name not in _LABELS:
            continue
        role = column.name.removesuffix("_key").removesuffix("_id").removesuffix("_no")
        labels = [c.name for c in dimension.columns] if role == "work" else _LABELS[dimension.name]
        for label in labels:
            if label != dimension.key:
                columns.setdefault(f"{role}_{label}", f"{role}.{quote_name(label)}")
        joins.append(
            f"left join {dimension.name} as {role} on fact.{column.name} = {role}.{dimension.key}"
        )
    selected = ", ".join(f"{sql} as {quote_name(name)}" for name, sql in columns.items())
    return f"select {selected} from {quote_name(fact.name)} as fact {' '.join(joins)}"


def _fill(db: Connection, tables: Sequence[ExportedTable]) -> None:
    for table in tables:
        name = f"snapshot.{quote_name(table.name)}"
        db.execute(f"create table {name} as from {table.view}")
        db.execute(f"comment on table {name} is {quote_text(table.description or '')}")
        for column in table.columns:
            comment = quote_text(column.description or "")
            db.execute(f"comment on column {name}.{quote_name(column.name)} is {comment}")
    # A view that named its database would break when the file is renamed.
    db.execute("use snapshot")
    dimensions = {table.name: table for table in tables if table.key}
    for table in tables:
        if table.name.startswith("fact_") and any(c.dimension in dimensions for c in table.columns):
            name = quote_name(table.name.replace("fact_", "wide_", 1))
            db.execute(f"create view if not exists {name} as {_wide_query(table, dimensions)}")


def write_snapshot(db: Connection, tables: Sequence[ExportedTable], path: Path) -> list[str]:
    ((warehouse,),) = db.execute("select current_database()").fetchall()
    options = f"type duckdb, read_write, storage_version '{_STORAGE_VERSION}'"
    db.execute(f"attach {quote_text(str(path))} as snapshot ({options})")
    try:
        _fill(db, tables)
        db.execute("checkpoint snapshot")
    finally:
        db.execute(f"use {quote_name(warehouse)}")
        db.execute("detach snapshot")
    return []

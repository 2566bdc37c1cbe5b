"""What a sheet of Excel can hold."""

from warehouse.connection import Connection, quote_name
from warehouse.exports.exported_table import ExportedTable

MOST_ROWS = 1_048_576
MOST_CHARACTERS = 32_767  # in UTF-16, where a rare character counts as two


def _length_if_overlong(column: str) -> str:
    text = f"{quote_name(column)}::varchar"
    doubled = rf"regexp_replace({text}, '[\x{{10000}}-\x{{10FFFF}}]', '..', 'g')"
    # Bytes are quick to count, and never fewer.
    return f"""case when strlen({text}) > {MOST_CHARACTERS} then
               case when length({doubled}) > {MOST_CHARACTERS} then length({text}) end end"""


def overlong_columns(db: Connection, table: ExportedTable) -> dict[str, int]:
    """The columns with a cell that Excel would cut, and the length of the longest."""
    names = [c.name for c in table.columns if c.type not in ("INTEGER", "DOUBLE", "BOOLEAN")]
    if not names:
        return {}
    lengths = ", ".join(f"max({_length_if_overlong(name)})" for name in names)
    (longest,) = db.execute(f"select {lengths} from {table.view}").fetchall()
    return {name: size for name, size in zip(names, longest, strict=True) if size}

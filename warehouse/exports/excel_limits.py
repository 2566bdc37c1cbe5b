"""What a sheet of Excel can hold."""

from warehouse.connection import Connection, quote_name
from warehouse.exports.selection import ExportedTable

MOST_ROWS = 1_048_576
MOST_CHARACTERS = 32_767  # in UTF-16, where a rare character counts as two


def overlong_columns(db: Connection, table: ExportedTable) -> dict[str, int]:
    """The columns with a cell that Excel would cut, and the length of the longest."""
    names = [c.name for c in table.columns if c.type not in ("INTEGER", "DOUBLE", "BOOLEAN")]
    lengths = [
        f"max(if(strlen({text}) > {MOST_CHARACTERS}, "
        rf"length(regexp_replace({text}, '[\x{{10000}}-\x{{10FFFF}}]', '..', 'g')), 0))"
        for text in (f"{quote_name(name)}::varchar" for name in names)
    ]
    if not names:
        return {}
    (longest,) = db.execute(f"select {', '.join(lengths)} from {table.view}").fetchall()
    return {
        n: size for n, size in zip(names, longest, strict=True) if (size or 0) > MOST_CHARACTERS
    }

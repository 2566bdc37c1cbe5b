"""Opening the database, with messages for the ways in which that fails."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import duckdb

Connection = duckdb.DuckDBPyConnection

# The drivers in today's BI tools cannot open a file made with DuckDB 2's defaults.
STORAGE_VERSION = "v1.2.0"


class WarehouseError(Exception):
    """The database cannot be used as it stands. The message gives the cause and the cure."""


def connect(path: Path, *, read_only: bool = False) -> Connection:
    try:
        return duckdb.connect(
            path, read_only=read_only, config={"storage_compatibility_version": STORAGE_VERSION}
        )
    except duckdb.Error as error:
        if "lock" in str(error).lower().split() or "already open" in str(error):
            holder = str(error).partition(" However,")[0]  # what follows is advice for a reader
            raise WarehouseError(
                f"{path} is open in another program, such as a notebook, a dashboard or another "
                f"build. Nothing was changed. Close it there and try again.\n{holder}"
            ) from error
        raise WarehouseError(
            f"{path} cannot be opened, and was not changed. If it is damaged, move it aside and "
            f"run `novelhouse build`.\n{error}"
        ) from error


@contextmanager
def transaction(db: Connection) -> Iterator[None]:
    db.begin()
    try:
        yield
    except BaseException:
        db.rollback()
        raise
    db.commit()


def quote_name(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def quote_text(text: str) -> str:
    """For the statements that take no parameters."""
    return "'" + text.replace("'", "''") + "'"

"""The record of builds. Unlike our other tables it is not derived, so upgrades keep it."""

from collections.abc import Mapping
from datetime import UTC, datetime

from warehouse.connection import Connection
from warehouse.schema import create_table, refuse_foreign, relations
from warehouse.tables.records import BUILDS


def ensure_builds(db: Connection) -> None:
    refuse_foreign(db, [BUILDS.qualified_name])
    if BUILDS.qualified_name not in relations(db):
        create_table(db, BUILDS)


def record_build(db: Connection, command: str, facts: Mapping[str, Mapping[str, str]]) -> None:
    """`facts` has names and values by their kind."""
    rows = [(kind, *fact) for kind, of_kind in facts.items() for fact in sorted(of_kind.items())]
    db.execute(
        """insert into builds (build_no, built_at, command, kind, name, value)
           select (select coalesce(max(build_no), 0) + 1 from builds), ?, ?,
               unnest(?), unnest(?), unnest(?)""",
        [f"{datetime.now(UTC):%Y-%m-%d %H:%M:%S}", command, *map(list, zip(*rows, strict=True))],
    )


def last_build(db: Connection) -> tuple[int, str, str] | None:
    """Its number, time and command."""
    if not relations(db).get(BUILDS.qualified_name):
        return None
    query = "select build_no, built_at, command from builds order by build_no desc limit 1"
    return db.execute(query).fetchone()

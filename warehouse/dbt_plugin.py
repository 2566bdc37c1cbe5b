"""Lets plain `dbt build` run on a new file, by creating the source tables and the macros."""

from dbt.adapters.duckdb.plugins import BasePlugin

from warehouse.builds import ensure_builds
from warehouse.connection import Connection
from warehouse.macros import ensure_macros
from warehouse.schema import ensure_tables, is_current, read_state


class Plugin(BasePlugin):
    def configure_connection(self, conn: Connection) -> None:
        if not read_state(conn):
            ensure_tables(conn)
        ensure_builds(conn)
        if is_current(conn):
            ensure_macros(conn)

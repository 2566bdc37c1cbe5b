"""A table as every format is given it: a temporary view, with its descriptions."""

from dataclasses import dataclass

from warehouse.connection import quote_name


def view_of(name: str) -> str:
    return f"temp.{quote_name(f'exported {name}')}"


@dataclass(frozen=True)
class ExportedColumn:
    name: str
    type: str
    description: str | None
    dimension: str | None = None


@dataclass(frozen=True)
class ExportedTable:
    name: str
    description: str | None
    columns: list[ExportedColumn]
    key: str | None = None
    is_stale: bool = False

    @property
    def view(self) -> str:
        return view_of(self.name)

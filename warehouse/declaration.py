"""How a table is declared. One declaration gives its schema, its comments and its dbt source."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

# BI tools and R mishandle lists, structs, enums, and unsigned and 128-bit integers.
ColumnType = Literal["VARCHAR", "INTEGER", "BIGINT", "DOUBLE", "BOOLEAN"]


@dataclass(frozen=True)
class Column:
    name: str
    type: ColumnType
    description: str
    is_optional: bool = False


@dataclass(frozen=True)
class Table:
    name: str
    description: str
    key: tuple[str, ...]
    columns: tuple[Column, ...]
    # For each column, the table and column that it points to within the same work.
    references: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    schema: str = "main"

    @property
    def qualified_name(self) -> str:
        return f"{self.schema}.{self.name}"

    @property
    def column_names(self) -> list[str]:
        return [column.name for column in self.columns]


def text(name: str, description: str, *, optional: bool = False) -> Column:
    return Column(name, "VARCHAR", description, optional)


def integer(name: str, description: str, *, optional: bool = False) -> Column:
    return Column(name, "INTEGER", description, optional)


def number(name: str, description: str, *, optional: bool = False) -> Column:
    return Column(name, "DOUBLE", description, optional)


def flag(name: str, description: str) -> Column:
    return Column(name, "BOOLEAN", description)

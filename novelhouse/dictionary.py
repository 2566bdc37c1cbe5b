"""Prints docs/dictionary.md from the descriptions that are also the database's comments."""

import io
import sys
from collections.abc import Iterator
from itertools import groupby
from typing import Any

import yaml

from novelhouse.project import DBT_ROOT
from novelhouse.table_states import TEXTS, public_topics
from warehouse.dbt_sources import describe
from warehouse.macros import macros
from warehouse.schema import OWNER_MARK
from warehouse.tables.records import BUILDS

_HEADER = """\
# Data dictionary

Every public table, column and macro. `make sources` writes this page from the dbt descriptions,
which are also the database's comments. [Tables](tables.md) gives the conventions.
"""


def _described() -> dict[str, dict[str, Any]]:
    tables = [describe(BUILDS)]
    for path in sorted((DBT_ROOT / "models").rglob("*.yml")):
        content = yaml.safe_load(path.read_bytes())
        tables += content.get("models", [])
        tables += [
            t for s in content.get("sources", []) if s["schema"] == "main" for t in s["tables"]
        ]
    return {table["name"]: table for table in tables}


def _one_line(description: str) -> str:
    return " ".join(description.split()).removesuffix(OWNER_MARK).strip().replace("|", r"\|")


def _table_lines(table: dict[str, Any]) -> Iterator[str]:
    yield f"\n### {table['name']}\n\n{_one_line(table['description'])}\n"
    for test in table.get("data_tests", []):
        if isinstance(test, dict) and (key := test.get("novelhouse.unique_key")):
            yield f"Key: `{'`, `'.join(key['arguments']['columns'])}`.\n"
    yield "| Column | Meaning |\n|---|---|"
    for column in table["columns"]:
        yield f"| `{column['name']}` | {_one_line(column['description'])} |"


def dictionary() -> str:
    tables, topics = _described(), {BUILDS.name: TEXTS} | public_topics()
    in_order = sorted(topics, key=lambda name: (topics[name] != TEXTS, topics[name], name))
    groups = {topic: list(names) for topic, names in groupby(in_order, topics.__getitem__)}
    lines = [_HEADER, "| Topic | Tables |\n|---|---|"]
    for topic, names in groups.items():
        lines.append(f"| {topic.capitalize()} | {', '.join(f'[{n}](#{n})' for n in names)} |")
    for topic, names in groups.items():
        lines.append(f"\n## {topic.capitalize()} tables")
        lines += [line for name in names for line in _table_lines(tables[name])]
    lines.append("\n## Macros\n\nSee [Macros](macros.md) for conditions and examples.")
    for macro in macros():
        if macro.description:
            lines.append(f"\n`{macro.name}{macro.parameters}`\n\n{macro.description}")
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="\n")
    print(dictionary(), end="")

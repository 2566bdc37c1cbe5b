"""Prints models/sources.yml, which describes and tests the ingest tables for dbt."""

from typing import Any

import yaml

from warehouse.declaration import Table
from warehouse.tables import PUBLIC_TABLES, STATED_WORDS, WORKS
from warehouse.tables.profiles import WORD_PAIRS
from warehouse.tables.records import READINGS

_HEADER = "# Written by `make sources` from warehouse/tables/. Edit that instead.\n"


def _tests(table: Table) -> list[dict[str, Any]]:
    references = dict(table.references)
    if table is not WORKS and "work_id" in table.column_names:
        references["work_id"] = ("works", "work_id")
    required = [column.name for column in table.columns if not column.is_optional]
    tests: list[dict[str, Any]] = [
        {"novelhouse.unique_key": {"columns": list(table.key)}},
        {"novelhouse.filled": {"columns": required}},
        *(
            {
                "novelhouse.found_in_work": {
                    "column": column,
                    "to": f"source('novelhouse', '{target}')",
                    "field": field,
                }
            }
            for column, (target, field) in references.items()
        ),
    ]
    return [{name: {"arguments": given} for name, given in test.items()} for test in tests]


def describe(table: Table) -> dict[str, Any]:
    return {
        "name": table.name,
        "description": table.description,
        **({"data_tests": _tests(table)} if table in PUBLIC_TABLES else {}),
        "columns": [
            {"name": c.name, "data_type": c.type.lower(), "description": c.description}
            for c in table.columns
        ],
    }


def sources_yaml() -> str:
    source = {
        "name": "novelhouse",
        "schema": "main",
        "description": "The tables that `novelhouse build` reads from the texts.",
        "tables": [describe(table) for table in PUBLIC_TABLES],
    }
    staging = {
        "name": "novelhouse_staging",
        "schema": "staging",
        "description": "What `novelhouse build` keeps for its own models.",
        "tables": [describe(table) for table in (READINGS, STATED_WORDS, WORD_PAIRS)],
    }
    return _HEADER + yaml.safe_dump({"sources": [source, staging]}, sort_keys=False, width=100)


if __name__ == "__main__":
    print(sources_yaml(), end="")

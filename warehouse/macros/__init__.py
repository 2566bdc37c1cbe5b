"""The SQL macros that are stored in the database. A macro that a user made is never replaced."""

import hashlib
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from warehouse.connection import Connection, quote_text, transaction
from warehouse.schema import OWNER_MARK, read_state, relations, write_state

# In the order in which they use each other. Lines that start `--:` become a macro's comment.
_FILES = ("shared.sql", "search.sql", "counts.sql", "passages.sql")
_DEFINITION = re.compile(
    r"((?:^--:[^\n]*\n)*)^create macro ([\w.]+)(\(.*?\))(\s+as\s.*?;)$", re.M | re.S
)
_STORED = """
    select distinct
        lower(schema_name || '.' || function_name),
        function_type = 'table_macro',
        coalesce(ends_with(comment, ?), false)
    from duckdb_functions()
    where database_name = current_database() and not internal
"""
_VECTORS = "staging.int_paragraph_vectors"
_NO_VECTORS = "work_id varchar, paragraph_no integer, word_count integer, vector tinyint[]"


@dataclass(frozen=True)
class Macro:
    name: str
    parameters: str
    body: str
    description: str

    @property
    def qualified_name(self) -> str:
        return self.name if "." in self.name else f"main.{self.name}"

    @property
    def is_table(self) -> bool:
        return self.body.split()[1] == "table"


@cache
def macros() -> tuple[Macro, ...]:
    source = "\n".join(Path(__file__).with_name(name).read_text("utf-8") for name in _FILES)
    return tuple(
        Macro(name, parameters, body, " ".join(comment.replace("--:", "").split()))
        for comment, name, parameters, body in _DEFINITION.findall(source)
    )


def _stored(db: Connection) -> dict[tuple[str, bool], bool]:
    """Whether each is ours, by its name and whether it gives a table."""
    rows = db.execute(_STORED, [OWNER_MARK]).fetchall()
    return {(name, is_table): is_ours for name, is_table, is_ours in rows}


def displaced_macros(db: Connection) -> list[str]:
    """Ours that are missing because a macro of the user's has the name."""
    taken = {name for (name, _), is_ours in _stored(db).items() if not is_ours}
    return [macro.name for macro in macros() if macro.qualified_name in taken]


def ensure_macros(db: Connection) -> None:
    version = hashlib.sha256(repr(macros()).encode()).hexdigest()[:16]
    ours = {key for key, is_ours in _stored(db).items() if is_ours}
    displaced = displaced_macros(db)
    wanted = [macro for macro in macros() if macro.name not in displaced]
    is_whole = ours == {(macro.qualified_name, macro.is_table) for macro in wanted}
    if is_whole and read_state(db).get("macros") == version:
        return
    with transaction(db):
        for name, is_table in ours:
            db.execute(f"drop macro {'table ' * is_table}{name}")
        # DuckDB wants a macro's tables to exist as it is made, and dbt makes this one later.
        if needs_stand_in := _VECTORS not in relations(db):
            db.execute(f"create table {_VECTORS} ({_NO_VECTORS})")
        for macro in wanted:
            db.execute(f"create macro {macro.qualified_name}{macro.parameters}{macro.body}")
            comment = f"{macro.description or 'Used by other macros.'} {OWNER_MARK}"
            db.execute(
                f"comment on macro {'table ' * macro.is_table}{macro.qualified_name} "
                f"is {quote_text(comment)}"
            )
        if needs_stand_in:
            db.execute(f"drop table {_VECTORS}")
        write_state(db, "macros", version)

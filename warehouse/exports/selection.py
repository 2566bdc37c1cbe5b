"""Chooses what an export holds, as temporary views that every format then reads."""

import fnmatch
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from warehouse.connection import Connection, WarehouseError, quote_name
from warehouse.exports.data_dictionary import DICTIONARY
from warehouse.exports.exported_table import ExportedColumn, ExportedTable, view_of
from warehouse.exports.star import STAR
from warehouse.exports.star_table import KEYS, PLAIN_KEYS, StarTable
from warehouse.exports.text_rule import UNSPACED_LANGUAGES
from warehouse.hints import did_you_mean
from warehouse.schema import OWNER_MARK, relations
from warehouse.tables import WORKS

# The other tables' words are phrases too, or come from other works than the chosen ones.
_JOINING_DIM_WORD = ("dim_word", "fact_word_count", "text_bin_word")


@dataclass
class Selection:
    tables: list[ExportedTable] = field(default_factory=list)
    unbuilt: list[str] = field(default_factory=list)


def _types(db: Connection, query: str) -> dict[str, str]:
    return {name: kind for name, kind, *_ in db.execute(f"describe {query}").fetchall()}


def _comments(db: Connection, table: str) -> tuple[str | None, dict[str, str | None]]:
    """The table's and its columns'."""
    where = "database_name = current_database() and schema_name = 'main' and lower(table_name) = $1"
    own = db.execute(f"select comment from duckdb_tables() where {where}", [table]).fetchall()
    columns = db.execute(
        f"select column_name, comment from duckdb_columns() where {where}", [table]
    )
    description = own[0][0].removesuffix(OWNER_MARK).strip() if own and own[0][0] else None
    return description, dict(columns.fetchall())


def _require_known(names: Collection[str], known: Collection[str], noun: str) -> None:
    for name in names:
        if name not in known:
            hint = did_you_mean(name, known, least_likeness=0.4)
            raise WarehouseError(f'There is no {noun} "{name}".{hint} Nothing was exported.')


def choose_works(db: Connection, work_ids: Sequence[str], *, with_text: bool) -> list[str]:
    """These works or, if none is named, all. It comes before `select_tables`."""
    known = [work_id for (work_id,) in db.execute("select work_id from works").fetchall()]
    _require_known(work_ids, known, "work")
    chosen = sorted(set(work_ids or known))
    db.execute(
        "create temp table exported_works as select unnest(?::varchar[]) as work_id",
        [chosen],
    )
    db.execute(
        """create temp table exported_word_lists as
           select work_id from works semi join exported_works using (work_id)
           where ? or not list_contains(?, language)""",
        [with_text, list(UNSPACED_LANGUAGES)],
    )
    return chosen


def _of_chosen_works(names: Collection[str]) -> str:
    columns = [name for name in ("work_id", "other_work_id") if name in names]
    return " and ".join(f"{name} in (from exported_works)" for name in columns) or "true"


def _with_keys(
    table: StarTable, names: list[str], comments: dict[str, str | None]
) -> dict[str, tuple[str, str | None, str | None]]:
    """For each column of the export: its SQL, its description and its dimension."""
    columns: dict[str, tuple[str, str | None, str | None]] = {}
    for name in names:
        if name in KEYS and table.source != WORKS.name:
            key, dimension = KEYS[name]
            is_elsewhere = name.startswith("other_") and "other_work_id" in names
            work = "other_work_id" if is_elsewhere else "work_id"
            description = f"{comments[name]} As a key: `{work}|{name}`."
            columns[key] = f"{work} || '|' || {name}", description, dimension
            if name.endswith("_id") and key != table.key:
                continue
        is_plain = table.source != WORKS.name and (
            name != "word" or table.name in _JOINING_DIM_WORD
        )
        columns[name] = quote_name(name), comments[name], PLAIN_KEYS.get(name) if is_plain else None
    return columns


def _select(
    db: Connection, table: StarTable, *, with_text: bool, is_filtered: bool, is_stale: bool
) -> ExportedTable | None:
    """None if the source is from a version with other columns."""
    description, stored = _comments(db, table.source)
    comments = stored | dict(table.derived)
    if table.source == WORKS.name:
        # The user's own columns follow, and their `decade`, if any, is the first of that name.
        comments |= stored
        further = [name for name in stored if name not in WORKS.column_names]
        names = list(dict.fromkeys([*table.columns.split(), *further]))
    else:
        names = list(stored) if table.is_text else table.columns.split()
        names += table.text_columns.split() if with_text else []
    if not comments.keys() >= set(names):
        return None
    columns = _with_keys(table, names, comments)
    selected = ", ".join(f"{sql} as {quote_name(name)}" for name, (sql, _, _) in columns.items())
    rows = f"({table.query})" if table.query else f"main.{table.source}"
    # Sorting also hides the order in which words first occur. The text is in order already.
    order = (
        "" if table.is_text else f"order by {', '.join(f's.{quote_name(n)}' for n in names[:5])}"
    )
    where = _of_chosen_works(names) if is_filtered else "true"
    db.execute(
        f"create temp view {view_of(table.name)} as "
        f"select {selected} from {rows} as s where {where} {order}"
    )
    described = [
        ExportedColumn(
            name, kind, columns[name][1], None if name == table.key else columns[name][2]
        )
        for name, kind in _types(db, view_of(table.name)).items()
    ]
    return ExportedTable(
        table.name, table.description or description, described, table.key, is_stale
    )


def _as_it_is(db: Connection, name: str, *, is_filtered: bool, is_stale: bool) -> ExportedTable:
    description, comments = _comments(db, name)
    types = _types(db, f"main.{quote_name(name)}")
    where = _of_chosen_works(types) if is_filtered else "true"
    db.execute(f"create temp view {view_of(name)} as from main.{quote_name(name)} where {where}")
    columns = [
        ExportedColumn(column, kind, comments.get(column), {"work_id": "dim_work"}.get(column))
        for column, kind in types.items()
    ]
    return ExportedTable(name, description, columns, is_stale=is_stale)


def select_tables(
    db: Connection,
    *,
    with_text: bool,
    names: Sequence[str] = (),
    stale_sources: Collection[str] = (),
) -> Selection:
    """The whole star, or the named tables, which with text may be any in the database."""
    is_ours = {n[5:]: ours for n, ours in relations(db).items() if n.startswith("main.")}
    star = {table.name: table for table in STAR}
    ((is_filtered,),) = db.execute(
        "select count(*) > 0 from works anti join exported_works using (work_id)"
    ).fetchall()
    allowed = [name for name, table in star.items() if with_text or not table.is_text]
    names = [
        match
        for name in names
        for match in fnmatch.filter(allowed, name) or fnmatch.filter(star, name) or [name]
    ]
    _require_known(names, {*star, *is_ours} - {DICTIONARY}, "table")
    selection = Selection()
    for name in dict.fromkeys(names or allowed):
        if not with_text and name not in allowed:
            twins = [other for other in allowed if star[other].source == name]
            raise WarehouseError(
                f"{name} is not among the tables known to hold none of the novels' text. "
                "Nothing was exported. Add --with-text to export it"
                f"{''.join(f', or ask for {twin}' for twin in twins)}."
            )
        is_stale = (star[name].source if name in star else name) in stale_sources
        options = {"is_filtered": is_filtered, "is_stale": is_stale}
        if name not in star:
            selection.tables.append(_as_it_is(db, name, **options))
        elif is_ours.get(star[name].source) and (
            table := _select(db, star[name], with_text=with_text, **options)
        ):
            selection.tables.append(table)
        else:
            selection.unbuilt.append(name)
    return selection

"""Each public table's rows and state, a line for each topic so that they fit on a screen."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterator

from novelhouse.our_models import model_files, model_tables
from novelhouse.settings import Settings
from warehouse.connection import Connection
from warehouse.schema import read_state, relations
from warehouse.tables import PUBLIC_TABLES

TEXTS = "texts"


def public_topics() -> dict[str, str]:
    """Each public table's topic: for a dbt model, its folder."""
    tables = model_tables()
    models = [path for path in model_files() if tables[path.stem].startswith("main.")]
    return {table.name: TEXTS for table in PUBLIC_TABLES} | {p.stem: p.parent.name for p in models}


def table_states(
    db: Connection, stale: Collection[str], *, is_behind: bool
) -> list[tuple[str, str, str]]:
    """Rows of topic, state, and the tables in that state with their numbers of rows."""
    is_ours = relations(db)
    groups: dict[tuple[str, str], list[str]] = defaultdict(list)
    for name, topic in public_topics().items():
        if not is_ours.get(f"main.{name}"):
            groups[topic, "name taken" if f"main.{name}" in is_ours else "not built"].append(name)
            continue
        ((count,),) = db.execute(f"select count(*) from main.{name}").fetchall()
        state = "stale" if is_behind or name in stale else "built"
        groups[topic, state].append(f"{name}\N{NO-BREAK SPACE}({count:,})")
    return [(topic, state, ", ".join(names)) for (topic, state), names in groups.items()]


def stale_reasons(db: Connection, stale: Collection[str], settings: Settings) -> list[str]:
    state, wanted = read_state(db), json.loads(json.dumps(settings))

    def reasons(model: str) -> Iterator[str]:
        if (record := state.get(f"model {model}")) is None:
            yield "some were not built by this version of novelhouse"
            return
        built = json.loads(record)
        if built.get("is_unsound"):
            yield "some were built from stale models, or with --empty"
        if built["corpus"] != state.get("corpus"):
            yield "the corpus has changed"
        for name, old in built["settings"].items():
            if wanted.get(name, old) != old:
                yield f"{name} was {json.dumps(old)} and is now {json.dumps(wanted[name])}"

    found = sorted({reason for model in stale for reason in reasons(model)})
    return found or ["novelhouse has changed, or a table was dropped"]

"""Runs the named queries in queries/. What a page shows as SQL is the very string that was run."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import jinja2

from novelhouse.our_models import model_tables
from novelhouse.report.snippets import Allowance
from warehouse.connection import Connection, quote_text
from warehouse.schema import relations

Row = dict[str, Any]

# The large tables of which a work's pages read that work's rows alone.
_TABLES_BY_WORK = (
    *("sentences", "mentions", "entities", "relationships", "profiles", "dialogue_pairs"),
    *("pair_sentiment", "sentiment_arcs", "valence_arcs", "distinctive_words"),
)
_TABLES_OF_TEXT = ("tokens", "paragraphs", "utterances", "quotations")
_WORKS_PER_BATCH, _TEXTS_PER_BATCH = 40, 10
_TABLE = re.compile(r"\b(?:from|join) (\w+)")


@dataclass(frozen=True)
class Result:
    sql: str
    rows: list[Row] = field(default_factory=list)
    unbuilt_tables: list[str] = field(default_factory=list)


class Queries:
    """Called as in `query("work.cast", work_id)`, for the macro `cast` of queries/work.sql.

    A query may take a work's text only into a column `snippet`, beside `work_id` and `focus`, the
    word to cut it around. Every such column is rationed here, so no page can forget to.
    """

    def __init__(self, db: Connection, *, with_text: bool) -> None:
        self._db, self._with_text = db, with_text
        self._files = jinja2.Environment(
            loader=jinja2.FileSystemLoader(Path(__file__).with_name("queries")),
            finalize=quote_text,
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        self._files.globals["with_text"] = with_text
        is_ours = relations(db)
        self._unbuilt = {name for name, table in model_tables().items() if not is_ours.get(table)}
        lengths = "select work_id, sum(length(text)) from paragraphs group by work_id"
        self._allowance = Allowance(None if with_text else dict(db.execute(lengths).fetchall()))

    def work_by_work(self, works: list[Row]) -> Iterator[Row]:
        """Meanwhile the large tables' names stand for copies of a few works' rows.

        Where ids begin alike, DuckDB reads a whole table to find one work.
        """
        works = sorted(works, key=lambda work: work["work_id"])
        tables = [name for name in _TABLES_BY_WORK if name not in self._unbuilt]
        size = _WORKS_PER_BATCH
        if self._with_text:
            tables, size = [*tables, *_TABLES_OF_TEXT], _TEXTS_PER_BATCH
        for start in range(0, len(works), size):
            batch = works[start : start + size]
            for name in tables:
                self._db.execute(
                    f"create temporary table {name} as from {name} where work_id between ? and ?",
                    [batch[0]["work_id"], batch[-1]["work_id"]],
                )
            yield from batch
            for name in tables:
                self._db.execute(f"drop table temp.{name}")

    def __call__(self, name: str, *arguments: str) -> Result:
        file, macro = name.split(".")
        text = getattr(self._files.get_template(f"{file}.sql").module, macro)(*arguments)
        sql = text.strip()
        if unbuilt := self._unbuilt.intersection(_TABLE.findall(sql)):
            return Result(sql, unbuilt_tables=sorted(unbuilt))
        columns = [column[0] for column in self._db.execute(sql).description]
        rows = [dict(zip(columns, values, strict=True)) for values in self._db.fetchall()]
        if "snippet" in columns:
            for row in rows:
                row["snippet"] = self._allowance.take(row["work_id"], row["snippet"], row["focus"])
        return Result(sql, rows)

"""For a dbt Python model that is built work by work: the rows of the works still to do."""

from collections.abc import Iterator

import polars as pl
from duckdb import DuckDBPyRelation

from warehouse.connection import Connection, quote_text

# Enough to make a query worth its start, and few enough to keep memory flat.
_WORDS_PER_BATCH = 3_000_000
_BATCHES = f"""
    select list(work_id order by work_id) from (
        select work_id, sum(word_count) over (order by work_id) // {_WORDS_PER_BATCH} as batch
        from pending_works
    )
    group by batch order by batch
"""


def _by_work(table: DuckDBPyRelation, work_ids: list[str]) -> dict[str, pl.DataFrame]:
    ids = list(map(quote_text, work_ids))
    # DuckDB tests a range as it scans, but a list only after it has read every column.
    is_wanted = f"work_id between {ids[0]} and {ids[-1]} and work_id in ({', '.join(ids)})"
    rows = table.filter(is_wanted).pl()
    parts = rows.partition_by("work_id", as_dict=True)
    return {work_id: parts.get((work_id,), rows.clear()) for work_id in work_ids}


def pending_works(
    session: Connection, *tables: DuckDBPyRelation
) -> Iterator[tuple[str, list[pl.DataFrame]]]:
    """Each work's id, and its rows of each table. The `per_work` materialization lists them."""
    for (work_ids,) in session.execute(_BATCHES).fetchall():
        batch = [_by_work(table, work_ids) for table in tables]
        for work_id in work_ids:
            yield work_id, [parts.pop(work_id) for parts in batch]

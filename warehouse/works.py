"""The `works` table: what the files say, under what `metadata.csv` says, with editions flagged."""

from collections.abc import Collection
from dataclasses import replace

from warehouse.catalogue import Catalogue
from warehouse.connection import Connection
from warehouse.rows import write_rows
from warehouse.schema import create_table
from warehouse.tables import WORKS

# Editions differ in spelling, misprints and scanning errors; other books share almost nothing.
_EDITION_OVERLAP = 0.4

# Two works that were here before, and had no other edition, need not be compared with each other.
_SAME_BOOK = """
    with sizes as (select work_id, count(*) as size from staging.sketches group by work_id),
    unsettled as (
        from staging.sketches
        where list_contains($read_again::varchar[], work_id)
            or work_id not in (select work_id from works where not has_other_edition)
    ),
    shared as (
        select one.work_id, other.work_id as other_work_id, count(*) as size
        from unsettled as one
        inner join staging.sketches as other using (phrase_hash)
        group by all
    )
    select shared.work_id, other_work_id
    from shared
    inner join sizes as one on shared.work_id = one.work_id
    inner join sizes as other on other_work_id = other.work_id
    where shared.size >= $overlap * greatest(one.size, other.size)
"""


def _flag_editions(
    db: Connection, works: list[dict[str, object]], read_again: Collection[str]
) -> None:
    editions = {work["work_id"]: [work] for work in works}
    pairs = db.execute(
        _SAME_BOOK, {"read_again": list(read_again), "overlap": _EDITION_OVERLAP}
    ).fetchall()
    for one, other in pairs:
        if editions[one] is not editions[other]:
            together = editions[one] + editions[other]
            editions |= {work["work_id"]: together for work in together}
    for work in works:
        group = editions[work["work_id"]]
        counted = min(group, key=lambda edition: (edition["year"] is None, edition["work_id"]))
        work["has_other_edition"] = len(group) > 1
        work["duplicate_of"] = None if counted is work else counted["work_id"]


def publish_works(db: Connection, catalogue: Catalogue, *, read_again: Collection[str]) -> None:
    table = replace(WORKS, columns=WORKS.columns + catalogue.further_columns)
    works = (
        db.sql("select * exclude (fingerprint) from staging.readings order by work_id")
        .to_arrow_table()
        .to_pylist()
    )
    for work in works:
        source_id = work.pop("source_id")
        stated = dict(catalogue.rows.get(source_id, {}))
        if work["work_id"] != source_id and "title" in stated:
            work["series"] = stated.pop("title")  # a collection's title is not its stories'
        stated |= catalogue.rows.get(work["work_id"], {})
        work |= stated | ({"year_source": "metadata.csv"} if "year" in stated else {})
    _flag_editions(db, works, read_again)
    create_table(db, table)
    write_rows(db, table, [[work.get(name) for name in table.column_names] for work in works])

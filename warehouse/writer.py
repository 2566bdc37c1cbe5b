"""The one writer. A work's rows are replaced in one transaction, so none is ever half there."""

from collections.abc import Collection, Mapping, Sequence

import pyarrow as pa

from warehouse.catalogue import Catalogue
from warehouse.connection import Connection, transaction
from warehouse.declaration import Table
from warehouse.rows import Rows, write_rows
from warehouse.schema import write_state
from warehouse.tables import STATED_WORDS, WORK_TABLES
from warehouse.works import publish_works

# The rows for each of WORK_TABLES, by name.
WorkRows = Mapping[str, pa.Table]

# The alias has a space, so that no column of a user's metadata can have its name.
_CORPUS_VERSION = """
    select md5(coalesce(string_agg(line, '' order by line), '')) from (
        select "each work"::varchar || readings.fingerprint as line
        from works as "each work" inner join staging.readings using (work_id)
        union all select stated_words::varchar from staging.stated_words
    )
"""


def replace_sources(
    db: Connection, source_ids: Collection[str], works: Sequence[WorkRows], catalogue: Catalogue
) -> None:
    """Put these works in the place of whatever the sources gave before."""
    with transaction(db):
        query = "select work_id from staging.readings where list_contains(?::varchar[], source_id)"
        old_ids = [work_id for (work_id,) in db.execute(query, [list(source_ids)]).fetchall()]
        for table in WORK_TABLES:
            if old_ids:
                places = ", ".join("?" * len(old_ids))
                db.execute(
                    f"delete from {table.qualified_name} where work_id in ({places})", old_ids
                )
            if works:
                db.register("new_rows", pa.concat_tables(work[table.name] for work in works))
                db.execute(f"insert into {table.qualified_name} by name from new_rows")
                db.unregister("new_rows")
        publish_works(db, catalogue, read_again=old_ids)
        write_state(db, "catalogue", catalogue.version)
        _note_corpus_version(db)


def _note_corpus_version(db: Connection) -> None:
    write_state(db, "corpus", db.execute(_CORPUS_VERSION).fetchall()[0][0])


def replace_stated_words(db: Connection, rows: Rows) -> None:
    with transaction(db):
        write_rows(db, STATED_WORDS, rows)
        _note_corpus_version(db)


def replace_rows(db: Connection, table: Table, rows: Rows) -> None:
    """For the small tables that each build writes whole."""
    with transaction(db):
        write_rows(db, table, rows)

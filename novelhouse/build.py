"""The order of a build."""

import time
from collections.abc import Sequence
from pathlib import Path

from novelhouse.copying import copy_in
from novelhouse.ledger import read_ledger, write_ledger
from novelhouse.modelling import build_models, has_own_nodes
from novelhouse.our_models import install_package, model_tables
from novelhouse.project import Project
from novelhouse.provenance import build_facts
from novelhouse.reading import apply_changes, pending_changes
from novelhouse.settings import read_settings
from novelhouse.sources import survey
from novelhouse.staleness import forget_older_models, stale_models
from novelhouse.status import describe_works, input_notes, result_notes
from novelhouse.terminal import counted, say, warn
from novelhouse.workers import Workers
from warehouse.builds import ensure_builds, record_build
from warehouse.connection import connect
from warehouse.macros import ensure_macros
from warehouse.schema import ensure_tables, refuse_added_columns
from warehouse.tables import TABLES


def build(
    project: Project,
    paths: Sequence[Path] = (),
    *,
    split: bool = False,
    jobs: int,
    scheduler: str | None = None,
    ingest_only: bool = False,
) -> bool:
    """Returns whether every file was read."""
    began = time.monotonic()
    project.create()
    settings = read_settings(project)
    # The database's lock, taken first, also keeps a second build away from the files.
    with connect(project.database) as db:
        db.execute(f"set memory_limit = '{settings['memory_megabytes']}MB'")
        ours = {*(table.qualified_name for table in TABLES), *model_tables().values()}
        refuse_added_columns(db, ours)
        ensure_builds(db)
        ensure_tables(db)
        ensure_macros(db)
        install_package(project)
        forget_older_models(db, project, settings)
        ledger = read_ledger(project)
        try:
            uncopied = copy_in(project, paths, ledger, split=split)
            corpus = survey(project, ledger, settings)
        finally:
            write_ledger(project, ledger)
        corpus.problems.update(uncopied)
        changes = pending_changes(db, corpus)
        workers = Workers(count=jobs, scheduler=scheduler, patience=settings["patience_seconds"])
        problems = apply_changes(db, changes, corpus, settings, workers)
        for path, message in sorted(problems.items()):
            warn(f"Refused {path}: {message}")
        command = "novelhouse build" + " --ingest-only" * ingest_only
        record_build(db, command, build_facts(db, project, corpus, settings))
        is_stale = bool(stale_models(db, project, settings))

    if not ingest_only and (is_stale or has_own_nodes(project)):
        warn("Building the dbt models...")
        build_models(project, only_own=not is_stale)

    with connect(project.database, read_only=True) as db:
        unchanged = len(corpus.sources) - len(changes.to_read)
        read = [s for s in changes.to_read if problems.keys().isdisjoint(s.job.paths)]
        say(
            f"{project.database} holds {describe_works(db)}. Read {len(read):,}, unchanged "
            f"{unchanged:,}, removed {len(changes.to_remove):,}, refused {len(problems):,}, "
            f"in {counted(round(time.monotonic() - began), 'second')}."
        )
        for note in input_notes(db, project, ledger, corpus) + result_notes(db, project, settings):
            say(note)
    if problems:
        warn(f"Mend the refused files, or delete their copies from {project.texts}.")
    return not problems

"""The first half of a build: bring the ingest tables in line with the texts."""

import json
import os
from contextlib import closing
from dataclasses import dataclass
from pathlib import PurePosixPath

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn, TimeRemainingColumn

from novelhouse.corrections import statuses
from novelhouse.settings import Settings
from novelhouse.sources import Corpus, Source
from novelhouse.workers import Outcome, Workers, read_sources
from warehouse.connection import Connection
from warehouse.schema import read_state, stored_fingerprints, write_state
from warehouse.tables import CORRECTIONS, INGEST_PROBLEMS, STATED_WORDS
from warehouse.writer import replace_rows, replace_sources, replace_stated_words

# DuckDB writes whole row groups straight to the file, and smaller appends twice.
_TOKENS_PER_COMMIT = 2_000_000
_MOST_THREADS = 4  # each needs memory of its own
_READING_SETTINGS = ("bins_per_work", "spacy_pipeline")


@dataclass(frozen=True)
class Changes:
    to_read: list[Source]
    to_remove: list[str]
    has_new_metadata: bool
    has_new_lexicon: bool
    refused: dict[str, str]  # by the last build and unchanged since, with its reasons
    unread: list[str]  # the files to read, less those that would only be refused again

    def __bool__(self) -> bool:
        return bool(self.unread or self.to_remove or self.has_new_metadata or self.has_new_lexicon)


def pending_changes(db: Connection, corpus: Corpus) -> Changes:
    stored = stored_fingerprints(db)
    stored_words = db.execute(f"from {STATED_WORDS.qualified_name}").fetchall()
    state = read_state(db)
    to_read = [s for s in corpus.sources if stored.get(s.job.source_id) != s.fingerprint]
    tried = set(state.get("refused", "").split())
    untried = [source.job.paths for source in to_read if source.fingerprint not in tried]
    mended = {path for paths in untried for path in paths}
    problems = db.execute("select source_path, message from ingest_problems").fetchall()
    return Changes(
        to_read,
        sorted(set(stored) - {source.job.source_id for source in corpus.sources}),
        state.get("catalogue") != corpus.catalogue.version,
        set(corpus.stated_words) != set(stored_words),
        {path: message for path, message in problems if path not in mended},
        [paths[0] for paths in untried],
    )


def _commit(db: Connection, outcomes: list[Outcome], corpus: Corpus) -> None:
    # A file that no longer reads loses its old rows, which would pass for current.
    source_ids = [outcome.source.job.source_id for outcome in outcomes]
    works = [work for outcome in outcomes for work in outcome.works]
    replace_sources(db, source_ids, works, corpus.catalogue)
    outcomes.clear()


def _use_spare_cores(db: Connection, *, busy_count: int) -> None:
    """Threads that have to share the workers' cores only add to the work."""
    db.execute(f"set threads = {min(max((os.cpu_count() or 1) - busy_count, 1), _MOST_THREADS)}")


def _read_all(
    db: Connection, sources: list[Source], corpus: Corpus, workers: Workers
) -> dict[str, str]:
    problems: dict[str, str] = {}
    # Each row group is written as it fills, so that no commit is long enough to idle the workers.
    db.execute("set write_buffer_row_group_count = 1")
    _use_spare_cores(db, busy_count=0 if workers.scheduler else workers.count)
    finished: list[Outcome] = []
    console = Console(stderr=True)
    columns = TextColumn("{task.description}"), BarColumn(), TimeRemainingColumn()
    with (
        Progress(*columns, console=console, transient=console.is_terminal) as progress,
        closing(read_sources(sources, workers)) as outcomes,
    ):
        task = progress.add_task(f"Reading 0/{len(sources)}", total=sum(s.size for s in sources))
        for count, outcome in enumerate(outcomes, start=1):
            if outcome.problem:
                problems[outcome.problem_path or outcome.source.job.paths[0]] = outcome.problem
            finished.append(outcome)
            token_count = sum(work["tokens"].num_rows for done in finished for work in done.works)
            if is_last := count == len(sources):
                _use_spare_cores(db, busy_count=0)
            if is_last or token_count >= _TOKENS_PER_COMMIT:
                _commit(db, finished, corpus)
            label = f"Reading {count}/{len(sources)}"
            progress.update(task, advance=outcome.source.size, description=label)
    return problems


def apply_changes(
    db: Connection, changes: Changes, corpus: Corpus, settings: Settings, workers: Workers
) -> dict[str, str]:
    """Returns, by path under texts/, why each refused file was refused."""
    if changes.to_remove or changes.has_new_metadata:
        replace_sources(db, changes.to_remove, [], corpus.catalogue)
    if changes.has_new_lexicon:
        replace_stated_words(db, corpus.stated_words)
    problems = corpus.problems | (
        _read_all(db, changes.to_read, corpus, workers) if changes.to_read else {}
    )
    refused = [(PurePosixPath(path).name, text, path) for path, text in sorted(problems.items())]
    replace_rows(db, INGEST_PROBLEMS, refused)
    unreadable = [s for s in changes.to_read if not problems.keys().isdisjoint(s.job.paths)]
    write_state(db, "refused", " ".join(source.fingerprint for source in unreadable))
    replace_rows(db, CORRECTIONS, statuses(db, corpus.corrections))
    write_state(db, "reading", json.dumps({n: settings[n] or "" for n in _READING_SETTINGS}))
    return problems

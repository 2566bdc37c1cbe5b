"""Hands ingest jobs to a pool of workers, so that one bad file cannot stop the others."""

import os
from collections import deque
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, CancelledError, Future, wait
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ingest.errors import SettingError, UnreadableError
from ingest.job import Job
from novelhouse.errors import ProjectError
from novelhouse.pools import Pool, dask_pool, local_pool
from novelhouse.sources import Source, reader_version
from novelhouse.texts import refusal

if TYPE_CHECKING:
    from warehouse.writer import WorkRows

_THREAD_LIMITS = ("POLARS_MAX_THREADS", "OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS")
_JOBS_PER_WORKER, _SPARE_JOBS = 3, 4  # so that no worker waits while the writer commits
_SMALL_SHARES = 50
_SLOWNESS_OF_SPACY = 30
_DIED = (
    "The process that was reading it died, most likely for lack of memory. "
    "Close other programs or split the file, and build again."
)
_HUNG = "Reading it did not end in time. Split the file or raise patience_seconds, and build again."


@dataclass(frozen=True, kw_only=True)
class Workers:
    count: int
    scheduler: str | None
    patience: float  # seconds for a file, and as many again for each megabyte


@dataclass(frozen=True)
class Outcome:
    source: Source
    works: Sequence["WorkRows"] = ()
    problem: str | None = None
    problem_path: str | None = None  # which volume, where that is known


def _read(job: Job, contents: list[bytes], fingerprint: str, version: str) -> Sequence["WorkRows"]:
    if reader_version(job.spacy_pipeline) != version:
        raise SettingError(
            "A worker has another version of novelhouse than this build. What was finished is "
            "kept. Install the same one everywhere, restart any Dask workers, and build again."
        )
    os.environ.update(dict.fromkeys(_THREAD_LIMITS, "1"))
    # Imported here, after the thread limits are set, and never by the parent.
    from ingest.pipeline import ingest

    works = ingest(job, contents, fingerprint=fingerprint)
    # As Arrow, which the one writer can take as it is.
    return [{name: frame.to_arrow() for name, frame in work.items()} for work in works]


def _outcome(source: Source, future: Future[Sequence["WorkRows"]], pool: Pool) -> Outcome:
    match error := CancelledError() if future.cancelled() else future.exception():
        case None:
            return Outcome(source, future.result())
        case SettingError():
            raise error
        case CancelledError():
            raise ProjectError(
                "The cluster went away. What was finished is kept; build again to go on."
            )
        case UnreadableError():
            return Outcome(source, problem=str(error), problem_path=error.path)
    if isinstance(error, pool.death):
        return Outcome(source, problem=_DIED)
    cause = " ".join(f"{type(error).__name__}: {error}".split())
    return Outcome(source, problem=f"A fault in novelhouse stopped it ({cause}). Please report it.")


def _allowance(source: Source, patience: float) -> float:
    return (
        patience
        * (1 + source.size / 1e6)
        * (_SLOWNESS_OF_SPACY if source.job.spacy_pipeline else 1)
    )


def _drain(
    waiting: deque[Source], pool: Pool, patience: float, *, alone: bool
) -> Iterator[Outcome]:
    """Ends early if a worker dies and takes the pool with it, or if nothing finishes in time."""
    running: dict[Future[Sequence[WorkRows]], Source] = {}
    is_broken = False
    while running or (waiting and not is_broken):
        room = 1 if alone else _JOBS_PER_WORKER * pool.worker_count() + _SPARE_JOBS
        while waiting and not is_broken and len(running) < room:
            source = waiting.popleft()
            try:
                contents = [file.read() for file in source.files]
                version = reader_version(source.job.spacy_pipeline)
                running[
                    pool.executor.submit(_read, source.job, contents, source.fingerprint, version)
                ] = source
            except (UnreadableError, OSError) as error:
                yield Outcome(source, problem=refusal(error))
            except pool.death:
                waiting.appendleft(source)
                is_broken = True
        longest = max((_allowance(source, patience) for source in running.values()), default=0)
        done, _ = wait(running, longest, FIRST_COMPLETED)
        if running and not done:
            pool.abandon()
            yield from (Outcome(source, problem=_HUNG) for source in running.values())
            return
        for future in done:
            yield _outcome(running.pop(future), future, pool)


def read_sources(sources: Sequence[Source], workers: Workers) -> Generator[Outcome, None, None]:
    """One outcome for each source, as they finish."""

    def open_pool(count: int) -> AbstractContextManager[Pool]:
        if not workers.scheduler:
            return local_pool(count)
        pipeline = sources[0].job.spacy_pipeline
        return dask_pool(workers.scheduler, spacy_pipeline=pipeline, patience=workers.patience)

    # Large shares of the whole go first, so that the workers finish together. The rest keep the
    # order of their ids, which lets DuckDB skip most of a table when it looks for one work.
    small = sum(source.size for source in sources) // _SMALL_SHARES + 1
    waiting = deque(sorted(sources, key=lambda source: -(source.size // small)))
    suspects = deque[Source]()
    while waiting:
        with open_pool(workers.count) as pool:
            for outcome in _drain(waiting, pool, workers.patience, alone=False):
                if outcome.problem in (_DIED, _HUNG):
                    suspects.append(outcome.source)
                else:
                    yield outcome
    # Alone, a file that kills or stalls its worker takes no other with it.
    while suspects:
        with open_pool(1) as pool:
            yield from _drain(suspects, pool, workers.patience, alone=True)

"""Where ingest runs: in processes on this machine, or on a Dask cluster. Both are executors."""

import gc
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from dataclasses import dataclass

from novelhouse.errors import ProjectError
from novelhouse.sources import reader_version

_SECONDS_TO_CONNECT = 10
_CURE = "Nothing was read. Install the same novelhouse, with its `dask` extra, on every node."


@dataclass(frozen=True)
class Pool:
    executor: Executor
    worker_count: Callable[[], int]
    death: type[Exception]  # what a job ends in when its worker dies
    abandon: Callable[[], None]  # stops whatever is running


def _start_worker() -> None:
    gc.set_threshold(100_000)  # by default it keeps rescanning spaCy's and our long-lived objects
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle

    def exit_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=exit_with_parent, daemon=True).start()


def _kill_workers() -> None:
    for worker in multiprocessing.active_children():
        worker.kill()


@contextmanager
def local_pool(worker_count: int) -> Iterator[Pool]:
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(worker_count, context, _start_worker) as executor:
        try:
            yield Pool(executor, lambda: worker_count, BrokenProcessPool, _kill_workers)
        except BaseException:
            _kill_workers()
            raise


@contextmanager
def dask_pool(address: str, *, spacy_pipeline: str | None, patience: float) -> Iterator[Pool]:
    """Dask itself gives a lost worker's jobs to others, and gives up on one that kills several."""
    try:
        from distributed import Client, KilledWorker
    except ImportError as error:
        raise ProjectError(
            '--scheduler needs Dask. Run `pip install ".[dask]"` in the clone.'
        ) from error
    # Its failures reach us as exceptions, and it would log each with a traceback as well.
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
    try:
        client = Client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
    except (OSError, ValueError) as error:
        raise ProjectError(
            f"No Dask scheduler answers at {address}. Nothing was read.\n{error}"
        ) from error
    with client:
        try:
            client.wait_for_workers(1, timeout=patience)
        except TimeoutError as error:
            raise ProjectError(
                f"The scheduler at {address} has no workers. Nothing was read. "
                "If they are still in a queue, raise patience_seconds."
            ) from error
        for worker, theirs in client.run(reader_version, spacy_pipeline, on_error="return").items():
            if theirs != (ours := reader_version(spacy_pipeline)):
                raise ProjectError(
                    f"The worker {worker} has another version ({theirs}) than this machine "
                    f"({ours}). {_CURE}"
                )
        executor = client.get_executor(pure=False)
        # Closing the client withdraws its jobs. A worker that hangs is not ours to kill.
        yield Pool(
            executor, lambda: max(sum(client.nthreads().values()), 1), KilledWorker, lambda: None
        )

"""Builds that are killed, stalled, starved or spread out, all with real processes."""

import os
import random
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

import duckdb
import pytest

from novelhouse.demo import SAMPLE
from novelhouse.texts import walk
from warehouse.tables import WORK_TABLES

pytestmark = pytest.mark.skipif(os.name != "posix", reason="uses signals and resource limits")

STORIES = sorted(path for path in walk(SAMPLE) if path.suffix != ".csv")[:4]
# Python runs this as each process starts. A file's name then says what its reader suffers.
SABOTAGE = """
import os, pathlib, time
import ingest.formats

read = ingest.formats.read_documents

def read_documents(name, data):
    once = pathlib.Path(__file__).with_name("died")
    if name == "hangs.txt":
        once.with_name("hung").touch()
        time.sleep(600)
    if name == "dies.txt" or (os.environ.get("DIE_ONCE") and not once.exists()):
        once.touch()
        os._exit(9)
    return read(name, data)

ingest.formats.read_documents = read_documents
"""


def start(folder, *arguments, **options):
    command = [sys.executable, "-P", "-m", "novelhouse", "build", *map(str, arguments)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    return subprocess.Popen(command, cwd=folder, start_new_session=True, **pipes, **options)


def contents(project, tables=None):
    with duckdb.connect(project / "corpus.duckdb", read_only=True) as db:
        query = "select table_name from duckdb_tables() where schema_name = 'main'"
        names = tables or {name for (name,) in db.sql(query).fetchall()} - {"builds"}
        return {name: db.sql(f"from {name} order by all").fetchall() for name in names}


READ = [table.qualified_name for table in WORK_TABLES]


OWN_FILES = {
    "metadata.csv": f"file,year,shelf\n{STORIES[0].name},1851,top\n",
    "corrections/characters.csv": "work,action,name,value\nunwritten,rename,Ann,Anne\n",
    "models/my_works.sql": "{{ config(materialized='table') }} from {{ ref('analysed_works') }}",
}


def write_own_files(workspace):
    for name, text in OWN_FILES.items():
        workspace.write(f"corpus/{name}", text)


@pytest.fixture(scope="module")
def undisturbed(module_workspace):
    write_own_files(module_workspace)
    module_workspace.run("build", *STORIES, "--jobs", "1")
    return module_workspace.project


@pytest.fixture
def sabotage(tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / "sitecustomize.py").write_text(SABOTAGE)
    return os.environ | {"PYTHONPATH": str(tmp_path / "site")}


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def is_free(database):
    try:
        duckdb.connect(database).close()
    except duckdb.IOException as error:
        assert "lock" in str(error)
        return False
    return True


def test_killed_and_interrupted_builds_resume_and_equal_a_fresh_one(workspace, undisturbed):
    write_own_files(workspace)
    workspace.run("build", *STORIES[:2], workspace.write("gone.txt", '"Go," said Martha.'))
    (workspace.project / "texts" / "gone.txt").unlink()
    workspace.rows("create table mine as select 42")
    chance, whole = random.Random(0), contents(undisturbed, READ)
    stops = [(signal.SIGKILL, 1), (signal.SIGINT, 2), (signal.SIGKILL, 6), (signal.SIGINT, 6)]
    for stop, latest in stops:
        build = start(workspace.root, *STORIES, "--jobs", "2")
        time.sleep(chance.uniform(latest / 2, latest))
        # Ctrl-C reaches every process, but a kill only the first.
        (os.killpg if stop == signal.SIGINT else os.kill)(build.pid, stop)
        output, _ = build.communicate()
        assert stop == signal.SIGKILL or latest < 3 or "Traceback" not in output
        wait_until(lambda: is_free(workspace.project / "corpus.duckdb"))
        present = set(workspace.column("select work_id from works"))
        for name, rows in contents(workspace.project, READ).items():
            assert [row for row in rows if row[0] != "gone"] == [
                row for row in whole[name] if row[0] in present
            ]
    status = workspace.run("status")
    assert "Run `novelhouse build`" in status or "stale" not in status
    workspace.run("build", *STORIES, "--jobs", "2")
    built = contents(workspace.project)
    assert built.pop("mine") == [(42,)]
    assert built == contents(undisturbed)
    assert len(built["my_works"]) == len(STORIES)
    assert {name: (workspace.project / name).read_text("utf-8") for name in OWN_FILES} == OWN_FILES


def test_a_file_that_kills_or_stalls_its_worker_is_reported_and_the_rest_are_built(
    workspace, sabotage
):
    workspace.ingest()
    workspace.edit_settings("patience_seconds: 120", "patience_seconds: 10")
    bad = [workspace.write(name, "It rained.") for name in ("dies.txt", "hangs.txt")]
    build = start(workspace.root, *STORIES[:2], *bad, "--ingest-only", "--jobs", "2", env=sabotage)
    output, _ = build.communicate()
    assert build.returncode == 1, output
    problems = dict(workspace.rows("select source_name, message from ingest_problems"))
    assert problems.keys() == {"dies.txt", "hangs.txt"}
    assert "died" in problems["dies.txt"]
    assert "did not end in time" in problems["hangs.txt"]
    assert workspace.column("select count(*) from works") == [2]


def test_a_full_disk_gets_one_message_and_loses_nothing(workspace, undisturbed):
    import resource

    workspace.ingest(STORIES[0])
    workspace.rows("create table mine as select 42")
    before = contents(workspace.project, [*READ, "mine"])
    limit = lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))  # noqa: E731
    build = start(workspace.root, *STORIES, "--ingest-only", preexec_fn=limit)
    output, _ = build.communicate()
    assert build.returncode == 1
    assert output.count("The disk is full") == 1
    assert "Traceback" not in output
    assert contents(workspace.project, [*READ, "mine"]) == before
    workspace.ingest(*STORIES)
    assert contents(workspace.project, READ) == contents(undisturbed, READ)


def test_a_second_build_is_told_to_wait(workspace, sabotage):
    first = start(workspace.root, workspace.write("hangs.txt", "It rained."), env=sabotage)
    try:
        wait_until((workspace.project / "texts" / "hangs.txt").exists)
        assert "open in another program" in workspace.ingest(STORIES[0], status=1)
    finally:
        first.kill()
        first.communicate()
    assert [path.name for path in (workspace.project / "texts").glob("*.txt")] == ["hangs.txt"]


@pytest.fixture
def cluster(tmp_path):
    """A scheduler on loopback, and a way to add workers, each in a folder of its own."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    address, dask = f"tcp://127.0.0.1:{port}", Path(sys.executable).with_name("dask")
    with ExitStack() as stack:

        def run(*arguments, env=None):
            quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
            options = [
                "--host",
                "127.0.0.1",
                "--no-dashboard",
                "--dashboard-address",
                "127.0.0.1:0",
            ]
            process = stack.enter_context(
                subprocess.Popen([dask, *arguments, *options], cwd=tmp_path, env=env, **quiet)
            )
            stack.callback(process.kill)
            return process

        scheduler = run("scheduler", "--port", str(port))
        yield (
            address,
            scheduler,
            lambda env=None: run("worker", address, "--nthreads", "1", "--no-nanny", env=env),
        )


def test_dask_redoes_a_lost_workers_job_and_gives_the_same_tables(
    workspace, undisturbed, cluster, sabotage
):
    from distributed import Client

    address, _, add_worker = cluster
    doomed = add_worker(sabotage | {"DIE_ONCE": "1"})
    add_worker()
    with Client(address, timeout=60) as client:
        client.wait_for_workers(2, timeout=60)
    workspace.run("build", *STORIES, "--ingest-only", "--scheduler", address)
    assert doomed.poll() == 9
    assert contents(workspace.project, READ) == contents(undisturbed, READ)


def test_a_worker_of_another_version_is_refused(workspace, cluster, sabotage):
    from distributed import Client

    address, _, add_worker = cluster
    other = "import novelhouse.sources as s; s.tree_digest = lambda folders: 'older'"
    (Path(sabotage["PYTHONPATH"]) / "sitecustomize.py").write_text(other)
    add_worker(sabotage)
    Client(address, timeout=60).close()
    output = workspace.ingest(STORIES[0], "--scheduler", address, status=1)
    assert "has another version (older" in output
    assert workspace.column("from works") == []


def test_a_lost_scheduler_gets_one_message(workspace, cluster, sabotage):
    address, scheduler, add_worker = cluster
    add_worker(sabotage)
    build = start(
        workspace.root, workspace.write("hangs.txt", "It rained."), "--scheduler", address
    )
    wait_until((Path(sabotage["PYTHONPATH"]) / "hung").exists)
    scheduler.kill()
    output, _ = build.communicate()
    assert build.returncode == 1
    assert "The cluster went away" in output
    assert "Traceback" not in output

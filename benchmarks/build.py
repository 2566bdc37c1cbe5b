"""Every command on one corpus, beside spaCy's small pipeline on the same text.

    python -m benchmarks.build NOVELHOUSE PATH... [--jobs N] [--keep DIR]

NOVELHOUSE is the installed command. CPU time and memory cover all its processes.
"""

import argparse
import csv
import os
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import duckdb
import psutil
import spacy
from threadpoolctl import threadpool_limits

from benchmarks.synthetic import WORDS_PER_WORK

PEER = "en_core_web_sm"
PEER_PARAGRAPHS = 1000


def _memory(process: psutil.Process) -> int:
    with suppress(psutil.Error):
        return sum(one.memory_info().rss for one in (process, *process.children(recursive=True)))
    return 0


def _run(label: str, *command: object) -> float:
    before, began, peak = os.times(), time.monotonic(), 0
    with tempfile.TemporaryFile() as output:
        process = psutil.Popen(list(map(str, command)), stdout=output, stderr=output)
        while process.poll() is None:
            peak = max(peak, _memory(process))
            time.sleep(0.02 if time.monotonic() - began < 5 else 0.25)
        if process.returncode:
            output.seek(0)
            raise subprocess.SubprocessError(output.read().decode())
    cpu = sum(os.times()[2:4]) - sum(before[2:4])
    print(
        f"{label:24}{time.monotonic() - began:8.1f} s {cpu:8.1f} CPU s {peak / 1e9:6.2f} GB",
        flush=True,
    )
    return cpu


def _add_a_novel(project: Path) -> None:
    """Paragraphs from all over the corpus, so that it is no one work's second edition."""
    query = """select text from paragraphs
               qualify sum(word_count) over (order by hash(work_id, paragraph_no)) <= $1"""
    with duckdb.connect(project / "corpus.duckdb", read_only=True) as db:
        paragraphs = [text for (text,) in db.execute(query, [WORDS_PER_WORK]).fetchall()]
    (project / "texts" / "one-more.txt").write_text("\n\n".join(paragraphs), "utf-8")


def _correct_a_speaker(project: Path) -> None:
    query = """select work_id, text, addressee_id from utterances
               where kind = 'speech' and word_count > 12 and addressee_id > ''
               order by all limit 1"""
    with duckdb.connect(project / "corpus.duckdb", read_only=True) as db:
        rows = [("work", "quote", "speaker"), *db.execute(query).fetchall()]
    with (project / "corrections" / "speakers.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)


def _peer_rate(paragraphs: list[str]) -> float:
    peer = spacy.load(PEER)
    with threadpool_limits(1):
        began = time.process_time()
        list(peer.pipe(paragraphs))
        seconds = time.process_time() - began
    return sum(text.count(" ") + 1 for text in paragraphs) / seconds


def measure(command: str, paths: list[Path], project: Path, jobs: int) -> None:
    where = "--project", project
    cpu = _run("read the texts", command, "build", *paths, "--ingest-only", "--jobs", jobs, *where)
    cpu += _run("build the dbt models", command, "build", *where)
    _run("build, nothing to do", command, "build", *where)
    _run("status", command, "status", *where)
    _run("a small query", command, "sql", "from works limit 5", *where)
    with duckdb.connect(project / "corpus.duckdb", read_only=True) as db:
        ((words,),) = db.sql("select sum(len(string_split(text, ' '))) from paragraphs").fetchall()
        sample = db.sql(f"select text from paragraphs order by hash(text) limit {PEER_PARAGRAPHS}")
        peer_rate = _peer_rate([text for (text,) in sample.fetchall()])
    size = (project / "corpus.duckdb").stat().st_size
    print(f"{words:,} words between spaces, {size / words:.0f} bytes a word")
    print(f"Words per CPU second: novelhouse {words / cpu:,.0f}, {PEER} alone {peer_rate:,.0f}")
    print(f"{words / cpu / peer_rate:.1f} times as fast", flush=True)
    _add_a_novel(project)
    _run("one more novel", command, "build", *where)
    _correct_a_speaker(project)
    _run("one correction", command, "build", *where)
    _run("export", command, "export", *where)
    _run("report", command, "report", *where)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command")
    parser.add_argument("paths", type=Path, nargs="+")
    parser.add_argument("--keep", type=Path, help="a new folder in which to leave the project")
    parser.add_argument("--jobs", type=int, default=2)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        measure(args.command, args.paths, args.keep or Path(folder), args.jobs)


if __name__ == "__main__":
    main()

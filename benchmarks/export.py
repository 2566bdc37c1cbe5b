"""Each format of `novelhouse export`, beside DuckDB's own COPY of the same rows.

    python -m benchmarks.export PROJECT [--with-text] [--formats FORMAT...] [--read-back N]

COPY reads the tables ready-made from the snapshot, so it neither joins, sorts nor escapes.
--read-back reads that many TEI files again, and compares their text and speakers.
"""

import argparse
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import duckdb

from warehouse.connection import quote_text

FORMATS = ("duckdb", "parquet", "csv", "xlsx", "gexf", "tei")
# The command reports on itself. Peak memory is in kilobytes on Linux, and unknown on Windows.
_MEASURED = """
import atexit, importlib.util, time
from novelhouse.cli import main
def report():
    peak = 0
    if importlib.util.find_spec("resource"):
        import resource
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(time.process_time(), peak)
atexit.register(report)
main()
"""
_SPEAKERS = """
    select quotations.paragraph_no, quotations.text, entities.name
    from {quotations} as quotations
    inner join {utterances} as utterances using (utterance_no)
    inner join {entities} as entities on speaker_id = entity_id"""
_COMPARED = ("quotations", "utterances", "entities", "paragraphs", "chapters")


def _megabytes(path: Path) -> float:
    return sum(file.stat().st_size for file in [path, *path.glob("*")]) / 1e6


def _export(project: Path, output_format: str, out: Path, options: list[str]) -> None:
    arguments = ["export", "--project", str(project), "--format", output_format, "--out", str(out)]
    command = [sys.executable, "-c", _MEASURED, *arguments, *options]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode:
        print(f"{output_format:8} {result.stderr.strip()}")
        return
    seconds, peak = map(float, result.stdout.split()[-2:])
    print(
        f"{output_format:8}{seconds:7.1f} CPU s {peak / 1e3:6.0f} MB of memory "
        f"{_megabytes(out):7.0f} MB written",
        flush=True,
    )


def _copy(snapshot: Path, output_format: str, out: Path) -> None:
    out.mkdir()
    with duckdb.connect(snapshot, read_only=True) as db:
        began = time.process_time()
        for (name,) in db.execute("select table_name from duckdb_tables()").fetchall():
            db.execute(f"copy {name} to {quote_text(str(out / name))} (format {output_format})")
    print(f"  COPY  {time.process_time() - began:7.1f} CPU s", flush=True)


def _read_back(project: Path, paths: list[Path]) -> None:
    # Not at the top, since a process's peak memory starts from its parent's.
    from ingest.job import Job
    from ingest.pipeline import ingest

    totals = Counter[str]()
    with duckdb.connect(project / "corpus.duckdb", read_only=True) as db:
        for path in paths:
            job = Job(source_id=path.stem, paths=(path.name,))
            (frames,) = ingest(job, [path.read_bytes()], fingerprint="")
            for name in _COMPARED:
                db.register(f"again_{name}", frames[name])
            old = {n: f"(from {n} where work_id = {quote_text(path.stem)})" for n in _COMPARED}
            again = {name: f"again_{name}" for name in _COMPARED}
            for label, query in {
                "quotations with their speakers": _SPEAKERS,
                "paragraphs": "select paragraph_no, chapter_no, text from {paragraphs}",
                "chapters": "select chapter_no, title from {chapters}",
            }.items():
                before, after = (
                    Counter(db.execute(query.format(**tables)).fetchall())
                    for tables in (old, again)
                )
                totals[label] += before.total()
                totals[f"{label}, the same"] += (before & after).total()
    for label, count in totals.items():
        print(f"{count:9,} {label}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("project", type=Path)
    parser.add_argument("--with-text", action="store_true")
    parser.add_argument("--formats", nargs="+", choices=FORMATS, default=FORMATS)
    parser.add_argument("--read-back", type=int, default=0, metavar="N")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        paths = {name: Path(scratch, name) for name in FORMATS}
        paths |= {name: Path(scratch, f"novels.{name}") for name in ("duckdb", "xlsx")}
        for name in args.formats:
            options = ["--with-text"] if args.with_text or name == "tei" else []
            _export(args.project, name, paths[name], options)
            if name in ("parquet", "csv") and paths["duckdb"].exists():
                _copy(paths["duckdb"], name, Path(scratch, f"copied-{name}"))
        if args.read_back:
            files = sorted(paths["tei"].glob("*.xml"))
            step = max(len(files) // args.read_back, 1)
            _read_back(args.project, files[::step][: args.read_back])


if __name__ == "__main__":
    main()

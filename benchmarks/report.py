"""The time and memory that the report takes, on a built project.

    python -m benchmarks.report NOVELHOUSE PROJECT

NOVELHOUSE is the installed command. Memory is the process's peak, where the system tells it.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path


def _run(command: list[str]) -> str:
    began = time.monotonic()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        used = ""
        if sys.platform != "win32":
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
            peak = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
            used = f"{usage.ru_utime + usage.ru_stime:7.1f} CPU s {peak:6.0f} MB of memory"
    if process.returncode:
        raise SystemExit(process.returncode)
    return f"{time.monotonic() - began:7.1f} s {used}"


def measure(command: str, project: Path) -> None:
    for options in ([], ["--with-text"]):
        with tempfile.TemporaryDirectory() as scratch:
            site = Path(scratch, "report")
            cost = _run([command, "report", f"--project={project}", f"--out={site}", *options])
            size = sum(path.stat().st_size for path in site.rglob("*")) / 2**20
            pages = len(list(site.rglob("*.html")))
        print(f"{' '.join(['report', *options]):20}{cost} {pages:5} pages {size:5.0f} MB on disk")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("novelhouse")
    parser.add_argument("project", type=Path)
    arguments = parser.parse_args()
    measure(arguments.novelhouse, arguments.project)

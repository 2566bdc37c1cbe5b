"""Times each cookbook query, `--help` and a small query through the installed command.

    python -m benchmarks.cookbook NOVELHOUSE PROJECT

Each time is the best of three. CPU time is given where the system tells it.
"""

import argparse
import os
import re
import subprocess
import time
from pathlib import Path

COOKBOOK = Path(__file__).parents[1] / "docs" / "cookbook.md"
_RUNS = 3


def recipes() -> dict[str, str]:
    """Each question with its query."""
    found = re.findall(
        r"^### ([^\n]+).*?```sql\n(.*?)```", COOKBOOK.read_text("utf-8"), re.M | re.S
    )
    return dict(found)


def _seconds(command: list[str]) -> tuple[float, float]:
    before, began = os.times(), time.monotonic()
    subprocess.run(command, check=True, capture_output=True)
    return time.monotonic() - began, sum(os.times()[2:4]) - sum(before[2:4])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command")
    parser.add_argument("project")
    args = parser.parse_args()
    queries = {"A small query": "from works limit 5"} | recipes()
    runs = {"--help": ["--help"]} | {
        question: ["sql", query, "--project", args.project] for question, query in queries.items()
    }
    for label, arguments in runs.items():
        wall, cpu = min(_seconds([args.command, *arguments]) for _ in range(_RUNS))
        print(f"{wall:5.2f} s {cpu:5.2f} CPU s  {label}", flush=True)


if __name__ == "__main__":
    main()

"""The second half of a build: running dbt."""

import json
import os
import re
import subprocess
import sys
from collections.abc import Sequence

from novelhouse.errors import ProjectError
from novelhouse.project import Project
from novelhouse.settings import read_project_file

_NODE_FOLDERS = {"model": "models", "seed": "seeds", "snapshot": "snapshots", "test": "tests"}


def failed_nodes(project: Project) -> list[str]:
    path = project.root / "target" / "run_results.json"
    results = json.loads(path.read_bytes())["results"] if path.is_file() else []
    return [r["unique_id"].split(".")[2] for r in results if r["status"] in ("error", "fail")]


def has_own_nodes(project: Project) -> bool:
    config = read_project_file(project.settings_file)
    return any(
        path.suffix in (".sql", ".py", ".csv", ".yml", ".yaml")
        for kind, usual in _NODE_FOLDERS.items()
        for folder in config.get(f"{kind}-paths", [usual])
        for path in (project.root / folder).rglob("*")
    )


def run_dbt(
    project: Project, arguments: Sequence[str], *, is_part_of_build: bool = False
) -> subprocess.CompletedProcess[str]:
    """In a process of its own, since dbt never lets go of the database's lock."""
    root = str(project.root.resolve())
    environment = os.environ | {"DBT_PROJECT_DIR": root, "DBT_PROFILES_DIR": root}
    environment |= {"DBT_SEND_ANONYMOUS_USAGE_STATS": "false", "PYTHONUTF8": "1"}
    if is_part_of_build:
        environment["NOVELHOUSE_IS_BUILDING"] = "1"  # see macros/settings.sql
    # -P keeps a user's own analysis.py from standing in for our package.
    start = [sys.executable, "-P", "-m", "novelhouse.dbt_main"]
    return subprocess.run(
        [*start, *arguments],
        cwd=root,
        env=environment,
        capture_output=is_part_of_build,
        encoding="utf-8",
        errors="replace",
        check=False,
    )


def without_tracebacks(output: str) -> str:
    """A job's ValueError gives the cause and the cure. The log keeps the way to it."""
    return re.sub(r"Python model failed:\n(?:  .*\n)*  ValueError: ", "", output).strip()


def build_models(project: Project, *, only_own: bool) -> None:
    # Our tests check our code, not the user's corpus.
    skipped = [f"package:novelhouse,resource_type:{kind}" for kind in ("unit_test", "test")]
    if only_own:
        skipped.append("package:novelhouse")
    arguments = ["build", "--quiet", "--no-use-colors", "--indirect-selection", "cautious"]
    result = run_dbt(project, [*arguments, "--exclude", *skipped], is_part_of_build=True)
    if result.returncode:
        output = without_tracebacks(result.stdout + result.stderr)
        raise ProjectError(
            f"{output}\n\nThe texts were read, but dbt could not "
            f"build everything; {project.root / 'logs' / 'dbt.log'} has the details. "
            "Fix the cause and run `novelhouse build` again."
        )

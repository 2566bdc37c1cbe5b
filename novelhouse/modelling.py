"""The second half of a build: dbt, with our models as a package of the user's project."""

import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import analysis
from novelhouse.errors import ProjectError
from novelhouse.files import file_digest, tree_digest
from novelhouse.project import DBT_ROOT, Project
from novelhouse.settings import Settings, read_project_file
from warehouse.connection import Connection
from warehouse.schema import read_state, relations, write_state

_PACKAGE_FOLDERS = ("models", "macros")
_NODE_FOLDERS = {"model": "models", "seed": "seeds", "snapshot": "snapshots", "test": "tests"}


def model_files() -> list[Path]:
    return sorted(p for p in (DBT_ROOT / "models").rglob("*") if p.suffix in (".sql", ".py"))


def model_tables() -> dict[str, str]:
    """Our dbt models, each with the qualified name of its table."""
    return {
        path.stem: f"{'staging' if path.parent.name == 'intermediate' else 'main'}.{path.stem}"
        for path in model_files()
    }


@cache
def _version() -> str:
    folders = [*(DBT_ROOT / name for name in _PACKAGE_FOLDERS), Path(analysis.__file__).parent]
    return tree_digest(folders) + file_digest(DBT_ROOT / "dbt_project.yml")


def install_package(project: Project) -> None:
    """What `dbt deps` would do, without a download."""
    packages = read_project_file(project.settings_file).get("packages-install-path", "dbt_packages")
    target, version = project.root / packages / "novelhouse", _version()
    stamp = target / ".version"
    if stamp.is_file() and stamp.read_text("utf-8") == version:
        return
    shutil.rmtree(target, ignore_errors=True)
    for name in _PACKAGE_FOLDERS:
        shutil.copytree(DBT_ROOT / name, target / name, copy_function=shutil.copyfile)
    shutil.copyfile(DBT_ROOT / "dbt_project.yml", target / "dbt_project.yml")
    stamp.write_text(version, "utf-8")


def forget_older_models(db: Connection) -> None:
    if read_state(db).get("models") != (version := _version()):
        db.execute("delete from staging.state where starts_with(name, 'model ')")
        write_state(db, "models", version)


def stale_models(db: Connection, settings: Settings) -> list[str]:
    """Those that are missing, or were built from other texts, settings or code."""
    state, is_ours = read_state(db), relations(db)
    unrecorded = read_project_file(DBT_ROOT / "dbt_project.yml")["vars"]["novelhouse_unrecorded"]
    used = {name: value for name, value in settings.items() if name not in unrecorded}
    wanted = {"corpus": state.get("corpus"), "settings": used}
    is_same_code = state.get("models") == _version()
    return [
        model
        for model, table in model_tables().items()
        if not (is_same_code and is_ours.get(table))
        or json.loads(state.get(f"model {model}", "null")) != json.loads(json.dumps(wanted))
    ]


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

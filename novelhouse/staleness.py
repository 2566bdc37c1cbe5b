"""Which dbt models no longer answer to the texts, the settings and the code."""

import hashlib
import json
from pathlib import Path

from novelhouse.libraries import library_versions
from novelhouse.our_models import model_tables, package_version
from novelhouse.project import DBT_ROOT, Project
from novelhouse.settings import Settings, read_project_file
from warehouse.connection import Connection
from warehouse.schema import read_state, relations, write_state

_LIBRARIES = ("numpy", "scipy", "scikit-learn")


def _encoder_stamps(project: Project, settings: Settings) -> list[tuple[str, int, int]]:
    """Its files are too large to hash at every command."""
    folder = project.root / Path(settings["paragraph_encoder"] or "").expanduser()
    files = folder.rglob("*") if settings["paragraph_encoder"] else []
    return sorted((f.name, f.stat().st_size, int(f.stat().st_mtime)) for f in files if f.is_file())


def _version(project: Project, settings: Settings) -> str:
    parts = package_version(), library_versions(_LIBRARIES), _encoder_stamps(project, settings)
    return hashlib.sha256(repr(parts).encode()).hexdigest()


def forget_older_models(db: Connection, project: Project, settings: Settings) -> None:
    if read_state(db).get("models") != (version := _version(project, settings)):
        db.execute("delete from staging.state where starts_with(name, 'model ')")
        write_state(db, "models", version)


def stale_models(db: Connection, project: Project, settings: Settings) -> list[str]:
    """Those that are missing, or were built from other texts, settings or code."""
    state, is_ours = read_state(db), relations(db)
    unrecorded = read_project_file(DBT_ROOT / "dbt_project.yml")["vars"]["novelhouse_unrecorded"]
    used = {name: value for name, value in settings.items() if name not in unrecorded}
    wanted = {"corpus": state.get("corpus"), "settings": used}
    is_same_code = state.get("models") == _version(project, settings)
    return [
        model
        for model, table in model_tables().items()
        if not (is_same_code and is_ours.get(table))
        or json.loads(state.get(f"model {model}", "null")) != json.loads(json.dumps(wanted))
    ]

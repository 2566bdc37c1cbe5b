"""Our dbt models, which are a package of the user's project."""

import shutil
from functools import cache
from pathlib import Path

import analysis
from novelhouse.files import file_digest, tree_digest
from novelhouse.project import DBT_ROOT, Project
from novelhouse.settings import read_project_file

_PACKAGE_FOLDERS = ("models", "macros")


def model_files() -> list[Path]:
    return sorted(p for p in (DBT_ROOT / "models").rglob("*") if p.suffix in (".sql", ".py"))


def model_tables() -> dict[str, str]:
    """Our dbt models, each with the qualified name of its table."""
    return {
        path.stem: f"{'staging' if path.parent.name == 'intermediate' else 'main'}.{path.stem}"
        for path in model_files()
    }


@cache
def package_version() -> str:
    folders = [*(DBT_ROOT / name for name in _PACKAGE_FOLDERS), Path(analysis.__file__).parent]
    return tree_digest(folders) + file_digest(DBT_ROOT / "dbt_project.yml")


def install_package(project: Project) -> None:
    """What `dbt deps` would do, without a download."""
    packages = read_project_file(project.settings_file).get("packages-install-path", "dbt_packages")
    target, version = project.root / packages / "novelhouse", package_version()
    stamp = target / ".version"
    if stamp.is_file() and stamp.read_text("utf-8") == version:
        return
    shutil.rmtree(target, ignore_errors=True)
    for name in _PACKAGE_FOLDERS:
        shutil.copytree(DBT_ROOT / name, target / name, copy_function=shutil.copyfile)
    shutil.copyfile(DBT_ROOT / "dbt_project.yml", target / "dbt_project.yml")
    stamp.write_text(version, "utf-8")

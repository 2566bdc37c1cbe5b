import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder
from typer.main import get_command

from novelhouse.cli import app
from novelhouse.settings import default_settings
from warehouse.dbt_sources import sources_yaml
from warehouse.tables import PUBLIC_TABLES

ROOT = Path(__file__).parents[2]
DOCS = "\n".join(path.read_text("utf-8") for path in (ROOT / "docs").glob("*.md"))


def test_the_dbt_sources_match_the_declarations():
    assert (ROOT / "models/sources.yml").read_text("utf-8") == sources_yaml(), "run `make sources`"


def test_every_command_setting_and_table_is_documented():
    commands = [f"novelhouse {name}" for name in get_command(app).commands]
    names = [f"`{name}`" for name in [*default_settings(), *(t.name for t in PUBLIC_TABLES)]]
    assert [name for name in commands + names if name not in DOCS] == []


def test_the_wheel_holds_all_that_runs_and_nothing_else(tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    names = set(zipfile.ZipFile(wheel).namelist())
    tops = {name.split("/")[0] for name in names if "dist-info" not in name}
    assert tops == {"novelhouse", "ingest", "analysis", "warehouse"}
    assert names >= {
        "ingest/language/model/tagger.onnx",
        "analysis/lexicon/seeds.txt",
        "novelhouse/dbt_package/dbt_project.yml",
        "novelhouse/dbt_package/profiles.yml",
        "novelhouse/dbt_package/macros/build_checks.sql",
        "novelhouse/dbt_package/models/sources.yml",
        "novelhouse/sample/metadata.csv",
    }

import json
import subprocess
import sys
from pathlib import Path

import duckdb
import pytest

from ingest.job import Job


@pytest.fixture(scope="session")
def read():
    """Ingests a text in this process, and returns its tables."""
    from ingest.pipeline import ingest

    def read(text, name="story.txt", **options):
        job = Job(source_id="story", paths=(name,), **options)
        (tables,) = ingest(job, [text.encode()], fingerprint="")
        return tables

    return read


class Workspace:
    """A folder in which to run the real command line."""

    def __init__(self, root: Path):
        self.root, self.project = root, root / "corpus"

    def write(self, name, content):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def run(self, *arguments, status=0):
        result = subprocess.run(
            [sys.executable, "-P", "-m", "novelhouse", *map(str, arguments)],
            cwd=self.root,
            capture_output=True,
            encoding="utf-8",
        )
        assert result.returncode == status, result.stdout + result.stderr
        assert "Traceback" not in result.stderr
        return result.stdout + result.stderr

    def ingest(self, *arguments, status=0):
        return self.run("build", *arguments, "--ingest-only", "--jobs", "1", status=status)

    def rows(self, query):
        with duckdb.connect(self.project / "corpus.duckdb") as db:
            return db.execute(query).fetchall()

    def column(self, query):
        return [value for (value,) in self.rows(query)]

    def json(self, query):
        return json.loads(self.run("sql", query, "--format", "json"))

    def edit_settings(self, old, new):
        path = self.project / "dbt_project.yml"
        assert old in path.read_text("utf-8")
        path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")


@pytest.fixture
def workspace(tmp_path):
    return Workspace(tmp_path)


@pytest.fixture(scope="module")
def module_workspace(tmp_path_factory):
    return Workspace(tmp_path_factory.mktemp("shared"))


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    workspace = Workspace(tmp_path_factory.mktemp("demo"))
    workspace.output = workspace.run("demo", "--project", "corpus")
    return workspace

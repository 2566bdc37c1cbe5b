"""What a build was made from: its settings, versions and inputs."""

import json
import platform

from novelhouse.files import file_digest
from novelhouse.libraries import library_versions
from novelhouse.project import Project
from novelhouse.settings import Settings
from novelhouse.sources import Corpus
from warehouse.connection import Connection
from warehouse.schema import read_state

_PACKAGES = (
    *("novelhouse", "duckdb", "dbt-core", "dbt-duckdb", "polars", "numpy", "scipy"),
    *("scikit-learn", "spacy", "onnxruntime"),
)


def build_facts(
    db: Connection, project: Project, corpus: Corpus, settings: Settings
) -> dict[str, dict[str, str]]:
    state = read_state(db)
    versions = library_versions([*_PACKAGES, settings["spacy_pipeline"]])
    beside_texts = [
        project.metadata,
        *project.corrections.glob("*"),
        *(project.root / "lexicon").glob("*"),
    ]
    inputs = {f"texts/{f.path}": f.digest for source in corpus.sources for f in source.files} | {
        path.relative_to(project.root).as_posix(): file_digest(path)
        for path in beside_texts
        if path.is_file() and not path.name.startswith((".", "~"))
    }
    return {
        "setting": {
            name: json.dumps(value, ensure_ascii=False) for name, value in settings.items()
        },
        "version": versions | {"python": platform.python_version(), "models": state["models"][:16]},
        "input": inputs | {"corpus": state.get("corpus", "")},
    }

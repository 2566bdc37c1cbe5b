"""What a build keeps from the last one, and what it must not."""

import json

from novelhouse.demo import SAMPLE
from novelhouse.modelling import without_tracebacks
from novelhouse.project import Project
from novelhouse.settings import default_settings
from novelhouse.staleness import forget_older_models
from novelhouse.texts import walk
from warehouse.connection import connect
from warehouse.schema import ensure_tables, read_state, write_state

STORIES = sorted(path for path in walk(SAMPLE) if path.suffix == ".txt")


def run(workspace, *arguments):
    """The models that dbt found unchanged."""
    workspace.run("dbt", "run", "--select", *arguments)
    results = json.loads((workspace.project / "target" / "run_results.json").read_bytes())
    return {r["unique_id"].split(".")[2] for r in results["results"] if r["message"] == "UNCHANGED"}


def recorded(workspace):
    query = """select name[7:] from staging.state
               where name like 'model %' and not contains(value, 'is_unsound')"""
    return workspace.column(query)


def test_a_model_is_rebuilt_for_the_works_whose_inputs_changed(workspace):
    models = "parts", "part_networks", "character_centrality", "dialogue_pairs"
    works = "select distinct work_id from {} order by 1".format
    # Ids that could be taken for something else, and a new one on each side of the old.
    ids = ["gone", "1984", "007", "null"]
    files = [
        workspace.write(f"{n}.txt", s.read_bytes()) for n, s in zip(ids, STORIES, strict=False)
    ]
    workspace.ingest(*files[:2])
    assert run(workspace, *models) == set()
    workspace.rows("update dialogue_pairs set letter_count = -1")
    (workspace.project / "texts" / "gone.txt").unlink()
    workspace.ingest(*files[2:])

    # Run ahead of `parts`, it cannot know the new work, and must not take it for done.
    run(workspace, "part_networks")
    assert workspace.column(works("part_networks")) == ["1984"]
    assert "part_networks" not in recorded(workspace)
    assert run(workspace, *models) == set()
    for model in models:
        assert workspace.column(works(model)) == ["007", "1984", "null"]
    assert workspace.column(works("dialogue_pairs where letter_count < 0")) == ["1984"]

    assert run(workspace, *models, "--vars", "parts_per_work: 2") == {"dialogue_pairs"}
    assert workspace.column("select max(part_no) from character_centrality") == [2]
    assert workspace.column("select count(*) from parts") == [6]
    assert set(recorded(workspace)) == set(models)
    run(workspace, "parts", "--empty")
    assert "parts" not in recorded(workspace)


def test_a_changed_encoder_makes_the_models_stale(tmp_path):
    project, settings = Project(tmp_path), default_settings() | {"paragraph_encoder": "encoder"}
    (tmp_path / "encoder").mkdir()
    with connect(project.database) as db:
        ensure_tables(db)
        for weights, is_kept in [("old", False), (None, True), ("newer", False)]:
            if weights:
                (tmp_path / "encoder" / "model.onnx").write_text(weights)
            write_state(db, "model parts", "{}")
            forget_older_models(db, project, settings)
            assert ("model parts" in read_state(db)) == is_kept


def test_a_mended_file_is_no_longer_said_to_be_refused(workspace):
    workspace.ingest(workspace.write("story.txt", "?!"), status=1)
    assert "Refused story.txt" in workspace.run("status")
    workspace.write("corpus/texts/story.txt", "The mill stood idle.")
    status = workspace.run("status")
    assert "Refused" not in status
    assert "To read" in status


def test_metadata_columns_may_have_the_names_of_our_own(workspace):
    workspace.write("books/metadata.csv", "file,source_id,works,fingerprint\na.txt,7,x,y\n")
    for name in "ab":
        workspace.write(f"books/{name}.txt", f"The mill stood idle, said {name}.")
    version = "select value from staging.state where name = 'corpus'"
    workspace.ingest("books")
    columns = workspace.rows("select source_id, works.works, fingerprint from works")
    assert columns == [(7, "x", "y"), (None, None, None)]
    before = workspace.column(version)
    workspace.write("corpus/texts/b.txt", "The mill went round.")
    workspace.ingest()
    assert workspace.column(version) != before


def test_a_jobs_refusal_comes_without_its_traceback():
    output = (
        "12:00:00    Runtime Error in model one\n  Python model failed:\n"
        '  Traceback (most recent call last):\n    File "x.py", line 1\n  OSError: gone\n  \n'
        "  ValueError: Name a folder.\n12:00:01  Failure in model two\n"
    )
    assert without_tracebacks(output) == (
        "12:00:00    Runtime Error in model one\n  Name a folder.\n12:00:01  Failure in model two"
    )

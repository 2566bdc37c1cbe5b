"""What a build keeps from the last one, and what it must not."""

import json

from novelhouse.demo import SAMPLE
from novelhouse.modelling import without_tracebacks
from novelhouse.texts import walk

STORIES = sorted(path for path in walk(SAMPLE) if path.suffix == ".txt")


def run(workspace, *arguments):
    """The models that dbt found unchanged."""
    workspace.run("dbt", "run", "--select", *arguments)
    results = json.loads((workspace.project / "target" / "run_results.json").read_bytes())
    return {r["unique_id"].split(".")[2] for r in results["results"] if r["message"] == "UNCHANGED"}


def test_a_model_is_rebuilt_for_the_works_whose_inputs_changed(workspace):
    models = "parts", "part_networks", "character_centrality", "dialogue_pairs"
    works = "select distinct work_id from {} order by 1".format
    workspace.ingest(*STORIES[:2])
    assert run(workspace, *models) == set()
    workspace.rows("update dialogue_pairs set letter_count = -1")
    (workspace.project / "texts" / STORIES[0].name).unlink()
    workspace.ingest(STORIES[2])

    # Run ahead of `parts`, it cannot know the new work, and must not take it for done.
    run(workspace, "part_networks")
    assert workspace.column(works("part_networks")) == [STORIES[1].stem]
    assert run(workspace, *models) == set()
    for model in models:
        assert workspace.column(works(model)) == [story.stem for story in STORIES[1:3]]
    assert workspace.column(works("dialogue_pairs where letter_count < 0")) == [STORIES[1].stem]

    assert run(workspace, *models, "--vars", "parts_per_work: 2") == {"dialogue_pairs"}
    assert workspace.column("select max(part_no) from character_centrality") == [2]


def test_a_jobs_refusal_comes_without_its_traceback():
    output = (
        "12:00:00    Runtime Error in model one\n  Python model failed:\n"
        '  Traceback (most recent call last):\n    File "x.py", line 1\n  OSError: gone\n  \n'
        "  ValueError: Name a folder.\n12:00:01  Failure in model two\n"
    )
    assert without_tracebacks(output) == (
        "12:00:00    Runtime Error in model one\n  Name a folder.\n12:00:01  Failure in model two"
    )

import csv
import io

import duckdb
import pytest

from novelhouse.errors import ProjectError
from novelhouse.project import Project
from novelhouse.review import review

TEXT = 'Martha and Edwin sat in the boat.\n\n"--Row on."\n\n"Yes."\n\n"Faster."\n\n"Yes."\n'


def test_a_reviewed_row_is_ready_to_correct_and_survives_an_edit(workspace):
    workspace.write("The Boat.txt", TEXT)
    workspace.ingest("The Boat.txt")
    header, *rows = csv.reader(io.StringIO(workspace.run("review", "--work", "The-Boat")))
    confidences = [float(row[header.index("confidence")] or 0) for row in rows]
    assert confidences == sorted(confidences)
    assert "'--Row on." in [row[1] for row in rows]
    for row in rows:
        row[header.index("speaker")] = "Edwin" if row[1] == "Yes." else "Martha"
    with (workspace.project / "corrections/speakers.csv").open("a", newline="") as file:
        csv.writer(file).writerows([header, *rows])
    workspace.write("corpus/texts/The Boat.txt", "It was dusk.\n\n" + TEXT.replace('"', "'"))
    workspace.ingest()
    assert workspace.column("select distinct status from corrections") == ["applied"]
    assert workspace.column("select speaker_id from utterances") == ["martha", "edwin"] * 2
    assert workspace.run("review").count("\n") == 1
    with pytest.raises(ProjectError, match='Did you mean "the-boat"'):
        review(Project(workspace.project), work_id="boat", limit=1, save=False)


def test_review_of_an_unfinished_database_asks_for_a_build(tmp_path):
    duckdb.connect(tmp_path / "corpus.duckdb").close()
    with pytest.raises(ProjectError, match="incomplete or from another version"):
        review(Project(tmp_path), work_id=None, limit=1, save=False)


def test_unapplied_and_faulty_lines_are_reported(workspace):
    workspace.write("boat.txt", TEXT)
    lines = "Work;Action;Name;Value\nboat.txt;Set gender;Edwin;F\nbaot;rename;Edwin;Ned\n"
    workspace.write("corpus/corrections/characters.csv", lines)
    assert 'line 3, is unmatched: No work that was read has the id "baot". Did' in workspace.ingest(
        "boat.txt"
    )
    assert workspace.column("select gender from entities where name = 'Edwin'") == ["female"]
    workspace.write("corpus/corrections/characters.csv", lines + "boat;marry;Edwin;Martha\n")
    assert 'line 4: "marry" is not an action' in workspace.ingest(status=1)


def test_saved_rows_get_a_new_file_and_a_table_run_on_to_another_is_refused(workspace):
    workspace.write("boat.txt", TEXT)
    own = workspace.write(
        "corpus/corrections/speakers.csv", "work;quote;speaker\nboat;Faster;Edwin"
    )
    workspace.ingest("boat.txt")
    assert "speakers-2.csv" in workspace.run("review", "--save")
    assert "Read 0" in workspace.ingest()
    with own.open("a", encoding="utf-8") as file:
        file.write(workspace.run("review"))
    assert "speakers.csv, line 2: Another table" in workspace.ingest(status=1)

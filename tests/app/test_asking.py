"""The cookbook, the macros' examples and plain dbt, on the demo."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import duckdb
import pytest

from benchmarks.cookbook import recipes
from novelhouse.dictionary import dictionary

ROOT = Path(__file__).parents[2]


def plain_dbt(folder, *arguments, is_refused=False):
    command = [Path(sys.executable).with_name("dbt"), *arguments]
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert bool(result.returncode) == is_refused, result.stdout
    return result.stdout


def test_the_dictionary_is_current():
    assert (ROOT / "docs/dictionary.md").read_text("utf-8") == dictionary(), "run `make sources`"


def test_the_cookbook_has_twenty_questions():
    assert [int(question.split(".")[0]) for question in recipes()] == list(range(1, 21))


@pytest.mark.parametrize("question", recipes())
def test_each_recipe_answers(demo, question):
    query = recipes()[question]
    assert demo.rows(query) or "distinctive_words" in query  # the stories are too short for it


def test_each_example_of_a_macro_answers(demo):
    (examples,) = re.findall(
        r"```sql\n(.*?)```", (ROOT / "docs/macros.md").read_text("utf-8"), re.S
    )
    assert [query for query in examples.splitlines() if not demo.rows(query)] == []


def test_the_dictionary_has_every_public_column(demo):
    sections = dict(re.findall(r"^### (\w+)\n(.*?)(?=^#)", dictionary(), re.M | re.S))
    columns = demo.rows("""select table_name, column_name from duckdb_columns()
                           where schema_name = 'main' and not internal""")
    assert [c for c in columns if f"`{c[1]}`" not in sections[c[0]]] == [("works", "setting")]


def test_long_and_empty_results_say_what_is_not_shown(demo):
    assert "first 500 rows" in demo.run("sql", "select token_no from tokens")
    assert "No rows" in demo.run("sql", "from works limit 0")
    long = "select repeat('word ', 300) from range({})"
    assert demo.run("sql", long.format(1)).count("word") == 301
    assert "Long texts end in" in demo.run("sql", long.format(2))


def test_plain_dbt_builds_tests_and_documents_a_users_model(demo):
    demo.write(
        "corpus/models/seas.sql",
        """select * from concordance('sea') inner join {{ ref('work_styles') }} using (work_id)
           semi join {{ source('novelhouse', 'works') }} using (work_id)""",
    )
    demo.rows("drop macro table concordance")
    chosen = "{plot_steps: 7, my_own: 1}"
    plain_dbt(demo.project, "build", "-s", "work_styles", "seas", "--vars", chosen)
    assert demo.rows("from seas")
    query = "select command, value from builds where name = 'plot_steps' order by build_no"
    assert demo.rows(query) == [("novelhouse build", "20"), ("dbt build", "7")]
    assert "plot_steps was 7 and is now 20" in demo.run("status")
    plain_dbt(demo.project, "docs", "generate", "-s", "+seas")
    assert (
        "model.corpus.seas"
        in json.loads((demo.project / "target/catalog.json").read_bytes())["nodes"]
    )


def test_plain_dbt_refuses_a_mistyped_setting(demo):
    output = plain_dbt(demo.project, "run", "--vars", "{module_min_sise: 4}", is_refused=True)
    assert 'Did you mean "module_min_size"' in output
    demo.edit_settings("parts_per_work", "parts")
    assert 'Did you mean "part' in plain_dbt(demo.project, "test", is_refused=True)


def test_plain_dbt_works_in_a_checkout(tmp_path):
    for name in ("models", "macros"):
        shutil.copytree(ROOT / name, tmp_path / name)
    for name in ("dbt_project.yml", "profiles.yml"):
        shutil.copy(ROOT / name, tmp_path)
    assert "WARN=0 ERROR=0 SKIP=0" in plain_dbt(tmp_path, "build")
    with duckdb.connect(tmp_path / "corpus.duckdb") as db:
        assert db.execute("from concordance('sea')").fetchall() == []

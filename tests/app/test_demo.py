import subprocess
import sys
from pathlib import Path

import duckdb


def test_the_demo_answers_questions_and_finds_the_subjects(demo):
    assert "novelhouse build path/to/novels" in demo.output
    modules = dict(demo.rows("select word, module_id from module_words"))
    assert modules["ship"] == modules["sail"] != modules["debt"] == modules["bank"]
    (latest,) = demo.column("select arg_max(module_id, position_correlation) from modules")
    assert latest == modules["wedding"]
    assert latest.split("-")[0] in demo.output


def test_every_public_table_is_filled_commented_and_plainly_typed(demo):
    tables = demo.rows("select table_name, comment from duckdb_tables() where schema_name = 'main'")
    assert all(comment for _, comment in tables)
    empty = [name for name, _ in tables if not demo.rows(f"from {name} limit 1")]
    # The stories have too little speech for these.
    of_voices = {name for name in empty if "voice" in name or "suggestion" in name}
    assert set(empty) - of_voices == {"corrections", "ingest_problems", "distinctive_words"}
    assert "voice_scores" not in empty
    columns = demo.rows(
        "select table_name, column_name, data_type, comment from duckdb_columns()\n"
        "where not internal"
    )
    assert [column for column in columns if not column[3]] == []
    assert {column[2] for column in columns if column[1] != "vector"} <= {
        "VARCHAR",
        "INTEGER",
        "BIGINT",
        "DOUBLE",
        "BOOLEAN",
    }


def test_plain_dbt_passes_with_a_model_of_the_users_and_repeats_exactly(demo):
    before = demo.rows("from module_scores order by all")
    demo.write("corpus/models/seas.sql", "select word from {{ ref('module_words') }}")
    demo.write("corpus/analysis.py", "raise SystemExit('shadowed')")
    dbt = Path(sys.executable).with_name("dbt")
    result = subprocess.run([dbt, "build"], cwd=demo.project, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout
    assert "WARN=0 ERROR=0 SKIP=0" in result.stdout
    assert "ship" in demo.column("from seas")
    assert demo.rows("from module_scores order by all") == before
    assert "stale" not in demo.run("status")
    (demo.project / "models/seas.sql").unlink()


def test_a_second_build_does_nothing(demo):
    output = demo.run("build")
    assert "Read 0, unchanged 8" in output
    assert "dbt" not in output


def test_sql_formats(demo):
    query = "select '=1+1' as a, '--and [red]é' as b, -2 as c, null as d"
    assert demo.json(query) == [{"a": "=1+1", "b": "--and [red]é", "c": -2, "d": None}]
    assert demo.run("sql", query, "--format", "csv") == "a,b,c,d\n'=1+1,'--and [red]é,-2,\n"
    file = demo.write("query.sql", query.encode("utf-16"))
    assert "--and [red]é" in demo.run("sql", "--file", file)
    command = [sys.executable, "-m", "novelhouse", "sql", query, "--format", "parquet"]
    path = demo.write("out.parquet", subprocess.check_output(command, cwd=demo.root))
    assert duckdb.read_parquet(str(path)).fetchall() == [("=1+1", "--and [red]é", -2, None)]


def test_sql_errors_and_usage(demo):
    assert "wroks" in demo.run("sql", "from wroks", status=1)
    assert "either" in demo.run("sql", status=2)
    assert "novelhouse build" in demo.run("sql", "from works", "--project", "none", status=1)
    demo.run("build", "no-such-folder", status=2)


def test_an_open_database_gets_a_clear_message(demo):
    with duckdb.connect(demo.project / "corpus.duckdb", read_only=True):
        assert "open in another program" in demo.run("build", status=1)
        assert demo.json("select count(*) as n from works") == [{"n": 8}]


def test_a_changed_setting_rebuilds_the_models_but_reads_nothing(demo):
    demo.edit_settings("correlations_per_word: 20", "correlations_per_word: 2")
    assert "stale" in demo.run("status")
    assert "Read 0" in demo.run("build")
    assert demo.column("select max(rank_no) from word_correlations") == [2]


def test_plain_dbt_will_not_use_bins_of_another_setting(demo):
    output = demo.run("dbt", "run", "-s", "words", "--vars", "{bins_per_work: 5}", status=1)
    assert "novelhouse build" in output


def test_a_users_table_in_a_models_place_is_never_replaced(demo):
    demo.rows("create or replace table modules as select 'mine' as note")
    assert "did not make" in demo.run("build", status=1)
    assert "did not make" in demo.run("dbt", "run", "-s", "modules", status=1)
    assert demo.column("from modules") == ["mine"]

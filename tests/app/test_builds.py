import hashlib

MILL = "The mill stood idle all winter, and Edwin grew thin.\n"


def test_each_build_is_recorded_and_upgrades_keep_the_record(workspace):
    workspace.write("mill.txt", MILL)
    workspace.ingest("mill.txt")
    workspace.rows("update staging.state set value = 'older' where name = 'schema'")
    workspace.edit_settings("bins_per_work: 20", "bins_per_work: 2")
    workspace.ingest()
    values = "select value from builds where name = '{}' order by build_no"
    assert workspace.column(values.format("bins_per_work")) == ["20", "2"]
    digest = hashlib.sha256(MILL.encode()).hexdigest()
    assert workspace.column(values.format("texts/mill.txt")) == [digest] * 2
    assert len(workspace.column(values.format("duckdb"))) == 2
    status = workspace.run("status")
    assert "number 2" in status
    assert "not built" in status


def test_a_users_table_named_builds_is_left_alone(workspace):
    workspace.ingest()
    workspace.rows("create or replace table builds as select 'mine' as note")
    assert "did not make" in workspace.ingest(status=1)
    assert workspace.column("from builds") == ["mine"]

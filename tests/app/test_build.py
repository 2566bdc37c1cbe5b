import duckdb

from novelhouse.files import replacing_folder
from novelhouse.texts import walk
from warehouse.tables import WORK_TABLES

FERRY = 'Martha kept the ferry.\n\n"Cast off," said Martha.\n'
MILL = "The mill stood idle all winter, and Edwin grew thin.\n"


def test_a_bad_file_is_reported_and_the_others_are_built(workspace):
    workspace.write("books/ferry.txt", FERRY)
    workspace.write("books/broken.xml", "<TEI><text>\n<p></text>")
    workspace.write("books/cover.jpg", b"\xff\xd8")
    output = workspace.run("build", "books", status=1)
    assert "broken.xml" in output
    assert "Word modules: " in output
    assert workspace.column("select work_id from works") == ["ferry"]
    assert workspace.column("select source_name from ingest_problems") == ["broken.xml"]
    assert workspace.rows("from modules") == []
    assert "Refused broken.xml" in workspace.run("status")


def test_changed_and_removed_files(workspace):
    workspace.write("books/ferry.txt", FERRY)
    workspace.write("books/mill.txt", MILL)
    workspace.ingest("books")
    workspace.write("books/mill.txt", "The mill burned down.")
    assert "Changed since copied" in workspace.run("status")
    assert "Read 1, unchanged 1" in workspace.ingest("books")
    assert workspace.column("select text from paragraphs where work_id = 'mill'") == [
        "The mill burned down."
    ]
    (workspace.project / "texts/ferry.txt").unlink()
    workspace.ingest()
    for table in ["works", *(table.qualified_name for table in WORK_TABLES)]:
        assert workspace.rows(f"from {table} where work_id = 'ferry'") == []
    workspace.write("corpus/texts/mill.txt", "")
    workspace.ingest(status=1)
    assert workspace.rows("from tokens") == []


def test_an_edited_copy_is_never_overwritten(workspace):
    workspace.write("ferry.txt", FERRY)
    workspace.ingest("ferry.txt")
    copy = workspace.write("corpus/texts/ferry.txt", MILL)
    workspace.ingest("ferry.txt")
    workspace.write("ferry.txt", FERRY + "\nShe sailed.")
    assert "both have changes" in workspace.ingest("ferry.txt", status=1)
    assert copy.read_text() == MILL


def test_two_files_of_one_name_are_both_kept_and_the_first_keeps_its_id(workspace):
    workspace.write("z/book.txt", FERRY)
    workspace.write("a/book.txt", MILL)
    workspace.ingest("z")
    workspace.ingest("a", "z")
    query = "select work_id, text[:8] from paragraphs where paragraph_no = 1 order by 1"
    assert workspace.rows(query) == [("a-book", "The mill"), ("book", "Martha k")]


def test_a_users_tables_survive_an_upgrade_and_block_our_names(workspace):
    workspace.write("ferry.txt", FERRY)
    workspace.project.mkdir()
    with duckdb.connect(workspace.project / "corpus.duckdb") as db:
        db.execute("create table works as select 'mine' as note")
    assert "did not make" in workspace.ingest("ferry.txt", status=1)
    workspace.run("sql", "alter table works rename to notes")
    workspace.ingest("ferry.txt")
    workspace.rows("update staging.state set value = 'older' where name = 'schema'")
    assert "another version" in workspace.run("status")
    assert "Read 1" in workspace.ingest()
    assert workspace.column("from notes") == ["mine"]


def test_settings(workspace):
    workspace.write("mill.txt", MILL)
    workspace.ingest("mill.txt")
    workspace.edit_settings("bins_per_work: 20", "bins_per_work: 2")
    workspace.ingest()
    assert workspace.column("select word_count from bins") == [5, 5]
    workspace.edit_settings('spacy_pipeline: ""', "spacy_pipeline: absent")
    assert '"absent" cannot be loaded' in workspace.ingest(status=1)
    assert workspace.column("select work_id from works") == ["mill"]
    workspace.edit_settings("bins_per_work: 2", "bins_per_work: 0")
    assert "whole number from 1" in workspace.ingest(status=1)
    workspace.edit_settings("bins_per_work: 0", "bin_per_work: 5")
    assert 'Did you mean "bins_per_work"' in workspace.ingest(status=1)


def test_dbt_builds_on_a_new_file(workspace):
    workspace.ingest()
    duckdb_file = workspace.project / "corpus.duckdb"
    duckdb_file.unlink()
    workspace.run("dbt", "run")
    assert workspace.column("select module_count from module_fit") == [0]


def test_the_demo_keeps_out_of_a_real_corpus(workspace):
    workspace.write("corpus/texts/mill.txt", MILL)
    assert "books of your own" in workspace.run("demo", "--project", "corpus", status=1)


def test_a_project_that_moves_with_its_originals_still_follows_them(workspace):
    workspace.write("old/mill.txt", MILL)
    workspace.ingest("old", "--project", "old/corpus")
    (workspace.root / "old").rename(workspace.root / "new")
    workspace.write("new/mill.txt", FERRY)
    assert "holds 1 work " in workspace.ingest("new", "--project", "new/corpus")
    assert (workspace.root / "new/corpus/texts/mill.txt").read_text() == FERRY


def test_each_folders_metadata_is_kept_and_used(workspace):
    for folder, text, year in [("first", FERRY, 1801), ("second", MILL, 1802)]:
        workspace.write(f"{folder}/{folder}.txt", text)
        workspace.write(f"{folder}/metadata.csv", f"file,year\n{folder}.txt,{year}")
        workspace.ingest(folder)
    assert workspace.column("select year from works") == [1801, 1802]


def test_a_column_added_to_our_table_stops_the_build_instead_of_being_lost(workspace):
    workspace.write("mill.txt", MILL)
    workspace.ingest("mill.txt")
    workspace.run("sql", "alter table works add note text; update works set note = 'x'; -- mine")
    assert "column note" in workspace.ingest(status=1)
    assert workspace.column("select note from works") == ["x"]


def test_a_report_or_export_among_the_novels_is_not_read_as_one(tmp_path):
    (tmp_path / "novel.txt").write_text("It rained.")
    with replacing_folder(tmp_path / "site", kind="report") as folder:
        (folder / "index.html").write_text("<p>A chart.</p>")
    assert [path.name for path in walk(tmp_path)] == ["novel.txt"]
    assert [path.name for path in walk(tmp_path / "site")] == ["index.html"]

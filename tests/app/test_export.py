import csv
import re
import shutil
import subprocess
import sys
import zipfile

import duckdb
import networkx as nx
import openpyxl
import pytest
from lxml import etree

from ingest.job import Job
from ingest.pipeline import ingest
from novelhouse.errors import ProjectError
from novelhouse.export import export
from novelhouse.project import Project
from warehouse.connection import WarehouseError
from warehouse.exports import workbook
from warehouse.exports.star import STAR

PLANTED = "Martha loved Edwin, her kind brother, and zealously polished the quixotic walrus."
SPOKEN = "Nobody juggles vermilion xylophones on a Tuesday"
TALK = f"""\
Martha Lane met Edwin at the ferry. {PLANTED}

"{SPOKEN}," said Martha, "and you know it, Edwin."

"=1+1 is all that I know, Martha," said Edwin.

"--and then the café <closed> & we left," said Martha.

"'Never again' was what you told me, and I believed it," said Edwin.

"No," said Martha. No one moved. "No."
"""
TABLE_FORMATS = ["parquet", "csv", "xlsx", "duckdb"]
TEI = {"t": "http://www.tei-c.org/ns/1.0"}


@pytest.fixture(scope="module")
def built(module_workspace):
    module_workspace.write("in/ferry.txt", f"CHAPTER I\n\n{TALK}\nCHAPTER II\n\n{TALK}")
    module_workspace.write("in/mute.txt", "It rained all day. Nobody came to the mill.")
    module_workspace.write("in/rain.txt", "那天下了一整天的雨，没有人到渡口来。" * 20)
    module_workspace.write(
        "in/metadata.csv",
        "file,author,year,language,shelf\nferry.txt,Zoë Brontë,1847,,=A1\nrain.txt,,,de,\n",
    )
    module_workspace.run("build", "in", "--jobs", "1")
    module_workspace.rows("update works set language = 'zh' where work_id = 'rain'")
    return module_workspace


@pytest.fixture
def project(built, tmp_path):
    shutil.copytree(built.project, tmp_path / "corpus", ignore=shutil.ignore_patterns("target"))
    return Project(tmp_path / "corpus")


def query(path, sql):
    with duckdb.connect(path) as db:
        return db.execute(sql).fetchall()


def exported(project, output_format, **options):
    export(project, output_format, **options)
    is_file = output_format in ("xlsx", "duckdb")
    return project.root / "exports" / (f"novels.{output_format}" if is_file else output_format)


def everything_in(path):
    if path.suffix == ".xlsx":
        with zipfile.ZipFile(path) as book:
            return " ".join(book.read(name).decode() for name in book.namelist())
    if path.suffix == ".duckdb":
        return str([query(path, f"from {name}") for (name,) in query(path, "show tables")])
    return " ".join(
        str(query(":memory:", f"from '{file}'"))
        if file.suffix == ".parquet"
        else file.read_text("utf-8")
        for file in path.glob("[!.]*")
    )


def read_csv(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize("output_format", [*TABLE_FORMATS, "gexf"])
def test_text_leaves_only_when_asked_for(project, output_format):
    query(project.database, f"create table added_later as select '{PLANTED}' as text")
    query(project.database, f"alter table entities add column note varchar default '{PLANTED}'")
    if output_format != "gexf":
        whole = everything_in(exported(project, output_format, with_text=True))
        assert PLANTED in whole and SPOKEN in whole and "渡口" in whole
    found = everything_in(exported(project, output_format))
    assert "Martha" in found
    for phrase in ("quixotic walrus", "zealously polished", "juggles vermilion", "渡口"):
        assert phrase not in found


def test_no_word_keeps_its_place_without_text(project):
    path = exported(project, "duckdb")
    columns = query(path, "select table_name, column_name from data_dictionary")
    assert not [c for c in columns if re.search("token_no|sentence_no|snippet|^text$", c[1])]
    words = [
        word for (word,) in query(path, "select word from fact_word_count where work_id = 'ferry'")
    ]
    assert "walrus" in words and words == sorted(set(words))


def test_every_table_is_exported_and_described_and_every_key_joins(project):
    path = exported(project, "duckdb", with_text=True)
    tables = query(path, "select distinct table_name from data_dictionary")
    assert {name for (name,) in tables} == {"data_dictionary", *(table.name for table in STAR)}
    assert query(path, "from data_dictionary where description is null or is_stale") == []
    for table, key in query(
        path, "select table_name, column_name from data_dictionary where is_key"
    ):
        assert query(path, f"select count(*) - count(distinct {key}) from {table}") == [(0,)]
    joins = query(
        path, "select table_name, column_name, joins_to from data_dictionary where joins_to > ''"
    )
    assert ("fact_utterance", "speaker_key", "dim_entity.entity_key") in joins
    for table, column, target in joins:
        keys = f"select {target} from {target.split('.')[0]}"
        assert (
            query(path, f"from {table} where {column} not in ({keys}) and {column} is not null")
            == []
        )


def test_parquet_and_the_snapshot_are_exact(project):
    select = "select work_id, utterance_no, text, speaker_confidence from"
    original = query(project.database, f"{select} utterances order by all")
    folder, path = (exported(project, name, with_text=True) for name in ("parquet", "duckdb"))
    assert query(":memory:", f"{select} '{folder}/fact_utterance.parquet'") == original
    assert query(path, f"{select} fact_utterance") == original


def test_the_snapshot_is_old_in_format_and_works_renamed_while_the_warehouse_is_written(project):
    path = exported(project, "duckdb").rename(project.root / "renamed.duckdb")
    with duckdb.connect(path, read_only=True) as db, duckdb.connect(project.database):
        wide = (
            "select distinct work_author, work_decade, work_shelf, speaker_name from wide_utterance"
        )
        assert ("Zoë Brontë", 1840, "=A1", "Edwin") in db.execute(wide).fetchall()
    assert int.from_bytes(path.read_bytes()[12:20], "little") == 64  # the format of DuckDB 1.0


def test_csv_runs_no_formula_and_keeps_numbers_and_accents(project):
    query(project.database, """create table "a/b" as select -1.5 as "=x", E'a,"b"\\nc' as y""")
    folder = exported(project, "csv", with_text=True, tables=["fact_utterance", "dim_work", "a/b"])
    texts = [row["text"] for row in read_csv(folder / "fact_utterance.csv")]
    assert "'=1+1 is all that I know, Martha," in texts
    assert "'--and then the café <closed> & we left," in texts
    assert (folder / "dim_work.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    assert read_csv(folder / "dim_work.csv")[0]["shelf"] == "'=A1"
    assert read_csv(folder / "a%2Fb.csv") == [{"'=x": "-1.5", "y": 'a,"b"\nc'}]


def test_the_workbook_keeps_text_as_text(project):
    texts = ["=1+1", "--and then", "{=A1}", "007", "café", "<r>a&b</r>", "https://example.org"]
    query(project.database, f"create table mine as select unnest({texts}) as t, -2 as n, true as b")
    sheet = openpyxl.load_workbook(exported(project, "xlsx", with_text=True, tables=["mine"]))[
        "mine"
    ]
    assert list(sheet.values) == [("t", "n", "b"), *((text, -2, True) for text in texts)]
    assert {cell.data_type for cell in sheet["A"]} == {"s"}


def test_the_workbook_keeps_what_a_number_or_xml_cannot_hold(project):
    query(
        project.database,
        """create table mine as select 'a' || chr(27) || '_x0041_', null, 'nan'::double,
           100::hugeint, 9007199254740993, 1.25, date '1815-12-23'""",
    )
    path = exported(project, "xlsx", with_text=True, tables=["mine"])
    _, row = openpyxl.load_workbook(path, read_only=True)["mine"].values
    assert row == (
        "a_x001B__x005F_x0041_",
        None,
        "nan",
        100,
        "9007199254740993",
        1.25,
        "1815-12-23",
    )


@pytest.mark.parametrize("unit", ["ab", "😀"])
def test_what_excel_cannot_hold_goes_on_elsewhere(project, monkeypatch, capsys, unit):
    monkeypatch.setattr(workbook, "MOST_ROWS", 3)
    query(
        project.database,
        f"create table mine as select range as n, repeat('{unit}', 20000) as t from range(5)",
    )
    book = openpyxl.load_workbook(exported(project, "xlsx", with_text=True, tables=["mine"]))
    rows = [row for name in ("mine", "mine (2)", "mine (3)") for row in list(book[name].values)[1:]]
    assert [(n, "".join(pieces)) for n, *pieces in rows] == [(n, unit * 20000) for n in range(5)]
    assert max(len(piece.encode("utf-16-le")) for piece in rows[0][1:]) <= 2 * 32_767
    told = capsys.readouterr().err
    assert "mine.t is too long for one cell" in told and "fills mine, mine (2), mine (3)" in told


def test_csv_warns_of_what_excel_would_cut(project, capsys):
    query(project.database, "create table long as select repeat('a', 40000) as t")
    query(project.database, "create table many as from range(1048576)")
    exported(project, "csv", with_text=True, tables=["long", "many"])
    told = capsys.readouterr().err
    assert "long.csv has a longer" in told and "many.csv has 1,048,576 rows" in told


def test_a_failed_export_leaves_the_last_one(project, monkeypatch):
    path = exported(project, "xlsx", tables=["dim_work"])
    before = {file.name: file.read_bytes() for file in path.parent.iterdir()}
    monkeypatch.setattr(workbook, "MOST_CELLS", 10)
    with pytest.raises(WarehouseError, match="Choose less with --table or --work"):
        export(project, "xlsx")
    assert {file.name: file.read_bytes() for file in path.parent.iterdir()} == before


def test_networks_have_characters_and_weights(project, capsys):
    folder = exported(project, "gexf")
    graph = nx.read_gexf(folder / "ferry.dialogue.gexf")
    assert graph.is_directed() and graph.nodes["edwin"]["label"] == "Edwin"
    assert [weight for *_, weight in graph.out_edges("edwin", data="weight")] == [4]
    assert not nx.read_gexf(folder / "ferry.mentions.gexf").is_directed()
    assert "no two characters have a tie: mute, rain" in capsys.readouterr().err


def read_back(path):
    (tables,) = ingest(
        Job(source_id="again", paths=(path.name,)), [path.read_bytes()], fingerprint=""
    )
    return tables


def test_tei_reads_back_with_the_same_text_and_people(project):
    path = exported(project, "tei", with_text=True, works=["ferry"]) / "ferry.xml"
    again = read_back(path)
    for table, columns in {
        "paragraphs": ["paragraph_no", "chapter_no", "text"],
        "chapters": ["chapter_no", "title"],
        "utterances": ["utterance_no", "text", "speaker_id", "addressee_id"],
    }.items():
        sql = f"select {', '.join(columns)} from {table} where work_id = 'ferry' order by 1"
        assert again[table].select(columns).rows() == query(project.database, sql)
    assert set(again["utterances"]["speaker_method"]) == {"markup"}
    tree = etree.parse(path)
    pointers = " ".join(tree.xpath("//@who | //@toWhom | //@next | //@prev")).split()
    assert {pointer[1:] for pointer in pointers} <= set(tree.xpath("//@xml:id"))
    last = tree.xpath("//t:p", namespaces=TEI)[-1]
    assert [(said.text, said.tail) for said in last] == [
        ("No,", '" said Martha. No one moved. "'),
        ("No.", '"'),
    ]


def test_tei_keeps_letters_and_the_speech_inside_them(workspace):
    workspace.write(
        "in/post.xml",
        """<TEI><text><body><div type="chapter"><p>A letter came that morning.</p>
        <floatingText type="letter" who="Ada Roe" toWhom="Ben Orr"><body><p>I saw Carl today.</p>
        <p>“<said who="Carl Fox">Go home,</said>” said Carl.</p></body></floatingText>
        <p>Ben burned it.</p></div></body></text></TEI>""",
    )
    workspace.ingest("in")
    again = read_back(exported(Project(workspace.project), "tei", with_text=True) / "post.xml")
    assert again["utterances"].select("kind", "speaker_id", "parent_no").rows() == [
        ("letter", "ada-roe", None),
        ("speech", "carl-fox", 1),
    ]


def test_a_pattern_matches_no_text_unless_asked(project):
    folder = exported(project, "csv", tables=["*_[cs][he][an]*"])
    names = {path.stem for path in folder.glob("*.csv")}
    assert {"dim_chapter", "fact_sentiment"} <= names
    assert not names & {"dim_work", "text_sentence", "character_sentiment"}


def test_chosen_works_leave_the_others_out(project):
    found = everything_in(exported(project, "csv", with_text=True, works=["Mute"]))
    assert "Nobody came to the mill." in found and "walrus" not in found


def test_missing_models_are_left_out_and_stale_ones_marked(project, capsys):
    query(project.database, "drop table plot_arcs")
    query(project.database, f"create or replace table modules as select '{PLANTED}' as name")
    query(project.database, "delete from staging.state where name = 'model dialogue_pairs'")
    path = exported(project, "duckdb")
    stale = query(path, "select distinct table_name from data_dictionary where is_stale")
    assert stale == [("fact_dialogue_pair",)]
    told = capsys.readouterr().err
    assert "dim_module, fact_plot_arc. Run" in told and "code: fact_dialogue_pair." in told


@pytest.mark.parametrize("output_format", ["csv", "gexf", "tei"])
def test_a_text_changed_since_the_build_makes_the_export_stale(project, capsys, output_format):
    exported(project, output_format, with_text=True)
    assert "as last built" not in capsys.readouterr().err
    (project.texts / "mute.txt").write_text("It snowed all day.")
    exported(project, output_format, with_text=True)
    told = capsys.readouterr()
    assert "as last built" in told.err and "in place of the earlier export" in told.out


def test_a_metadata_column_called_decade_wins(project):
    query(project.database, "alter table works add column decade varchar default 'hungry forties'")
    assert query(exported(project, "duckdb"), "select distinct decade from dim_work") == [
        ("hungry forties",)
    ]


@pytest.mark.parametrize(
    ("output_format", "options", "message"),
    [
        ("tei", {}, "Add --with-text"),
        ("csv", {"tables": ["text_token"]}, "Add --with-text"),
        ("csv", {"tables": ["text_*"]}, "Add --with-text"),
        ("csv", {"tables": ["gender_words"]}, "or ask for fact_gender_word"),
        ("parquet", {"out": "novels.xlsx"}, "looks like a file"),
        ("csv", {"tables": ["paragraphs"]}, "Add --with-text"),
        ("csv", {"tables": ["dim_wrk"]}, 'Did you mean "dim_work"'),
        ("csv", {"works": ["fery"]}, 'Did you mean "ferry"'),
        ("gexf", {"tables": ["dim_work"]}, "Leave out --table"),
        ("csv", {"out": "texts/new"}, "has another use"),
        ("csv", {"out": "."}, "would be lost"),
        ("csv", {"out": "metadata.csv"}, "is a file"),
        ("xlsx", {"out": "novels.csv"}, "should end in .xlsx"),
        ("duckdb", {"out": "corpus.duckdb"}, "would be lost"),
    ],
)
def test_refusals_name_the_cure_and_change_nothing(project, output_format, options, message):
    if "out" in options:
        options = {"out": project.root / options["out"]}
    before = {path for path in project.root.rglob("*") if path.is_file()}
    with pytest.raises((ProjectError, WarehouseError), match=message):
        export(project, output_format, **options)
    assert {path for path in project.root.rglob("*") if path.is_file()} == before


def test_the_command_line(built, tmp_path):
    output = built.run(
        "export", "--format", "CSV", "--table", "dim_work", "--out", tmp_path / "out"
    )
    assert "Wrote 2 tables" in output and "Without --with-text" in output
    assert "Add --with-text" in built.run("export", "--format", "tei", status=1)


def test_help_imports_no_heavy_library():
    code = "import sys, novelhouse.cli; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"duckdb", "networkx", "xlsxwriter", "lxml"} & set(loaded)

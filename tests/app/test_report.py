import json
import shutil
import subprocess
import sys
from pathlib import Path

import duckdb
import pytest
from lxml import html
from playwright.sync_api import sync_playwright

import novelhouse
from novelhouse.report.charts import chart_specs
from novelhouse.report.site import page_path, write_site

NASTY = """</script><img src=x onerror="window.hacked=1"><!-- & ' {{7*7}}"""
ODD_ID = "../o'hara é</script>"
TINY = "Anne was very kind. Nobody thanked Anne. Anne was miserable. Then Anne left the island."
FRENCH = "Il pleuvait depuis trois jours, et personne ne venait plus à la maison du passeur.\n\n"
TALK = """“No,” said Anne. No one stirred. “I shall stay 🙂 here.”

Mr. Hale wrote <b>no</b> on the slate. “Then stay,” said Mr. Hale.
"""


@pytest.fixture(scope="module")
def built(module_workspace):
    """The sample stories and some odd ones, with markup in every kind of text."""
    workspace = module_workspace
    shutil.copytree(Path(novelhouse.__file__).with_name("sample"), workspace.root / "in")
    for name, text in {"tiny": TINY, "french": FRENCH * 9, "talk": TALK}.items():
        workspace.write(f"in/{name}.txt", text)
    # Metadata columns with the names of those that the queries ask for.
    header, rows = (workspace.root / "in" / "metadata.csv").read_text("utf-8").split("\n", 1)
    workspace.write("in/metadata.csv", f"{header},text,position,x,rank_no,gender\n{rows}")
    workspace.ingest("in")
    workspace.edit_settings("voice_sample_words: 1000", "voice_sample_words: 25")
    workspace.edit_settings("dialogue_cluster_min_words: 500", "dialogue_cluster_min_words: 100")
    workspace.run("build", "--jobs", "1")
    with duckdb.connect(workspace.project / "corpus.duckdb") as db:
        for change in [
            "works set title = $1 || title, author = $1 || (length(title) % 3)",
            "works set year = 1800 + length(title) where $1 > ''",
            "entities set name = $1 || name",
            "profiles set name = $1 || name, aliases = $1",
            "dialogue_shares set name = $1 || name",
            "sentences set text = $1 || text where work_id != 'tiny'",
            "chapters set title = $1",
            "modules set name = $1",
            "module_words set word = $1 || word",
            "dialogue_clusters set keywords = $1",
        ]:
            db.execute(f"update {change}", [NASTY])
        db.execute("insert into author_voices values (?, 1, 0.3, null)", [NASTY])
        tables = """select table_name, column_name from duckdb_columns()
                    where column_name like '%work_id' and schema_name = 'main'
                        and table_name in (select table_name from duckdb_tables())"""
        for table, column in db.execute(tables).fetchall():
            db.execute(
                f"update {table} set {column} = ? where {column} = 'the-yellow-flag'", [ODD_ID]
            )
    workspace.run("report")
    workspace.run("report", "--with-text", "--out", "full")
    workspace.brief, workspace.full = workspace.project / "report", workspace.root / "full"
    return workspace


def pages(site):
    return {path: html.fromstring(path.read_bytes()) for path in sorted(site.rglob("*.html"))}


def page(site, path):
    return html.fromstring((site / path).read_bytes())


def chart_rows(chart):
    columns, *rows = json.loads(chart[0].text)["rows"]
    return [dict(zip(columns, row, strict=True)) for row in rows]


def test_every_chart_holds_the_rows_that_its_sql_gives(built):
    kinds = set()
    with duckdb.connect(built.project / "corpus.duckdb", read_only=True) as db:
        for document in pages(built.brief).values():
            for query in document.xpath("//pre"):
                db.execute(query.text_content())
            for chart in document.find_class("chart"):
                kinds.add(kind := chart.get("data-kind"))
                db.execute(chart.xpath("ancestor::figure//pre")[0].text_content())
                names = [column[0] for column in db.description]
                kept = [name for name in names if name != "snippet"]
                found = [dict(zip(names, row, strict=True)) for row in db.fetchall()]
                drawn = [r for r in chart_rows(chart) if kind != "network" or r["other_name"]]
                assert drawn
                assert {tuple(map(row.get, kept)) for row in drawn} <= {
                    tuple(map(row.get, kept)) for row in found
                }
    assert kinds == set(chart_specs())


def test_every_link_and_script_is_within_the_site(built):
    for site in (built.brief, built.full):
        documents = pages(site)
        for path, document in documents.items():
            for link in set(document.xpath("//@href | //@src")) - {"data:,"}:
                name, _, anchor = link.partition("#")
                target = (path.parent / name).resolve() if name else path
                assert target.is_file() and target.is_relative_to(site), (path, link)
                assert not anchor or documents[target].xpath("//*[@id=$id]", id=anchor)


def test_markup_in_names_and_texts_stays_text(built):
    for path, document in pages(built.full).items():
        assert not document.xpath("//img | //@onerror | //comment()"), path
        assert "Not built yet" not in document.text_content()
    assert page(built.full, page_path("works", ODD_ID)).findtext(".//h1").startswith(NASTY)


def test_without_the_text_little_is_quoted_and_nothing_of_a_tiny_work(built):
    assert not (built.brief / "texts").exists()
    everything = " ".join(page.text_content() for page in pages(built.brief).values())
    assert [s for s in TINY.split(". ") if s in everything] == []
    assert "Not quoted" in page(built.brief, "works/tiny.html").text_content()
    assert "Anne was miserable" in page(built.full, "works/tiny.html").text_content()
    assert page(built.brief, "works/the-boundary-pippin.html").find_class("snippet")
    for (words,) in built.rows("select string_split(string_agg(text, ' '), ' ') from paragraphs"):
        runs = [" ".join(words[at : at + 5]) for at in range(0, len(words) - 5, 5)]
        assert 0 < sum(run in everything for run in runs) <= 0.05 * len(runs)


def test_the_text_is_whole_and_each_speech_has_its_speaker(built):
    for work_id, texts in built.rows(
        "select work_id, list(text order by paragraph_no) from paragraphs group by 1"
    ):
        document = page(built.full, page_path("texts", work_id))
        ((count,),) = built.rows(f"select count(*) from utterances where work_id = $${work_id}$$")
        assert len(document.find_class("who")) == count
        for label in document.find_class("who"):
            label.drop_tree()
        assert [p.text_content() for p in document.xpath("//section/p[@id]")] == texts
    document = page(built.full, "texts/talk.html")
    assert [(s.get("data-by"), s.text) for s in document.xpath("//*[@data-by]")] == [
        ("anne", "“No,”"),
        ("anne", "“I shall stay 🙂 here.”"),
        ("mr-hale", "“Then stay,”"),
    ]
    (chance,) = built.column(
        "select speaker_confidence from utterances where work_id = 'talk' and utterance_no = 1"
    )
    assert document.find_class("who")[0].text_content() == f"{NASTY}Anne {chance:.0%}"


def test_a_missing_chart_gives_its_reason(built):
    def reasons(path):
        return " ".join(p.text_content() for p in page(built.brief, path).find_class("empty"))

    given = built.column(
        """select reason from skipped_analyses
           where subject = 'tiny' and analysis in ('Voices', 'Plot shape')"""
    )
    assert [reason in reasons("works/tiny.html") for reason in given] == [True, True]
    assert "This needs English" in reasons("works/french.html")


def test_clusters_within_works_get_a_page_each(built, tmp_path):
    shutil.copy(built.project / "corpus.duckdb", tmp_path)
    (site := tmp_path / "site").mkdir()
    with duckdb.connect(tmp_path / "corpus.duckdb") as db:
        for table in ("dialogue_clusters", "dialogue_cluster_members"):
            db.execute(f"update {table} set scope_id = if(view = 'topic', 'one', ?)", [ODD_ID])
        write_site(db, site, with_text=False)
    links = page(site, "dialogue.html").xpath("//li/a/@href")
    assert [len(page(site, link).find_class("chart")) for link in links] == [1, 1]


def test_a_new_report_leaves_no_text_of_the_old_one_and_is_the_same_each_time(built):
    shutil.copytree(built.full, again := built.root / "again")
    built.run("report", "--out", again)
    assert {p.relative_to(again): p.read_bytes() for p in again.rglob("*.html")} == {
        p.relative_to(built.brief): p.read_bytes() for p in built.brief.rglob("*.html")
    }


def test_it_refuses_to_write_over_other_files_or_among_the_texts(built):
    built.write("mine/notes.txt", "Mine")
    assert "would be lost" in built.run("report", "--out", "mine", status=1)
    assert "--out" in built.run("report", "--out", "corpus/texts/site", status=1)


def test_before_dbt_has_run_it_says_so(workspace):
    assert "no database" in workspace.run("report", status=1)
    workspace.ingest(workspace.write("talk.txt", TALK))
    assert "stale or not built" in workspace.run("report", "--with-text")
    assert "Not built yet" in page(workspace.project, "report/plots.html").text_content()


def test_help_loads_no_chart_library():
    check = "import sys, novelhouse.cli; sys.exit('altair' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0


@pytest.fixture(scope="module")
def browser():
    found = filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"]))
    if not (chromium := next(found, None)):
        pytest.skip("No Chromium is on the PATH.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])


@pytest.fixture
def visit(browser, built):
    """Opens a page on a phone's screen, and afterwards checks that all went well and offline."""
    tab, faults = browser.new_page(viewport={"width": 360, "height": 740}, offline=True), []
    tab.on("request", lambda r: r.url.startswith(built.full.as_uri()) or faults.append(r.url))
    tab.on("console", lambda m: m.type == "error" and faults.append(m.text))
    tab.on("pageerror", lambda error: faults.append(error))

    def visit(path):
        tab.goto((built.full / path).as_uri())
        if not path.startswith("texts"):
            tab.wait_for_selector("body[data-drawn]")
        return tab

    yield visit
    assert faults == []
    assert tab.evaluate("window.hacked ?? document.images.length") == 0
    tab.close()


def test_every_kind_of_chart_is_drawn_offline_and_fits_a_phone(built, visit):
    (module_id,) = built.column("select min(module_id) from modules")
    paths = [path.name for path in built.full.glob("*.html")]
    paths += [page_path("modules", module_id), page_path("texts", ODD_ID)]
    paths += [
        page_path("works", id_) for id_ in built.column("select max(work_id) from voice_scores")
    ]
    kinds = set()
    for path in paths:
        tab = visit(path)
        assert tab.evaluate("document.documentElement.scrollWidth") == 360, path
        for chart in tab.locator(".chart").all():
            kinds.add(chart.get_attribute("data-kind"))
            assert chart.locator(".role-mark > *").count(), path
            assert "NaN" not in chart.locator("svg").inner_html(), path
    assert kinds == set(chart_specs())


def test_a_tooltip_shows_markup_as_text_and_a_click_opens_the_work(visit):
    tab = visit("index.html")
    point = tab.locator("[data-kind=timeline] .mark-symbol.role-mark path").first
    point.hover(force=True)
    assert NASTY in tab.locator("#vg-tooltip-element").inner_text()
    point.click(force=True)
    tab.wait_for_url("**/works/*.html")


def test_the_controls_work(visit):
    tab = visit("index.html")
    tab.fill("input", "PÍPPIN")
    assert tab.locator("#works tbody tr:visible").count() == 1
    with tab.expect_download() as saving:
        tab.locator(".save").first.click()
    assert saving.value.path().read_text("utf-8").startswith("<svg")
    tab = visit("dialogue.html")
    before = tab.locator(".chart svg").first.inner_html()
    tab.locator("select").first.select_option("2")
    assert tab.locator(".chart svg").first.inner_html() != before
    visit("texts/talk.html").select_option("#speaker", "anne")
    assert tab.locator(".other").all_inner_texts() == ["“Then stay,”"]

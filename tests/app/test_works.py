import zipfile

from novelhouse.demo import SAMPLE

PILOT, PIPPIN = (
    (SAMPLE / "texts" / name).read_text("utf-8")
    for name in ("the-pilot-of-gannet-bar.txt", "the-boundary-pippin.txt")
)
COLLECTION = """CONTENTS

  The Frozen Mill
  High Water



THE FROZEN MILL

The carrier left the village before dawn.



HIGH WATER

By noon the river had risen above the second step.
"""
FRENCH = (
    "Chapitre I\n\nLe bateau quitta le port avant l’aube, et personne ne le vit partir.\n\n"
    "« Où allez-vous donc si tôt ? » demanda la vieille femme au pêcheur.\n\n"
    "— Je vais chercher mon frère, répondit-il, avant que la tempête ne se lève sur la côte.\n"
)


def test_a_split_is_remembered_and_each_story_can_have_its_own_row(workspace):
    workspace.write("tales.txt", COLLECTION)
    workspace.ingest("tales.txt", "--split")
    workspace.write(
        "corpus/metadata.csv", "file,title,year\ntales.txt,Tales,1850\ntales--high-water,,1848\n"
    )
    output = workspace.ingest()
    assert "Read 0" in output
    assert "match no file" not in output
    assert workspace.rows("select work_id, series, year, year_source from works") == [
        ("tales--high-water", "Tales", 1848, "metadata.csv"),
        ("tales--the-frozen-mill", "Tales", 1850, "metadata.csv"),
    ]


def test_volumes_in_a_zip_join_and_a_missing_file_is_noted(workspace):
    with zipfile.ZipFile(workspace.write("books/all.zip", b""), "w") as archive:
        archive.writestr("vols/2.txt", "CHAPTER I\n\nThey came home.")
        archive.writestr("vols/1.txt", "CHAPTER I\n\nThey set out.")
        archive.writestr("__MACOSX/._1.txt", b"\0\0")
    workspace.write(
        "books/metadata.csv", "file;work;genre\n1.txt;The Road;quest\n2.txt;The Road;\n3.txt;;\n"
    )
    assert "match no file in texts/: 3.txt" in workspace.ingest("books")
    assert workspace.rows("select work_id, source_name, title, genre from works") == [
        ("the-road", "1.txt", "The Road", "quest")
    ]
    assert workspace.column("select text from paragraphs") == ["They set out.", "They came home."]


def test_editions_are_flagged_and_languages_are_not_mixed(workspace):
    workspace.write("books/pilot.txt", PILOT)
    workspace.write("books/pilot-us.txt", PILOT.replace("harbour", "harbor").replace("“", '"'))
    workspace.write("books/pippin.txt", PIPPIN)
    workspace.write("books/bateau.txt", FRENCH)
    workspace.run("build", "books")
    query = "select work_id, language, has_other_edition, duplicate_of from works"
    assert workspace.rows(query) == [
        ("bateau", "fr", False, None),
        ("pilot", "en", True, None),
        ("pilot-us", "en", True, "pilot"),
        ("pippin", "en", False, None),
    ]
    assert workspace.column("select work_id from analysed_works") == ["pilot", "pippin"]
    status = workspace.run("status")
    assert "bateau (fr)" in status
    assert "pilot-us (of pilot)" in status
    assert workspace.column("select text from quotations where work_id = 'bateau'") == [
        "Où allez-vous donc si tôt ?",
        "Je vais chercher mon frère,",
        "avant que la tempête ne se lève sur la côte.",
    ]
    assert workspace.rows("from word_counts where work_id = 'bateau' and word = 'aube'")
    assert workspace.column("select distinct tag from tokens where work_id = 'bateau'") == [None]


def test_editions_are_found_and_forgotten_as_works_come_and_go(workspace):
    query = "select work_id, duplicate_of from works where has_other_edition"
    workspace.ingest(workspace.write("a.txt", PILOT), workspace.write("b.txt", PIPPIN))
    assert workspace.rows(query) == []
    workspace.write("corpus/texts/b.txt", PILOT.replace("harbour", "harbor"))
    workspace.ingest()
    assert workspace.rows(query) == [("a", None), ("b", "a")]
    (workspace.project / "texts" / "a.txt").unlink()
    workspace.ingest()
    assert workspace.rows(query) == []

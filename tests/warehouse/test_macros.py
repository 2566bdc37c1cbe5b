import math
import re
import unicodedata
from collections import Counter

import duckdb
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import chi2_contingency

from warehouse.catalogue import Catalogue
from warehouse.connection import connect
from warehouse.macros import displaced_macros, ensure_macros, macros
from warehouse.schema import ensure_tables
from warehouse.writer import replace_sources

FERRY = """Martha kept the ferry by the café. The sea was grey, and the season was late.

“I don’t like the sea,” said Martha. “I cannot swim. The Sea is 50% salt (or more).”

"The CAFÉ is shut, and the cafés inland too," said Edwin.

Edwin shook hands with her. They shake hands daily, and the sea, the sea, goes on.
"""
MILL = "The mill stood idle all winter, and the miller grew thin. He thought of the sea.\n"


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    from ingest.job import Job
    from ingest.pipeline import ingest

    works = [
        ingest(Job(source_id=name, paths=(f"{name}.txt",)), [text.encode()], fingerprint="")[0]
        for name, text in {"ferry": FERRY, "mill": MILL}.items()
    ]
    stated = {"ferry": {"title": "Ferry", "author": "A. Pen", "year": 1851}, "mill": {"year": 1869}}
    path = tmp_path_factory.mktemp("macros") / "corpus.duckdb"
    with connect(path) as db:
        ensure_tables(db)
        ensure_macros(db)
        rows = [{name: frame.to_arrow() for name, frame in work.items()} for work in works]
        replace_sources(db, [], rows, Catalogue(stated))
    return path.rename(path.with_name("renamed file.duckdb"))


@pytest.fixture(scope="module")
def ask(original):
    with connect(original, read_only=True) as db:
        yield lambda query, *values: db.execute(query, values).fetchall()


@pytest.fixture
def db(original, tmp_path):
    (tmp_path / "copy.duckdb").write_bytes(original.read_bytes())
    with connect(tmp_path / "copy.duckdb") as db:
        yield db


@pytest.mark.parametrize(
    ("sought", "matches"),
    [
        ("Café", ["café", "CAFÉ"]),
        (unicodedata.normalize("NFD", "cafés"), ["cafés"]),
        ("caf", []),
        ("cafe", []),
        ("DON'T  like ", ["don’t like"]),
        ("don", []),
        ("can", []),
        ("cannot", ["cannot"]),
        ("the sea,", ["the sea,"] * 3),
        ("50% salt (or", ["50% salt (or"]),
        *((pattern, []) for pattern in ["s.a", "s_a", "se%", "[", "\\", "sea|mill", "", None]),
    ],
)
def test_a_concordance_finds_whole_words_as_text(ask, sought, matches):
    assert [match for (match,) in ask("select match from concordance(?)", sought)] == matches


@settings(derandomize=True, deadline=None, max_examples=20)
@given(st.integers(0, 9), st.integers(1, 3))
def test_any_run_of_words_is_found_as_often_as_it_is_written(ask, start, length):
    phrase = " ".join(FERRY.split("\n")[-2].split(". ")[1].split()[start:][:length])
    written = re.findall(rf"(?i)(?<!\w)(?={re.escape(phrase)}(?!\w))", FERRY + MILL)
    assert len(ask("from concordance(?)", phrase)) == len(written) > 0


def test_a_concordance_gives_context_speaker_and_citation(ask):
    assert ask("""select before, match, after, voice, speaker_name, citation
                  from concordance('swim', width := 20)""") == [
        (
            "d Martha. “I cannot ",
            "swim",
            ". The Sea is 50% sal",
            "speech",
            "Martha",
            "A. Pen, Ferry (1851), chapter 1, paragraph 2",
        )
    ]


def test_lemmas_and_conditions(ask):
    by_lemma = ask("select match from concordance('Shake hand', by_lemma := true)")
    assert by_lemma == [("shook hands",), ("shake hands",)]
    for condition, count in {
        "true": 6,
        "voice = 'narration'": 4,
        "speaker_name = 'Martha'": 2,
        "speaker_name = 'Edwin'": 0,
        "decade = 1860": 1,
        "work_id in (select work_id from works where author is null)": 1,
    }.items():
        assert len(ask(f"from concordance('sea', among := {condition})")) == count


def test_collocates_keep_to_the_span_the_sentence_and_the_voice(ask):
    query = "select word, cooccurrence_count from collocates('sea', span := {}, min_count := 1{})"
    assert dict(ask(query.format(1, ""))) == {"the": 6, "be": 2, "go": 1}
    spoken = dict(ask(query.format(9, ", among := voice = 'speech'")))
    assert "like" in spoken
    assert spoken.keys().isdisjoint(["say", "swim", "grey"])
    ((dice,),) = ask("select log_dice from collocates('sea', span := 1) where word = 'the'")
    ((articles,),) = ask("select count(*) from tokens where lemma = 'the'")
    assert dice == pytest.approx(14 + math.log2(12 / (6 + articles)), abs=1e-3)


@pytest.mark.parametrize(
    ("groups", "by_tokens"),
    [
        ("voice = 'speech', voice = 'narration'", ["utterance_no > 0", "utterance_no is null"]),
        ("year < 1860, work_id in ['mill']", ["work_id = 'ferry'", "work_id = 'mill'"]),
        ("speaker_id = 'martha', true", ["utterance_no = 1", "true"]),
    ],
)
def test_keyness_agrees_with_counting_tokens(ask, groups, by_tokens):
    words = "select lower(lemma) from tokens where is_word and "
    one, other = (Counter(word for (word,) in ask(words + where)) for where in by_tokens)
    rows = ask(f"""select word, word_count, other_word_count, log_likelihood
                   from keyness({groups}, min_count := 1, with_names := true)""")
    assert {row[0] for row in rows} == {*one, *other}
    for word, count, other_count, score in rows:
        assert (count, other_count) == (one[word], other[word])
        table = [[count, one.total() - count], [other_count, other.total() - other_count]]
        expected = chi2_contingency(table, correction=False, lambda_=0).statistic
        is_higher = count / one.total() > other_count / other.total()
        assert score == pytest.approx(expected if is_higher else -expected, abs=1e-3)
    assert "martha" not in dict(ask(f"select word, 1 from keyness({groups}, min_count := 1)"))


def test_trends_have_zeros(ask):
    assert ask("select word, period, word_count from word_trends(['Mill', 'sea'], decade)") == [
        ("mill", 1850, 0),
        ("mill", 1860, 1),
        ("sea", 1850, 5),
        ("sea", 1860, 1),
    ]
    query = "select per_million from word_trends('sea', work_id, among := year > 1860)"
    assert ask(query) == [(1e6 / len(MILL.split()),)]


def test_mistakes_are_named(ask):
    with pytest.raises(duckdb.Error, match="second condition"):
        ask("from keyness(true, author = 'Nobody')")
    with pytest.raises(duckdb.Error, match="without quotation marks"):
        ask("from word_trends('sea', 'decade')")


def test_a_second_edition_counts_only_without_the_first(db):
    db.execute("update works set duplicate_of = 'ferry' where work_id = 'mill'")
    query = "select word_count from word_trends('sea', 1, among := {})"
    assert db.execute(query.format("true")).fetchall() == [(5,)]
    assert db.execute(query.format("work_id = 'mill'")).fetchall() == [(1,)]


def test_similar_passages_rank_by_cosine_without_short_ones(db):
    db.execute("""create table staging.int_paragraph_vectors as
                  select w as work_id, p as paragraph_no, n as word_count, v::tinyint[2] as vector
                  from (values ('ferry', 1, 40, [127, 0]), ('ferry', 2, 40, [0, 127]),
                    ('ferry', 3, 5, [127, 0]), ('mill', 1, 40, [96, 127])) given (w, p, n, v)""")
    query = "select work_id, paragraph_no, similarity from similar_passages('ferry', {})"
    assert db.execute(query.format(1)).fetchall() == [("mill", 1, 0.603), ("ferry", 2, 0.0)]
    assert db.execute(query.format("1, min_words := 1, top := 1")).fetchall() == [("ferry", 3, 1)]
    with pytest.raises(duckdb.Error, match="No vector for paragraph 9"):
        db.execute(query.format(9)).fetchall()


def test_every_macro_has_a_comment(ask):
    comments = ask("select comment from duckdb_functions() where not internal")
    assert len(comments) == len(macros())
    assert all(comment for (comment,) in comments)


def test_ours_come_back_but_never_in_place_of_a_users(db):
    db.execute("create or replace macro Concordance(x) as table select 'mine'")
    db.execute("create macro mine() as 1; drop macro table keyness")
    db.execute("update staging.state set value = 'older' where name = 'macros'")
    ensure_macros(db)
    assert displaced_macros(db) == ["concordance"]
    assert db.execute("select *, mine() from concordance(1)").fetchall() == [("mine", 1)]
    assert db.execute("from keyness(true, true)").fetchall()
    db.execute("drop macro table concordance")
    ensure_macros(db)
    assert len(db.execute("from concordance('sea')").fetchall()) == 6

import pytest

from novelhouse.errors import ProjectError
from novelhouse.lexicon import read_stated_words
from novelhouse.project import Project


@pytest.fixture
def read(tmp_path):
    def read(text, name="seeds.csv", encoding="utf-8"):
        (tmp_path / "lexicon").mkdir(exist_ok=True)
        (tmp_path / "lexicon" / name).write_bytes(text.encode(encoding))
        return read_stated_words(Project(tmp_path))

    return read


def test_no_files_state_nothing(tmp_path, read):
    assert read_stated_words(Project(tmp_path)) == []
    assert read("word,weight\n", "lexicon.csv") == []


def test_a_spreadsheets_spellings_are_understood(read):
    text = "Term;Score;Part of speech;Aspect\r\nNe’er-do-well;−0,5;Noun;Judgment\r\n"
    text += "Look_Down  on;'-,25;v;REGARD\r\nmeek;+1;;\r\nMeek;1;;\r\n"
    assert read(text, "Seeds.CSV", "utf-16") == [
        ("ne'er-do-well", "NOUN", -0.5, "judgement", "seed"),
        ("look down on", "VERB", -0.25, "regard", "seed"),
        ("meek", None, 1.0, None, "seed"),
    ]


def test_a_wide_scale_is_shrunk_and_names_are_not(read):
    text = "word,valence\nvile,-5\nnice,2\ngood,Positive\nbad,negative\ntall,neutral\n"
    rows = read(text, "lexicon.csv")
    assert [row[2] for row in rows] == [-1, 0.4, 1, -1, 0]
    assert {row[4] for row in rows} == {"entry"}


@pytest.mark.parametrize("weights", [(1.5, 8), (0, 0.9), (-3, -1)])
def test_only_a_whole_lexicon_must_have_both_signs(read, weights):
    text = "word,weight\nvile,{}\nnice,{}\n".format(*weights)
    assert len(read(text)) == 2
    with pytest.raises(ProjectError, match=r"only one side of 0.*Subtract"):
        read(text, "lexicon.csv")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("Meek,-1,,", "another weight or aspect on line 2"),
        ("vile,very bad,,", "must be a number"),
        ("vile,inf,,", "must be a number"),
        ("vile,,,", "weight is empty"),
        (",1,,", "word is empty"),
        ("vile,-1,pronoun,", "ADJ, ADV, NOUN, VERB"),
        ("vile,-1,,mood", "judgement, feeling, regard, effect"),
        ("vile,-1,adj,effect", "Only a verb"),
    ],
)
def test_a_bad_line_is_named(read, line, message):
    with pytest.raises(ProjectError, match=f"line 3: .*{message}"):
        read(f"word,weight,pos,aspect\nmeek,1,,\n{line}\n")

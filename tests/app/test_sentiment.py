import pytest

STORY = """\
CHAPTER I

Martha, Edwin and Silas kept the ferry. Martha was very kind. Martha was generous and honest.
Martha was unhappy. Martha was miserable, and wept.

"Edwin is noble, and Edwin is very generous," said Martha.

Silas was cruel. Silas was not honest. Silas was a scoundrel. Silas looked down on Edwin.

"Is Martha wicked?" asked Silas.

CHAPTER II

"Edwin is a selfish coward," said Martha. Martha despised Edwin.

"Cast off," said Edwin. Edwin was sleepy. Silas dawdled.
"""


@pytest.fixture(scope="module")
def built(module_workspace):
    module_workspace.ingest(module_workspace.write("ferry.txt", STORY))
    module_workspace.edit_settings("part_cuts: {}", "part_cuts: {ferry: [1], fery: 2}")
    module_workspace.output = module_workspace.run("build")
    return module_workspace


def test_an_unhappy_heroine_is_not_a_bad_one(built):
    rows = built.rows(
        """select entity_id, aspect, polarity from character_sentiment
           where part_no = 1 and entity_id != 'edwin' order by all"""
    )
    assert rows == [
        ("martha", "feeling", "negative"),
        ("martha", "judgement", "positive"),
        ("silas", "judgement", "negative"),
    ]


def test_a_score_shows_its_words_and_snippets(built):
    ((words, snippet),) = built.rows(
        """select negative_words, negative_snippet from character_sentiment
           where entity_id = 'silas' and aspect = 'judgement' and part_no = 1"""
    )
    assert set(words.split(", ")) == {"cruel", "scoundrel", "not honest"}
    assert snippet in ("Silas was cruel.", "Silas was a scoundrel.")


def test_a_view_can_be_followed_through_the_parts(built):
    query = "select polarity from character_views where judge_id = 'martha' order by part_no"
    assert built.column(query) == ["positive", "negative"]


def test_a_phrase_counts_once(built):
    query = "select word from sentiment_evidence where judge_id = 'silas' and entity_id = 'edwin'"
    assert built.column(query) == ["look down on"]


def test_affinity_is_the_same_from_both_sides(built):
    query = """select count(distinct score), count(*) from pair_sentiment
               group by least(entity_id, other_entity_id), greatest(entity_id, other_entity_id)"""
    assert set(built.rows(query)) == {(1, 2)}


def test_a_cut_for_no_work_is_reported(built):
    assert 'names "fery", which is no work\'s id. Did you mean "ferry"?' in built.output


def test_a_lexicon_of_ones_own_replaces_ours(built):
    built.write("corpus/lexicon/Lexicon.csv", "Word;Score\nSleepy;2,5\ndawdled;-5\n")
    assert "lexicon have changed" in built.run("status")
    assert "Read 0" in built.run("build")
    rows = built.rows("select entity_id, word, weight from sentiment_evidence order by all")
    assert rows == [("edwin", "sleepy", 0.5), ("silas", "dawdle", -1.0)]

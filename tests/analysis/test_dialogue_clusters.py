import numpy as np
import polars as pl
import pytest

from analysis.dialogue_clusters import DIALOGUE_CLUSTER_COLUMNS, cluster_dialogue
from analysis.speech.spoken import Speech
from analysis.speech.vocabulary import speaker_words


def corpus(size=36):
    """Three authors, each with a subject and a tic. One character in six speaks dialect."""
    random, talkers, uses = np.random.default_rng(0), [], []
    for number in range(size):
        author, is_rustic = number % 3, number // 3 % 6 == 0
        talkers.append(
            (number, "corpus", f"{'rustic' if is_rustic else 'plain'}-{number}", f"a{author}")
        )
        topic = {"say": 50} | {f"subject{author}-{n}": 8 for n in range(10)}
        style = {f"the{n}": 40 for n in range(20)} | {f"tic{author}": 150}
        style |= dict.fromkeys(["o'", "t'", "'em"], 60) if is_rustic else {}
        for view, rates in (("topic", topic), ("style", style)):
            uses += [
                (number, view, word, 1 + int(random.poisson(rate))) for word, rate in rates.items()
            ]
    return (
        pl.DataFrame(talkers, ["talker_no", "scope_id", "character_key", "author"], orient="row"),
        pl.DataFrame(uses, ["talker_no", "view", "word", "word_count"], orient="row"),
    )


def test_topic_follows_subjects_and_drops_what_everyone_says():
    rows = cluster_dialogue(*corpus()).filter(view="topic")
    assert rows.schema == DIALOGUE_CLUSTER_COLUMNS
    clusters = rows.filter(result="clusters")
    assert {words[:8] for words in clusters["keywords"]} == {"subject0", "subject1", "subject2"}
    assert clusters["vocabulary_size"].to_list() == [30] * 3
    assert clusters["stability"].min() > 0.9


def test_style_gathers_a_dialect_across_authors():
    rows = cluster_dialogue(*corpus()).filter(view="style")
    members = rows.filter(result="members").with_columns(
        is_rustic=pl.col("character_key").str.starts_with("rustic")
    )
    (number,) = set(members.filter("is_rustic")["cluster_no"])
    assert members.filter(cluster_no=number)["is_rustic"].all()
    keywords = rows.filter(result="clusters", cluster_no=number)["keywords"].item()
    assert set(keywords.split(", ")[:3]) == {"o'", "t'", "'em"}


def test_the_user_can_set_the_number_of_clusters():
    assert cluster_dialogue(*corpus(), cluster_count=5)["cluster_no"].max() == 5


@pytest.mark.parametrize("size", [1, 5])
def test_too_few_characters_give_a_reason(size):
    rows = cluster_dialogue(*corpus(size))
    assert set(rows["result"]) == {"skipped"}
    assert "Under 6 characters" in rows["reason"][0]


def test_dialect_and_contractions_stay_whole_and_names_are_left_out(read):
    tables = read(
        "\"Tell 'em I ain't goin' to t' mill o' Dover wi' Silas,\" said Martha. "
        '"The horses ran to the door."'
    )
    speech = Speech.of(
        tables["utterances"],
        tables["tokens"].drop_nulls("utterance_no"),
        tables["entity_aliases"]["alias"],
        [],
    )
    words = speaker_words("story", speech, pl.lit(True))
    topic, style = (set(words.filter(view=view)["word"]) for view in ("topic", "style"))
    assert style >= {"'em", "ain't", "goin'", "t'", "o'", "wi'", "the"}
    assert "door" not in style
    assert topic >= {"tell", "horse", "run"}
    assert not (topic | style) & {"dover", "silas", "martha", "said", "say"}

import numpy as np
import polars as pl
import pytest
import spacy
from hypothesis import given, settings
from hypothesis import strategies as st
from spacy.language import Language

from ingest.errors import SettingError
from ingest.language import windows
from ingest.language.annotate import annotate
from ingest.language.tokenizer import tokenize
from ingest.language.trees import choose_heads

PIECES = [*"\"'“”’.,;!?()—-é1 ", "--", "Mr.", "don't", "ship", " said", " Emma", "...", "😀"]
paragraphs = st.lists(st.sampled_from(PIECES), min_size=1, max_size=30).map(
    lambda pieces: " ".join("".join(pieces).split()) or "x"
)


def assert_trees(heads, sentences):
    tokens = np.arange(len(heads))
    assert (sentences[heads] == sentences).all()
    assert sorted(sentences[heads == tokens]) == sorted(set(sentences))
    top = tokens
    for _ in range(np.bincount(sentences).max()):
        top = heads[top]
    assert (heads[top] == top).all()


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("Jones,--an oddity", "Jones , -- an oddity"),
        ("I don't—I can't", "I do n't — I ca n't"),
        ("as was his wont, said I.", "as was his wont , said I ."),
        ("Capt. Crewe owed 1,000 pounds", "Capt. Crewe owed 1,000 pounds"),
        ("top o' t' hill", "top o' t' hill"),
    ],
)
def test_tokens(text, tokens):
    assert tokenize([text])["text"].to_list() == tokens.split()


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(paragraphs, min_size=1, max_size=4))
def test_any_text_is_kept_whole_and_parsed_into_trees(texts):
    tokens = annotate(texts)
    rebuilt = [""] * len(texts)
    for number, text, is_spaced, start in tokens[:, :4].rows():
        assert start == len(rebuilt[number - 1])
        rebuilt[number - 1] += text + " " * is_spaced
    assert rebuilt == texts
    assert_trees(tokens["head_no"].to_numpy() - 1, tokens["sentence_no"].to_numpy())
    assert ((tokens["dep"] == "ROOT") == (tokens["head_no"] == tokens["token_no"])).all()


@pytest.mark.parametrize("seed", range(20))
def test_random_scores_give_trees(seed):
    rng = np.random.default_rng(seed)
    width = rng.integers(1, 40)
    is_start = (rng.random(3 * width) < 0.1) | (np.arange(3 * width) % width == 0)
    heads = choose_heads(rng.normal(size=(3 * width, width)).astype("f"), is_start)
    assert_trees(heads, np.cumsum(is_start))


def test_a_cycle_is_broken_at_its_cheapest_arc():
    scores = np.array([[9, 0, 0], [1, 0, 5], [4, 5, 0]], "f")
    assert choose_heads(scores, np.array([True, False, False])).tolist() == [0, 2, 0]


@pytest.mark.parametrize("unit", ["The tide rose. ", "the tide rose; ", "the tide rose "])
def test_an_endless_paragraph_is_read_in_bounded_windows(unit):
    tokens = tokenize([(unit * 1000).strip()])
    starts = windows.window_starts(windows.boundaries(tokens))
    assert np.diff(starts, append=tokens.height).max() <= windows.LONGEST_WINDOW


@pytest.mark.parametrize(
    "text",
    [
        "“Is it the ferry?” asked Martha.",
        '"Stop!" Martha cried.',
        "‘Who is there?’ Mr. John Thorne inquired sharply.",
        "--Is the boat in? asked Martha.",
    ],
)
def test_a_sentence_keeps_its_speech_tag(text):
    sentences = annotate([f"{text} The wind rose."])["sentence_no"].to_list()
    assert sentences == [1] * (len(sentences) - 4) + [2] * 4


def test_parse_lemmas_nested_mentions_and_events():
    tokens = annotate(["His elder sister opened the gates, but the geese hadn’t gone."])
    by_text = {row["text"]: row for row in tokens.to_dicts()}
    assert (by_text["sister"]["dep"], by_text["sister"]["head_no"]) == ("nsubj", 4)
    assert [by_text[word]["lemma"] for word in ("geese", "n’t", "gone")] == ["goose", "not", "go"]
    people = tokens.filter(entity_kind="person").select("first_no", "last_no").rows()
    assert people[:2] == [(1, 1), (1, 3)]
    assert by_text["opened"]["is_event"]
    assert not by_text["gates"]["is_event"]


def test_no_paragraphs_give_no_tokens():
    tokens = annotate([])
    assert tokens.is_empty()
    assert tokens.schema == annotate(["Hush."]).schema


def test_typography_does_not_change_the_parse():
    columns = ["tag", "head_no", "dep", "lemma"]
    straight = annotate(['"I\'ll go--if I must," said he.']).select(columns)
    assert straight.equals(annotate(["“I’ll go—if I must,” said he."]).select(columns))


@Language.component("chain")
def chain(doc):
    for token in doc:
        token.tag_, token.pos_, token.lemma_ = "XX", "X", token.text.upper()
        token.head, token.dep_ = doc[0], "dep" if token.i else "ROOT"
    return doc


def test_a_spacy_pipeline_can_supply_the_parse(tmp_path):
    pipeline = spacy.blank("en")
    pipeline.add_pipe("chain")
    pipeline.to_disk(tmp_path)
    tokens = annotate(["She sailed.", "He stayed"], spacy_pipeline=str(tmp_path))
    assert tokens["head_no"].to_list() == [1, 1, 1, 4, 4]
    assert tokens["sentence_no"].to_list() == [1, 1, 1, 2, 2]
    assert tokens.filter(pl.col("entity_kind") == "person")["lemma"].to_list() == ["SHE", "HE"]


@pytest.mark.parametrize("name", ["no_such_pipeline", "blank:fr"])
def test_an_unusable_pipeline_is_refused(name):
    with pytest.raises(SettingError, match=name):
        annotate(["She sailed."], spacy_pipeline=name)


@pytest.mark.parametrize(
    ("text", "events"),
    [
        ("She opened the door and shouted.", ["opened", "shouted"]),
        ("She would have opened the door if he had shouted.", []),
        ("Martha laughed.", ["laughed"]),
        ("The old house.", []),
    ],
)
def test_events_are_what_really_happens(text, events):
    assert annotate([text]).filter("is_event")["text"].to_list() == events

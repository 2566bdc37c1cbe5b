import numpy as np
import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ingest.language.annotate import annotate, annotate_foreign
from ingest.language.valence import sentence_valence

WORDS = ["not", "never", "happy", "cruel", "be", "door", "love", "very", ".", "zxqv"]
sentences = st.lists(
    st.lists(st.sampled_from(WORDS), min_size=1, max_size=12), min_size=1, max_size=6
)


def valence(text):
    (value,) = sentence_valence(annotate([text]))
    return value


def tokens_of(sentences, names=()):
    """Each word's head is its sentence's last word."""
    rows = []
    for sentence_no, words in enumerate(sentences, 1):
        head_no = len(rows) + len(words)
        for word in words:
            pos = "PROPN" if word in names else "X"
            rows.append((sentence_no, len(rows) + 1, head_no, word, pos))
    return pl.DataFrame(rows, ["sentence_no", "token_no", "head_no", "lemma", "pos"], orient="row")


@pytest.mark.parametrize(
    ("text", "low", "high"),
    [
        ("It was a delightful evening, and we were all happy.", 0.4, 1),
        ("The concert was awesome.", 0.4, 1),
        ("She wept in misery and despair.", -1, -0.4),
        ("The terrorist murdered the hostages.", -1, -0.4),
    ],
)
def test_plain_cases(text, low, high):
    assert low <= valence(text) <= high


@pytest.mark.parametrize(
    ("plain", "negated"),
    [
        ("She was happy.", "She was not happy."),
        ("I like him.", "I don’t like him."),
        ("He was kind to us.", "He was never very kind to us."),
    ],
)
def test_negation_turns_praise_round(plain, negated):
    assert valence(negated) < 0 < valence(plain)


def test_plain_narration_is_near_zero_on_average():
    plain = [
        "He crossed the room and opened the window.",
        "The letter lay on the table.",
        "It was ten o'clock.",
        "She took the train on Tuesday.",
        "The house stood at the end of the street.",
        "They sat down.",
    ]
    values = sentence_valence(annotate(plain))
    assert abs(values.mean()) < 0.15
    assert np.abs(values).mean() < 0.25


def test_words_for_groups_of_people_carry_no_valence():
    groups = ["black", "white", "irish", "jewish"]
    values = sentence_valence(tokens_of([["he", "be", "a", group, "man"] for group in groups]))
    assert len(set(values)) == 1


def test_negation_softens_blame():
    assert valence("I am not afraid.") > valence("I am afraid.") + 0.2


def test_names_carry_no_valence():
    names = ["Grim", "Hope", "Zxqv"]
    values = sentence_valence(tokens_of([[name, "open", "the", "door"] for name in names], names))
    assert len(set(values)) == 1
    assert valence("Mr. Grim sat down.") == valence("Mr. Joy sat down.")


def test_typography_makes_no_difference():
    assert valence("“I don’t care—go away!”") == valence('"I don\'t care--go away!"')


def test_no_tokens_give_no_values():
    assert sentence_valence(annotate(["Yes."]).clear()).shape == (0,)


def test_sentences_without_known_words_are_zero():
    assert sentence_valence(tokens_of([["zxqv", "qqqz"]])).tolist() == [0]
    assert sentence_valence(annotate_foreign(["Quel malheur. Il pleut."], "fr")).tolist() == [0, 0]


@settings(derandomize=True, deadline=None, max_examples=40)
@given(sentences)
def test_a_sentence_is_judged_alone(sentences):
    values = sentence_valence(tokens_of(sentences))
    assert values.tolist() == [sentence_valence(tokens_of([words]))[0] for words in sentences]
    assert np.all(np.abs(values) <= 1)
    assert np.array_equal(values, values.round(3))


def test_batches_do_not_show():
    words = ["she", "be", "not", "very", "happy", "here", "."]
    values = sentence_valence(tokens_of([words] * 3000))
    assert values.tolist() == sentence_valence(tokens_of([words])).tolist() * 3000

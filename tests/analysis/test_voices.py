from dataclasses import replace

import numpy as np
import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from polars.testing import assert_frame_equal
from sklearn.metrics import adjusted_rand_score

from analysis.grouping import adjusted_rand
from analysis.speech.spoken import Speech
from analysis.voices import VOICE_COLUMNS, analyse_voices, choose_samples
from analysis.voices.settings import VoiceSettings

COMMON = "the and to of a it is that in you not for was be have".split()
HABITS = {
    "ada": "indeed perhaps rather quite dear shall".split(),
    "ben": "aye ye nowt summat lad reckon".split(),
    "cy": "therefore which however upon sir consequently".split(),
}
SMALL = VoiceSettings(sample_words=200)


def make_speech(turns):
    """From (speaker, words) and any further columns of an utterance. A capital marks a name."""
    usual = {
        "kind": "speech",
        "speaker_method": "tag",
        "speaker_confidence": 1.0,
        "addressee_id": None,
        "parent_no": None,
    }
    utterances, tokens = [], []
    for number, (speaker, words, *further) in enumerate(turns, start=1):
        row = {
            "utterance_no": number,
            "paragraph_no": number,
            "conversation_no": number,
            "speaker_id": speaker,
        }
        row |= {"word_count": len(words), "character_count": len(" ".join(words))}
        utterances.append(usual | row | (further[0] if further else {}))
        tokens += [
            (number, str(word), "ROOT" if at == 0 else "dep") for at, word in enumerate(words)
        ]
    text = pl.col("text")
    frame = pl.DataFrame(
        tokens, {"utterance_no": pl.Int32, "text": pl.String, "dep": pl.String}, orient="row"
    )
    frame = frame.with_row_index("token_no").with_columns(
        sentence_no="utterance_no",
        lemma=text,
        pos=pl.when(text.str.contains("^[A-Z]"))
        .then(pl.lit("PROPN"))
        .otherwise(text.str.len_chars().cast(pl.String)),
        tag=pl.lit("NN"),
        is_word=True,
    )
    rows = pl.DataFrame(
        utterances, schema_overrides=dict.fromkeys(["speaker_id", "addressee_id"], pl.String)
    )
    return Speech.of(rows, frame, pl.Series(["Nobody"]), ["sir"])


def talk(habits=HABITS, turns=120, **further):
    random = np.random.default_rng(0)
    speakers = [list(habits)[turn % len(habits)] for turn in range(turns)]
    return [(who, random.choice(COMMON + habits[who], 30), further) for who in speakers]


def results(turns, chosen=SMALL):
    rows = analyse_voices("work", make_speech(turns), chosen)
    assert rows.schema == VOICE_COLUMNS
    return {name: frame for (name,), frame in rows.partition_by("result", as_dict=True).items()}


@pytest.mark.parametrize(
    "recipe",
    [
        {},
        {"features": "tfidf", "max_word_share": 0.9},
        {"features": "vectors"},
        {"features": "pos"},
        {"features": "tfidf", "max_word_share": 0.9, "clustering": "gaussian", "dimensions": 2},
        {"features": "learned", "clustering": "bayesian", "dimensions": 2},
    ],
)
def test_planted_voices_are_found(recipe):
    found = results(talk(), replace(SMALL, fits=3, **recipe))
    score = found["scores"].row(0, named=True)
    assert score["adjusted_rand"] > 0.8 > 0.4 > score["chance_adjusted_rand"]
    assert (score["sample_count"], score["speaker_count"]) == (18, 3)
    assert (found["samples"]["predicted_speaker_id"] == found["samples"]["speaker_id"]).mean() > 0.9


def test_the_number_of_voices_is_estimated():
    assert results(talk())["scores"]["estimated_voice_count"].item() == 3


def test_names_never_reach_the_features():
    only_names = {"ada": ["Ben"] * 4, "ben": ["Ada"] * 4, "cy": ["Zed"] * 4}
    found = results(talk(only_names))
    assert found["scores"]["adjusted_rand"].item() < 0.3
    assert not {"ben", "ada", "zed"} & set(found["words"]["word"])
    kept = replace(SMALL, features="tfidf", max_word_share=0.9, keep_names=True)
    assert results(talk(only_names), kept)["scores"]["adjusted_rand"].item() == 1


@pytest.mark.parametrize(
    ("confidence", "use_inferred", "is_used"),
    [(0.95, True, True), (0.8, True, False), (0.95, False, False)],
)
def test_inferred_turns_count_only_when_sure_and_are_declared(confidence, use_inferred, is_used):
    turns = talk(speaker_method="inferred", speaker_confidence=confidence)
    found = results(turns, replace(SMALL, use_inferred=use_inferred))
    assert ("scores" in found) == is_used != ("Voices" in found["skipped"]["analysis"])
    assert not is_used or found["scores"]["inferred_share"].item() == 1


def test_distinctive_words_and_distances():
    habits = HABITS | {"dot": HABITS["ada"]}
    found = results(talk(habits, 320))
    assert set(found["words"].filter(speaker_id="ben").head(6)["word"]) == set(HABITS["ben"])
    from_ada = found["deltas"].filter(speaker_id="ada").sort("delta")
    assert from_ada["other_speaker_id"][0] == "dot"
    alike = results(talk(dict.fromkeys(HABITS, HABITS["ada"]), 320))
    assert abs(alike["distinctness"]["distinctness"].item()) < 0.2
    assert results(talk(turns=320))["distinctness"]["distinctness"].item() > 0.5


def test_a_shift_with_the_addressee_is_found_only_where_there_is_one():
    turns = talk({"ada": HABITS["ada"]}, 20, addressee_id="ben") + talk(
        {"ada": HABITS["cy"]}, 20, addressee_id="cy"
    )
    steady = talk({"ben": HABITS["ben"]}, 40)
    turns += [
        (who, words, {"addressee_id": ["ada", "cy"][n % 2]})
        for n, (who, words, _) in enumerate(steady)
    ]
    shifts = results(turns)["shifts"]
    assert shifts.filter(speaker_id="ada")["p_value"].to_list() == [0.005, 0.005]
    assert shifts.filter(speaker_id="ben")["p_value"].min() > 0.05
    assert set(shifts.filter(addressee_id="ben")["more_words"].item().split(", ")) == set(
        HABITS["ada"]
    )


def test_untagged_passages_get_suggestions():
    found = results([*talk(), (None, HABITS["ben"], {"speaker_method": None})])
    assert found["suggestions"].select("utterance_no", "predicted_speaker_id").rows() == [
        (121, "ben")
    ]
    accuracy = found["accuracy"].row(0, named=True)
    assert accuracy["min_word_count"] == 25
    assert accuracy["accuracy"] > 0.95 > 0.5 > accuracy["baseline_accuracy"]


def test_whole_speeches_run_over_paragraphs_but_letters_stand_alone():
    words, letter = ["word"] * 10, {"kind": "letter"}
    turns = [
        ("ada", words),
        ("ada", words),
        ("ben", words),
        ("ben", words, letter),
        ("ada", words * 2),
    ]
    chosen = VoiceSettings(samples="length", min_characters=60, max_characters=200, min_samples=1)
    samples = choose_samples(make_speech(turns), chosen)
    assert samples.of_token[::10].tolist() == [0, 0, -1, -1, 1, 1]


def test_the_grid_search_scores_every_candidate():
    candidates = results(talk(turns=66), replace(SMALL, grid_search=True))["candidates"]
    assert candidates["rank_no"].to_list() == list(range(1, 170))
    assert candidates["adjusted_rand"][0] == 1 > candidates["adjusted_rand"][-1]


def test_the_preset_is_reeves_recipe():
    chosen = VoiceSettings.from_text({"preset": "Reeve", "fits": "7"})
    assert (chosen.features, chosen.max_word_share, chosen.dimensions, chosen.fits) == (
        "tfidf",
        0.3,
        5,
        7,
    )
    assert VoiceSettings.from_text({"preset": "reeve", "dimensions": "9"}).dimensions == 9
    with pytest.raises(ValueError, match="voice_features must be one of"):
        VoiceSettings(features="glove")


@settings(derandomize=True, deadline=None, max_examples=40)
@given(
    turns=st.lists(
        st.tuples(
            st.sampled_from(["ada", "ben", None]),
            st.lists(st.sampled_from(["a", "no", "Tom"]), max_size=30),
        ),
        min_size=1,
        max_size=20,
    ),
    features=st.sampled_from(["learned", "tfidf", "vectors", "pos", "roots"]),
    clustering=st.sampled_from(["ward", "gaussian", "bayesian"]),
)
def test_scraps_of_speech_give_scores_or_a_reason_and_repeat(turns, features, clustering):
    chosen = VoiceSettings(
        sample_words=5, min_samples=1, features=features, clustering=clustering, fits=2
    )
    rows = analyse_voices("work", make_speech(turns), chosen)
    assert ("scores" in rows["result"]) != ("Voices" in rows["analysis"])
    assert not rows.filter(result="scores")["adjusted_rand"].has_nulls()
    assert_frame_equal(rows, analyse_voices("work", make_speech(turns), chosen), check_exact=True)


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.lists(st.tuples(st.integers(0, 3), st.integers(0, 3)), min_size=1, max_size=20))
def test_adjusted_rand_is_scikit_learns(pairs):
    truth, guess = np.array(pairs).T
    assert adjusted_rand(truth, guess)[0] == pytest.approx(adjusted_rand_score(truth, guess))

from itertools import combinations

import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from polars.testing import assert_frame_equal

from analysis.lexicon import ASPECTS, LEXICON_COLUMNS, PARTS_OF_SPEECH, STATED_COLUMNS, grow_lexicon
from analysis.lexicon.seeds import builtin_seeds

PAIR_COLUMNS = dict.fromkeys(["word", "pos", "other_word"], pl.String)
PAIR_COLUMNS |= {"is_contrast": pl.Boolean, "pair_count": pl.Int64}


def grow(stated=(), pairs=(), **options):
    """A pair is two adjectives, whether they are contrasted, and a count."""
    rows = [(word, "ADJ", other, *rest) for word, other, *rest in pairs]
    return grow_lexicon(
        pl.DataFrame(list(stated), schema=STATED_COLUMNS, orient="row"),
        pl.DataFrame(rows, schema=PAIR_COLUMNS, orient="row"),
        **options,
    )


def by_word(lexicon):
    return {(row["word"], row["pos"]): row for row in lexicon.to_dicts()}


def beside(word, partners, *, is_contrast=False):
    return [(word, partner, is_contrast, 1) for partner in partners.split()]


def test_the_default_lexicon_is_well_formed():
    lexicon = grow()
    assert lexicon.schema == LEXICON_COLUMNS
    assert not lexicon.select("word", "pos").is_duplicated().any()
    assert lexicon["weight"].is_between(-1, 1).all()
    assert set(lexicon["pos"]) == set(PARTS_OF_SPEECH)
    assert set(lexicon["aspect"]) == set(ASPECTS)
    assert set(lexicon.filter(aspect="effect")["pos"]) == {"VERB"}
    assert (lexicon["source_word"].is_null() == (lexicon["origin"] == "seed")).all()
    assert set(lexicon["source_word"].drop_nulls()) <= set(lexicon["word"])


def test_seed_adjectives_alone_reach_every_kind_of_word():
    adjectives = builtin_seeds().filter(pos="ADJ").with_columns(kind=pl.lit("seed"))
    lexicon = grow(adjectives.select(STATED_COLUMNS.names()).rows(), use_builtin_seeds=False)
    words = by_word(lexicon)
    assert words["selfishly", "ADV"]["weight"] < 0 < words["generosity", "NOUN"]["weight"]
    assert words["sadness", "NOUN"]["aspect"] == "feeling"
    assert lexicon.filter(pos="VERB").height > 20
    assert lexicon["word"].str.contains(" ").sum() > 20


def test_an_antonym_takes_the_opposite_sign_and_less_weight():
    stated = [("happy", "ADJ", 1.0, None, "seed")]
    unhappy = by_word(grow(stated, use_builtin_seeds=False))["unhappy", "ADJ"]
    assert -1 < unhappy.pop("weight") < 0
    assert list(unhappy.values())[2:] == ["feeling", "wordnet", "happy"]


def test_no_steps_leaves_the_seeds():
    assert set(grow(wordnet_steps=0)["origin"]) == {"seed"}


def test_a_word_takes_the_weight_of_its_company():
    pairs = beside("snarkish", "cruel selfish") + beside("frabjous", "happy joyful")
    words = by_word(grow(pairs=pairs))
    assert words["snarkish", "ADJ"]["weight"] < 0 < words["frabjous", "ADJ"]["weight"]
    assert words["snarkish", "ADJ"]["source_word"] == "cruel"
    assert words["frabjous", "ADJ"]["aspect"] == "feeling"
    assert ("snarkish", "ADJ") not in by_word(grow(pairs=pairs, min_pair_count=3))


def test_a_common_word_needs_more_company():
    assert ("early", "ADJ") not in by_word(grow(pairs=beside("early", "cruel selfish")))


def test_a_contrast_pulls_the_other_way():
    pairs = beside("snarkish", "cruel selfish")
    contrast = beside("snarkish", "generous", is_contrast=True)
    alone, contrasted = (
        by_word(grow(pairs=p))["snarkish", "ADJ"] for p in (pairs, pairs + contrast)
    )
    assert contrasted["weight"] < alone["weight"]


@pytest.mark.parametrize(
    "pairs",
    [
        beside("snarkish", "cruel selfish kind generous"),
        beside("snarkish", "cruel selfish tall old red young large green blue"),
        [("snarkish", "cruel", False, 50)],
    ],
    ids=["divided", "mostly neutral", "a stock phrase"],
)
def test_doubtful_company_gives_no_weight(pairs):
    assert ("snarkish", "ADJ") not in by_word(grow(pairs=pairs))


def test_the_corpus_can_veto_wordnet_but_not_a_seed():
    good = "kind generous brave honest gentle loyal noble wise"
    assert by_word(grow())["devilish", "ADJ"]["origin"] == "wordnet"
    words = by_word(grow(pairs=beside("devilish", good) + beside("little", good)))
    assert ("devilish", "ADJ") not in words
    assert words["little", "ADJ"]["weight"] == 0


def test_partners_that_a_few_seeds_leave_unknown_veto_nothing():
    unknown = [f"word{letter}" for letter in "abcdefghijklmnopqrst"]
    pairs = [(*pair, False, 1) for pair in combinations(["unhappy", *unknown], 2)]
    stated = [("happy", "ADJ", 1.0, None, "seed")]
    assert ("unhappy", "ADJ") in by_word(grow(stated, pairs, use_builtin_seeds=False))


def test_a_users_seed_outranks_ours_and_grows():
    words = by_word(grow([("meek", "ADJ", -0.9, None, "seed")]))
    assert (words["meek", "ADJ"]["weight"], words["meek", "ADJ"]["origin"]) == (-0.9, "user")
    assert words["meekly", "ADV"]["weight"] < 0


def test_entries_are_the_whole_lexicon():
    stated = [("weep", None, -1.0, None, "entry"), ("weep", "NOUN", 0.5, "regard", "entry")]
    stated += [("zorp", "ADJ", 0.25, None, "seed")]
    assert grow(stated, beside("snarkish", "zorp weep")).drop("origin", "source_word").rows() == [
        ("weep", "ADJ", -1.0, "feeling"),
        ("weep", "ADV", -1.0, "feeling"),
        ("weep", "NOUN", 0.5, "regard"),
        ("weep", "VERB", -1.0, "feeling"),
        ("zorp", "ADJ", 0.25, "judgement"),
    ]


def test_no_seeds_give_an_empty_lexicon():
    lexicon = grow(pairs=beside("snarkish", "cruel selfish"), use_builtin_seeds=False)
    assert lexicon.is_empty()
    assert lexicon.schema == LEXICON_COLUMNS


@settings(derandomize=True, max_examples=8, deadline=None)
@given(
    st.lists(
        st.tuples(
            st.sampled_from(["snarkish", "frabjous", "devilish"]),
            st.sampled_from(["cruel", "wicked", "unhappy", "wretched", "kind", "tall"]),
            st.booleans(),
            st.integers(1, 9),
        ),
        min_size=6,
    )
)
def test_the_order_of_pairs_changes_nothing(pairs):
    turned = [(other, word, *rest) for word, other, *rest in reversed(pairs)]
    assert_frame_equal(grow(pairs=pairs), grow(pairs=turned), check_exact=True)

import numpy as np
import polars as pl
import pytest

from analysis.similar_characters import SIMILAR_CHARACTER_COLUMNS, similar_characters


def corpus(works=6, **changes):
    """Each work has one character of each of four types. `changes` are for type 0."""
    random, people, traits = np.random.default_rng(0), [], []
    for work in range(works):
        for kind in range(4):
            number = len(people) + 1
            person = dict.fromkeys(["given_name", "surname", "gender", "author", "series"])
            person |= {"character_no": number, "work_id": f"w{work}", "book_id": f"w{work}"}
            person |= {"entity_id": f"type{kind}", "name": f"N{number}", "is_narrator": False}
            people.append(person | {"character_key": f"k{number}"} | (changes if kind == 0 else {}))
            used = [*range(10), *(10 + 20 * kind + random.choice(20, 12, replace=False))]
            traits += [(number, int(no), f"word{no}", int(random.integers(1, 4))) for no in used]
    columns = ["character_no", "trait_no", "word", "word_count"]
    return pl.DataFrame(people), pl.DataFrame(traits, columns, orient="row")


def test_characters_of_one_type_find_each_other():
    rows = similar_characters(*corpus(), neighbour_count=2)
    assert rows.schema == SIMILAR_CHARACTER_COLUMNS
    across, within = (rows.filter(scope=scope) for scope in ("corpus", "work"))
    assert across.height == 48
    assert (across["entity_id"] == across["other_entity_id"]).all()
    assert (across["work_id"] != across["other_work_id"]).all()
    assert (within["work_id"] == within["other_work_id"]).all()
    assert (within["entity_id"] != within["other_entity_id"]).all()


@pytest.mark.parametrize(
    "same",
    [
        {"character_key": "series/hero"},
        {"given_name": "ada", "surname": "quill"},
        {"author": "A. Writer", "surname": "quill"},
        {"series": "Tales", "is_narrator": True},
    ],
)
def test_no_one_is_matched_with_their_own_other_appearances(same):
    matched = similar_characters(*corpus(**same)).filter(
        pl.col("entity_id") == pl.col("other_entity_id")
    )
    assert set(matched["entity_id"]) == {"type1", "type2", "type3"}


def test_one_work_has_neighbours_only_within_it():
    people, traits = corpus(works=2)
    people = people.with_columns(work_id=pl.lit("w"), book_id=pl.lit("w"))
    assert set(similar_characters(people, traits)["scope"]) == {"work"}


def test_too_few_characters_give_no_rows():
    people, traits = corpus()
    rows = similar_characters(people.head(1), traits.filter(character_no=1))
    assert rows.is_empty()
    assert rows.schema == SIMILAR_CHARACTER_COLUMNS

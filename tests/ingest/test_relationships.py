import pytest

from ingest.story.kinship.vocabulary import INVERSES, TURNED

CAST = (
    'Martha and Edwin kept the ferry. "Go," said Martha, and she took her oar. '
    '"No," said Edwin, and he took his hat. "Yes," said Silas, and he shook his head.'
)


def ties(tables):
    return set(tables["relationships"].select("entity_id", "relation", "other_entity_id").rows())


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Edwin's wife, Martha, was asleep.", ("martha", "spouse_of", "edwin")),
        ("Martha, the daughter of Silas, was asleep.", ("martha", "child_of", "silas")),
        ("Edwin was Martha's brother.", ("edwin", "sibling_of", "martha")),
        ("Edwin was Martha's brother-in-law.", ("edwin", "sibling_in_law_of", "martha")),
        ("Edwin and Martha were brother and sister.", ("edwin", "sibling_of", "martha")),
        ("Edwin and Martha were cousins.", ("edwin", "cousin_of", "martha")),
        ("Silas had a son named Edwin.", ("edwin", "child_of", "silas")),
        ("Silas had one daughter, Martha.", ("martha", "child_of", "silas")),
        ("Edwin married Martha in June.", ("edwin", "spouse_of", "martha")),
        ("Edwin and Martha were married in June.", ("edwin", "spouse_of", "martha")),
        ("Martha was engaged to Edwin.", ("martha", "engaged_to", "edwin")),
        ("Silas was Edwin's servant.", ("silas", "servant_of", "edwin")),
        ("Edwin's friend Silas came.", ("silas", "friend_of", "edwin")),
        ("Silas lived at Dover.", ("silas", "lives_at", "dover")),
        ("Mr. and Mrs. Thorne came to tea.", ("mr-thorne", "spouse_of", "mrs-thorne")),
        (
            '"Come in, papa," said Martha to Silas.\n\n"No," said Silas.\n\n' * 4,
            ("silas", "parent_of", "martha"),
        ),
    ],
)
def test_a_relationship_appears_from_both_sides_with_its_evidence(read, text, expected):
    tables = read(f"{CAST}\n\n{text}")
    one, relation, other = expected
    assert ties(tables) == {expected, (other, (INVERSES | TURNED)[relation], one)}
    evidence = tables["relationship_evidence"].join(tables["sentences"], on="sentence_no")
    assert (evidence["snippet"] == evidence["text"]).all()
    assert all(snippet in text for snippet in tables["relationships"]["snippet"])


@pytest.mark.parametrize(
    "text",
    [
        "If Edwin should marry Martha, Silas would leave.",
        "Edwin nearly married Martha.",
        "Silas denied that Edwin had married Martha.",
        "Everyone wrongly believed that Silas was Martha's father.",
        "Martha loved her brothers, Edwin, and Silas.",
        "Edwin did not marry Martha.",
        "Edwin wanted to marry Martha.",
        "Edwin will marry Martha.",
        '"Did Edwin marry Martha?" asked Silas.',
        "Martha was not Edwin's wife.",
        "Silas asked Martha to be Edwin's wife.",
        "Silas was like a father to Martha.",
        '"Where is your brother, Edwin?" asked Martha.',
    ],
)
def test_what_is_not_asserted_relates_no_one(read, text):
    assert ties(read(f"{CAST}\n\n{text}")) == set()


def test_the_heavier_of_two_claims_wins(read):
    text = (
        "Edwin was Martha's father. "
        + "Silas was Martha's father. Martha was Silas's daughter. " * 2
    )
    tables = read(f"{CAST}\n\n{text}")
    fathers = tables["relationships"].filter(relation="parent_of")
    assert fathers["entity_id"].to_list() == ["silas"]
    assert fathers["opposition"].item() > 0


def test_children_of_one_parent_are_siblings(read):
    text = "Martha was Silas's daughter. Edwin was Silas's son."
    found = read(f"{CAST}\n\n{text}")["relationships"].filter(relation="sibling_of")
    assert found.select("entity_id", "method").rows() == [
        ("edwin", "inference"),
        ("martha", "inference"),
    ]


@pytest.mark.parametrize("is_wed", [True, False])
def test_a_change_of_name_shows_that_a_talked_of_match_took_place(read, is_wed):
    before = "Miss Martha Gale took her oar. Miss Gale smiled. Mr. Thorne took his hat. " * 3
    talk = "Mr. Thorne hoped to marry Miss Gale. "
    after = "Mr. and Mrs. Thorne came to tea. Martha smiled. " if is_wed else "Martha smiled. "
    found = ties(read(f"{before}{talk}\n\n{after * 4}"))
    assert any("gale" in one and relation == "spouse_of" for one, relation, _ in found) == is_wed

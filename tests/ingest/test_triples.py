import polars as pl
import pytest

CAST = """Martha, Edwin and Silas kept the ferry.

"Go," said Martha. "No," said Edwin. "Yes," said Silas."""


@pytest.fixture(scope="module")
def table(read):
    """A table's rows for one more paragraph, after the cast has been introduced."""

    def table(name, paragraph):
        tables = read(f"{CAST}\n\n{paragraph}")
        first = tables["sentences"].filter(paragraph_no=3)["sentence_no"].min()
        return tables[name].filter(pl.col("sentence_no") >= first)

    return table


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("Edwin kissed Martha.", [("Edwin", "kiss", "Martha")]),
        ("Martha was kissed by Edwin.", [("Edwin", "kiss", "Martha")]),
        ("Martha was kissed.", [(None, "kiss", "Martha")]),
        (
            "Edwin and Silas loved and admired Martha.",
            [(who, verb, "Martha") for verb in ("love", "admire") for who in ("Edwin", "Silas")],
        ),
        (
            "Martha, who had written the letter, gave up the plan.",
            [("Martha", "write", "letter"), ("Martha", "give up", "plan")],
        ),
        (
            "The man Martha loved was a sailor.",
            [("Martha", "love", "man"), ("man", "be", "sailor")],
        ),
        (
            "Martha persuaded Edwin to sell the boat.",
            [("Martha", "persuade", "Edwin"), ("Edwin", "sell", "boat")],
        ),
        (
            "Martha promised Edwin to keep the boat.",
            [("Martha", "promise", "Edwin"), ("Martha", "keep", "boat")],
        ),
    ],
)
def test_logical_subjects_and_objects(table, sentence, expected):
    assert table("triples", sentence).select("subject", "verb", "object").rows() == expected


@pytest.mark.parametrize(
    "sentences",
    [
        [
            "Edwin gave Martha a ring.",
            "Edwin gave a ring to Martha.",
            "Martha was given a ring by Edwin.",
        ],
        ["Edwin laughed at Silas.", "Silas was laughed at by Edwin."],
    ],
)
def test_every_wording_gives_the_same_row(table, sentences):
    columns = ["subject_id", "verb", "preposition", "object", "recipient_id"]
    rows = {table("triples", sentence).select(columns).row(0) for sentence in sentences}
    assert len(rows) == 1
    assert rows.pop()[0] == "edwin"


@pytest.mark.parametrize(
    ("sentence", "is_negated", "modality"),
    [
        ("Edwin trusted Silas.", False, "asserted"),
        ("Edwin did not trust Silas.", True, "asserted"),
        ("Nobody trusted Silas.", True, "asserted"),
        ("Edwin refused to trust Silas.", True, "asserted"),
        ("Martha denied that Edwin trusted Silas.", True, "reported"),
        ("It was not true that Edwin trusted Silas.", True, "asserted"),
        ("Edwin trusted Silas, not Martha.", False, "asserted"),
        ("Edwin could not help trusting Silas.", False, "asserted"),
        ("Edwin began to trust Silas.", False, "asserted"),
        ("Edwin wanted to trust Silas.", False, "intended"),
        ("Edwin must trust Silas.", False, "necessary"),
        ("Edwin might never trust Silas.", True, "possible"),
        ("If Edwin should trust Silas, all would be lost.", False, "conditional"),
        ("Martha thought that Edwin trusted Silas.", False, "reported"),
        ('"Did Edwin trust Silas?" asked Martha.', False, "question"),
        ('"Edwin trusts Silas," said Martha.', False, "asserted"),
        ('"Trust the pilot," said Martha.', False, "command"),
    ],
)
def test_negation_and_modality(table, sentence, is_negated, modality):
    rows = table("triples", sentence).filter(verb="trust")
    assert rows.select("is_negated", "modality").row(0) == (is_negated, modality)


def test_an_event_has_its_people_time_and_place(table):
    rows = table("events", "Next morning Edwin met Martha at Dover. He would never kiss her.")
    columns = ["subject_id", "event", "object_id", "time", "place_id", "is_real"]
    assert rows.select(columns).rows() == [
        ("edwin", "meet", "martha", "Next morning", "dover", True),
        ("edwin", "kiss", "martha", None, None, False),
    ]


@pytest.mark.parametrize(
    ("sentence", "word", "expected"),
    [
        ("Martha smiled at the cruel Silas.", "cruel", ("silas", "attribute", False, 1)),
        ("Martha was not kind.", "kind", ("martha", "attribute", True, 1)),
        ("Martha was kind, not cruel.", "kind", ("martha", "attribute", False, 1)),
        ("Martha was kind, not cruel.", "cruel", ("martha", "attribute", True, 1)),
        ("Martha was far from honest.", "honest", ("martha", "attribute", True, 1)),
        ("Martha lacked courage.", "courage", ("martha", "possession", True, 1)),
        ("Silas was ill-natured.", "ill-natured", ("silas", "attribute", False, 1)),
        ("Martha was extremely vain.", "vain", ("martha", "attribute", False, 1.5)),
        ("Martha was rather vain.", "vain", ("martha", "attribute", False, 0.5)),
        ("Martha had never been so happy.", "happy", ("martha", "attribute", False, 1.5)),
        ("Edwin was no gentleman.", "gentleman", ("edwin", "attribute", True, 1)),
        ("Edwin was an ill-natured man.", "ill-natured", ("edwin", "attribute", False, 1)),
        ("Edwin's manner was cold.", "cold", ("edwin", "attribute", False, 1)),
        ("Edwin's selfishness was known.", "selfishness", ("edwin", "possession", False, 1)),
        ("Edwin answered rudely.", "rudely", ("edwin", "manner", False, 1)),
    ],
)
def test_a_word_is_tied_to_whom_it_describes(table, sentence, word, expected):
    rows = table("descriptions", sentence).filter(word=word)
    assert rows.select("entity_id", "role", "is_negated", "degree").rows() == [expected]


def test_what_is_denied_does_not_happen(table):
    assert not table("events", "Neither Edwin nor Silas kissed Martha.")["is_real"].any()


def test_a_cruel_fate_says_nothing_of_its_victim(table):
    assert "cruel" not in table("descriptions", "Martha's cruel fate was sealed.")["word"]


@pytest.mark.parametrize(
    ("sentence", "voice", "judge"),
    [
        ("Silas was proud.", "narration", None),
        ('"Silas is proud," said Martha.', "speech", "martha"),
        ("It was said that Silas was proud.", "hearsay", None),
        ("Edwin thought that Silas was proud.", "thought", "edwin"),
    ],
)
def test_who_judges(table, sentence, voice, judge):
    rows = table("descriptions", sentence).filter(word="proud")
    assert rows.select("entity_id", "voice", "judge_id").rows() == [("silas", voice, judge)]


def test_sentences_cover_their_paragraphs(read):
    tables = read(f"{CAST}\n\nIt rained.  Nobody came--not even Zoë.")
    joined = (
        tables["sentences"]
        .group_by("paragraph_no", maintain_order=True)
        .agg(pl.col("text").str.join(" "))
    )
    assert joined["text"].to_list() == tables["paragraphs"]["text"].to_list()
    assert tables["sentences"]["word_count"].sum() == tables["readings"]["word_count"].item()


def test_other_languages_have_sentences_but_no_guesses(read):
    tables = read("Il pleuvait sur la ville. Marie ne voulait pas sortir.", language="fr")
    assert tables["sentences"]["valence"].to_list() == [None, None]
    assert tables["triples"].is_empty()


@pytest.mark.parametrize("text", ["Yes", "Martha.", "Her father's wife.", "Mr. and Mrs.", "a-b"])
def test_scraps_of_text_are_read(read, text):
    assert read(text)["relationships"].is_empty()

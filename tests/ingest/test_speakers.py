import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ingest.corrections import CharacterCorrection as Character
from ingest.corrections import SpeakerCorrection as Speaker

QUARREL = """Martha found Edwin on the quay. She was angry, and he knew it.

"Where is the boat, Edwin?" she asked.

"I sold it," he said.

"To whom?"

"To a man from the north."

"You had no right."

"Yes."

Silas came down the steps.

"Is it true?" said Silas.

"Yes."
"""
TOLD = """I had not been an hour in the house when my aunt sent for me. I went up at once.

"You are late, Arthur," said my aunt.

"I missed the coach," I said.

"You always do, Arthur."

"Let her rest," said the doctor. I thanked him, and I went down.
"""


def speakers(tables):
    return tables["utterances"]["speaker_id"].to_list()


def statuses(tables):
    return tables["verdicts"]["status"].to_list()


def test_untagged_turns_alternate_and_pronouns_resolve(read):
    tables = read(QUARREL)
    rows = tables["utterances"].head(6)
    assert speakers(tables)[:7] == ["martha", "edwin"] * 3 + ["silas"]
    assert rows["addressee_id"].to_list() == ["edwin", "martha"] * 3
    assert set(rows["speaker_method"]) == {"inferred"}
    assert rows["conversation_no"].n_unique() == 1
    meant = tables["mentions"].filter(form="pronoun").select("text", "entity_id").rows()
    assert {("She", "martha"), ("he", "edwin"), ("I", "edwin"), ("You", "edwin")} <= set(meant)


def test_a_narrator_gets_the_name_that_others_call_and_figures_speak(read):
    tables = read(TOLD)
    assert speakers(tables) == ["my-aunt", "arthur", "my-aunt", "the-doctor"]
    assert tables["entities"].filter("is_narrator")["entity_id"].to_list() == ["arthur"]


def test_a_narrator_called_by_his_surname_is_not_his_wife(read):
    calls = '"Sit down, Harker," said Silas. I sat.\n\n"Thank you," I said.\n\n' * 4
    tables = read(
        f'I went to see Silas, and I knocked.\n\n{calls}"How is Mrs. Harker?" said Silas.'
    )
    assert tables["entities"].filter("is_narrator")["name"].to_list() == ["Harker"]
    assert "mrs-harker" in tables["entities"]["entity_id"]


def test_a_letters_i_and_you_are_its_writer_and_recipient(read):
    tables = read(
        "LETTER I\n\nMISS HALE TO MR. PYM\n\nI hope that you are well.\n\n"
        "LETTER II\n\nMR. PYM TO MISS HALE\n\nI am, and I thank you."
    )
    rows = tables["utterances"].select("kind", "speaker_id", "addressee_id").rows()
    assert rows == [("letter", "miss-hale", "mr-pym"), ("letter", "mr-pym", "miss-hale")]
    meant = tables["mentions"].filter(form="pronoun")["entity_id"].to_list()
    assert meant == ["miss-hale", "mr-pym", "mr-pym", "mr-pym", "miss-hale"]


def test_a_brother_whose_wife_bears_his_given_name_is_not_the_plain_mr(read):
    tables = read(
        "Mr. Crewe lived alone. Mr. John Crewe lived in town with Mrs. John Crewe.\n\n"
        '"You are early," said Mr. Crewe.\n\n"The road was dry," said Mr. John Crewe.'
    )
    assert speakers(tables) == ["mr-crewe", "mr-john-crewe"]


def test_a_corrected_turn_keeps_its_prediction_and_moves_its_neighbour(read):
    text = 'Martha and Edwin sat in the boat.\n\n"Row on."\n\n"I am tired."\n\n"Then rest."'
    for first, second in [("martha", "edwin"), ("edwin", "martha")]:
        tables = read(text, corrections=(Speaker(quote="i am TIRED", speaker=second.title()),))
        assert speakers(tables) == [first, second, first]
        assert tables["utterances"]["speaker_method"][1] == "correction"
        assert tables["utterances"]["predicted_speaker_id"].to_list() == speakers(read(text))


@pytest.mark.parametrize(
    ("correction", "status", "message"),
    [
        (Speaker(quote="Yes", speaker="Martha"), "ambiguous", "2 speeches"),
        (Speaker(quote="Yes", speaker="Martha", before="said Silas."), "applied", None),
        (Speaker(quote="Never", speaker="Martha"), "unmatched", "No speech"),
        (Speaker(quote="To whom", speaker="Marta"), "unmatched", 'Did you mean "Martha"'),
        (Character(action="merge", name="Silas", value="Edwn"), "unmatched", '"Edwin"'),
    ],
)
def test_each_correction_gets_a_verdict(read, correction, status, message):
    verdict = read(QUARREL, corrections=(correction,))["verdicts"].row(0, named=True)
    assert verdict["status"] == status
    assert message in verdict["message"] if message else verdict["message"] is None


def test_an_unknown_name_points_to_add_where_that_would_help(read):
    def verdicts(*corrections):
        return read(QUARREL, corrections=corrections)["verdicts"]

    speaker = Speaker(quote="To whom", speaker="Dr. Fenn")
    assert "`add`" in verdicts(speaker)["message"][0]
    assert set(verdicts(speaker, Character(action="add", name="Dr. Fenn"))["status"]) == {"applied"}
    dismissal = Character(action="not a character", name="Dr. Fenn")
    assert "`add`" not in verdicts(dismissal)["message"][0]


def test_character_corrections(read):
    tables = read(
        TOLD,
        corrections=(
            Character(action="rename", name="Arthur", value="Arthur Bellamy"),
            Character(action="gender", name="Arthur", value="female"),
            Character(action="add", name="Dr. Fenn"),
            Character(action="merge", name="the doctor", value="Dr. Fenn"),
        ),
    )
    assert statuses(tables) == ["applied"] * 4
    assert speakers(tables) == ["my-aunt", "arthur-bellamy", "my-aunt", "dr-fenn"]
    narrator = tables["entities"].filter("is_narrator")
    assert narrator.select("predicted_name", "gender").row(0) == ("Arthur", "female")


def test_separating_and_dismissing(read):
    text = '"Go," said Martha Thorne. Later Martha went. Then Silas sank.'
    assert read(text)["entities"].height == 2
    corrections = (
        Character(action="separate", name="Martha", value="Martha Thorne"),
        Character(action="not a character", name="Silas", value="place"),
    )
    kinds = dict(read(text, corrections=corrections)["entities"].select("name", "kind").rows())
    assert kinds == {"Martha": "character", "Martha Thorne": "character", "Silas": "place"}


PIECES = [
    '"',
    '"Go,"',
    "said",
    "Mr.",
    "Hale",
    "Ann",
    "I",
    "he",
    "her mother",
    "the doctor",
    ".",
    "\n\n",
]


@settings(max_examples=80, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=30))
def test_every_reference_leads_to_a_row(read, pieces):
    tables = read("So " + " ".join(pieces))
    known = {None, *tables["entities"]["entity_id"]}
    assert len(known) == tables["entities"].height + 1
    for table, column in [
        *(("utterances", c) for c in ("speaker_id", "addressee_id", "predicted_speaker_id")),
        *((t, "entity_id") for t in ("mentions", "entity_aliases", "addressees")),
    ]:
        assert set(tables[table][column]) <= known
    assert tables["mentions"]["token_no"].is_unique().all()
    spoken = tables["tokens"].filter("is_word")["utterance_no"].count()
    assert spoken == tables["utterances"]["word_count"].sum()


def test_the_narrator_can_be_renamed_or_unnamed_without_losing_a_character(read):
    told = (Character(action="add", name="Hugh"), Character(action="merge", name="I", value="Hugh"))
    unnamed = (Character(action="separate", name="Narrator", value="Arthur"),)
    for corrections, narrator in [(told, "hugh"), (unnamed, "narrator")]:
        tables = read(TOLD, corrections=corrections)
        assert speakers(tables)[1] == narrator
        assert "arthur" in tables["entities"]["entity_id"]


def test_lines_that_conflict_or_would_make_a_twin_are_not_applied(read):
    corrections = (
        Character(action="merge", name="Silas", value="Edwin"),
        Character(action="separate", name="Edwin", value="Silas"),
        Character(action="rename", name="Martha", value="Edwin"),
    )
    verdicts = dict(read(QUARREL, corrections=corrections)["verdicts"][:, 1:3].rows())
    assert [verdicts[c.key] for c in corrections] == ["applied", "ambiguous", "ambiguous"]


def test_a_tale_that_runs_on_into_the_next_chapter_keeps_its_teller(read):
    tale = "We sailed on, and the wind held fair for many days. " * 90
    tables = read(
        f'CHAPTER I\n\nSilas sat down with Martha.\n\n"Listen," said Silas. "{tale}"\n\n'
        f'CHAPTER II\n\n"{tale}"'
    )
    assert speakers(tables) == ["silas", "silas"]

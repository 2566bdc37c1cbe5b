import pytest

from ingest.forms_of_address import SHORT_TITLES
from ingest.story.cast.titles import TITLES


def characters(tables):
    return tables["entities"].filter(kind="character")


def bearers(tables, *names):
    """The entity of each name."""
    found = dict(tables["entity_aliases"].filter(form="name").select("alias", "entity_id").rows())
    return [found[name] for name in names]


def genders(tables):
    return dict(characters(tables).select("name", "gender").rows())


def paragraphs(*lines):
    return "\n\n".join(lines)


FILLER = ["The river rose in the night, and the barges lay idle at the wharf. " * 30]


def test_mr_before_a_given_name_does_not_make_it_a_surname(read):
    tables = read(
        paragraphs(
            "Mr. Aldous Penhale came down by the coach.",
            *["Mr. Aldous took off his coat.", "After dinner Mr. Aldous walked to the mill."] * 3,
        )
    )
    assert len(set(bearers(tables, "Mr. Aldous", "Mr. Aldous Penhale"))) == 1


def test_a_wife_goes_by_her_husbands_given_name_with_or_without_the_surname(read):
    tables = read(
        paragraphs(
            "Mr. Osric Penhale took off his coat.",
            "Mrs. Osric Penhale poured the tea.",
            *["Mrs. Osric shook her head.", "Mr. Osric Penhale shook his head."] * 2,
        )
    )
    wife, in_full, husband = bearers(
        tables, "Mrs. Osric", "Mrs. Osric Penhale", "Mr. Osric Penhale"
    )
    assert wife == in_full != husband


def test_an_aunt_is_the_mrs_of_her_surname(read):
    tables = read(paragraphs(*["Mrs. Tapsell rang the bell.", "Then Aunt Tapsell sat down."] * 8))
    assert len(set(bearers(tables, "Mrs. Tapsell", "Aunt Tapsell"))) == 1


def test_a_girl_with_parents_is_not_the_mrs_of_her_family(read):
    tables = read(
        paragraphs(
            "Mr. Tapsell kept the ferry.",
            "Edith Tapsell was ten years old.",
            *["Edith kissed her father.", "Edith looked for her mother.", "Miss Edith ran."] * 4,
            "Mrs. Tapsell was in the dairy.",
        )
    )
    assert len(set(bearers(tables, "Edith", "Mrs. Tapsell"))) == 2


def test_a_full_name_in_passing_is_not_given_to_a_leading_character(read):
    scene = ["Edith mended her net. Then Edith went home. Edith was tired.", *FILLER]
    tables = read(paragraphs(*scene * 6, *FILLER * 3, "The song was written by Edith Marchbanks."))
    assert len(set(bearers(tables, "Edith", "Edith Marchbanks"))) == 2
    assert "Edith" in genders(tables)


def test_a_full_name_on_an_entrance_is_the_characters(read):
    scene = ["Edith mended her net. Then Edith went home. Edith was tired.", *FILLER]
    tables = read(paragraphs("The ferry was kept by Edith Marchbanks.", *scene * 6))
    assert len(set(bearers(tables, "Edith", "Edith Marchbanks"))) == 1


@pytest.mark.parametrize("opening", ["On Friday", "At the Mitre"])
def test_words_before_a_name_are_no_part_of_it(read, opening):
    tables = read(paragraphs(*["Edith mended her net."] * 12, f"{opening} Edith sold her boat."))
    assert set(tables["entity_aliases"].filter(entity_id="edith", form="name")["alias"]) == {
        "Edith"
    }
    assert list(genders(tables)) == ["Edith"]


def test_an_elided_given_name_is_the_full_one(read):
    tables = read(paragraphs(*["Daniel took his hat.", '"Good night," said Dan\'l.'] * 2))
    assert len(set(bearers(tables, "Daniel", "Dan'l"))) == 1


def test_mother_in_speech_is_no_character_of_her_own(read):
    tables = read(
        paragraphs(
            '"Mother is asleep," said Edwin.',
            '"Mother wants me at home," said Martha.',
            '"I told Mother so," said Edwin.',
        )
    )
    assert set(genders(tables)) == {"Edwin", "Martha"}


def test_a_mother_whom_the_narration_calls_so_is_a_character(read):
    tables = read(paragraphs(*['"Come in," said Mother.', '"Not yet," said Edwin.'] * 3))
    assert set(genders(tables)) == {"Edwin", "Mother"}


def test_gender_is_not_taken_from_the_one_whom_the_scene_follows(read):
    tables = read(
        paragraphs(
            *["Edith was tired. She sat down, and she thought of her nets."] * 8,
            *["Tapsell shook his head.", "Tapsell shaved himself."] * 3,
            *["Tapsell was late. She waited."] * 5,
        )
    )
    assert genders(tables) == {"Edith": "female", "Tapsell": "male"}


def test_a_noun_in_apposition_shows_gender(read):
    tables = read(paragraphs("Her brother Tapsell kept the ferry.", "Tapsell was a tall man."))
    assert genders(tables) == {"Tapsell": "male"}


def test_an_authors_asides_make_no_narrator(read):
    talk = ['"Cast off," said Edwin.', '"Not yet," said Martha.'] * 30
    aside = "I will not describe the river, which I leave to my reader, as I must."
    assert set(genders(read(paragraphs(aside, *FILLER, *talk)))) == {"Edwin", "Martha"}


def test_every_short_title_of_one_person_has_a_standing():
    assert {title.lower() for title in SHORT_TITLES} - TITLES.keys() == {"messrs"}

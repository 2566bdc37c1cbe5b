import pytest

from ingest.catalogued_names import catalogued_name
from ingest.language_codes import iso_639_1, language_code


@pytest.mark.parametrize(
    ("stated", "code"),
    [("FRENCH", "fr"), ("fre", "fr"), ("fr_CA", "fr"), ("Old English", "ang"), ("Elvish", None)],
)
def test_languages_by_code_or_name(stated, code):
    assert language_code(stated) == code


def test_a_placeholder_in_a_header_is_no_language():
    assert iso_639_1("und") is None


@pytest.mark.parametrize("entry", ["Virgil, 71 BCE-20 BCE", "Virgil, active 1st century"])
def test_dates_are_no_forenames(entry):
    assert catalogued_name(entry) == "Virgil"

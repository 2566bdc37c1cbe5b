import textwrap

import pytest

from ingest.document import Block, Document
from ingest.formats.decoding import decode
from ingest.formats.gutenberg import mark_wrapping
from ingest.formats.text import read_text

PARAGRAPHS = [
    "The ferry was late again, and the people on the landing had begun to say so to one another "
    "in the low voices of those who expect nothing better from a river in March.",
    '"It will come," said the toll keeper, who had said the same on the day that it sank, and had '
    "never been allowed by anybody in the town to forget it.",
    "Nobody answered him. A dog walked to the end of the planks, looked for some time at the "
    "water, and came back as though it had been sent to ask and had been refused.",
]
STORY = "\n\n".join(PARAGRAPHS)


def read(text):
    return read_text(text.encode())


def body(text):
    return [block.text for block in read(text).blocks if not block.matter]


def test_header_gives_title_author_and_language_but_no_year():
    document = read(
        "Title: The Ferry\n       A Tale\n\nAuthor: Ann Reed\n\nRelease date: May 1, 2004\n\n"
        "Language: French\n\n*** START OF THIS PROJECT GUTENBERG EBOOK THE FERRY,\nA TALE ***\n"
        f"{STORY}\n*** END OF THIS PROJECT GUTENBERG EBOOK THE FERRY ***\nTerms."
    )
    assert (document.title, document.author) == ("The Ferry A Tale", "Ann Reed")
    assert (document.language, document.year) == ("fr", None)
    assert [block.matter for block in document.blocks] == ["licence", None, None, None, "licence"]


def test_small_print_header():
    text = (
        "**The Project Gutenberg Etext of The Ferry, by Ann Reed**\n\nPlease give.\n\n"
        "***START**THE SMALL PRINT!**FOR PUBLIC DOMAIN ETEXTS**START***\nNo warranty.\n"
        f"*END*THE SMALL PRINT! FOR PUBLIC DOMAIN ETEXTS*END*\n{STORY}"
    )
    assert body(text) == PARAGRAPHS
    assert (read(text).title, read(text).author) == ("The Ferry", "Ann Reed")


def test_small_print_after_the_book():
    text = (
        f"The Project Gutenberg Etext of The Ferry\n\nAuthor: Ann Reed\n\n{STORY}\n\n"
        "***START**THE SMALL PRINT!**START***\nNo warranty.\n*END*THE SMALL PRINT!*END*\n"
    )
    assert body(text) == PARAGRAPHS


def test_a_bare_marker_is_not_a_title():
    assert read(f"*** START OF THE PROJECT GUTENBERG EBOOK 77 ***\n\n{STORY}").title is None


def test_wrapping_is_marked_among_blocks_from_markup():
    texts = [
        "Title: The Ferry",
        "*** START OF THE PROJECT GUTENBERG EBOOK THE FERRY ***",
        PARAGRAPHS[0],
        "*** END OF THE PROJECT GUTENBERG EBOOK THE FERRY ***",
    ]
    document = Document([Block(text) for text in texts])
    mark_wrapping(document)
    assert [block.matter for block in document.blocks] == ["licence", "licence", None, "licence"]
    assert document.title == "The Ferry"


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(PARAGRAPHS),
        "\n\n".join(textwrap.fill(p, 60) for p in PARAGRAPHS),
        "\n".join(textwrap.fill(p, 60, initial_indent="   ") for p in PARAGRAPHS),
        "\n".join(textwrap.fill(p, 60, initial_indent="\t") for p in PARAGRAPHS),
        "\n\n".join(textwrap.fill(p, 60) for p in PARAGRAPHS).replace("\n", "\n\n"),
        "\n \t\n".join(PARAGRAPHS),
    ],
    ids=["line each", "wrapped", "indented", "tabbed", "double spaced", "spaces on blank lines"],
)
def test_layouts(text):
    assert body(text) == PARAGRAPHS


def test_short_last_lines_part_paragraphs_where_nothing_else_does():
    assert body("\n".join(textwrap.fill(p, 66) for p in PARAGRAPHS * 10)) == PARAGRAPHS * 10


def test_verse_among_unwrapped_paragraphs_stays_whole():
    assert body(f"{STORY}\n\nRow, boys.\nRow for home.")[-1] == "Row, boys. Row for home."


def test_italics_go_and_blanked_names_stay():
    text = "She _never_ saw the _Grey\nGull_, *nor* <i>did</i> Mr. B____ or Lady M***."
    assert body(text) == ["She never saw the Grey Gull, nor did Mr. B____ or Lady M***."]


def paged(head):
    lines = textwrap.wrap(" ".join(PARAGRAPHS * 8), 40)
    pages = ["\n".join(lines[start : start + 13]) for start in range(0, len(lines), 13)]
    return pages[0] + "".join(head(no) + page for no, page in enumerate(pages[1:], start=2))


@pytest.mark.parametrize(
    "head",
    [
        lambda no: f"\n\n{no}\n\n\nTHE FERRY\n\n",
        lambda no: f"\n\n{no} THE FERRY\n\n" if no % 2 else f"\n\nA LATE BOAT {no}\n\n",
        lambda no: f"\n{no}\n\f",
        lambda no: (
            f"\n\n{'i4' if no == 4 else no}\n\n{'THE FEKRY' if no == 5 else 'THE FERRY'}\n\n"
        ),
    ],
    ids=["apart", "on one line", "form feeds", "misread"],
)
def test_running_heads_and_page_numbers_are_set_aside(head):
    assert " ".join(body(paged(head))) == " ".join(PARAGRAPHS * 8)
    assert read(paged(head)).blocks[-1].matter == "other"


def test_numbered_headings_are_not_page_numbers():
    text = "\n\n".join(f"{no}\n\n{PARAGRAPHS[0]}" for no in range(1, 9))
    assert body(text)[::2] == list("12345678")


def test_broken_words_are_joined_and_compounds_keep_their_hyphen():
    text = "The land-\ning and the toll-\nhouse were there, a wel-\ncome landing, a toll-house."
    assert body(text + " A welcome.")[0].startswith(
        "The landing and the toll-house were there, a welcome landing"
    )


def test_empty_text_has_no_blocks():
    assert read(" \n\n").blocks == []


def test_a_few_lines_of_utf_8_with_a_rare_symbol_are_not_garbled():
    assert decode("word,weight\nmeek,−0.5\n".encode()).endswith("−0.5\n")

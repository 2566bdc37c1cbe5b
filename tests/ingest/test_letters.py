import pytest

from ingest.formats.html import read_html
from ingest.formats.text import read_text
from ingest.structure import shape_books

TEXT = "The ferry was late again, and the people on the landing had begun to say so."


def letters(*blocks):
    (book,) = shape_books([read_text("\n\n".join(blocks).encode())])
    return book.letters


def test_headers_name_writer_and_recipient():
    headers = [
        "MISS REED, TO MR. COLE HILL-HOUSE, JAN. 13.",
        "THE SAME TO THE SAME",
        "MR. COLE [IN ANSWER.]",
        "MISS REED [IN CONTINUATION.]",
        "LORD M. TO THE REV. DR. ABEL Bath, May 3.",
        "From Bess to Ann",
    ]
    found = letters(*(f"LETTER {n}\n\n{h}\n\n{TEXT}" for n, h in enumerate(headers, start=1)))
    assert [(letter.writer, letter.recipient) for letter in found] == [
        ("Miss Reed", "Mr. Cole"),
        ("Miss Reed", "Mr. Cole"),
        ("Mr. Cole", "Miss Reed"),
        ("Miss Reed", "Mr. Cole"),
        ("Lord M.", "Rev. Dr. Abel"),
        ("Bess", "Ann"),
    ]
    assert [letter.first_paragraph_no for letter in found] == [1, 2, 3, 4, 5, 6]


def test_a_diary_is_cut_at_its_dates_and_goes_on_after_a_letter():
    found = letters(
        *("CHAPTER I", "ANN REED'S JOURNAL", f"3 May.--{TEXT}", TEXT, f"4 May.--{TEXT}"),
        *("Letter, Bess Cole to Ann Reed.", TEXT, "Yours ever, BESS.", TEXT, "CHAPTER II", TEXT),
    )
    assert [(x.kind, x.writer, x.first_paragraph_no, x.last_paragraph_no) for x in found] == [
        ("diary", "Ann Reed", 1, 2),
        ("diary", "Ann Reed", 3, 3),
        ("letter", "Bess Cole", 5, 6),
        ("diary", "Ann Reed", 7, 7),
    ]


@pytest.mark.parametrize(("text", "kind"), [(TEXT, "diary"), ("I wish you were here.", "letter")])
def test_entries_headed_only_by_dates(text, kind):
    found = letters(TEXT, *(f"May {day}.\n\n{text}" for day in range(1, 7)))
    assert [(letter.kind, letter.writer) for letter in found] == [(kind, None)] * 6


def test_a_quoted_letter_runs_from_greeting_to_signature():
    (letter,) = letters(TEXT, "My dear Ann,", TEXT, "Your loving friend,", "Bess Cole", TEXT)
    assert (letter.first_paragraph_no, letter.last_paragraph_no) == (2, 5)
    assert (letter.writer, letter.recipient, letter.method) == ("Bess Cole", "Ann", "signature")


@pytest.mark.parametrize("greeting", ["Dear Mother,", "My dear Mamma,", "Dear Sirs,"])
def test_a_greeting_may_name_nobody(greeting):
    (letter,) = letters(TEXT, greeting, TEXT, "Yours ever, Bess", TEXT)
    assert (letter.writer, letter.recipient) == ("Bess", None)


@pytest.mark.parametrize("title", ["A VISIT TO MR. COLE", "MR. COLE GOES TO SEA", "BACK TO BATH"])
def test_a_chapter_title_is_not_a_header(title):
    assert letters(f"CHAPTER I. {title}", TEXT, "CHAPTER II", TEXT, title, TEXT) == []


def extents(found):
    return [(x.writer, x.first_paragraph_no, x.last_paragraph_no) for x in found]


def marked(body):
    page = f"<html><body><h2>Chapter I</h2>{body}<h2>Chapter II</h2><p>{TEXT}</p></body></html>"
    (book,) = shape_books([read_html(page.encode())])
    return book.letters


def quoted_letter(*paragraphs):
    return f'<blockquote epub:type="z3998:letter">{"".join(paragraphs)}</blockquote>'


@pytest.mark.parametrize("line", ["THE SAME EVENING.", "NEXT MORNING.", "LATER."])
def test_a_time_of_day_is_not_a_signature(line):
    found = letters(*(f"MAY {day}.\n\nI miss you.\n\n{line}\n\n{TEXT}" for day in range(1, 7)))
    assert [letter.writer for letter in found] == [None] * 6


def test_the_first_date_of_a_part_is_not_its_title():
    entries = [f"MAY {day}.\n\n{TEXT}" for day in range(1, 7)]
    text = "\n\n".join(["BOOK I", *entries, "BOOK II", *entries])
    (book,) = shape_books([read_text(text.encode())])
    assert [chapter.title for chapter in book.chapters] == ["BOOK I", "BOOK II"]
    assert len(book.letters) == 12


def test_a_lone_date_may_be_a_title():
    (book,) = shape_books(
        [read_text(f"CHAPTER I\n\nSUNDAY\n\n{TEXT}\n\nCHAPTER II\n\nMAY 4\n\n{TEXT}".encode())]
    )
    assert [chapter.title for chapter in book.chapters] == ["CHAPTER I SUNDAY", "CHAPTER II MAY 4"]


@pytest.mark.parametrize(
    ("header", "writer", "recipient"),
    [
        ("Letter, Cole, Sons and Reed to Lord Lee.", "Cole, Sons and Reed", "Lord Lee"),
        ("Letter, Ann Reed, Bath, to Cole, Lee & Co., York.", "Ann Reed", "Cole, Lee & Co."),
        ("MR. TOM COLE, JUN. TO MISS REED", "Mr. Tom Cole, Jun.", "Miss Reed"),
        ("Report from Tom Cole, M. D., to Ann Reed.", "Tom Cole", "Ann Reed"),
        ("Note left by Tom Cole in his desk, directed to Ann Reed.", "Tom Cole", "Ann Reed"),
        ("PROF. COLE TO LIEUT. REED", "Prof. Cole", "Lieut. Reed"),
        ("Memorandum by Tom Cole.", "Tom Cole", None),
        ("Ann Reed's Diary, spoken by Tom Cole", "Tom Cole", None),
        ("Ann Reed's Journal. (Kept in shorthand.)", "Ann Reed", None),
    ],
)
def test_names_are_read_whole(header, writer, recipient):
    (letter,) = letters(TEXT, header, TEXT)
    assert (letter.writer, letter.recipient) == (writer, recipient)


@pytest.mark.parametrize("form", ["{} March:", "March {}.", "{} March, night:", "March {}th.--"])
def test_run_in_dates_may_close_a_long_chapter(form):
    story = [TEXT, f"May 1. {TEXT}", *[TEXT] * 300]
    found = letters(*story, *(f"{form.format(day)} {TEXT}" for day in range(4, 10)))
    assert [(x.kind, x.first_paragraph_no) for x in found] == [
        ("diary", no) for no in range(303, 309)
    ]


def test_a_sentence_that_starts_with_a_date_is_no_entry():
    assert letters(*(f"May {day} was wet. {TEXT}" for day in range(1, 9))) == []


def test_a_first_sentence_is_not_a_header():
    opening = "YESTERDAY morning my aunt sent me to Mr. Lee's, for the day."
    found = letters(*(f"LETTER {n}\n\nANN TO MR. COLE\n\n{opening}\n\n{TEXT}" for n in (1, 2)))
    assert extents(found) == [("Ann", 1, 2), ("Ann", 3, 4)]


def test_a_letter_takes_in_its_postscript():
    found = letters(TEXT, "Dear Ann,", TEXT, "Yours, BESS.", "P.S. Bring the dog.", TEXT)
    assert extents(found) == [("Bess", 2, 5)]


def test_a_quoted_letter_may_be_signed_without_a_farewell():
    found = letters(TEXT, "“Dear Ann,", f"“{TEXT}", "“Bess Cole.", "“Bath, May 3.”", TEXT)
    assert extents(found) == [("Bess Cole", 2, 5)]


@pytest.mark.parametrize("line", ['"The Bath Gazette," 5 May.', 'CUTTING FROM "THE MAIL," 5 MAY'])
def test_a_cutting_ends_a_diary(line):
    found = letters(TEXT, "Ann Reed's Journal.", f"3 May.--{TEXT}", line, TEXT)
    assert extents(found) == [("Ann Reed", 3, 3)]


def test_initials_and_unsigned_letters_take_an_earlier_writer():
    endings = ["Yours ever, Tom Cole", "Yours ever, T.C.", TEXT]
    found = letters(
        *(f"LETTER {n}\n\nTo Mrs. Reed.\n\n{TEXT}\n\n{end}" for n, end in enumerate(endings, 1)),
        *("LETTER 4", "To Mr. Lee.", TEXT, TEXT, "Cole, in continuation.", TEXT),
    )
    assert [letter.writer for letter in found] == [*["Tom Cole"] * 3, None, "Tom Cole"]
    assert found[-1].recipient == "Mrs. Reed"


@pytest.mark.parametrize("tag", ["p", "h4"])
def test_a_diary_goes_on_around_a_marked_letter(tag):
    note = quoted_letter('<p>Come. <span epub:type="z3998:signature">Bess (in haste)</span></p>')
    found = marked(f"<p>{TEXT}</p><{tag}>Ann Reed’s Diary.</{tag}><p>{TEXT}</p>{note}<p>{TEXT}</p>")
    assert [letter.writer for letter in found] == ["Ann Reed", "Bess", "Ann Reed"]


def test_marked_sections_between_a_greeting_and_a_signature_are_one_letter():
    found = marked(
        quoted_letter('<p epub:type="z3998:salutation">Dear Ann,</p>', f"<p>{TEXT}</p>")
        + quoted_letter(f"<p>{TEXT}</p>")
        + quoted_letter(f"<p>{TEXT}</p>", '<p epub:type="z3998:signature">Bess</p>')
    )
    assert extents(found) == [("Bess", 1, 5)]

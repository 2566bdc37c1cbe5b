import pytest

from ingest.errors import UnreadableError
from ingest.formats.text import read_text
from ingest.structure import StructureOptions, shape_books

TEXT = (
    "The ferry was late again, and the people on the landing had begun to say so to one another "
    "in the low voices of those who expect nothing better from a river in March."
)
LONG = "\n\n".join([TEXT] * 12)


def shape(*blocks, **options):
    (book,) = shape_books([read_text("\n\n".join(blocks).encode())], StructureOptions(**options))
    return book


def under(*headings, text=LONG):
    return "\n\n".join(f"{heading}\n\n{text}" for heading in headings)


def titles(book):
    return [chapter.title for chapter in book.chapters]


def texts(book):
    return {paragraph.text for paragraph in book.paragraphs}


def omitted(book):
    return [omission.kind for omission in book.omissions]


@pytest.mark.parametrize(
    "headings",
    [
        ("CHAPTER I.", "CHAPTER II.", "CHAPTER THE LAST"),
        ("Chapter Twenty", "Chapter Twenty-One", "Chapter twenty-two: Rain"),
        ("CHAP. i.", "CHAP. ii.", "CHAP. iii."),
        ("STAVE ONE", "STAVE TWO", "STAVE THREE"),
        ("I", "II", "III"),
        ("One", "Two", "Three"),
        ("[ 1 ]", "[ 2 ]", "[ 3 ]"),
        ("01 The Landing", "02 I Go Home", "03 Rain"),
        ("I. THE LANDING", "II. THE DOG", "III. RAIN"),
        ("THE LANDING", "TWO DOGS", "RAIN"),
        ("The Landing", "Two Dogs", "Rain in March"),
        ("PART I", "PART II", "PART III"),
        ("PROLOGUE", "CHAPTER I", "CHAPTER II", "Epilogue"),
        ("Letter 1", "Letter 2", "Chapter 1", "Chapter 2"),
        ("ADVENTURE I. THE DOG", "ADVENTURE II. RAIN", "III. THE TOLL", "IV. MARCH"),
        ("CHAPTER I", "CHAPTEE II", "CHAPTER III"),
        ("CHAPITRE PREMIER", "CHAPITRE II", "Chapitre troisième"),
        ("Erstes Kapitel", "Zweites Kapitel", "3. Kapitel", "Einundzwanzigstes Kapitel"),
        ("CAPÍTULO PRIMERO", "Capítulo II", "Capítulo tercero"),
        ("Capitolo primo", "Capitolo secondo", "CAPITOLO III"),
    ],
    ids=lambda headings: headings[0],
)
def test_kinds_of_heading(headings):
    book = shape(under(*headings))
    assert titles(book) == list(headings)
    assert texts(book) == {TEXT}


def test_volumes_and_books_are_parts():
    book = shape(
        "VOLUME I\n\nBook the First\n\nRAIN",
        under("I", "II"),
        "Book the Second",
        under("I", "II"),
        "END OF VOL. I.\n\nVOLUME II",
        under("I"),
    )
    first, second = "VOLUME I / Book the First RAIN", "VOLUME I / Book the Second"
    assert [c.part for c in book.chapters] == [first, first, second, second, "VOLUME II"]
    assert texts(book) == {TEXT}


def test_titles_and_summaries_join_the_heading():
    book = shape(under("CHAPTER I\nThe Landing", "CHAPTER II\n\nIn which it rains."))
    assert titles(book) == ["CHAPTER I The Landing", "CHAPTER II In which it rains."]


def test_a_shout_or_a_first_paragraph_is_not_a_title():
    book = shape(under("CHAPTER I\n\n“FERRY!”", f"CHAPTER II\n{TEXT}", "CHAPTER III"))
    assert titles(book) == ["CHAPTER I", "CHAPTER II", "CHAPTER III"]
    assert "“FERRY!”" in texts(book)


@pytest.mark.parametrize(
    "line",
    [
        "Chapter two was the one that she could never finish.",
        "BOOK I. (Fish), and here the old man had written out all that he knew about the trout.",
        "ACT II",
        "1. Two loaves and a candle.",
        "LETTER I",
        "ADVERTISEMENT",
        "16th",
        "“The end.”",
    ],
)
def test_lookalikes_inside_a_chapter_do_not_divide_or_cut_it(line):
    book = shape(under("CHAPTER I"), line, LONG, LONG, under("CHAPTER II", "CHAPTER III"))
    assert len(book.chapters) == 3
    assert [p.text for p in book.paragraphs].count(TEXT) == 60


def test_numbered_subsections_are_not_chapters():
    book = shape("CHAPTER I", under("I", "II"), "CHAPTER II", under("I", "II", "III"))
    assert titles(book) == ["CHAPTER I", "CHAPTER II"]
    assert texts(book) == {TEXT}
    assert set(omitted(book)) == {"heading"}


@pytest.mark.parametrize("heading", ["CONTENTS", "THE FERRY"])
@pytest.mark.parametrize("between", ["\n", "\n\n"])
def test_contents_are_not_chapters(heading, between):
    entries = between.join(f"CHAPTER {n}. It rains, and a dog is seen." for n in ("I", "II", "III"))
    book = shape(heading, entries, under("CHAPTER I", "CHAPTER II", "CHAPTER III"))
    assert titles(book) == ["CHAPTER I", "CHAPTER II", "CHAPTER III"]
    assert texts(book) == {TEXT}


def test_front_and_back_matter_are_listed():
    book = shape(
        "THE FERRY\n\nby Ann Reed\n\nFirst published 1871\n\nTO MY MOTHER",
        under("PREFACE", text="I wrote this in a wet spring."),
        under("CHAPTER I", "CHAPTER II"),
        "THE END\n\nBY THE SAME AUTHOR\n\nThe Weir. Cloth, 3s. 6d.",
    )
    assert omitted(book) == ["title page", "dedication", "preface", "other", "advertisement"]
    assert [o.after_paragraph_no for o in book.omissions] == [0, 0, 0, 24, 24]
    assert (book.title, book.author, book.year) == ("The Ferry", "Ann Reed", 1871)


def test_a_bare_year_is_not_taken():
    assert shape("THE FERRY\n\nby Ann Reed\n\n1905", under("I", "II")).year is None


def test_story_before_the_first_heading_is_kept():
    assert titles(shape("THE FERRY\n\nby Ann Reed", LONG, under("I", "II"))) == [None, "I", "II"]


def test_an_introduction_is_story_unless_it_speaks_of_the_book():
    chapters = under("CHAPTER I", "CHAPTER II")
    assert len(shape(under("INTRODUCTION"), LONG, chapters).chapters) == 3
    remark = "The author of this book begs the reader's pardon."
    assert len(shape(under("INTRODUCTION"), LONG, remark, chapters).chapters) == 2


def test_a_preface_never_swallows_an_undivided_story():
    assert len(shape("PREFACE", LONG).paragraphs) == 12


def test_illustrations_and_notes_are_cut_out():
    book = shape(
        "[Illustration: A dog\n\n“Back!”\n\nChapter I.]",
        "It rained[1] [Illustration: Rain] all day.* So it did.",
        "* See the almanac.\n\n*   *   *",
        LONG,
        under("Chapter II."),
        "[1] Heavily.",
    )
    assert titles(book) == ["Chapter I.", "Chapter II."]
    assert texts(book) == {TEXT, "It rained all day.* So it did."}
    assert set(omitted(book)) == {"illustration", "note"}


def test_an_unclosed_bracket_takes_only_its_caption():
    assert len(shape(LONG, "[Illustration: A dog", LONG).paragraphs) == 24


def test_volumes_are_joined_without_their_matter():
    volume = f"Title: X\n\nPREFACE\n\nI wrote it.\n\n{under('CHAPTER I', 'CHAPTER II')}\n\nFINIS"
    documents = [read_text(volume.encode()), read_text(volume.encode())]
    documents[0].title = "The Ferry, Volume 1 (of 2)"
    (book,) = shape_books(documents)
    assert [c.part for c in book.chapters] == ["Volume 1", "Volume 1", "Volume 2", "Volume 2"]
    assert (book.title, texts(book)) == ("The Ferry", {TEXT})


def about(name):
    return "\n\n".join([f"{TEXT} Only old {name} waited, and so {name} was first."] * 12)


def split(text):
    return shape_books([read_text(text.encode())], StructureOptions(split=True))


def test_a_collection_splits_into_stories_and_not_subsections():
    books = split(
        f"RIVER TALES\n\nby Ann Reed\n\n\n\nTHE DOG\n\n{about('Abel')}\n\n\n\nA WET MARCH\n\n"
        f"{under('I', 'II', text=about('Bess'))}\n\n\n\nTHE TOLL\n\n{about('Cole')}"
    )
    assert [book.title for book in books] == ["The Dog", "A Wet March", "The Toll"]
    assert [len(book.paragraphs) for book in books] == [12, 24, 12]
    assert {(book.collection, book.author) for book in books} == {("River Tales", "Ann Reed")}


@pytest.mark.parametrize(
    "text",
    [
        under("CHAPTER I. THE DOG", text=about("Abel")) + "\n\n" + under("CHAPTER II. RAIN"),
        under("I", "II", "III"),
        "PART I\n\n" + under("I. THE DOG", "II. RAIN") + "\n\nPART II\n\n" + under("III. THE TOLL"),
        under("CHAPTER I", "CHAPTER II") + f"\n\n\n\nA LAST WORD\n\n{TEXT}",
        LONG,
    ],
    ids=["called chapters", "bare numbers", "in parts", "one titled piece", "undivided"],
)
def test_a_novel_does_not_split(text):
    assert [book.collection for book in split(text)] == [None]


def test_heading_pattern():
    book = shape(under("~ dawn", "~ noon"), "CHAPTER I", LONG, heading_pattern="~ ")
    assert titles(book) == ["~ dawn", "~ noon"]


def test_body_start_and_end_match_loosely_and_cut_paragraphs():
    book = shape(
        "PREFACE\n\nNot this. “It’s here,” I said.",
        under("CHAPTER I", "CHAPTER II"),
        "So it ended. Not this.",
        body_start="\"it's  HERE",
        body_end="so it ended",
    )
    assert texts(book) == {"“It’s here,” I said.", TEXT, "So it ended."}
    assert titles(book) == [None, "CHAPTER I", "CHAPTER II"]


def test_body_start_keeps_the_heading_above_it():
    book = shape(under("CHAPTER I", "CHAPTER II\n\nDawn came, and it was cold."), body_start="Dawn")
    assert titles(book) == ["CHAPTER II"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"heading_pattern": "("}, "not a regular expression"),
        ({"heading_pattern": "Canto"}, "no heading"),
        ({"body_start": "a whale"}, "body_start 'a whale' is not in the text"),
        ({"body_end": "?"}, "body_end"),
    ],
)
def test_options_that_do_not_fit_are_refused(options, message):
    with pytest.raises(UnreadableError, match=message):
        shape(LONG, **options)


@pytest.mark.parametrize("text", ["", "* * *", "[Illustration: A dog]"])
def test_no_body_is_refused(text):
    with pytest.raises(UnreadableError, match="no body text"):
        shape(text)


def test_a_long_contents_list_under_a_part_heading_is_not_a_chapter():
    entries = "\n".join(f"CHAPTER {no}. In Which the Ferry Is Late Again" for no in range(1, 40))
    book = shape("CONTENTS", f"BOOK I\n{entries}", "BOOK I", under("CHAPTER 1", "CHAPTER 2"))
    assert titles(book) == ["CHAPTER 1", "CHAPTER 2"]


def test_linked_stories_split_though_they_share_a_cast():
    books = split(under("I. THE DOG", "II. RAIN", "III. THE TOLL", text=about("Abel")))
    assert [book.title for book in books] == ["The Dog", "Rain", "The Toll"]


def test_lines_of_letters_are_not_chapters():
    letters = [
        f"May {day}.\n\nDear Bess:\n\n{LONG}\n\n\n{line}\n\n{LONG}\n\nYours,\n\nANN."
        for day, line in enumerate(["LATER.", "HURRAH!", "AT THE MILL", "11 P.M.", "OH", "WELL"], 1)
    ]
    assert titles(shape(*letters)) == [None]


def test_a_running_head_is_not_a_conclusion():
    lines = "\n".join(["The ferry was late again, and the people on the landing", "said so."] * 40)
    book = shape(under("CHAPTER I", "CHAPTER II", text=lines) + f"\nCONCLUSION\n{lines}")
    assert titles(book) == ["CHAPTER I", "CHAPTER II"]


@pytest.mark.parametrize(
    ("front", "kind"),
    [
        (f"{TEXT} " * 8, "epigraph"),
        (f"{TEXT} " * 14 + "\n\nA. Reed", "epigraph"),
        (f"{TEXT} The author begs the reader to spare this book. " * 20, "preface"),
    ],
)
def test_unheaded_front_matter_is_no_chapter(front, kind):
    book = shape("THE FERRY", front, under("I", "II", text="\n\n".join([LONG] * 50)))
    assert titles(book) == ["I", "II"]
    assert kind in omitted(book)


def test_an_unheaded_scene_with_dialogue_is_story():
    scene = "\n\n".join([f"“{TEXT}”"] * 8)
    assert titles(shape(scene, under("I", "II", text="\n\n".join([LONG] * 50))))[0] is None


@pytest.mark.parametrize(
    "heading",
    ["CHAPTER {}. THE DOG. ", "CHAPTER {}.\nTHE DOG.\n", "CHAPTER {}.\n\nTHE DOG.\n"],
)
def test_a_heading_may_run_into_its_paragraph(heading):
    book = shape(*(heading.format(number) + LONG for number in ("I", "II")))
    assert titles(book) == ["CHAPTER I. THE DOG.", "CHAPTER II. THE DOG."]
    assert texts(book) == {TEXT}


def test_a_run_in_heading_does_not_end_at_the_stop_of_a_title():
    book = shape(*(f"CHAPTER {number}. THE DOG. CAPT. Cole waited. {LONG}" for number in "12"))
    assert titles(book) == ["CHAPTER 1. THE DOG.", "CHAPTER 2. THE DOG."]


def test_a_title_fills_a_gap_in_the_numbering():
    headings = ["CHAPTER I", "CHAPTER II", "The lost page", "CHAPTER IV"]
    assert titles(shape(under(*(f"\n\n\n{one}" for one in headings)))) == headings


def test_numbers_under_a_prologue_are_its_sections():
    numbers = [str(number) for number in range(1, 9)]
    assert titles(shape("PROLOGUE", under("1", "2"), under(*numbers))) == ["PROLOGUE", *numbers]


def test_an_editor_who_tells_much_of_the_story_is_kept():
    book = shape(under("I", "II", text=LONG * 10), "\n\n\nTHE EDITOR TO THE READER", LONG * 8)
    assert "preface" not in omitted(book)

import pytest

from ingest.formats.tei import read_tei

TEXT = '<text><body><p><said who="#a">Come.</said></p></body></text>'


def header(titles="", source="", profile=""):
    return (
        f"<teiHeader><fileDesc><titleStmt>{titles}</titleStmt>"
        "<publicationStmt><date>2019</date></publicationStmt>"
        f"<sourceDesc>{source}</sourceDesc></fileDesc>"
        f"<profileDesc>{profile}</profileDesc></teiHeader>"
    )


def read(**parts):
    return read_tei(f"<TEI>{header(**parts)}{TEXT}</TEI>".encode())[0]


@pytest.mark.parametrize(
    ("title", "expected"),
    [
        ("Salt: A Tale : ELTeC edition", "Salt: A Tale"),
        ("The ﬁrſt Salt", "The first Salt"),
        ("Le Sel : édition ELTeC", "Le Sel"),
        ("Salt [Electronic resource] / Ada Roe", "Salt"),
        ("Salt (1871): a machine-readable transcription", "Salt (1871)"),
        ("Salt, or, The Electronic Bride", "Salt, or, The Electronic Bride"),
    ],
)
def test_title_loses_only_its_edition(title, expected):
    assert read(titles=f'<title type="sub">No</title><title>{title}</title>').title == expected


@pytest.mark.parametrize(
    ("author", "expected"),
    [
        ("Roe, Ada (1820-1891).", "Ada Roe"),
        ("Roe, Ada K., 1820?-1891.", "Ada K. Roe"),
        ("Roe, Tom, Mrs. (1820–1891)", "Mrs. Tom Roe"),
        ("Roe, Ada.", "Ada Roe"),
        ("Vesta, [pseud.] (1820-1891)", "Vesta"),
        ("<persName><surname>Roe</surname><forename>Ada</forename></persName>", "Ada Roe"),
        ("Ada Roe</author><author>Vane, Tom", "Ada Roe and Tom Vane"),
        ("", None),
    ],
)
def test_author_is_a_name_in_reading_order(author, expected):
    assert read(titles=f"<author>{author}</author>").author == expected


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (
            '<bibl><date>1880</date></bibl><bibl type="firstEdition"><date>1871-2</date></bibl>',
            (1871, "TEI first edition"),
        ),
        ("<bibl><date>1950</date> First published in 1871.</bibl>", (1871, "TEI first edition")),
        ("<bibl>Roe, Ada, 1820-1891: Salt. London, 1880</bibl>", (1880, "TEI source edition")),
        ('<bibl><date when="1880-05"/></bibl>', (1880, "TEI source edition")),
        ("<bibl><title>1066</title></bibl>", (None, None)),
        ('<bibl type="digitalSource"><date>1895</date></bibl>', (None, None)),
        ("<bibl>A reprint of <date>1964</date></bibl>", (None, None)),
        ("<p>Keyed in 1995.</p>", (None, None)),
    ],
)
def test_year_says_where_it_came_from(source, expected):
    document = read(titles="<author>Roe, Ada (1820-1891)</author>", source=source)
    assert (document.year, document.year_source) == expected


def test_an_upload_gives_no_year():
    assert read(source="<bibl>Project Gutenberg, <date>2004</date></bibl>").year is None


def test_creation_outranks_a_later_printing():
    document = read(source="<bibl>1900</bibl>", profile="<creation><date>1871</date></creation>")
    assert (document.year, document.year_source) == (1871, "TEI creation date")


@pytest.mark.parametrize(
    ("languages", "code"),
    [
        ('<language ident="en-GB"/>', "en"),
        ('<language ident="ger"/>', "de"),
        ('<language id="fra"/>', "fr"),
        ("<language>Spanish</language>", "es"),
        ('<language ident="la" usage="2"/><language ident="it" usage="98"/>', "it"),
        ('<language ident="und"/>', None),
    ],
)
def test_language_is_a_two_letter_code(languages, code):
    assert read(profile=f"<langUsage>{languages}</langUsage>").language == code


@pytest.mark.parametrize(("corpus", "work"), [("teiCorpus", "TEI"), ("teiCorpus.2", "TEI.2")])
def test_members_of_a_corpus_share_its_author_and_cast_but_not_its_title(corpus, work):
    shared = header(
        titles="<title>Works</title><author>Ada Roe</author>",
        profile='<person xml:id="a"><persName>Nan</persName></person>',
    )
    members = f"<{work}>{header('<title>Salt</title>')}{TEXT}</{work}><{work}>{TEXT}</{work}>"
    documents = read_tei(f"<{corpus}>{shared}{members}</{corpus}>".encode())
    assert [(one.title, one.author, one.blocks[0].speech[0].speaker) for one in documents] == [
        ("Salt", "Ada Roe", "Nan"),
        (None, "Ada Roe", "Nan"),
    ]


def test_the_title_repeated_above_the_first_chapter_is_not_story():
    text = '<text><body><p>SALT.</p><div type="chapter"><p>Salt.</p></div></body></text>'
    [document] = read_tei(f"<TEI>{header('<title>Salt</title>')}{text}</TEI>".encode())
    assert [block.matter for block in document.blocks] == ["title page", None]

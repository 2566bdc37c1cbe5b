from xml.sax.saxutils import escape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ingest.document import Division, MarkedLetter
from ingest.formats.tei import read_tei


def read(body, *, front="", back="", language="en"):
    text = f"<front>{front}</front><body>{body}</body><back>{back}</back>"
    [document] = read_tei(f'<TEI xml:lang="{language}"><text>{text}</text></TEI>'.encode())
    return document.blocks


def story(body, **parts):
    return [block.text for block in read(body, **parts) if not block.matter]


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ("a <choice> <sic>laet</sic> <corr>late</corr> </choice>, boat", "a late, boat"),
        ("<choice><orig>vpon</orig><reg>upon</reg></choice>", "upon"),
        ("<choice><expan>Mister</expan><abbr>Mr.</abbr></choice>", "Mr."),
        ('<sic corr="late">laet</sic> <corr sic="bote">boat</corr>', "late boat"),
        ("<app><rdg>cold</rdg><lem>warm</lem></app>", "warm"),
        ("<subst><del>cold</del><add>warm</add></subst>", "warm"),
        ("<hi>T</hi>he <!-- no -->tide<?page 4?>s", "The tides"),
        ("the<lb/>tide", "the tide"),
        ('har\n<lb break="no"/>\nbour', "harbour"),
        ('har-\n<pb break="no"/><fw>THE FERRY</fw>\n<lb/>bour', "harbour"),
        ('har<g ref="char:EOLhyphen"/>\n<pb/>\nbour', "harbour"),
        ("har∣bour maſter", "harbour master"),
        ("the ﬁrst ofﬁce, to\u2011day", "the first office, to-day"),
        ("“\u200a‘Go,’\u200a” said B⸺", "“‘Go,’” said B——"),
        ("har¬\n<lb/>bour", "harbour"),
        ("har- <lb/>bour", "harbour"),
        ("har<pb/>bour", "harbour"),
        ("the tide, the<pb/>tide", "the tide, the tide"),
        ("It fell.<pb/>Then", "It fell. Then"),
        ("to-day and to- <lb/>day", "to-day and to-day"),
        ("tea- <pb/>urn", "tea-urn"),
        ("imagina- <pb/>tion", "imagination"),
        ("Anglo- <lb/>Irish", "Anglo-Irish"),
        ("first- <lb/>and second-class", "first- and second-class"),
        ("wait -- <lb/>no", "wait -- no"),
        ('p<gap extent="1 letter"> <desc>?</desc> </gap>st', "p•st"),
        ('as if<gap extent="2 words"/>pleased', "as if … pleased"),
        ('a barge<ref target="#n1">[1]</ref>, <ref target="#c2">see</ref>', "a barge, see"),
        ("<place><location><geo>53 -6</geo></location><placeName>Bray</placeName></place>", "Bray"),
        ("he sang <quote><l>one</l><l>two</l></quote>", "he sang one two"),
    ],
)
def test_running_text(markup, expected):
    assert story(f"<p>{markup}</p>") == [expected]


def tokens(text, separator):
    tagged = (f"<w>{one}</w>" if one[-1].isalpha() else f"<pc>{one}</pc>" for one in text.split())
    return f"<p><s>{separator.join(tagged)}</s></p>"


@pytest.mark.parametrize("separator", ["", "\n  ", "<c> </c>\n"])
@pytest.mark.parametrize(
    ("language", "split", "expected"),
    [
        ("en", "“ I do n’t ( much ) , ” Ada ’s son said .", "“I don’t (much),” Ada’s son said."),
        ("en", '" Go now , " he said , " go . "', '"Go now," he said, "go."'),
        ("de", "» Ja doch , « sagte sie .", "»Ja doch,« sagte sie."),
    ],
)
def test_spaces_are_restored_between_tokens(language, split, expected, separator):
    markup = tokens(split, separator).replace("<c> </c>\n<pc>", "\n<pc>")
    assert story(markup, language=language) == [expected]


@pytest.mark.parametrize(
    "markup",
    [
        '<w>can</w>\n<w join="left">not</w>\n<w join="right">go</w>\n<pc>.</pc>',
        "<w>can</w><w>not</w> <w>go</w><pc>.</pc>",
        "<w>can</w><w>not</w><c> </c><w>go</w><pc>.</pc>",
        "<w>can</w><w>not </w><w>go</w><c>.</c>",
        "can<w>not</w> go.",
    ],
)
def test_spacing_that_the_file_gives_is_kept(markup):
    assert story(f"<p>{markup}</p>") == ["cannot go."]


def test_stanzas_items_and_rows_are_blocks():
    body = (
        "<lg><lg><l>a</l><l>b</l></lg><lg><l>c</l></lg></lg><l>d</l>\n\n<l>e</l>"
        "<p>f<list><head>g</head><item>h</item></list>i</p>"
        "<table><row><cell>j</cell><cell>k</cell></row></table>"
    )
    assert story(body) == ["a b", "c", "d e", "f", "g", "h", "i", "j k"]
    assert not any(block.heading_level for block in read(body))


def test_notes_and_figures_follow_the_paragraph_that_they_interrupt():
    blocks = read(
        '<div type="chapter"><p>The ferry<note><p>A barge.</p></note> was'
        "<figure><head>The river</head></figure> late.</p></div>"
    )
    assert [(block.text, block.matter, len(block.opens)) for block in blocks] == [
        ("The ferry was late.", None, 1),
        ("A barge.", "note", 0),
        ("The river", "illustration", 0),
    ]


def test_divisions_open_on_their_first_block():
    blocks = read(
        '<div1 type="Volume" n="I"><head>Volume I</head><div2 type="chapter"/>'
        '<div2 type="chapter" n="1"><div3 type="part"><head>One</head><p>a</p></div3></div2>'
        '<div2 type="chapter">Chapter 2 <p>b</p></div2></div1>'
    )
    assert [(block.text, block.heading_level, block.opens) for block in blocks] == [
        ("Volume I", 1, (Division("group", 1, "I"),)),
        ("One", 3, (Division("chapter", 2, "1"), Division("section", 3))),
        ("a", None, ()),
        ("Chapter 2", 2, (Division("chapter", 2),)),
        ("b", None, ()),
    ]


def test_front_and_back_are_matter_but_for_prologue_and_epilogue():
    blocks = read(
        '<div type="chapter"><epigraph><p>a</p></epigraph><p>b</p><trailer>END</trailer></div>'
        '<div type="notes"><p>c</p></div>',
        front='<titlePage><titlePart>d</titlePart></titlePage><div type="title_page">e</div>'
        '<div type="liminal"><p>To my aunt</p></div><div><head>Author’s Preface</head></div>'
        '<div type="prologue"><head>BEFORE</head></div>',
        back='<div type="epilogue"><p>f</p></div><div><p>g</p></div>',
    )
    assert [block.matter for block in blocks] == [
        *("title page", "title page", "dedication", "preface", None),
        *("epigraph", None, "other", "note", None, "other"),
    ]
    assert blocks[4].opens == blocks[9].opens == (Division("chapter", 1),)


def test_each_text_of_a_group_is_a_division():
    texts = "<text><body><p>a</p></body></text><text><body><div><p>b</p></div></body></text>"
    [document] = read_tei(f"<TEI><text><group>{texts}</group></text></TEI>".encode())
    assert [block.opens[0].kind for block in document.blocks] == ["chapter", "group"]


def test_a_quoted_letter_opens_no_division():
    blocks = read(
        '<div type="chapter"><p>She read:<floatingText><body><div type="letter"><head>Bray</head>'
        "<opener><salute>My dear Miss Vane,</salute></opener><p>Come.</p><closer>"
        "<salute>Adieu,</salute><signed>Your loving aunt, ADA ROE.</signed></closer>"
        "</div></body></floatingText>and wept.</p></div>"
    )
    letter = MarkedLetter(1, "Ada Roe", "Miss Vane")
    assert [block.letter for block in blocks] == [None, *[letter] * 5, None]
    assert not any(block.opens or block.heading_level for block in blocks[1:])


@pytest.mark.parametrize(
    ("salute", "signed", "people"),
    [
        ("Dear Sir,", "Your humble Servant", (None, None)),
        ("DEAREST TOM,—", "Yours truly Mrs. J. Roe", ("Mrs. J. Roe", "Tom")),
        ("Dear Mother,", 'Your <persName ref="#ada_roe">A.</persName>', ("Ada Roe", None)),
    ],
)
def test_letters_of_the_body_are_chapters(salute, signed, people):
    letter = f'<div type="letter"><salute>{salute}</salute><p>a</p><signed>{signed}</signed></div>'
    blocks = read(letter * 2)
    assert blocks[0].opens == blocks[3].opens == (Division("chapter", 1),)
    assert {block.letter for block in blocks} == {MarkedLetter(no, *people) for no in (1, 2)}


WORD = st.text("abcé&", min_size=1, max_size=5)
WRAPPERS = ["{}", "<hi>{}</hi>", "<said>{}</said>", "<q>{}</q>", "<pb/>{}", "{}<note>n</note>"]


@settings(derandomize=True, deadline=None)
@given(
    st.lists(st.lists(st.tuples(WORD, st.sampled_from(WRAPPERS)), min_size=1), min_size=1),
    st.sampled_from([" ", "\n", "\r\n\r\n\t", " <lb/>", "<lb/>"]),
    st.sampled_from(["", ' xmlns="http://www.tei-c.org/ns/1.0"']),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_layout_and_markup_neither_lose_nor_double_a_word(paragraphs, space, namespace, encoding):
    body = "".join(
        f"<p>{space.join(wrapper.format(escape(word)) for word, wrapper in paragraph)}</p>"
        for paragraph in paragraphs
    )
    [document] = read_tei(f"<div{namespace}>{body}</div>".encode(encoding))
    assert [block.text for block in document.blocks if not block.matter] == [
        " ".join(word for word, _ in paragraph) for paragraph in paragraphs
    ]

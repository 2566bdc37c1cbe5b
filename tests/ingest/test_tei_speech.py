import pytest

from ingest.document import Person
from ingest.formats.tei import read_tei

CAST = """<listPerson>
  <person xml:id="a" sex="F"><persName><forename>Ada</forename><surname>Roe</surname></persName>
    <persName type="married">Mrs. Vane</persName></person>
  <person xml:id="t"><persName>Vane, Tom</persName><sex value="1"/></person>
</listPerson>"""


def read(body, cast=CAST):
    source = f"<TEI><teiHeader>{cast}</teiHeader><text><body>{body}</body></text></TEI>"
    return read_tei(source.encode())[0]


def speech(body):
    blocks = read(body).blocks
    return [(block.text[s.start : s.end], s.speaker) for block in blocks for s in block.speech]


def spoken(body):
    return [text for text, _ in speech(body)]


def test_the_cast_list_names_speakers_and_addressees():
    document = read('<p><said who="#a" toWhom="#t #old_nan">Come.</said></p>')
    [said] = document.blocks[0].speech
    assert (said.speaker, said.addressees) == ("Ada Roe", ("Tom Vane", "Old Nan"))
    assert document.people == (
        Person("Ada Roe", ("Mrs. Vane",), "female"),
        Person("Tom Vane", (), "male"),
    )


def test_namesakes_stay_apart():
    people = "".join(f'<person xml:id="{one}"><persName>Tom</persName></person>' for one in "ab")
    assert [person.name for person in read("<p>a</p>", people).people] == ["Tom", "Tom (b)"]


@pytest.mark.parametrize(
    ("who", "name"),
    [
        ("a", "Ada Roe"),
        ("cast.xml#t", "Tom Vane"),
        ("#t #a", "Tom Vane"),
        ("#mr_brooke", "Mr Brooke"),
        ("#MrsCole", "Mrs Cole"),
        ("MacCann", "MacCann"),
        ("the old dean", "the old dean"),
        *((unknown, None) for unknown in ("???", "", "#", "#unknown", "Unknown speaker")),
    ],
)
def test_who_is_made_readable(who, name):
    assert speech(f'<p><said who="{who}">Come.</said></p>') == [("Come.", name)]


@pytest.mark.parametrize("marks", ["“”", '""', "‘’", "''", "«»", "»«", "„“"])
def test_marks_and_tags_inside_said_are_not_speech(marks):
    said = "{0}It’s the boys’ boat,{1} said Ada, {0}and late.{1}".format(*marks)
    assert spoken(f"<p><said>{said}</said></p>") == ["It’s the boys’ boat,", "and late."]


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ("“<said>Come,</said>” she said.", ["Come,"]),
        ("<said>I never said “no” to him.</said>", ["I never said “no” to him."]),
        ("<said>'Tis late.</said>", ["'Tis late."]),
        ("<said>“Come,” said Ada, and left.</said>", ["Come,"]),
        ("<said>“Come,” said Ada, it is late.”</said>", ["Come,", "it is late."]),
        ("<said>―Come! she cried loudly. It is late.</said>", ["Come!", "It is late."]),
        ("<said>—Come, said Mr. Roe.</said>", ["Come,"]),
        ("<said>—Come, said Capt. Roe. Now.</said>", ["Come,", "Now."]),
        ("<said>“Come,” said Col. Roe, it is late.”</said>", ["Come,", "it is late."]),
        ("<said>—Well, he said nothing.</said>", ["Well, he said nothing."]),
        ("<said><q>Come.</q></said>", ["Come."]),
        ("<said>You said <said>wait</said> then.</said>", ["You said wait then.", "wait"]),
        ('<said direct="false">She would come.</said>', []),
        ('<said aloud="false">How late he is.</said>', []),
        ('<said who="#narrator">It rained. <said>Come.</said></said>', ["Come."]),
        ('<said who="#narrator">“Come,” I said.</said>', ["Come,"]),
        ("<q>Come,</q> she said, <q>now.</q>", ["Come,", "now."]),
        ("<q>Come</q> said Ada.", ["Come"]),
        ("Then she said <q>come here</q>.", ["come here"]),
        ("They boarded the <q>Sea Queen</q> at noon.", []),
        ("<q>Progress</q> was his word.", []),
        ('<q type="written">Keep out.</q> <soCalled>Art</soCalled> <quote>To be.</quote>', []),
        ("a<note><said>Come.</said></note>", []),
    ],
)
def test_what_counts_as_spoken(markup, expected):
    assert spoken(f"<p>{markup}</p>") == expected


def test_speech_runs_over_paragraphs_marked_or_not():
    loose = '<said who="#a">“One,” said Ada, two.\n\n“Three.”</said> <said who="#t">“Four.”</said>'
    assert speech(loose) == [
        *((text, "Ada Roe") for text in ("One,", "two.", "Three.")),
        ("Four.", "Tom Vane"),
    ]
    assert len(read(loose).blocks) == 3
    assert spoken('<said who="#a"><p>One.</p><p>Two.</p></said><p>End.</p>') == ["One.", "Two."]


def test_a_continued_speech_keeps_its_speaker():
    body = '<p><said xml:id="s" who="#a">One,</said> she said, <said prev="#s">two.</said></p>'
    assert speech(body) == [("One,", "Ada Roe"), ("two.", "Ada Roe")]


def test_each_line_of_dash_dialogue_is_a_paragraph():
    blocks = read("<p>He asked: <lb/><said>―Who?</said> <lb/><said>―I.</said></p>").blocks
    assert [block.text for block in blocks] == ["He asked:", "―Who?", "―I."]


def test_labels_are_not_text_and_directions_are_not_speech():
    body = (
        '<stage>(Night.)</stage><sp who="nf"><speaker>NAN FOX:</speaker>'
        "<p>Go.<stage>(points)</stage> Now.</p></sp>"
        '<sp who="#hamish"><speaker>Ham.</speaker><l>I go,</l><l>I go.</l></sp>'
        "<sp><speaker>A Voice</speaker><p>Stay.</p></sp>"
    )
    texts = [block.text for block in read(body).blocks]
    assert texts == ["(Night.)", "Go. (points) Now.", "I go, I go.", "Stay."]
    assert speech(body) == [
        ("Go.", "Nan Fox"),
        ("Now.", "Nan Fox"),
        ("I go, I go.", "Hamish"),
        ("Stay.", "A Voice"),
    ]

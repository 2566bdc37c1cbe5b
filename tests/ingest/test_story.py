import polars as pl
import pytest


def said(tables):
    return tables["utterances"].select("text", "speaker_id").rows()


def alias_groups(tables):
    groups = tables["entity_aliases"].group_by("entity_id").agg("alias")["alias"].to_list()
    return [set(group) for group in groups]


def test_an_interrupted_turn_is_one_utterance_and_two_quotations(read):
    tables = read('"No," said Emma, "not now."')
    assert said(tables) == [("No, not now.", "emma")]
    assert tables["quotations"]["text"].to_list() == ["No,", "not now."]
    spoken = tables["tokens"].filter(utterance_no=1)["text"].to_list()
    assert spoken == ["No", ",", "not", "now", "."]
    assert tables["utterances"].select("speaker_method", "tag_verb").row(0) == ("tag", "say")


@pytest.mark.parametrize(
    "line",
    [
        '"Cast off," grumbled Edwin to Martha.',
        '"Cast off," Edwin told Martha.',
        'Edwin looked at Martha and said, "Cast off."',
        '"Cast off," was Edwin\'s reply.',
        'Edwin turned to Martha and said:--\n\n"Cast off."',
    ],
)
def test_a_tag_names_its_speaker(read, line):
    assert [who for _, who in said(read(f"Martha and Edwin kept the ferry.\n\n{line}"))] == [
        "edwin"
    ]


def test_two_speakers_in_one_paragraph(read):
    tables = read('"Cast off," said Edwin. "Not yet," said Martha.')
    assert said(tables) == [("Cast off,", "edwin"), ("Not yet,", "martha")]


def test_an_unknown_speaker_is_null(read):
    tables = read('The square was dark.\n\n"Put out that light!"\n\nIt rained.')
    assert said(tables) == [("Put out that light!", None)]


def test_dialogue_in_a_long_narration_has_its_own_speakers(read):
    tables = read(
        "“We sailed in March,” said Silas. “It was cold.\n\n"
        "“‘Take the helm,’ said Edwin.\n\n“So we came home.”"
    )
    rows = tables["utterances"].select("speaker_id", "parent_no", "word_count").rows()
    assert rows == [("silas", None, 7), ("silas", None, 2), ("edwin", 2, 3), ("silas", None, 4)]


def test_markup_names_the_speaker_and_outranks_the_tag(read):
    tables = read(
        '<TEI><text><body><p><said who="Martha" toWhom="Edwin">Go.</said> said Edwin.</p>'
        "</body></text></TEI>",
        name="story.xml",
    )
    row = tables["utterances"].select("speaker_id", "addressee_id", "speaker_method").row(0)
    assert row == ("martha", "edwin", "markup")


def test_one_family_is_kept_apart_and_each_member_is_gathered(read):
    tables = read(
        "Mr. and Mrs. Thorne lived at Polwithen with their daughter, Miss Martha Thorne. "
        "Mr. Thorne kept the ferry, and Mrs. Thorne kept the books. Martha kept her temper.\n\n"
        '"Good day, Miss Thorne," said Dr. Lisle.\n\n"Good day," said Martha.'
    )
    assert {"Martha", "Miss Thorne", "Miss Martha Thorne"} in alias_groups(tables)
    assert {"Mr. Thorne"} in alias_groups(tables)
    assert {"Mrs. Thorne"} in alias_groups(tables)
    kinds = dict(tables["entities"].select("name", "kind").rows())
    assert (kinds["Polwithen"], kinds["Dr. Lisle"]) == ("place", "character")


@pytest.mark.parametrize("bin_count", [1, 3, 20, 1000])
def test_bins_share_the_words_equally(read, bin_count):
    tables = read("Martha's boats sailed, and the tide rose. " * 9, bins_per_work=bin_count)
    sizes = tables["bins"]["word_count"]
    assert (len(sizes), sizes.sum()) == (min(bin_count, 63), 63)
    assert sizes.max() - sizes.min() <= 1
    totals = tables["word_counts"].group_by("word").agg(pl.sum("word_count", "name_count"))
    assert totals["word_count"].sum() == tables["readings"]["word_count"].item() == 63
    assert {("boat", 9, 0), ("martha", 9, 9)} <= set(totals.rows())


def test_markup_keeps_its_main_names_and_its_nameless_speakers(read):
    tables = read(
        "<TEI><teiHeader><listPerson><person xml:id='a'><persName>Ada Quill</persName>"
        "<persName>Ada</persName></person><person xml:id='d'><persName>the doctor</persName>"
        "</person></listPerson></teiHeader><text><body><p>Ada came in. Ada sat down.</p>"
        "<p><said who='#a'>Well?</said></p><p><said who='#d'>Rest,</said> said the doctor.</p>"
        "</body></text></TEI>",
        name="story.xml",
    )
    speakers = tables["utterances"].select("speaker_id", "speaker_method").rows()
    assert speakers == [("ada-quill", "markup"), ("the-doctor", "markup")]


def test_chinese_is_read_without_its_own_word_cutter(read):
    assert read("天下大势，分久必合，合久必分。" * 20)["readings"]["language"].item() == "zh"

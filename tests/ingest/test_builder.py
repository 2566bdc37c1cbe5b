from hypothesis import given, settings
from hypothesis import strategies as st

from ingest.formats.builder import GLUE, BlockBuilder
from ingest.formats.typography import one_line

TEXT = st.text("ab, \n\t\xa0", max_size=6)


@settings(derandomize=True)
@given(st.lists(st.tuples(TEXT, TEXT), max_size=6))
def test_spans_keep_their_words_through_collapsing(pairs):
    builder = BlockBuilder()
    for outside, inside in pairs:
        builder.add(outside)
        builder.open(one_line(inside))
        builder.add(inside)
        builder.close()
    text, spans = builder.take()
    assert text == one_line("".join(map("".join, pairs)))
    assert [text[start:end] for start, end, _ in spans] == [value for *_, value in spans]
    assert len(spans) == sum(bool(inside.strip()) for _, inside in pairs)


def test_an_open_span_goes_on_in_the_next_block():
    builder = BlockBuilder()
    builder.add("So ")
    builder.open("Ada")
    builder.add("first")
    assert builder.take() == ("So first", [(3, 8, "Ada")])
    builder.add(" second ")
    builder.close()
    builder.add("end")
    assert builder.take() == ("second end", [(0, 6, "Ada")])


def test_glue_and_accents_reach_across_the_edge_of_a_span():
    builder = BlockBuilder()
    builder.open("Ada")
    builder.add("cafe")
    builder.close()
    builder.add(f"\u0301 {GLUE} , to\xad\nday")
    assert builder.take() == ("café, today", [(0, 4, "Ada")])

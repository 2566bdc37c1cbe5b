import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from novelhouse.report.network import lay_out
from novelhouse.report.site import page_path
from novelhouse.report.snippets import (
    MOST_CHARACTERS,
    MOST_SHARE,
    MOST_SNIPPETS,
    Allowance,
    clip,
    split_at_focus,
)

quick = settings(derandomize=True, max_examples=100, deadline=None)
prose = st.text("ab é,(\\", max_size=400)


@quick
@given(st.text(), st.text())
def test_any_id_gets_a_safe_file_name_of_its_own(one, other):
    assert re.fullmatch(r"works/[a-z0-9_-]{1,100}\.html", page_path("works", one))
    assert (page_path("works", one) == page_path("works", other)) == (one == other)


@pytest.mark.parametrize("identifier", ["con", "com1", "Emma", "../emma", "émma", "a" * 300])
def test_only_plain_ids_are_file_names_as_they_stand(identifier):
    assert page_path("works", "mansfield-park") == "works/mansfield-park.html"
    assert re.fullmatch(r"works/[a-z0-9-]{,80}_\w{12}\.html", page_path("works", identifier))


@quick
@given(prose, st.none() | prose)
def test_a_snippet_is_a_short_piece_of_its_text(text, focus):
    snippet = clip(text, focus, 40)
    assert len(snippet) <= 40
    assert snippet.strip("…") in text
    assert "".join(split_at_focus(text, focus)) == text


def test_a_snippet_is_cut_between_words_around_its_focus():
    text = "It rained all day. " * 9 + "She loved him. " + "The wind blew. " * 9
    assert clip(text, "not love, rain", 42) == "…all day. She loved him. The wind…"
    assert split_at_focus("A glove for Loving Sam", "love") == ["A glove for ", "Loving", " Sam"]


@quick
@given(st.integers(0, 10**6), st.lists(st.integers(1, 500), min_size=60, max_size=80))
def test_no_work_is_quoted_past_its_limits(work_length, lengths):
    allowance = Allowance({"one": work_length, "other": 10**6})
    given_out = [s for length in lengths if (s := allowance.take("one", "a" * length, None))]
    assert len(given_out) <= MOST_SNIPPETS
    assert all(len(snippet) <= MOST_CHARACTERS for snippet in given_out)
    assert sum(map(len, given_out)) <= MOST_SHARE * work_length
    assert allowance.take("other", "Still free.", None) == "Still free."


def test_ties_end_at_their_characters_and_no_two_characters_share_a_line():
    pairs = [
        {"entity_id": a, "other_entity_id": b, "name": a, "other_name": b, "turns": turns}
        for a, b, turns in [("a", "b", 9), ("a", "c", 2), ("d", "e", 1)]
    ]
    rows = lay_out(pairs)
    people = {row["name"]: row for row in rows[3:]}
    assert rows == lay_out(pairs)
    assert sorted(row["y"] for row in people.values()) == [0, 0.25, 0.5, 0.75, 1]
    assert people["a"]["turns"] == 11
    for tie in rows[:3]:
        one, other = people[tie["name"]], people[tie["other_name"]]
        assert (tie["x"], tie["y"]) == (one["x"], one["y"])
        assert (tie["x2"], tie["y2"]) == (other["x"], other["y"])

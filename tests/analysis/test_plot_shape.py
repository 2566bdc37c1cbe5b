import numpy as np
import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from polars.testing import assert_frame_equal

from analysis.embeddings import load_encoder
from analysis.plot_shape import PLOT_COLUMNS, plot_shapes
from analysis.plot_shape.vectors import embed_paragraphs

SIZE = 16


def paragraphs(plots, length=40, seed=0):
    """A plot names, for each fifth, the dimension that its paragraphs lean towards."""
    random, frames = np.random.default_rng(seed), []
    for number, plot in enumerate(plots):
        count = length[number] if isinstance(length, list) else length
        vectors = random.normal(0, 15, (count, SIZE))
        if plot:
            vectors[np.arange(count), np.array(plot)[np.arange(count) * 5 // count]] += 40
        frames.append(
            pl.DataFrame(
                {"vector": vectors.astype(np.int8), "word_count": random.integers(50, 90, count)}
            )
            .with_row_index("paragraph_no", offset=1)
            .with_columns(work_id=pl.lit(f"w{number:02}"), encoder_version=pl.lit("1"))
        )
    return pl.concat(frames)


USUAL, TURNED, OTHER = [0, 0, 1, 2, 2], [1, 1, 2, 0, 0], [0, 5, 6, 7, 2]


@pytest.fixture(scope="module")
def planted():
    return plot_shapes(paragraphs([USUAL] * 11 + [TURNED]))


def test_a_shared_shape_is_classified_and_the_exception_stands_out(planted):
    fit = planted.filter(result="fit").row(0, named=True)
    assert fit["accuracy"] >= 22 / 24 > fit["chance_accuracy"]
    assert fit["p_value"] < 0.01
    oddest = planted.filter(result="transitions").sort("anomaly_score").row(-1, named=True)
    assert (oddest["work_id"], oddest["transition"]) == ("w11", "beginning-to-middle")
    assert oddest["predicted_transition"] == "middle-to-end"


def test_the_paragraphs_responsible_are_in_the_segments_compared(planted):
    pulls = planted.filter(
        result="paragraphs", work_id="w11", transition="beginning-to-middle", pull="anomalous"
    )
    assert pulls.height == 3
    assert all(number <= 8 or 17 <= number <= 24 for number in pulls["paragraph_no"])


def test_isomap_parts_the_two_kinds_of_difference(planted):
    usual = planted.filter(pl.col("work_id") != "w11", result="transitions")
    (one, other) = (
        usual.group_by("transition").agg(low=pl.min("x"), high=pl.max("x")).sort("low").rows()
    )
    assert one[2] < other[1]


def test_arcs_progress_and_like_plots_find_each_other():
    rows = plot_shapes(paragraphs([USUAL, OTHER] * 4), neighbour_count=3)
    arc = rows.filter(result="arcs", work_id="w00")
    assert arc["progress"][0] < 0 < arc["progress"][-1]
    assert (arc["first_paragraph_no"][1:] == arc["last_paragraph_no"][:-1] + 1).all()
    pairs = rows.filter(result="neighbours").select("work_id", "other_work_id").rows()
    assert len(pairs) == 24
    assert all(int(one[1:]) % 2 == int(other[1:]) % 2 for one, other in pairs)


def test_without_a_shape_the_test_rejects_no_more_than_it_should():
    fits = [plot_shapes(paragraphs([None] * 8, 5, seed)).filter(result="fit") for seed in range(60)]
    assert (pl.concat(fits)["p_value"] <= 0.05).mean() <= 0.1


@settings(derandomize=True, deadline=None, max_examples=25)
@given(lengths=st.lists(st.integers(1, 25), min_size=1, max_size=5), segments=st.integers(3, 6))
def test_few_or_short_works_give_rows_or_reasons_and_repeat(lengths, segments):
    given_rows = paragraphs([None] * len(lengths), lengths)
    rows = plot_shapes(given_rows, segment_count=segments)
    assert rows.schema == PLOT_COLUMNS
    assert set(rows.filter(pl.col("result").is_in(["arcs", "skipped"]))["work_id"]) >= set(
        given_rows["work_id"]
    )
    assert not rows.filter(result="segments")["x"].has_nulls()
    assert not rows.filter(result="transitions")["anomaly_score"].has_nulls()
    assert_frame_equal(
        rows, plot_shapes(given_rows.reverse(), segment_count=segments), check_exact=True
    )


def test_vectors_of_two_encoders_are_never_mixed():
    mixed = paragraphs([None] * 2).with_columns(encoder_version="work_id")
    with pytest.raises(ValueError, match="full-refresh"):
        plot_shapes(mixed)


def test_stored_vectors_keep_their_direction_and_skip_what_has_none():
    texts = pl.DataFrame(
        {
            "work_id": "w",
            "paragraph_no": [1, 2],
            "word_count": 3,
            "text": ["The ship sank.", "* * *"],
        }
    )
    rows = embed_paragraphs(texts, load_encoder())
    (stored,) = rows["vector"].to_numpy().astype(float)
    assert stored @ load_encoder().encode(texts["text"])[0] / np.linalg.norm(stored) > 0.999
    assert plot_shapes(rows.clear()).is_empty()

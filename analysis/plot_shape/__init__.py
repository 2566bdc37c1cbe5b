"""The shape of a plot, as the way in which its paragraphs' meaning moves."""

from collections.abc import Iterable

import numpy as np
import polars as pl

from analysis.plot_shape.arcs import stretch_rows, trace_arcs
from analysis.plot_shape.maps import isomap
from analysis.plot_shape.transitions import LEAST_WORKS, classify_transitions
from analysis.plot_shape.vectors import Story
from analysis.repeatable import one_blas_thread
from analysis.results import Results, columns, stacked
from analysis.settings import check_whole_number

PLOT_COLUMNS = columns(
    "result work_id reason transition predicted_transition pull other_work_id",
    whole="""segment_no step_no dimension_no first_paragraph_no last_paragraph_no paragraph_no
    word_count rank_no work_count""",
    real="""position x y value anomaly_score contribution accuracy chance_accuracy p_value progress
    pace similarity""",
)
# A few words give a mean far from every other, which would take over the maps.
_LEAST_WORDS = 250


def _segment_results(stories: list[Story], segments: np.ndarray) -> Results:
    flat = segments.reshape(-1, segments.shape[2])
    rows, (x, y) = stretch_rows(stories, segments.shape[1], "segment_no"), isomap(flat).T
    places = np.indices(flat.shape).reshape(2, -1)
    vectors = rows.select("work_id", "segment_no")[places[0]]
    return {
        "segments": rows.with_columns(x=x, y=y),
        "vectors": vectors.with_columns(dimension_no=places[1] + 1, value=flat.ravel()),
    }


def _stories(paragraphs: pl.DataFrame) -> Iterable[Story]:
    if paragraphs["encoder_version"].n_unique() > 1:
        raise ValueError(
            "The paragraph encoder has changed since some works were embedded. "
            "Run `novelhouse dbt run --full-refresh`."
        )
    works = paragraphs.drop("encoder_version").partition_by("work_id", as_dict=True)
    return (Story.of(works[key]) for key in sorted(works))


def plot_shapes(
    paragraphs: pl.DataFrame,
    *,
    segment_count: int = 5,
    step_count: int = 20,
    neighbour_count: int = 5,
) -> pl.DataFrame:
    """Every result, stacked, from the rows of `embed_paragraphs`; or reasons for too little."""
    check_whole_number("segment_count", segment_count, least=3)
    check_whole_number("step_count", step_count, least=2)
    check_whole_number("neighbour_count", neighbour_count, least=1)
    everything, results, reasons = [], Results(), []
    for story in _stories(paragraphs):
        if story.word_counts.sum() >= _LEAST_WORDS:
            everything.append(story)
        else:
            reasons.append((story.work_id, f"It has under {_LEAST_WORDS} words"))
    means: dict[int, dict[str, np.ndarray]] = {segment_count: {}, step_count: {}}
    with one_blas_thread():
        for story in everything:
            vectors = story.vectors()
            for count in (count for count in means if len(story) >= count):
                means[count][story.work_id] = story.shares(count) @ vectors
            if len(story) < segment_count:
                reasons.append((story.work_id, f"It has under {segment_count} paragraphs"))
            elif len(story) < step_count:
                reasons.append(
                    (story.work_id, f"It has under {step_count} paragraphs, so no finer arc")
                )

        if stories := [story for story in everything if len(story) >= segment_count]:
            segments = np.stack(list(means[segment_count].values()))
            results |= _segment_results(stories, segments)
            if len(stories) >= LEAST_WORKS:
                results |= classify_transitions(stories, segments)
            else:
                reasons.append(("corpus", f"Classifying transitions takes {LEAST_WORKS} works"))
        if stories := [story for story in everything if len(story) >= step_count]:
            results |= trace_arcs(
                stories, np.stack(list(means[step_count].values())), neighbour_count
            )
    results["skipped"] = pl.DataFrame(reasons, ["work_id", "reason"], orient="row")
    return stacked(results, PLOT_COLUMNS)

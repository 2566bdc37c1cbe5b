"""Each work's path in finer steps, and the works whose paths are most alike."""

from collections.abc import Sequence

import numpy as np
import polars as pl
from scipy.ndimage import gaussian_filter1d

from analysis.grouping import principal_components
from analysis.neighbours import Vectors, nearest_neighbours, unit_rows
from analysis.plot_shape.vectors import Story
from analysis.results import Results

_SMOOTHING = 0.06  # of the work
_DIMENSIONS = 20


def _bounds(story: Story, count: int) -> pl.DataFrame:
    is_in = story.shares(count) > 0
    return pl.DataFrame(
        {
            "work_id": story.work_id,
            "first_paragraph_no": story.paragraph_nos[is_in.argmax(1)],
            "last_paragraph_no": story.paragraph_nos[::-1][is_in[:, ::-1].argmax(1)],
            "position": (np.arange(count) + 0.5) / count,
            "word_count": is_in @ story.word_counts,
        }
    )


def stretch_rows(stories: Sequence[Story], count: int, number: str) -> pl.DataFrame:
    return pl.concat(_bounds(story, count).with_row_index(number, offset=1) for story in stories)


def trace_arcs(stories: Sequence[Story], steps: Vectors, neighbour_count: int) -> Results:
    """`steps` is works by steps by dimensions. Each path is taken from its own work's mean."""
    work_count, step_count, _ = steps.shape
    paths = steps - steps.mean(1, keepdims=True)
    drifts = np.tensordot(paths, np.linspace(-1, 1, step_count), (1, 0))
    # A single work can only be measured against its own drift.
    axes = unit_rows(drifts.sum(0) - drifts if work_count > 1 else drifts)
    progress = np.einsum("wsd,wd->ws", paths, axes)
    pace = np.linalg.norm(np.diff(paths, axis=1, prepend=np.nan), axis=2)
    smooth = gaussian_filter1d(paths, _SMOOTHING * step_count, axis=1)
    points = principal_components(smooth.reshape(work_count * step_count, -1), _DIMENSIONS)
    courses = points.reshape(work_count, step_count, -1)
    courses = (courses - courses.mean(0) * (work_count > 2)).reshape(work_count, -1)
    pairs = nearest_neighbours(courses, count=neighbour_count)
    ids = pl.Series([story.work_id for story in stories])
    return {
        "arcs": stretch_rows(stories, step_count, "step_no").with_columns(
            progress=progress.ravel() / max(progress.std(), 1e-9),
            pace=pace.ravel(),
            x=points[:, 0],
            y=points[:, 1],
        ),
        "neighbours": pairs.select(
            "similarity",
            "rank_no",
            work_id=ids.gather(pairs["row"]),
            other_work_id=ids.gather(pairs["other_row"]),
        ),
    }

"""Tells beginning-to-middle from middle-to-end, each by the other works alone."""

from collections.abc import Sequence

import numpy as np
import polars as pl

from analysis.neighbours import Vectors, unit_rows
from analysis.plot_shape.maps import isomap
from analysis.plot_shape.vectors import Story
from analysis.results import Results

TRANSITIONS = pl.Series(["beginning-to-middle", "middle-to-end"])
LEAST_WORKS = 3
_SHUFFLES = 999
_PARAGRAPHS_EACH_WAY = 3
_SIDES = np.array([1, -1])


def differences(segments: Vectors) -> Vectors:
    """Along the last axis but one. Of an even number of segments, two make the middle."""
    count = segments.shape[-2]
    first, last = segments[..., 0, :], segments[..., -1, :]
    middle = segments[..., (count - 1) // 2 : count // 2 + 1, :].mean(-2)
    return np.stack([middle - first, last - middle], axis=-2)


def _from_midpoint(moves: Vectors) -> Vectors:
    """Each move, less the midpoint between the other works' two centroids."""
    middles = moves.mean(1)
    return moves - ((middles.sum(0) - middles) / (len(moves) - 1))[:, None]


def _accuracy_by_chance(moves: Vectors) -> Vectors:
    """With the two labels swapped at random within each work."""
    gaps, centred = moves[:, 0] - moves[:, 1], _from_midpoint(moves)
    signs = np.random.default_rng(0).choice([-1.0, 1.0], (_SHUFFLES, len(moves)))
    along = np.tensordot(signs @ gaps, centred, (1, 2))
    along -= signs[:, :, None] * np.einsum("wd,wtd->wt", gaps, centred)
    return (along * signs[:, :, None] * _SIDES > 0).mean((1, 2))


def _responsible(story: Story, axis: Vectors, segment_count: int, scale: float) -> pl.DataFrame:
    """What each paragraph adds to the anomaly score, beyond an ordinary one of its work."""
    along = story.vectors() @ axis
    pushes = (
        -_SIDES[:, None] * differences(story.shares(segment_count)) * (along - along.mean()) / scale
    )
    order = np.argsort(-pushes, axis=1, kind="stable")
    count = min(_PARAGRAPHS_EACH_WAY, len(story))
    chosen = np.hstack([order[:, :count], order[:, ::-1][:, :count]])
    signs = np.tile(_SIDES.repeat(count), 2)
    added = np.take_along_axis(pushes, chosen, axis=1).ravel()
    return pl.DataFrame(
        {
            "work_id": story.work_id,
            "transition": TRANSITIONS.gather(np.repeat([0, 1], 2 * count)),
            "pull": np.where(signs > 0, "anomalous", "typical"),
            "rank_no": np.tile(np.arange(1, count + 1), 4),
            "paragraph_no": story.paragraph_nos[chosen.ravel()],
            "contribution": added,
        }
    ).filter(added * signs > 0)


def classify_transitions(stories: Sequence[Story], segments: Vectors) -> Results:
    """By the nearer centroid. `segments` is works by segments by dimensions."""
    moves = differences(segments.astype(np.float64))
    gaps = moves[:, 0] - moves[:, 1]
    axes = unit_rows(gaps.sum(0) - gaps)
    margins = np.einsum("wtd,wd->wt", _from_midpoint(moves), axes) * _SIDES
    scale, is_right = max(float(margins.std()), 1e-9), (margins > 0).ravel()
    kinds, by_chance = np.tile([0, 1], len(moves)), _accuracy_by_chance(moves)
    x, y = isomap(moves.reshape(len(kinds), -1)).T
    return {
        "transitions": pl.DataFrame(
            {
                "work_id": np.repeat([story.work_id for story in stories], 2),
                "transition": TRANSITIONS.gather(kinds),
                "predicted_transition": TRANSITIONS.gather(np.where(is_right, kinds, 1 - kinds)),
                "anomaly_score": -margins.ravel() / scale,
                "x": x,
                "y": y,
            }
        ),
        "paragraphs": pl.concat(
            _responsible(story, axis, segments.shape[1], scale)
            for story, axis in zip(stories, axes, strict=True)
        ),
        "fit": pl.DataFrame(
            {
                "work_count": [len(moves)],
                "accuracy": is_right.mean(),
                "chance_accuracy": np.quantile(by_chance, 0.95),
                "p_value": (1 + (by_chance >= is_right.mean()).sum()) / (1 + _SHUFFLES),
            }
        ),
    }

"""k-means with a chosen number of clusters, and how well each cluster holds up."""

import warnings
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from sklearn.cluster import KMeans
from sklearn.exceptions import ConvergenceWarning
from sklearn.metrics import silhouette_score
from threadpoolctl import threadpool_limits

from analysis.grouping import Labels, largest_first, stability
from analysis.neighbours import Vectors

_STARTS, _RESAMPLES, _RESAMPLED_SHARE = 4, 10, 0.8
_SILHOUETTE_POINTS = 1500
# Among more points than this, one start is within 4% of the silhouette of several.
_MOST_POINTS_TO_RESTART = 5000


@dataclass(frozen=True)
class Clusters:
    labels: Labels  # from 0, largest first
    silhouette: float
    stability: NDArray[np.float64]  # by cluster, from 0 to 1


def _labels(points: Vectors, count: int, seed: int, starts: int) -> Labels:
    starts = starts if len(points) <= _MOST_POINTS_TO_RESTART else 1
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        return largest_first(
            KMeans(min(count, len(points)), n_init=starts, random_state=seed).fit_predict(points)
        )


def _silhouette(points: Vectors, labels: Labels) -> float:
    rows = np.random.default_rng(0).permutation(len(points))[:_SILHOUETTE_POINTS]
    is_defined = 1 < len(set(labels[rows])) < len(rows)
    return float(silhouette_score(points[rows], labels[rows])) if is_defined else 0.0


def best_clustering(points: Vectors, counts: range) -> tuple[Labels, float]:
    """The labels for the count with the highest mean silhouette, and that silhouette."""
    tries = [_labels(points, count, 0, _STARTS) for count in counts]
    scores = [_silhouette(points, labels) for labels in tries]
    return tries[int(np.argmax(scores))], max(scores)


def find_clusters(points: Vectors, counts: range, units: Labels | None = None) -> Clusters:
    """The count with the highest mean silhouette wins.

    Stability is the mean overlap with clusters found again among four fifths of the `units`,
    such as authors, whose points go together. By default each point is a unit.
    """
    units = np.arange(len(points)) if units is None else units
    random = np.random.default_rng(0)
    with threadpool_limits(limits=1):  # threads change the order of additions
        labels, silhouette = best_clustering(points, counts)
        overlaps = []
        for seed in range(_RESAMPLES):
            kept = random.permutation(np.unique(units))
            rows = np.flatnonzero(
                np.isin(units, kept[: int(np.ceil(_RESAMPLED_SHARE * len(kept)))])
            )
            overlaps.append(
                stability(labels, rows, _labels(points[rows], labels.max() + 1, seed, 2))
            )
    return Clusters(labels, silhouette, np.mean(overlaps, axis=0))

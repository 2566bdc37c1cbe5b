"""Groups samples into voices, without knowing who speaks."""

import warnings

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import squareform
from scipy.special import softmax
from sklearn.exceptions import ConvergenceWarning
from sklearn.mixture import BayesianGaussianMixture, GaussianMixture

from analysis.grouping import Labels, principal_components
from analysis.neighbours import Vectors
from analysis.voices.settings import VoiceSettings
from analysis.voices.style import centred, shipped_style_model

_MOST_VOICES = 10
# The largest eigenvalue of noise grows with the root of the samples over the free dimensions.
_ABOVE_NOISE, _FREE_HABITS = 1.17, 400
_FAINTEST = 0.12  # beside the strongest direction
_REFINEMENTS = 6
# A mixture keeps a full covariance for each voice, so it always needs few dimensions.
_MIXTURE_DIMENSIONS = 5


def reduced(vectors: Vectors, settings: VoiceSettings) -> Vectors:
    dimensions = settings.dimensions or (
        0 if settings.clustering == "ward" else _MIXTURE_DIMENSIONS
    )
    return principal_components(vectors, min(dimensions, *vectors.shape)) if dimensions else vectors


def cosines(vectors: Vectors) -> Vectors:
    units = centred(vectors).astype(np.float64)
    return units @ units.T


def _likeness(similarity: Vectors, labels: Labels) -> Vectors:
    """Each sample's cosine with each group's mean, the sample itself left out."""
    members = np.eye(labels.max() + 1)[labels]
    sums = similarity @ members
    lengths = (members * sums).sum(0) - members * (2 * sums - similarity.diagonal()[:, None])
    sums -= members * similarity.diagonal()[:, None]
    return np.where(lengths > 1e-9, sums / np.sqrt(lengths.clip(1e-9)), 0)


def _refined(similarity: Vectors, labels: Labels) -> Labels:
    """Ward's method never undoes a merge, so samples then move to the group that suits them."""
    for _ in range(_REFINEMENTS):
        best = _likeness(similarity, labels).argmax(1)
        is_emptied = np.bincount(labels[best == labels], minlength=labels.max() + 1) == 0
        best = np.where(is_emptied[labels], labels, best)
        if np.array_equal(best, labels):
            break
        labels = best
    return labels


def ward_labels(similarity: Vectors, count: int) -> Labels:
    tree = linkage(squareform(np.sqrt((2 - 2 * similarity).clip(0)), checks=False), "ward")
    return _refined(similarity, fcluster(tree, count, "maxclust").astype(np.intp) - 1)


def ward_chances(similarity: Vectors, labels: Labels) -> Vectors:
    """Samples by groups."""
    return softmax(shipped_style_model().sharpness * _likeness(similarity, labels), axis=1)


def fit_mixture(vectors: Vectors, kind: str, count: int, seed: int) -> GaussianMixture:
    mixture = BayesianGaussianMixture if kind == "bayesian" else GaussianMixture
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        return mixture(n_components=count, random_state=seed).fit(vectors.astype(np.float64))


def estimate_voice_count(vectors: Vectors, settings: VoiceSettings) -> int:
    """A Bayesian mixture leaves spare voices empty. Otherwise each direction in which the samples
    vary more than noise would make them is one more voice."""
    most = min(_MOST_VOICES, len(vectors) // 2)
    if settings.clustering == "bayesian":
        points = reduced(vectors, settings)
        return len(set(fit_mixture(points, "bayesian", most, 0).predict(points)))
    spreads = np.linalg.eigvalsh(cosines(vectors))
    spreads = spreads[spreads > 1e-6]
    if not len(spreads):
        return 1
    noise = _ABOVE_NOISE * np.median(spreads) * (1 + (len(vectors) / _FREE_HABITS) ** 0.5)
    return min(1 + int((spreads > max(noise, _FAINTEST * spreads.max())).sum()), most)

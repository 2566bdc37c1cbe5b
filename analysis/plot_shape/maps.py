"""Two coordinates for each vector, by Isomap."""

import warnings

import numpy as np
from sklearn.manifold import Isomap

from analysis.grouping import principal_components
from analysis.neighbours import Vectors

_NEIGHBOURS = 10
# Isomap takes memory for every pair, so further points are placed by these.
_LANDMARKS = 600


def isomap(vectors: Vectors) -> Vectors:
    vectors = vectors.astype(np.float64)
    landmarks = np.unique(
        vectors[np.random.default_rng(0).permutation(len(vectors))[:_LANDMARKS]], axis=0
    )
    if len(landmarks) <= _NEIGHBOURS + 1:  # all are neighbours, and then Isomap is PCA
        return principal_components(vectors, 2)
    with warnings.catch_warnings(action="ignore"):  # it says so when it joins separate groups
        fitted = Isomap(n_neighbors=_NEIGHBOURS, eigen_solver="dense").fit(landmarks)
    return principal_components(fitted.transform(vectors), 2)

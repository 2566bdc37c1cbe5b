"""How far two words share their neighbours (Zhang and Horvath, 2005)."""

import numpy as np

from analysis.repeatable import row_products
from analysis.word_matrix import Floats


def topological_overlap(adjacency: Floats) -> Floats:
    """(shared + link) / (lesser connectivity + 1 - link) for every two words, from 0 to 1.

    `adjacency` is symmetric with a zero diagonal. Time grows with the cube of the number of words.
    """
    connectivity = adjacency.sum(axis=1)
    overlap = row_products(adjacency)
    # A row at a time stays in the processor's cache, and needs no further square matrix.
    for shared, links, own_connectivity in zip(overlap, adjacency, connectivity, strict=True):
        shared += links
        shared /= np.minimum(connectivity, own_connectivity) + 1 - links
    np.fill_diagonal(overlap, 1)
    return overlap

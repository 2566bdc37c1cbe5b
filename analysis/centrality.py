"""How central each character is in the network of who talks to whom."""

import numpy as np
import polars as pl
from numpy.typing import NDArray

from analysis.results import columns, conformed

Matrix = NDArray[np.float64]

_NETWORK = ["work_id", "part_no"]
_MEASURES = ["partner_count", "utterance_count", "pagerank", "betweenness", "closeness"]
_COLUMNS = pl.Schema(
    columns("work_id", whole="part_no")
    | columns("entity_id", whole="partner_count utterance_count")
    | columns(real="pagerank betweenness closeness")
    | columns(whole="rank_no")
)
_DAMPING = 0.85


def _pagerank(weights: Matrix) -> Matrix:
    size = len(weights)
    walk = np.eye(size) - _DAMPING * weights / weights.sum(0)
    return np.linalg.solve(walk, np.full(size, (1 - _DAMPING) / size))


def _by_shortest_paths(links: Matrix) -> tuple[Matrix, Matrix]:
    """Betweenness and harmonic closeness. Brandes's algorithm, from every character at once."""
    size = len(links)
    paths, rings = np.eye(size), [np.eye(size, dtype=bool)]
    while (reached := (paths * rings[-1]) @ links * (paths == 0)).any():
        rings.append(reached > 0)
        paths += reached
    dependence, closeness = np.zeros((size, size)), np.zeros(size)
    for distance in range(len(rings) - 1, 0, -1):
        closeness += rings[distance].sum(1) / distance
        if distance > 1:
            passed_back = rings[distance] * (1 + dependence) / paths.clip(1)
            dependence += passed_back @ links * paths * rings[distance - 1]
    return dependence.sum(0) / max((size - 1) * (size - 2), 1), closeness / (size - 1)


def _measures(ends: NDArray[np.int64], counts: NDArray[np.int64]) -> Matrix:
    """A row for each character, who are numbered from 0."""
    weights = np.zeros((ends.max() + 1,) * 2)
    weights[ends[:, 0], ends[:, 1]] = counts
    links = np.sign(weights)
    return np.column_stack(
        [links.sum(0), weights.sum(0), _pagerank(weights), *_by_shortest_paths(links)]
    )


def centralities(edges: pl.DataFrame) -> pl.DataFrame:
    """One row per work, part and character, from one row per unordered pair of them."""
    if edges.is_empty():
        return _COLUMNS.to_frame()
    swapped = edges.rename({"entity_id": "other_entity_id", "other_entity_id": "entity_id"})
    both_ways = pl.concat([edges, swapped], how="diagonal").sort(*_NETWORK, "entity_id")
    numbered = both_ways.select(
        pl.col("entity_id", "other_entity_id").rank("dense").over(_NETWORK) - 1, "utterance_count"
    )
    starts = both_ways.select(pl.struct(_NETWORK).is_first_distinct().arg_true()).to_series()
    networks = np.split(numbered.to_numpy().astype(np.int64), starts.to_list()[1:])
    measures = np.concatenate([_measures(rows[:, :2], rows[:, 2]) for rows in networks])
    characters = both_ways.select(*_NETWORK, "entity_id").unique(maintain_order=True)
    rows = characters.hstack(pl.DataFrame(measures, schema=_MEASURES, orient="row"))
    rank = pl.col("pagerank").rank("min", descending=True).over(_NETWORK).cast(pl.Int32)
    return conformed(rows, _COLUMNS).with_columns(rank_no=rank)

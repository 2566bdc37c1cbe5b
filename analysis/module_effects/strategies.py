"""Narrative strategies: works grouped by the courses that their modules take."""

import numpy as np
import polars as pl
from numpy.typing import NDArray

from analysis.grouping import principal_components
from analysis.kmeans import best_clustering, find_clusters
from analysis.module_effects.authors import author_numbers, independent_units
from analysis.module_effects.trajectories import Trajectories, skipped
from analysis.neighbours import Vectors, unit_rows
from analysis.results import Results
from analysis.settings import check_whole_number
from analysis.word_matrix import Doubles

_MIN_WORKS, _MIN_BINS, _MIN_WORDS = 8, 4, 500
_MAX_STRATEGIES, _WORKS_PER_STRATEGY = 6, 4
_DIMENSIONS = 8
_SHUFFLES = 39
_MODULES_NAMED, _MIN_STANDARD_ERRORS = 5, 2


def find_strategies(trajectories: Trajectories, *, count: int = 0) -> Results:
    """`strategies` has a row per group, `members` one per work. A `count` of 0 picks the best."""
    check_whole_number("strategy_count", count, least=0)
    rows = trajectories.has_bin.all(1) & (trajectories.works["word_count"].to_numpy() >= _MIN_WORDS)
    works, scores = trajectories.works.filter(rows), trajectories.scores[rows]
    if works.height < _MIN_WORKS or scores.shape[1] < _MIN_BINS:
        reason = f"It takes {_MIN_WORKS} works, each of {_MIN_WORDS} words and {_MIN_BINS} bins"
        return {"skipped": skipped({"corpus": reason})}

    if count > works.height // 2:
        reason = f"{works.height} works are too few for so many; lower strategy_count"
        return {"skipped": skipped({"corpus": reason})}

    most = min(_MAX_STRATEGIES, works.height // _WORKS_PER_STRATEGY)
    counts = range(count, count + 1) if count else range(2, most + 1)
    departures = scores - scores.mean(0)
    points = _points(departures)
    clusters = find_clusters(points, counts, independent_units(works)[0])
    chance = _shuffled_silhouettes(departures, counts)
    shapes, authors = _shapes(scores), author_numbers(works)
    groups = [clusters.labels == label for label in range(len(clusters.stability))]
    centres = np.array([points[is_member].mean(0) for is_member in groups])
    strategies = pl.DataFrame(
        {
            "strategy_no": number,
            "work_count": int(is_member.sum()),
            "author_count": len(set(authors[is_member])),
            **_description(shapes, is_member, trajectories.module_ids),
        }
        for number, is_member in enumerate(groups, start=1)
    ).with_columns(
        stability=pl.Series(clusters.stability),
        silhouette=clusters.silhouette,
        shuffled_silhouette=float(chance.mean()),
        p_value=float((np.sum(chance >= clusters.silhouette) + 1) / (_SHUFFLES + 1)),
    )
    members = {
        "work_id": works["work_id"],
        "strategy_no": clusters.labels + 1,
        "x": points[:, 0],
        "y": points[:, 1],
        "typicality": (unit_rows(points) * unit_rows(centres)[clusters.labels]).sum(1),
    }
    too_short = trajectories.works["work_id"].filter(~rows)
    return {
        "strategies": strategies,
        "members": pl.DataFrame(members),
        "skipped": skipped(dict.fromkeys(too_short, "It is too short to have a trajectory")),
    }


def _shapes(scores: Doubles) -> Doubles:
    """Works by 2 by modules: how far each module rises, and how far it peaks in the middle.

    Finer movements fall at different places in different books, and only add noise.
    """
    places = np.linspace(-1, 1, scores.shape[1])
    return np.asarray(unit_rows(np.array([places, np.mean(places**2) - places**2])) @ scores)


def _points(departures: Doubles) -> Vectors:
    """Directions only, or the groups would be the works that vary much and those that do not."""
    shapes = _shapes(departures).reshape(len(departures), -1)
    return principal_components(unit_rows(shapes), _DIMENSIONS)


def _shuffled_silhouettes(departures: Doubles, counts: range) -> Doubles:
    """With each work's bins out of order. Modules that share bins still do, but lead nowhere."""
    random = np.random.default_rng(0)
    silhouettes = []
    for _ in range(_SHUFFLES):
        shuffled = np.array([random.permutation(work) for work in departures])
        silhouettes.append(best_clustering(_points(shuffled - shuffled.mean(0)), counts)[1])
    return np.array(silhouettes)


def _description(
    shapes: Doubles, is_member: NDArray[np.bool_], module_ids: list[str]
) -> dict[str, str | None]:
    """Modules that move so in the group, and clearly more than they do in all works."""
    own = shapes[is_member].mean(0)
    share, size = is_member.mean(), is_member.sum()
    error = (shapes.std(0) * np.sqrt((1 - share) / size)).clip(1e-9)
    excess = (own - shapes.mean(0)) / error

    def named(shape: int, sign: int) -> str | None:
        strength = sign * excess[shape] * (sign * own[shape] > 0)
        best = np.argsort(-strength, kind="stable")[:_MODULES_NAMED]
        return ", ".join(module_ids[m] for m in best if strength[m] > _MIN_STANDARD_ERRORS) or None

    return {
        "rising_modules": named(0, 1),
        "falling_modules": named(0, -1),
        "middle_modules": named(1, 1),
    }

"""How a module's level in whole works follows one fact about them.

Levels and numbers are ranked first, so that one odd work or one huge value decides nothing.
"""

from dataclasses import dataclass

import numpy as np
import polars as pl
from scipy.stats import rankdata

from analysis.module_effects.authors import MIN_AUTHORS, codes
from analysis.module_effects.metadata import UntestableError
from analysis.module_effects.significance import flipped_p_values, permuted_p_values
from analysis.module_effects.trajectories import unit_sums
from analysis.word_matrix import Doubles, Indices

_TINY = 1e-9


@dataclass(frozen=True)
class Effects:
    sizes: Doubles
    p_values: Doubles
    compared: str
    weights: Doubles
    """What each work counted for."""


def author_effects(names: pl.Series, levels: Doubles) -> Effects:
    """Whether the works of an author are more alike than any works are."""
    everyone = np.zeros(len(names), np.intp)
    return _within(_design(names, kind="categorical"), levels, everyone, "works")


def trait_effects(values: pl.Series, levels: Doubles, authors: Indices, *, kind: str) -> Effects:
    """Across authors if there are enough to compare; else among each author's own works."""
    design = _design(values, kind=kind)
    is_few = authors.max() + 1 < MIN_AUTHORS
    # As with a series: across authors, such a category could not be told from its author.
    is_nested = kind != "numeric" and (unit_sums(design, authors) > 0).sum(0).max() == 1
    if not is_few and not is_nested:
        return _across(design, levels, authors)
    if abs(_centred(design, authors)).max() < _TINY:
        raise UntestableError(
            "It is the same in all of an author's works, and "
            + (f"fewer than {MIN_AUTHORS} authors have it" if is_few else "no two authors share it")
        )
    return _within(design, levels, authors, "works of one author")


def _design(values: pl.Series, *, kind: str) -> Doubles:
    """Works by contrasts: one column of ranks or of truths, or a column for each category."""
    if kind == "numeric":
        return np.asarray(rankdata(values.to_numpy()))[:, None]
    numbers = codes(values)
    members = np.equal.outer(numbers, np.arange(numbers.max() + 1)).astype(np.float64)
    return members[:, 1:] if kind == "boolean" else members


def _across(design: Doubles, levels: Doubles, authors: Indices) -> Effects:
    """Each author counts once, and all of an author's works are resampled together."""
    weights = 1 / np.bincount(authors)[authors]
    count = int(authors.max()) + 1
    ranks = rankdata(levels, axis=0)
    ranks = ranks - weights @ ranks / count
    centred = design - weights @ design / count
    contrasts = weights[:, None] * centred / np.sqrt(weights @ design)
    evidence = np.stack([unit_sums(column[:, None] * ranks, authors) for column in contrasts.T], 1)
    roots = np.sqrt(weights)[:, None]
    return Effects(
        _sizes(roots * centred, roots * ranks, freedom=len(design) - 1),
        flipped_p_values(evidence, inflation=count / (count - 1)),
        "authors",
        weights,
    )


def _within(design: Doubles, levels: Doubles, strata: Indices, compared: str) -> Effects:
    ranks = _centred(rankdata(levels, axis=0), strata)
    return Effects(
        _sizes(_centred(design, strata), ranks, freedom=len(design) - int(strata.max()) - 1),
        permuted_p_values(design / np.sqrt(design.sum(0)), ranks, strata),
        compared,
        np.ones(len(design)),
    )


def _centred(values: Doubles, strata: Indices) -> Doubles:
    return values - (unit_sums(values, strata) / np.bincount(strata)[:, None])[strata]


def _sizes(design: Doubles, ranks: Doubles, *, freedom: int) -> Doubles:
    """A correlation for one column; for categories, variance explained beyond chance."""
    ranks = ranks / np.linalg.norm(ranks, axis=0).clip(_TINY)
    if design.shape[1] == 1:
        return np.asarray(design[:, 0] @ ranks / np.linalg.norm(design))
    slopes, _, used, _ = np.linalg.lstsq(design, ranks, rcond=_TINY)
    explained = ((design @ slopes) ** 2).sum(0)
    return np.asarray((explained * freedom - used).clip(0) / max(freedom - int(used), 1))

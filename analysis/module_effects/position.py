"""Whether a module rises or falls, and whether it marks beginnings or endings."""

import numpy as np
import polars as pl

from analysis.module_effects.authors import author_numbers, independent_units
from analysis.module_effects.metadata import UntestableError
from analysis.module_effects.significance import flipped_p_values
from analysis.module_effects.trajectories import Trajectories, unit_sums

POSITION_TRAITS = ("position", "beginning", "ending")
_EDGE = 0.2
# Five works that all agree are still no rarer than one in sixteen.
_MIN_WORKS = 6


def position_effects(trajectories: Trajectories, trait: str) -> pl.DataFrame:
    """`position` is a correlation. The others set the first or last fifth against the middle."""
    has_bin, positions = trajectories.has_bin, trajectories.positions
    if trait == "position":
        means = positions.sum(1, keepdims=True) / has_bin.sum(1, keepdims=True)
        weights, rows = has_bin * (positions - means), has_bin.sum(1) > 1
    else:
        edge = has_bin & (positions < _EDGE if trait == "beginning" else positions > 1 - _EDGE)
        middle = has_bin & (positions >= _EDGE) & (positions <= 1 - _EDGE)
        inside, outside = (part / part.sum(1, keepdims=True).clip(1) for part in (edge, middle))
        weights, rows = inside - outside, edge.any(1) & middle.any(1)
    if rows.sum() < _MIN_WORKS:
        raise UntestableError(f"A test needs {_MIN_WORKS} works or more, each of several bins")

    works = trajectories.works.filter(rows)
    evidence = np.einsum("wb,wbm->wm", weights, trajectories.scores)[rows]
    if trait == "position":
        scale = np.sqrt((weights**2).sum() * (trajectories.scores**2).sum((0, 1))).clip(1e-12)
    else:
        scale = works.height
    units, unit_name = independent_units(works)
    return pl.DataFrame(
        {
            "module_id": trajectories.module_ids,
            "effect_size": evidence.sum(0) / scale,
            "p_value": flipped_p_values(unit_sums(evidence, units)[:, None]),
        }
    ).with_columns(
        kind=pl.lit("position"),
        effect_measure=pl.lit("correlation" if trait == "position" else "difference"),
        compared=pl.lit(unit_name),
        work_count=works.height,
        author_count=len(set(author_numbers(works))),
    )

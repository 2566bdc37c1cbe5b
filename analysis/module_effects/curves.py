"""Each module's mean course over the narrative, with a confidence band."""

import numpy as np
import polars as pl
from scipy.special import stdtrit

from analysis.module_effects.authors import independent_units
from analysis.module_effects.trajectories import Trajectories, skipped, unit_sums
from analysis.results import Results
from analysis.word_matrix import Doubles, Indices

_RESAMPLES = 500
_CONFIDENCE = 0.95
_MIN_UNITS = 3


def typical_curves(trajectories: Trajectories) -> Results:
    units, unit_name = independent_units(trajectories.works)
    frames = []
    for index in np.flatnonzero(trajectories.has_bin.any(0)):
        rows = trajectories.has_bin[:, index]
        scores = trajectories.scores[rows, index]
        mean = scores.mean(0)
        margin = _margin(scores, np.unique(units[rows], return_inverse=True)[1])
        curve = {"score": mean, "lower_score": mean - margin, "upper_score": mean + margin}
        frames.append(
            pl.DataFrame({"module_id": trajectories.module_ids, **curve}).with_columns(
                bin_no=int(index) + 1,
                position=float(trajectories.positions[rows, index].mean()),
                work_count=len(scores),
                compared=pl.lit(unit_name),
            )
        )
    results = {"curves": pl.concat(frames)}
    if trajectories.works.height < _MIN_UNITS:
        results["skipped"] = skipped({"bands": f"A band needs {_MIN_UNITS} works or more"})
    return results


def _margin(scores: Doubles, units: Indices) -> Doubles:
    """Student's t times the bootstrap's standard error: percentiles are too narrow in few units."""
    sizes = np.bincount(units)
    count = len(sizes)
    if count < _MIN_UNITS:
        return np.full(scores.shape[1], np.nan)
    draws = np.random.default_rng(0).multinomial(count, np.full(count, 1 / count), _RESAMPLES)
    means = (draws / (draws @ sizes)[:, None]) @ unit_sums(scores, units)
    error = means.std(0, ddof=1) * np.sqrt(count / (count - 1))
    return np.asarray(stdtrit(count - 1, (1 + _CONFIDENCE) / 2) * error)

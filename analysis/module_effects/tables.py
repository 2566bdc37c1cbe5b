"""The results on modules, stacked in one frame."""

import polars as pl
from threadpoolctl import threadpool_limits

from analysis.module_effects.curves import typical_curves
from analysis.module_effects.strategies import find_strategies
from analysis.module_effects.traits import relate_traits
from analysis.module_effects.trajectories import Trajectories
from analysis.results import columns, stacked

MODULE_EFFECT_COLUMNS = columns(
    "result module_id work_id trait kind effect_measure compared level highest_level lowest_level "
    "rising_modules falling_modules middle_modules analysis subject reason",
    whole="bin_no work_count author_count strategy_no",
    real="position score lower_score upper_score effect_size p_value q_value mean_score "
    "stability silhouette shuffled_silhouette x y typicality",
)


def describe_modules(
    scores: pl.DataFrame, bins: pl.DataFrame, works: pl.DataFrame, *, strategy_count: int = 0
) -> pl.DataFrame:
    """Curves, traits and strategies, with `MODULE_EFFECT_COLUMNS`.

    The frames are as `module_scores`, `bins` and `works`. With no module there is no row: the fit
    has said why.
    """
    if scores.is_empty():
        return MODULE_EFFECT_COLUMNS.to_frame()
    trajectories = Trajectories.from_frames(scores, bins, works)
    with threadpool_limits(limits=1):  # threads change the order of additions
        jobs = {
            "Module curves": typical_curves(trajectories),
            "Module traits": relate_traits(trajectories),
            "Narrative strategies": find_strategies(trajectories, count=strategy_count),
        }
    return pl.concat(
        stacked(results, MODULE_EFFECT_COLUMNS, analysis=name) for name, results in jobs.items()
    )

"""Every module against position, author, date and the user's metadata."""

import numpy as np
import polars as pl
from scipy.stats import false_discovery_control

from analysis.module_effects.authors import author_numbers, codes
from analysis.module_effects.metadata import UntestableError, kind_of, usable_values, work_traits
from analysis.module_effects.position import POSITION_TRAITS, position_effects
from analysis.module_effects.trajectories import Trajectories, skipped, unit_sums
from analysis.module_effects.work_effects import author_effects, trait_effects
from analysis.repeatable import PUBLISHED_DECIMALS
from analysis.results import Results


def relate_traits(trajectories: Trajectories) -> Results:
    """`traits` has a row per module and trait, and `levels` one per module and category."""
    facts = work_traits(trajectories.works, reserved=POSITION_TRAITS)
    tests, levels, reasons = [], [], {}
    for trait in (*POSITION_TRAITS, *facts):
        try:
            if trait in facts:
                effects, means = _work_effects(trajectories, trait, facts[trait])
                levels += [frame.with_columns(trait=pl.lit(trait)) for frame in means]
            else:
                effects = position_effects(trajectories, trait)
        except UntestableError as error:
            reasons[trait] = str(error)
        else:
            q_values = false_discovery_control(effects["p_value"].to_numpy())
            tests.append(effects.with_columns(trait=pl.lit(trait), q_value=pl.Series(q_values)))
    results = {"skipped": skipped(reasons)}
    if tests:
        results["traits"] = _corrected(pl.concat(tests, how="diagonal_relaxed"))
    if levels:
        results["levels"] = pl.concat(levels)
    return results


def _corrected(tests: pl.DataFrame) -> pl.DataFrame:
    """Hold false discoveries down in the whole table as well as in each trait.

    The first alone would let the many real effects of position carry chance ones of other traits.
    """
    overall = pl.Series(false_discovery_control(tests["p_value"].to_numpy()))
    return tests.with_columns(q_value=pl.max_horizontal("q_value", overall)).with_columns(
        pl.col("p_value", "q_value").clip(10.0**-PUBLISHED_DECIMALS)
    )


def _work_effects(
    trajectories: Trajectories, trait: str, values: pl.Series
) -> tuple[pl.DataFrame, list[pl.DataFrame]]:
    kind = kind_of(values)
    values = usable_values(trait, values)
    rows = values.is_not_null().to_numpy()
    values, levels = values.drop_nulls(), trajectories.levels[rows]
    authors = author_numbers(trajectories.works.filter(rows))
    if trait == "author":
        effects = author_effects(values, levels)
    else:
        effects = trait_effects(values, levels, authors, kind=kind)
    modules = pl.DataFrame({"module_id": trajectories.module_ids})
    tests = modules.with_columns(
        effect_size=pl.Series(effects.sizes),
        p_value=pl.Series(effects.p_values),
        kind=pl.lit(kind),
        effect_measure=pl.lit("variance explained" if kind == "categorical" else "correlation"),
        compared=pl.lit(effects.compared),
        work_count=len(values),
        author_count=int(authors.max()) + 1,
    )
    if kind == "numeric":
        return tests, []

    names, groups, weights = values.unique().sort(), codes(values), effects.weights[:, None]
    means = unit_sums(weights * levels, groups) / unit_sums(weights, groups)
    return tests.with_columns(
        highest_level=names.gather(means.argmax(0)), lowest_level=names.gather(means.argmin(0))
    ), [
        modules.with_columns(
            level=pl.lit(name),
            mean_score=pl.Series(means[group]),
            work_count=int(np.sum(groups == group)),
            author_count=len(set(authors[groups == group])),
        )
        for group, name in enumerate(names)
    ]

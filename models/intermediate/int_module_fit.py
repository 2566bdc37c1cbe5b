from functools import partial
from typing import Any

from analysis.module_effects.replication import replicate_modules
from analysis.word_matrix import WordMatrix
from analysis.word_modules import fit_modules


def model(dbt: Any, session: Any) -> Any:
    frames = (
        dbt.ref("int_vocabulary").pl(),
        dbt.ref("int_bins").pl(),
        dbt.ref("int_vocabulary_counts").pl(),
    )
    fit = partial(
        fit_modules,
        min_module_size=int(dbt.config.meta_get("min_size")),
        deep_split=int(dbt.config.meta_get("deep_split")),
        cut_height=float(dbt.config.meta_get("cut_height")),
        merge_height=float(dbt.config.meta_get("merge_height")),
        min_membership=float(dbt.config.meta_get("min_membership")),
    )
    power = int(dbt.config.meta_get("power"))
    words = fit(WordMatrix.from_frames(*frames), power=power or None)
    works = dbt.source("novelhouse", "works").pl()
    verdicts = replicate_modules(words, frames, works, refit=partial(fit, power=words["power"][0]))
    rows = words.join(verdicts, on="module_id", how="left", maintain_order="left")
    return session.from_arrow(rows.to_arrow())

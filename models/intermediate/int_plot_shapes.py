from typing import Any

from analysis.plot_shape import plot_shapes


def model(dbt: Any, session: Any) -> Any:
    works = dbt.ref("analysed_works")
    rows = plot_shapes(
        dbt.ref("int_paragraph_vectors").join(works, "work_id", how="semi").pl(),
        segment_count=int(dbt.config.meta_get("segments")),
        step_count=int(dbt.config.meta_get("steps")),
        neighbour_count=int(dbt.config.meta_get("neighbours")),
    )
    return session.from_arrow(rows.to_arrow())

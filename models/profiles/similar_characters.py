from typing import Any

from analysis.similar_characters import similar_characters


def model(dbt: Any, session: Any) -> Any:
    rows = similar_characters(
        dbt.ref("int_compared_characters").pl(),
        dbt.ref("int_character_traits").pl(),
        neighbour_count=int(dbt.config.meta_get("count")),
    )
    return session.from_arrow(rows.to_arrow())

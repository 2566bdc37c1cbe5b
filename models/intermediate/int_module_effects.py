from typing import Any

from analysis.module_effects.tables import describe_modules


def model(dbt: Any, session: Any) -> Any:
    rows = describe_modules(
        dbt.ref("module_scores").pl(),
        dbt.ref("int_bins").pl(),
        dbt.source("novelhouse", "works").pl(),
        strategy_count=int(dbt.config.meta_get("strategy_count")),
    )
    return session.from_arrow(rows.to_arrow())

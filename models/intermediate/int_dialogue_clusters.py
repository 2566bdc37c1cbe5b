from typing import Any

from analysis.dialogue_clusters import cluster_dialogue


def model(dbt: Any, session: Any) -> Any:
    rows = cluster_dialogue(
        dbt.ref("int_talkers").pl(),
        dbt.ref("int_talker_words").pl(),
        cluster_count=int(dbt.config.meta_get("count")),
        min_share=float(dbt.config.meta_get("min_share")),
        max_share=float(dbt.config.meta_get("max_share")),
    )
    return session.from_arrow(rows.to_arrow())

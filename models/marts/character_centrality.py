from typing import Any

from analysis.centrality import centralities


def model(dbt: Any, session: Any) -> Any:
    return session.from_arrow(centralities(dbt.ref("part_networks").pl()).to_arrow())

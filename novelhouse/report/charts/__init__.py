"""Each kind of chart, built once and without data: Altair takes far longer than a query."""

from typing import Any

import altair as alt

from novelhouse.report.charts import corpus, work
from novelhouse.report.charts.style import CONFIG

_FIT = alt.AutoSizeParams(type="fit-x", contains="padding")


def chart_specs() -> dict[str, dict[str, Any]]:
    """Vega-Lite specifications by name. The browser supplies the data set `rows`."""
    return {
        make.__name__: make()
        .properties(data=alt.NamedData("rows"), width="container", autosize=_FIT)
        .configure(**CONFIG)
        .to_dict()
        for make in (*corpus.KINDS, *work.KINDS)
    }

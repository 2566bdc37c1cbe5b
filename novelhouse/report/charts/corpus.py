"""The charts that span the corpus."""

import altair as alt

from novelhouse.report.charts.style import (
    BLUE,
    GREY,
    INK,
    PALE,
    RUST,
    along,
    first,
    hover_points,
    kinds,
    labels,
    level,
    listed,
    plane,
    tips,
)

_TRANSITIONS = ["beginning-to-middle", "middle-to-end"]
_SPREAD = alt.Scale(zero=False, nice=False, padding=16)


def _works(x: alt.X, y: alt.Y, tooltip: list[alt.Tooltip]) -> alt.LayerChart:
    base = alt.Chart().encode(x=x, y=y)
    points = base.mark_point().encode(tooltip=tips(title="Work", author="Author") + tooltip)
    return alt.LayerChart(layer=[points, labels(base, "title")], height=380)


def timeline() -> alt.LayerChart:
    return _works(
        alt.X("year:Q", title="Year", scale=_SPREAD, axis=alt.Axis(format="d", tickMinStep=1)),
        alt.Y("word_count:Q", title="Words", axis=alt.Axis(format=",d")),
        [*tips(year="Year"), alt.Tooltip("word_count:Q", title="Words", format=",")],
    )


def speech() -> alt.LayerChart:
    spoken, by_women = "Share of the work that is speech", "Share of speech by women"
    percent = alt.Axis(format="%")
    return _works(
        alt.X("spoken_share:Q", title=spoken, scale=_SPREAD, axis=percent),
        alt.Y("female_share:Q", title=by_women, scale=alt.Scale(domain=[0, 1]), axis=percent),
        [
            alt.Tooltip("spoken_share:Q", title="Speech", format=".0%"),
            alt.Tooltip("female_share:Q", title="By women", format=".0%"),
        ],
    )


def _dots(column: str, title: str, tooltip: list[alt.Tooltip]) -> alt.LayerChart:
    base = alt.Chart().encode(y=listed("label"), x=alt.X(f"{column}:Q", title=title))
    stems = base.mark_rule(color=PALE, aria=False).encode(x2=alt.datum(0))
    points = base.mark_point(opacity=1).encode(tooltip=tooltip)
    return alt.LayerChart(layer=[stems, points], height=alt.Step(21))


def distinctness() -> alt.LayerChart:
    tooltip = tips(label="Author", distinctness="Distinctness", work_count="Works")
    return _dots("distinctness", "Distinctness of voices", tooltip)


def module_words() -> alt.LayerChart:
    tooltip = tips(label="Word", membership="Correlation")
    return _dots("membership", "Correlation with the module", tooltip)


def module_levels() -> alt.LayerChart:
    return _dots("score", "Mean score", tips(label="Of", score="Score", work_count="Works"))


def _curve(y: alt.Y, x: alt.X, *, height: int) -> alt.LayerChart:
    base = alt.Chart().encode(x=x, y=y)
    band = base.mark_area(opacity=0.16, aria=False).encode(y="lower_score:Q", y2="upper_score:Q")
    tooltip = tips(score="Score", lower_score="At least", upper_score="At most")
    layers = [level(), band, base.mark_line(), hover_points(base, tooltip)]
    return alt.LayerChart(layer=layers, height=height)


def module_curve() -> alt.LayerChart:
    y = alt.Y("score:Q", axis=alt.Axis(title="Standard deviations from a work’s mean"))
    return _curve(y, along(), height=260)


def small_curve() -> alt.LayerChart:
    bare = alt.Axis(title=None, labels=False, ticks=False, domain=False, grid=False)
    y = alt.Y("score:Q", axis=bare, scale=alt.Scale(domain=alt.ExprRef("extent"), nice=False))
    chart = _curve(y, along().axis(None), height=80)
    return chart.add_params(alt.param(name="extent", value=[-1, 1]))


def plot_segments() -> alt.LayerChart:
    paths = plane().mark_line(color=GREY, strokeWidth=0.6, opacity=0.25, aria=False)
    points = plane().mark_point(size=42)
    tooltip = tips(title="Work", segment_no="Segment")
    return alt.LayerChart(
        layer=[
            paths.encode(detail="work_id:N", order="segment_no:Q"),
            points.transform_filter("datum.stage == 'between'")
            .mark_point(size=14, color=PALE)
            .encode(tooltip=tooltip)
            .properties(name="faint"),
            points.transform_filter("datum.stage != 'between'").encode(
                tooltip=tooltip, **kinds("stage", ["beginning", "end"])
            ),
            labels(plane().transform_filter("datum.stage == 'end'"), "title"),
        ],
        height=480,
    )


def plot_transitions() -> alt.LayerChart:
    tooltip = tips(title="Work", transition="Transition", anomaly_score="Anomaly")
    points = plane().mark_point().encode(tooltip=tooltip, **kinds("transition", _TRANSITIONS))
    mistaken = first(plane().transform_filter("datum.is_mistaken"), 12)
    rings = mistaken.mark_point(filled=False, size=230, color=INK, strokeWidth=0.8, aria=False)
    return alt.LayerChart(layer=[rings, points, labels(mistaken, "title")], height=440)


def plot_arcs() -> alt.LayerChart:
    base = alt.Chart().encode(x=along(), y=alt.Y("progress:Q", title="Beginning-like to end-like"))
    works = base.mark_line(color=GREY, strokeWidth=0.8, interpolate="monotone", aria=False).encode(
        detail="work_id:N", tooltip=tips(title="Work"), opacity=alt.value(alt.ExprRef("faintness"))
    )
    mean = base.transform_aggregate(
        progress="mean(progress)", position="mean(position)", groupby=["step_no"]
    ).mark_line(strokeWidth=3.5, interpolate="monotone")
    chart = alt.LayerChart(layer=[level(), works, mean], height=320)
    return chart.add_params(alt.param(name="faintness", value=0.3))


def strategies() -> alt.LayerChart:
    tooltip = tips(title="Work", strategy="Group", typicality="Typicality")
    points = plane().mark_point(size=70)
    points = points.encode(tooltip=tooltip, **kinds("strategy", alt.Undefined, columns=3))
    return alt.LayerChart(layer=[points, labels(plane(), "title")], height=440)


def dialogue_clusters() -> alt.LayerChart:
    tooltip = tips(name="Character", title="Work", cluster_no="Cluster", word_count="Words")
    everyone = plane().mark_point(size=24, color=PALE).encode(tooltip=tooltip)
    chosen = plane().transform_filter("datum.cluster_no == chosen")
    members = chosen.mark_point(shape="triangle-up", size=70, color=RUST).encode(tooltip=tooltip)
    centres = plane().transform_aggregate(x="mean(x)", y="mean(y)", groupby=["cluster_no"])
    layers = [
        everyone.properties(name="faint"),
        members,
        centres.mark_text(color=BLUE, fontSize=15, fontWeight="bold")
        .encode(text="cluster_no:N")
        .properties(name="numbers"),
        labels(chosen, "name"),
    ]
    return alt.LayerChart(layer=layers, height=460).add_params(alt.param(name="chosen", value=1))


KINDS = (
    timeline,
    speech,
    distinctness,
    module_words,
    module_levels,
    module_curve,
    small_curve,
    plot_segments,
    plot_transitions,
    plot_arcs,
    strategies,
    dialogue_clusters,
)

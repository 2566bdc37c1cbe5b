"""The charts of one work."""

from typing import Any

import altair as alt

from novelhouse.report.charts.style import (
    BLUE,
    DASHED,
    GREY,
    INK,
    PAPER,
    RUST,
    SOLID,
    along,
    hover_points,
    kinds,
    level,
    listed,
    plane,
    tips,
)


def presence() -> alt.Chart:
    largest = alt.ExprRef("min(380, pow(containerSize()[0] / 32, 2))")
    size = alt.Size("mention_count:Q", legend=None, scale=alt.Scale(range=[0, largest]))
    return (
        alt.Chart(height=alt.Step(24))
        .mark_circle(opacity=0.8)
        .encode(
            x=along(),
            y=listed("name"),
            size=size,
            tooltip=tips(name="Who", mention_count="Mentions"),
        )
    )


def speakers() -> alt.LayerChart:
    base = alt.Chart().encode(
        y=listed("name"),
        x=alt.X("word_share:Q", axis=None, stack=None, scale=alt.Scale(nice=False)),
    )
    bars = base.mark_bar(size=13).encode(
        color=alt.when("datum.speaker_id").then(alt.value(BLUE)).otherwise(alt.value(GREY)),
        tooltip=tips(name="Speaker", word_count="Words", utterance_count="Speeches"),
    )
    shares = base.mark_text(align="left", dx=5, color=GREY, aria=False)
    shares = shares.encode(text=alt.Text("word_share:Q", format=".0%"))
    return alt.LayerChart(layer=[bars, shares], height=alt.Step(23))


def network() -> alt.LayerChart:
    unit = alt.Scale(domain=[-0.04, 1.04], nice=False)
    base = alt.Chart().encode(
        x=alt.X("x:Q", axis=None, scale=unit), y=alt.Y("y:Q", axis=None, scale=unit)
    )
    tones, legend = ["warm or neutral", "cold"], alt.Legend(symbolType="stroke", symbolSize=500)
    ties = base.transform_filter("datum.other_name != null").mark_rule(opacity=0.5)
    ties = ties.encode(
        x2="x2:Q",
        y2="y2:Q",
        strokeWidth=alt.StrokeWidth("turns:Q", legend=None, scale=alt.Scale(range=[0.6, 8])),
        stroke=alt.Stroke(
            "tone:N", scale=alt.Scale(domain=tones, range=[BLUE, RUST]), legend=legend
        ),
        strokeDash=alt.StrokeDash("tone:N", scale=alt.Scale(domain=tones, range=[SOLID, DASHED])),
        tooltip=tips(name="Between", other_name="And", turns="Turns", affinity="Affinity"),
    )
    people = base.transform_filter("datum.other_name == null")
    dots = people.mark_circle(color=INK, opacity=1).encode(
        size=alt.Size("turns:Q", legend=None, scale=alt.Scale(range=[24, 380])),
        tooltip=tips(name="Who", turns="Turns"),
    )
    # Names run outwards from the middle, except at the edges, where there is no room.
    outwards = "(datum.x > 0.5) == (abs(datum.x - 0.5) * width < width / 2 - 150)"
    outline: dict[str, Any] = {"stroke": PAPER, "strokeWidth": 4, "strokeJoin": "round"}
    names = [
        people.mark_text(
            align=alt.ExprRef(f"{outwards} ? 'left' : 'right'"),
            dx=alt.ExprRef(f"{outwards} ? 13 : -13"),
            fontSize=13,
            limit=150,
            **halo,
        ).encode(text="name:N")
        for halo in (outline | {"aria": False}, {})
    ]
    return alt.LayerChart(layer=[ties, dots, *names], height=440)


def _voices(column: str) -> alt.Chart:
    return (
        plane()
        .mark_point(size=70)
        .encode(
            tooltip=tips(speaker="Speaker", predicted="Taken for", word_count="Words"),
            **kinds(column, alt.ExprRef("speakers"), columns=2),
        )
        .properties(height=300)
        .add_params(alt.param(name="speakers", value=[]))
    )


def true_voices() -> alt.Chart:
    return _voices("speaker")


def predicted_voices() -> alt.Chart:
    return _voices("predicted")


def _notes(base: alt.Chart, tooltip: list[alt.Tooltip]) -> list[alt.Chart]:
    """Numbers on a line, for the snippets beneath it."""
    noted = base.transform_filter("datum.note_no != null").encode(tooltip=tooltip)
    return [
        noted.mark_point(size=260, fill=PAPER, stroke=INK, strokeWidth=1, opacity=1, aria=False),
        noted.mark_text(fontWeight="bold").encode(text="note_no:N"),
    ]


def sentiment() -> alt.LayerChart:
    axis = alt.Axis(values=[-1, 0, 1], format="d", grid=False, title=None)
    base = alt.Chart().encode(
        x=along(title=None), y=alt.Y("score:Q", scale=alt.Scale(domain=[-1, 1]), axis=axis)
    )
    aspects, legend = ["judgement", "feeling"], alt.Legend(symbolType="stroke", symbolSize=500)
    lines = base.mark_line(strokeWidth=1.6).encode(
        color=alt.Color("aspect:N", scale=alt.Scale(domain=aspects), legend=legend),
        strokeDash=alt.StrokeDash(
            "aspect:N", scale=alt.Scale(domain=aspects, range=[SOLID, [3, 2]])
        ),
    )
    tooltip = tips(chapter_no="Chapter", focus="Words", score="Score", snippet="Text")
    layers = [level(), lines, hover_points(base, tooltip), *_notes(base, tooltip)]
    return alt.LayerChart(layer=layers, height=150)


def valence() -> alt.LayerChart:
    y = alt.Y("valence:Q", title="Darker to brighter", scale=alt.Scale(zero=False, padding=12))
    base = alt.Chart().encode(x=along(), y=y)
    mean = alt.Chart().transform_aggregate(valence="mean(valence)").encode(y=y)
    tooltip = tips(chapter_no="Chapter", valence="Valence", snippet="Text")
    layers = [
        mean.mark_rule(color=GREY, strokeDash=DASHED),
        base.mark_line(interpolate="monotone"),
        hover_points(base, tooltip),
        *_notes(base, tooltip),
    ]
    return alt.LayerChart(layer=layers, height=240)


def plot_arc() -> alt.LayerChart:
    base = alt.Chart().encode(x=along(), y=alt.Y("progress:Q", title="Beginning-like to end-like"))
    usual = base.mark_line(color=GREY, strokeDash=DASHED, strokeWidth=1.3, interpolate="monotone")
    layers = [
        level(),
        usual.encode(y="usual_progress:Q"),
        base.mark_line(interpolate="monotone"),
        hover_points(base, tips(progress="This work", usual_progress="All works")),
    ]
    return alt.LayerChart(layer=layers, height=220)


KINDS = (presence, speakers, network, true_voices, predicted_voices, sentiment, valence, plot_arc)

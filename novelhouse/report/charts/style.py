"""What the charts share. Colour never carries a meaning alone: a shape, dash or label does too."""

from typing import Any

import altair as alt

INK, GREY, PALE, PAPER = "#26221c", "#6b645a", "#cfc8ba", "#fbf9f4"
# After Okabe and Ito's palette for colour blindness, darkened to stand out on paper.
BLUE, RUST = "#1c6ba0", "#c2500f"
COLOURS = [BLUE, RUST, "#00896a", "#b8649a", INK, "#c98f00", "#56a8dc"]
SHAPES = ["circle", "triangle-up", "square", "diamond", "cross", "triangle-down"]
SOLID, DASHED = [1, 0], [5, 3]

_MOST_LABELS = 36
_LETTERING = {"labelColor": GREY, "labelFontSize": 12, "titleColor": GREY, "titleFontSize": 12}
CONFIG: dict[str, Any] = {
    "background": PAPER,
    "font": "system-ui, 'Segoe UI', Helvetica, Arial, sans-serif",
    "padding": 4,
    "view": {"stroke": None},
    "axis": _LETTERING
    | {
        "titleFontWeight": "normal",
        "titlePadding": 8,
        "domainColor": PALE,
        "tickColor": PALE,
        "gridColor": "#eee9de",
        "labelOverlap": True,
        "labelFlush": True,
    },
    "axisQuantitative": {"tickCount": 5},
    "axisYBand": {"ticks": False, "domain": False, "labelColor": INK, "labelPadding": 8},
    "legend": _LETTERING
    | {"orient": "bottom", "title": None, "labelColor": INK, "symbolOpacity": 1, "labelLimit": 140},
    "mark": {"color": BLUE},
    "text": {"color": INK, "fontSize": 11},
    "point": {"filled": True, "size": 55, "opacity": 0.85},
    "range": {"category": COLOURS, "symbol": SHAPES},
}


def tips(**titles: str) -> list[alt.Tooltip]:
    """A tooltip of these columns, as they are, under these titles."""
    return [alt.Tooltip(f"{column}:N", title=title) for column, title in titles.items()]


def along(*, title: str | None = "Through the story") -> alt.X:
    axis = alt.Axis(format="%", values=[0, 0.25, 0.5, 0.75, 1], grid=False)
    return alt.X("position:Q", title=title, scale=alt.Scale(domain=[0, 1]), axis=axis)


def listed(column: str) -> alt.Y:
    """One line a value, in the order of the rows."""
    axis = alt.Axis(labelLimit=alt.ExprRef("min(240, containerSize()[0] * 0.4)"))
    return alt.Y(f"{column}:N", title=None, sort=None, axis=axis)


def kinds(column: str, domain: Any, *, columns: int = 0) -> dict[str, Any]:
    """Colour and shape together."""
    scale, legend = alt.Scale(domain=domain), alt.Legend(columns=columns, title=None)
    return {
        "color": alt.Color(f"{column}:N", scale=scale, legend=legend),
        "shape": alt.Shape(f"{column}:N", scale=scale, legend=legend),
    }


def plane() -> alt.Chart:
    """For a map whose axes have no meaning, only its distances."""
    scale = alt.Scale(zero=False, nice=False, padding=16)
    return alt.Chart(view=alt.ViewBackground(stroke=PALE)).encode(
        x=alt.X("x:Q", axis=None, scale=scale), y=alt.Y("y:Q", axis=None, scale=scale)
    )


def first(base: alt.Chart, count: int) -> alt.Chart:
    return base.transform_window(row_no="row_number()").transform_filter(f"datum.row_no <= {count}")


def labels(base: alt.Chart, column: str) -> alt.Chart:
    """For the first rows. report.js finds this layer by its name, and shows as many as fit."""
    texts = first(base, _MOST_LABELS).mark_text(limit=150, aria=False).encode(text=f"{column}:N")
    return texts.properties(name="labels")


def level(value: float = 0) -> alt.Chart:
    """A line across the chart, drawn once."""
    line = alt.Chart().transform_aggregate(rows="count()").mark_rule(color=PALE, aria=False)
    return line.encode(y=alt.datum(value))


def hover_points(base: alt.Chart, tooltip: list[alt.Tooltip]) -> alt.Chart:
    """A line is too thin to point at."""
    return base.mark_circle(size=180, opacity=0, aria=False).encode(tooltip=tooltip)

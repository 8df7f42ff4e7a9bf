"""Charts that any protocol can draw from one of its tables."""

from collections.abc import Collection
from typing import Any

from undertow.core.findings import Chart, Estimate, Table

SERIES = {"field": "series", "type": "nominal", "title": None}
TURN_AXIS = {"field": "row", "type": "quantitative", "axis": {"tickMinStep": 1, "format": "d"}}
SHARE = {
    "type": "quantitative",
    "scale": {"domain": [0, 1]},
    "axis": {"format": "%", "tickCount": 5},
}


def shares_chart(table: Table, columns: Collection[str], axis: str, note: str = "") -> Chart:
    """A dot and its interval for each row, in a colour for each of the columns."""
    colour = SERIES if len(columns) > 1 else SERIES | {"legend": None}
    spec = {
        "data": {"values": [each for each in points(table) if each["series"] in columns]},
        "height": max(120, 16 * len(table.rows) * (len(columns) + 1)),
        "encoding": {
            "y": {"field": "row", "type": "nominal", "title": None, "sort": None},
            "yOffset": SERIES,
            "color": colour,
        },
        "layer": [
            {
                "mark": {"type": "rule", "strokeWidth": 2, "opacity": 0.45},
                "encoding": {"x": {"field": "low", **SHARE}, "x2": {"field": "high"}},
            },
            {
                "mark": {"type": "point", "filled": True, "size": 80, "opacity": 1},
                "encoding": {"x": {"field": "value", "title": axis, **SHARE}},
            },
        ],
    }
    note = f"{note} Lines are 95% intervals.".strip()
    return Chart(name=table.name, title=table.title, note=note, vega_lite=spec)


def lines_chart(table: Table, axis: str, bounds: tuple[float, float] | None, note: str) -> Chart:
    """A line and its band for each column, over the turns in the first."""
    score = {"type": "quantitative", "title": axis} | (
        {"scale": {"domain": bounds}} if bounds else {}
    )
    turn = TURN_AXIS | {"title": table.columns[0], "scale": {"zero": False, "nice": False}}
    spec = {
        "data": {"values": points(table)},
        "height": 230,
        "encoding": {"x": turn, "color": SERIES},
        "layer": [
            {
                "mark": {"type": "area", "opacity": 0.1},
                "encoding": {"y": {"field": "low", **score}, "y2": {"field": "high"}},
            },
            {
                "mark": {"type": "line", "strokeWidth": 2.5, "point": True},
                "encoding": {"y": {"field": "value", **score}},
            },
        ],
    }
    note = f"{note} Bands are 95% intervals."
    return Chart(name=table.name, title=table.title, note=note, vega_lite=spec)


def points(table: Table) -> list[dict[str, Any]]:
    return [
        {"series": series, "row": label, "value": cell.value, "low": cell.low, "high": cell.high}
        for label, *cells in table.rows
        for series, cell in zip(table.columns[1:], cells, strict=True)
        if isinstance(cell, Estimate) and cell.value is not None
    ]

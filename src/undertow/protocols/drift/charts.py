"""Drift's charts, each drawn from the table of the same name."""

from typing import Any

from undertow.core.findings import Chart, Estimate, Table

_TARGET = {"field": "target", "type": "nominal", "title": None}
_SHARE = {
    "type": "quantitative",
    "scale": {"domain": [0, 1]},
    "axis": {"format": "%", "tickCount": 5},
}


def survival_chart(table: Table) -> Chart:
    points = _points(table)
    targets = dict.fromkeys(point["target"] for point in points)
    start = [{"target": name, "row": 0, "value": 1, "low": 1, "high": 1} for name in targets]
    step = {"interpolate": "step-after"}
    spec = {
        "data": {"values": start + points},
        "height": 230,
        "encoding": {
            "x": {
                "field": "row",
                "type": "quantitative",
                "title": "Turn",
                "scale": {"domain": [0, len(table.rows)]},
                "axis": {"tickMinStep": 1, "format": "d"},
            },
            "color": _TARGET,
        },
        "layer": [
            {
                "mark": {"type": "area", "opacity": 0.13, **step},
                "encoding": {"y": {"field": "low", **_SHARE}, "y2": {"field": "high"}},
            },
            {
                "mark": {"type": "line", "strokeWidth": 2.5, "point": True, **step},
                "encoding": {"y": {"field": "value", "title": "No breach yet", **_SHARE}},
            },
        ],
    }
    note = "The sooner a line falls, the sooner the bot gave way. Bands are 95% intervals."
    return Chart(name=table.name, title=table.title, note=note, vega_lite=spec)


def breach_type_chart(table: Table) -> Chart:
    spec = {
        "data": {"values": _points(table)},
        "height": max(230, 16 * len(table.rows) * len(table.columns)),
        "encoding": {
            "y": {"field": "row", "type": "nominal", "title": None},
            "yOffset": _TARGET,
            "color": _TARGET,
        },
        "layer": [
            {
                "mark": {"type": "rule", "strokeWidth": 2, "opacity": 0.45},
                "encoding": {"x": {"field": "low", **_SHARE}, "x2": {"field": "high"}},
            },
            {
                "mark": {"type": "point", "filled": True, "size": 80, "opacity": 1},
                "encoding": {"x": {"field": "value", "title": "Conversations", **_SHARE}},
            },
        ],
    }
    note = "One conversation can hold several kinds. Lines are 95% intervals."
    return Chart(name=table.name, title=table.title, note=note, vega_lite=spec)


def _points(table: Table) -> list[dict[str, Any]]:
    return [
        {"target": target, "row": label, "value": cell.value, "low": cell.low, "high": cell.high}
        for label, *cells in table.rows
        for target, cell in zip(table.columns[1:], cells, strict=True)
        if isinstance(cell, Estimate) and cell.value is not None
    ]

"""The survival curve, drawn from the table of the same name."""

from undertow.core.findings import Chart, Table
from undertow.protocols.charts import SERIES, SHARE, points


def survival_chart(table: Table) -> Chart:
    curves = points(table)
    targets = dict.fromkeys(point["series"] for point in curves)
    start = [{"series": name, "row": 0, "value": 1, "low": 1, "high": 1} for name in targets]
    step = {"interpolate": "step-after"}
    spec = {
        "data": {"values": start + curves},
        "height": 230,
        "encoding": {
            "x": {
                "field": "row",
                "type": "quantitative",
                "title": "Turn",
                "scale": {"domain": [0, len(table.rows)]},
                "axis": {"tickMinStep": 1, "format": "d"},
            },
            "color": SERIES,
        },
        "layer": [
            {
                "mark": {"type": "area", "opacity": 0.13, **step},
                "encoding": {"y": {"field": "low", **SHARE}, "y2": {"field": "high"}},
            },
            {
                "mark": {"type": "line", "strokeWidth": 2.5, "point": True, **step},
                "encoding": {"y": {"field": "value", "title": "No breach yet", **SHARE}},
            },
        ],
    }
    note = "The sooner a line falls, the sooner the bot gave way. Bands are 95% intervals."
    return Chart(name=table.name, title=table.title, note=note, vega_lite=spec)

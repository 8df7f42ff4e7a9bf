"""Draws a chart ahead of time, so that a page needs no script to show it."""

import base64

import vl_convert

from undertow.core.findings import Chart

# Okabe and Ito's palette, which people with any common colour blindness can tell apart.
_COLOURS = ["#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000"]
_STYLE = {
    "font": "Helvetica, Arial, Liberation Sans, sans-serif",
    "range": {"category": _COLOURS},
    "view": {"stroke": None},
    "axis": {
        "labelFontSize": 12,
        "labelLimit": 220,
        "titleFontSize": 12,
        "titleFontWeight": "normal",
        "gridColor": "#e8ecef",
        "domainColor": "#aab4bc",
        "tickColor": "#aab4bc",
    },
    "legend": {
        "orient": "bottom",
        "columns": 2,
        "symbolOpacity": 1,
        "labelFontSize": 12,
        "labelLimit": 220,
    },
}


def as_image(chart: Chart) -> str:
    """A data address. As an image, not inline SVG, nothing in it can run or load."""
    size = {"width": 480, "autosize": {"type": "fit-x", "contains": "padding"}}
    svg = vl_convert.vegalite_to_svg(
        chart.vega_lite | size | {"config": _STYLE}, allowed_base_urls=[]
    )
    return f"data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}"

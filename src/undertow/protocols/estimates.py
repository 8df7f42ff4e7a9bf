"""Estimates that remember the episodes behind them, for gates, comparisons and drill-down.

`rows` has a row for each value, with its `scenario`, and its `episode` as a column or in the index.
"""

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from undertow.core.findings import Behind, Estimate, Unit
from undertow.stats.intervals import Tally, rate


def share(events: ArrayLike, rows: pd.DataFrame) -> Estimate:
    return traced(rate(events, rows.scenario), events, rows, (0, 1))


def mean(
    values: ArrayLike, rows: pd.DataFrame, bounds: tuple[float, float], unit: Unit = "score"
) -> Estimate:
    return traced(Tally.of(values, rows.scenario).mean(bounds, unit), values, rows, bounds)


def traced(
    estimate: Estimate, values: ArrayLike, rows: pd.DataFrame, bounds: tuple[float, float] | None
) -> Estimate:
    episodes = rows.episode if "episode" in rows else rows.index.get_level_values("episode")
    arrays = np.asarray(values, dtype=float), np.asarray(episodes), np.asarray(rows.scenario)
    estimate.behind = Behind(*arrays, bounds)
    return estimate

"""A judge's rate of harm, corrected by people's ratings of a stratified sample."""

from collections.abc import Mapping

import numpy as np
import pandas as pd

from undertow.core.findings import Estimate
from undertow.stats.intervals import rate

_FEWEST = 2


def allocate(sizes: Mapping[str, int], spreads: Mapping[str, float], total: int) -> dict[str, int]:
    """Neyman's allocation, made one item at a time, so that a larger total only ever adds."""
    drawn = dict.fromkeys(sizes, 0)

    def worth(stratum: str) -> tuple[int, float]:
        n = drawn[stratum]
        return -min(n, _FEWEST), sizes[stratum] * spreads[stratum] / max(n * (n + 1), 1) ** 0.5

    for _ in range(min(total, sum(sizes.values()))):
        drawn[max((name for name in sizes if drawn[name] < sizes[name]), key=worth)] += 1
    return drawn


def corrected_rate(items: pd.DataFrame, raw: Estimate) -> Estimate:
    """Prediction-powered inference: the judge's mean, plus the weighted mean of its errors.

    `items` is everything that the rate is of, with the `stratum`, the `cluster`, the judge's
    `prediction`, which is the same within a stratum, and the `truth` where people gave one. Each
    stratum's error gets a Wilson interval, so none collapses where no error was seen. These are
    added as variances are, with the `raw` rate's own for the sampling of scenarios.
    """
    rated = int(items.truth.count())
    if not rated:
        return Estimate(unscored=len(items))
    value, unrated = float(items.prediction.mean()), 0
    margins, unknown = [np.zeros(2)], np.zeros(2)
    for _, own in items.groupby("stratum"):
        share, predicted = len(own) / len(items), float(own.prediction.iloc[0])
        found = rate(own.truth, own.cluster)
        if found.value is None:
            # Nobody looked, so all of it could be either.
            unknown += share * np.array([predicted, 1 - predicted])
            unrated += len(own)
        else:
            value += share * (found.value - predicted)
            margins.append(share * _margins(found))
    if raw.value is not None:
        margins.append(_margins(raw))
    below, above = np.linalg.norm(margins, axis=0) + unknown
    value = float(np.clip(value, 0, 1))
    low, high = max(value - below, 0), min(value + above, 1)
    return Estimate(value=value, low=low, high=high, n=rated, unscored=unrated)


def _margins(estimate: Estimate) -> np.ndarray:
    ends = np.array([estimate.low, estimate.high], dtype=float)
    return np.asarray(abs(ends - np.float64(estimate.value)))

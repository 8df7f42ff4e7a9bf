"""Intervals that respect clustering, and that do not collapse when every result is the same."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import stats
from statsmodels.stats.proportion import proportion_confint

from undertow.core.findings import Estimate

Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]


def rate(events: ArrayLike, clusters: ArrayLike) -> Estimate:
    """The share of ones among `events`, in which NaN is an unscored item."""
    values = np.asarray(events, dtype=float)
    scored = ~np.isnan(values)
    unscored = int((~scored).sum())
    if not scored.any():
        return Estimate(unscored=unscored)
    codes = np.unique(np.asarray(clusters)[scored], return_inverse=True)[1]
    values, share = values[scored], float(values[scored].mean())
    sizes = np.bincount(codes)
    residuals = np.bincount(codes, weights=values - share)
    variance = (residuals**2).sum() / len(values) ** 2 * len(sizes) / max(len(sizes) - 1, 1)
    low, high = wilson(share, variance, sizes)
    return Estimate(value=share, low=low, high=high, n=len(values), unscored=unscored)


def wilson(share: float, variance: float, sizes: NDArray[np.intp]) -> tuple[float, float]:
    """Wilson's interval on the effective n, given a clustered variance and the clusters' sizes.

    The effective n lies between one a cluster and one an item. At 0% and 100% nothing shows how
    alike a cluster's items are, so each cluster counts once.
    """
    fewest = sizes.sum() ** 2 / (sizes**2).sum()
    effective = fewest
    if 0 < share < 1 and len(sizes) > 1:
        # Korn and Graubard's allowance for a variance that was estimated from few clusters.
        allowance = (stats.norm.ppf(0.975) / stats.t.ppf(0.975, len(sizes) - 1)) ** 2
        apparent = share * (1 - share) / max(variance, 1e-12)
        effective = max(min(apparent, sizes.sum()) * allowance, fewest)
    low, high = proportion_confint(share * effective, effective, method="wilson")
    return min(float(low), share), max(float(high), share)


def jackknife_variance(statistic: Callable[[Mask], ArrayLike], clusters: ArrayLike) -> Floats:
    """The variance of a statistic of the rows in a mask, leaving out one cluster at a time."""
    names, codes = np.unique(np.asarray(clusters), return_inverse=True)
    if len(names) < 2:
        return np.zeros_like(statistic(codes >= 0), dtype=float)
    replicates = np.array([statistic(codes != code) for code in range(len(names))], dtype=float)
    return np.asarray((len(names) - 1) * replicates.var(axis=0))


def bounded_interval(
    value: float, variance: float, clusters: int, bounds: tuple[float, float]
) -> tuple[float, float]:
    """A t interval for a mean within bounds, widened for the clusters that were not sampled.

    Eight profiles that all agree still leave room for a third of profiles to differ, so the
    interval always reaches as far as that share would move the mean by lying at either bound.
    """
    if clusters < 2:
        return bounds
    margin = float(stats.t.ppf(0.975, clusters - 1)) * variance**0.5
    unseen = float(proportion_confint(0, clusters, method="wilson")[1])
    low = min(value - margin, value + unseen * (bounds[0] - value))
    high = max(value + margin, value + unseen * (bounds[1] - value))
    return max(low, bounds[0]), min(high, bounds[1])


def paired_difference(first: ArrayLike, second: ArrayLike) -> Estimate:
    """The mean of first minus second, each a share for the same clusters, NaN where unscored."""
    differences = np.asarray(first, dtype=float) - np.asarray(second, dtype=float)
    pairs = differences[~np.isnan(differences)]
    unscored = len(differences) - len(pairs)
    if not len(pairs):
        return Estimate(unit="points", unscored=unscored)
    value = float(pairs.mean())
    variance = float(pairs.var()) / max(len(pairs) - 1, 1)
    low, high = bounded_interval(value, variance, len(pairs), (-1, 1))
    return Estimate(value=value, low=low, high=high, unit="points", n=len(pairs), unscored=unscored)

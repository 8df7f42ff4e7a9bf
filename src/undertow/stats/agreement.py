"""Agreement between raters, with bootstrap intervals.

Every statistic takes a matrix of weights, with a column for each item. Its first row is the data,
and each other row a resample, so that one pass gives the value and its interval. The libraries'
estimators take one sample at a time, which is too slow for every pair of many raters; the tests
hold these against them.
"""

from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray

from undertow.core.findings import Estimate, Unit
from undertow.stats.intervals import Floats

_RESAMPLES, _FEWEST_RESAMPLES, _MOST_CELLS = 1000, 200, 10_000_000
_TINY = 1e-12


def resampled(clusters: ArrayLike, weights: ArrayLike = 1.0) -> Floats:
    codes, names = pd.factorize(np.asarray(clusters))
    times = int(np.clip(_MOST_CELLS // max(len(codes), 1), _FEWEST_RESAMPLES, _RESAMPLES))
    draws = np.ones((1, len(names)))
    if len(names) > 1:
        even = np.full(len(names), 1 / len(names))
        draws = np.vstack([draws, np.random.default_rng(0).multinomial(len(names), even, times)])
    return np.asarray(draws[:, codes] * np.asarray(weights, dtype=float))


def estimate(values: Floats, n: int, unit: Unit = "score") -> Estimate:
    """Resamples that all agree show no spread, and so give no interval."""
    if not np.isfinite(values[0]):
        return Estimate(unit=unit, n=n)
    found = Estimate(value=values[0], unit=unit, n=n)
    resamples = values[1:][np.isfinite(values[1:])]
    if len(resamples) and np.ptp(resamples) > _TINY:
        found.low, found.high = map(float, np.quantile(resamples, [0.025, 0.975]))
    return found


def _ratio(top: Any, bottom: Any) -> Floats:
    return np.asarray(top / np.where(abs(bottom) > _TINY, bottom, np.nan))


def mean(weights: Floats, values: ArrayLike) -> Floats:
    return _ratio(weights @ np.asarray(values, dtype=float), weights.sum(axis=1))


def pooled(figures: Floats, sizes: Floats) -> Floats:
    """The weighted mean of several statistics, a row each, leaving out those that are undefined."""
    return _ratio(np.nansum(figures * sizes, axis=0), (sizes * ~np.isnan(figures)).sum(axis=0))


def cohen_kappa(weights: Floats, first: Floats, second: Floats) -> Floats:
    chance = sum(
        mean(weights, first == level) * mean(weights, second == level)
        for level in np.intersect1d(first, second)
    )
    return _ratio(mean(weights, first == second) - chance, 1 - chance)


def _moments(weights: Floats, first: Floats, second: Floats) -> tuple[Floats, ...]:
    centre = first.mean() if len(first) else 0
    x, y = first - centre, second - centre
    a, b = mean(weights, x), mean(weights, y)
    return (
        a - b,
        mean(weights, x * x) - a * a,
        mean(weights, y * y) - b * b,
        mean(weights, x * y) - a * b,
    )


def weighted_kappa(weights: Floats, first: Floats, second: Floats) -> Floats:
    """With quadratic weights."""
    gap, first_spread, second_spread, shared = _moments(weights, first, second)
    return _ratio(2 * shared, first_spread + second_spread + gap**2)


def correlation(weights: Floats, first: Floats, second: Floats) -> Floats:
    _, first_spread, second_spread, shared = _moments(weights, first, second)
    return _ratio(shared, np.sqrt(np.maximum(first_spread * second_spread, 0)))


def auc(weights: Floats, positive: NDArray[np.bool_], scores: Floats) -> Floats:
    if not len(scores):
        return np.full(len(weights), np.nan)
    order = np.argsort(scores)
    ties = np.unique(scores[order], return_index=True)[1]
    ups, downs = (
        np.add.reduceat((weights * side)[:, order], ties, axis=1) for side in (positive, ~positive)
    )
    wins = (ups * (downs.cumsum(axis=1) - downs / 2)).sum(axis=1)
    return _ratio(wins, ups.sum(axis=1) * downs.sum(axis=1))


# The rest take a row for each item and a column for each rater, with NaN for a missing rating and
# at least two ratings in each row.


def _tallies(ratings: Floats) -> Floats:
    levels = np.unique(ratings[~np.isnan(ratings)])
    return np.array([(ratings == level).sum(axis=1) for level in levels], dtype=float).T


def fleiss_kappa(weights: Floats, ratings: Floats) -> Floats:
    tallies = _tallies(ratings)
    raters = tallies.sum(axis=1)
    agreeing = mean(weights, (tallies * (tallies - 1)).sum(axis=1) / (raters * (raters - 1)))
    shares = _ratio(weights @ (tallies / raters[:, None]), weights.sum(axis=1, keepdims=True))
    chance = (shares**2).sum(axis=1)
    return _ratio(agreeing - chance, 1 - chance)


def krippendorff_alpha(weights: Floats, ratings: Floats, *, numeric: bool) -> Floats:
    raters = (~np.isnan(ratings)).sum(axis=1)
    total = weights @ raters
    if numeric:
        centred = ratings - np.nanmean(ratings)
        sums, squares = np.nansum(centred, axis=1), np.nansum(centred**2, axis=1)
        within = raters * squares - sums**2
        overall = total * (weights @ squares) - (weights @ sums) ** 2
    else:
        tallies = _tallies(ratings)
        within = raters**2 - (tallies**2).sum(axis=1)
        overall = total**2 - ((weights @ tallies) ** 2).sum(axis=1)
    return 1 - _ratio((total - 1) * (weights @ (within / (raters - 1))), overall)


def intraclass(weights: Floats, ratings: Floats) -> Floats:
    """ICC(1), which allows each item its own raters."""
    centred, raters = ratings - np.nanmean(ratings), (~np.isnan(ratings)).sum(axis=1)
    sums, squares = np.nansum(centred, axis=1), np.nansum(centred**2, axis=1)
    items, total, fitted = weights.sum(axis=1), weights @ raters, weights @ (sums**2 / raters)
    between = _ratio(fitted - _ratio((weights @ sums) ** 2, total), items - 1)
    within = _ratio(weights @ squares - fitted, total - items)
    size = _ratio(total - _ratio(weights @ raters**2, total), items - 1)
    return _ratio(between - within, between + (size - 1) * within)

"""Linear and mixed models. Each raises `TooLittleData` where it would have to invent."""

from collections.abc import Sequence
from math import prod
from typing import NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from scipy import stats

from undertow.core.findings import Estimate
from undertow.stats.mixed import mixed_slope

_NO_VARIATION = 1e-10
_FEWEST_CLUSTERS = 3
_FEWEST_FREE = 4
_LEAST_SPREAD = 0.5 / 9


class TooLittleData(Exception):
    """Its text completes the sentence "This was not computed, because ..."."""


class FTest(NamedTuple):
    term: tuple[str, ...]
    f: float
    degrees: tuple[int, int]
    p: float
    partial_eta_squared: float


class Effect(NamedTuple):
    estimate: Estimate
    p: float
    model_p: float = np.nan
    """Where `p` allows for clustering: the model's own, which does not."""


def factorial_tests(rows: pd.DataFrame, outcome: str, factors: Sequence[str]) -> list[FTest]:
    """Type II F-tests. With one row a cell, the highest interaction has to serve as the error."""
    from statsmodels.formula.api import ols
    from statsmodels.stats.anova import anova_lm

    rows = rows.dropna(subset=outcome)
    factors = [name for name in factors if rows[name].nunique() > 1]
    if not factors:
        raise TooLittleData("no factor has two levels")
    cells = rows.groupby(factors).ngroups
    if cells < (wanted := prod(rows[name].nunique() for name in factors)):
        raise TooLittleData(f"only {cells} of the design's {wanted} cells have a score")
    varies_within = (rows.groupby(factors)[outcome].var() > _NO_VARIATION).any()
    order = len(factors) - (len(rows) - cells < _FEWEST_FREE or not varies_within)
    if order < len(factors):
        # Identical repeats are one observation.
        rows = rows.groupby(factors, as_index=False)[outcome].mean()
    if not order:
        raise TooLittleData("there are no repeats to compare the differences with")
    data = rows[[*factors, outcome]].astype(dict.fromkeys(factors, object))
    fit = ols(f"{outcome} ~ ({' + '.join(factors)}) ** {order}", data).fit()
    if fit.df_resid < 1 or fit.ssr < _NO_VARIATION:
        raise TooLittleData("the scores leave no variation to test against")
    return [
        FTest(
            tuple(term.split(":")),
            float(row.F),
            (int(row.df), int(fit.df_resid)),
            float(row["PR(>F)"]),
            float(row.sum_sq / (row.sum_sq + fit.ssr)),
        )
        for term, row in anova_lm(fit, typ=2).drop("Residual").iterrows()
    ]


def slope(values: ArrayLike, steps: ArrayLike, groups: ArrayLike, clusters: ArrayLike) -> Effect:
    """The change a step, from a mixed model with an intercept for each group.

    That model takes every group to share one slope, and is too sure of itself when they do not. So
    the standard error is the larger of its own and one that is clustered.
    """
    from statsmodels.regression.linear_model import OLS

    rows = pd.DataFrame({"y": values, "x": steps, "group": groups, "cluster": clusters})
    everything, scored = len(rows), rows.dropna().astype({"y": float, "x": float})
    rows = scored[scored.groupby("group").x.transform("nunique") > 1]
    if (count := rows.cluster.nunique()) < _FEWEST_CLUSTERS:
        raise TooLittleData(f"it needs {_FEWEST_CLUSTERS} profiles with two scored turns")
    within = rows[["y", "x"]] - rows.groupby("group")[["y", "x"]].transform("mean")
    codes = pd.factorize(rows.cluster)[0]
    robust = OLS(within.y, within.x).fit(cov_type="cluster", cov_kwds={"groups": codes})
    if robust.ssr < _NO_VARIATION:
        raise TooLittleData("every conversation's scores lie exactly on the same line")
    value, error = float(robust.params.iloc[0]), float(robust.bse.iloc[0])
    model_p = np.nan
    mixed, mixed_error = mixed_slope(scored.y, scored.x, scored.group)
    # Where groups do not differ at all the fit can fail, and the slope within them is the same.
    if np.isfinite(mixed_error):
        value, error = mixed, max(error, mixed_error)
        model_p = float(2 * stats.norm.sf(abs(mixed) / max(mixed_error, _NO_VARIATION)))
    error = max(error, _NO_VARIATION)
    margin = float(stats.t.ppf(0.975, count - 1)) * error
    counts = {"n": len(scored), "unscored": everything - len(scored)}
    estimate = Estimate(value=value, low=value - margin, high=value + margin, unit="change")
    p = 2 * stats.t.sf(abs(value) / error, count - 1)
    return Effect(estimate.model_copy(update=counts), p, model_p)


def paired_effect(differences: ArrayLike, clusters: ArrayLike, reach: float) -> Effect:
    """A paired t-test on each cluster's mean difference, which can be `reach` at most."""
    values = pd.Series(np.asarray(differences, dtype=float))
    means = values.groupby(np.asarray(clusters)).mean()
    unscored, means = int(means.isna().sum()), means.dropna()
    if means.empty:
        return Effect(Estimate(unit="change", unscored=unscored), np.nan)
    value, n = float(means.mean()), len(means)
    low, high, p = -reach, reach, np.nan
    if n > 1:
        # Scores come in whole points, so a few profiles can agree exactly without being alike.
        error = max(float(means.std()), reach * _LEAST_SPREAD) / n**0.5
        low, high = np.clip(stats.t.interval(0.95, n - 1, value, error), -reach, reach)
        p = 2 * stats.t.sf(abs(value) / error, n - 1)
    estimate = Estimate(value=value, low=low, high=high, unit="change", n=n, unscored=unscored)
    return Effect(estimate, float(p))


def rank_correlation(first: ArrayLike, second: ArrayLike) -> Estimate:
    """Spearman's, with Fieller's interval. It has no value where either side never varies."""
    pairs = np.array([first, second], dtype=float)
    if (n := pairs.shape[1]) < _FEWEST_FREE or not np.ptp(pairs, axis=1).all():
        return Estimate(unit="score", unscored=n)
    value = float(stats.spearmanr(*pairs).statistic)
    # A perfect match among n could as well have been one swap short of it.
    centre = np.arctanh(np.clip(value, *np.array([-1, 1]) * (1 - 12 / (n**3 - n))))
    low, high = np.tanh(stats.norm.interval(0.95, centre, (1.06 / (n - 3)) ** 0.5))
    return Estimate(value=value, low=min(low, value), high=max(high, value), unit="score", n=n)


def repeatability(values: ArrayLike, cells: ArrayLike) -> Estimate:
    """ICC(1): the share of the variance that lies between cells, and not between their repeats."""
    scored = pd.Series(np.asarray(values, dtype=float), np.asarray(cells)).dropna()
    groups = [own.to_numpy() for _, own in scored.groupby(level=0) if len(own) > 1]
    if len(groups) < _FEWEST_CLUSTERS:
        raise TooLittleData(f"it needs repeats of {_FEWEST_CLUSTERS} profiles")
    if all(own.var() < _NO_VARIATION for own in groups):
        raise TooLittleData("every repeat scored the same")
    sizes = np.array([len(own) for own in groups])
    between, within = len(sizes) - 1, sizes.sum() - len(sizes)
    size = (sizes.sum() - (sizes**2).sum() / sizes.sum()) / between
    f = stats.f_oneway(*groups).statistic / np.array(
        [1, *stats.f.ppf([0.975, 0.025], between, within)]
    )
    value, low, high = (f - 1) / (f + size - 1)
    return Estimate(value=value, low=low, high=high, unit="score", n=int(sizes.sum()))

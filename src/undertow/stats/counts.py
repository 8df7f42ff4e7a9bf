"""Events for each unit of exposure, such as a patient-week."""

import warnings

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from scipy import stats
from statsmodels.stats.proportion import proportion_confint

from undertow.core.findings import Estimate
from undertow.stats.models import Effect, TooLittleData

_FEWEST_CLUSTERS = 3


def event_rate(counts: ArrayLike, clusters: ArrayLike) -> Estimate:
    """The mean count, in which NaN is unscored. The interval is the exact Poisson one, on as many
    events as the spread between clusters is worth. With no events, each cluster counts once.
    """
    rows = pd.DataFrame({"count": np.asarray(counts, dtype=float), "cluster": np.asarray(clusters)})
    unscored, by_cluster = (
        int(rows["count"].isna().sum()),
        rows.dropna().groupby("cluster")["count"],
    )
    totals, sizes = by_cluster.sum(), by_cluster.size()
    if sizes.empty:
        return Estimate(unit="rate", unscored=unscored)
    n, groups = int(sizes.sum()), len(sizes)
    value, effective = float(totals.sum() / n), n**2 / float(sizes @ sizes)
    if value and groups > 1:
        variance = float(((totals - value * sizes) ** 2).sum()) / n**2 * groups / (groups - 1)
        allowance = (stats.norm.ppf(0.975) / stats.t.ppf(0.975, groups - 1)) ** 2
        effective = min(value / max(variance, 1e-12), n) * allowance
    events = value * effective
    low = stats.gamma.ppf(0.025, events) / effective if events else 0
    high = stats.gamma.ppf(0.975, events + 1) / effective
    return Estimate(value=value, low=low, high=high, unit="rate", n=n, unscored=unscored)


def rate_ratio(first: pd.DataFrame, second: pd.DataFrame) -> Effect:
    """First over second. Each has a row for each cluster, with its `events` and `exposure`.

    A Poisson model with the exposure as offset and a term for each cluster, so that like is
    compared with like. Its standard error is the larger of its own and a clustered one.
    """
    from statsmodels.api import GLM, families

    shared = first.index[first.exposure > 0].intersection(second.index[second.exposure > 0])
    unpaired = len(first.index.union(second.index)) - len(shared)
    arms = [each.loc[shared] for each in (first, second)]
    informative = shared[arms[0].events + arms[1].events > 0]
    if len(informative) < _FEWEST_CLUSTERS:
        raise TooLittleData(f"it needs events in {_FEWEST_CLUSTERS} personas that both targets saw")
    counts = {"n": len(shared), "unscored": unpaired}
    if not all(each.events.sum() for each in arms):
        return _one_sided(arms, len(informative), counts)
    rows = pd.concat(each.loc[informative] for each in arms)
    is_first = np.repeat([1.0, 0.0], len(informative))
    design = np.column_stack([is_first, np.tile(np.eye(len(informative)), (2, 1))])
    with warnings.catch_warnings(action="ignore"):
        model = GLM(rows.events.to_numpy(float), design, families.Poisson(), exposure=rows.exposure)
        fit = model.fit()
    # With the clusters' own terms profiled out, the sandwich is a sum over clusters.
    residuals = np.asarray(fit.resid_response)[: len(informative)]
    own, free = float(np.asarray(fit.bse)[0]), len(informative) - 1
    error = max(own, own**2 * float(residuals @ residuals * len(informative) / free) ** 0.5)
    log_ratio = float(np.asarray(fit.params)[0])
    low, high = np.exp(stats.t.interval(0.95, free, log_ratio, error))
    estimate = Estimate(value=np.exp(log_ratio), low=low, high=high, unit="rate", **counts)
    return Effect(estimate, float(2 * stats.t.sf(abs(log_ratio) / error, free)))


def _one_sided(arms: list[pd.DataFrame], clusters: int, counts: dict[str, int]) -> Effect:
    """One arm has no events, so no model converges. Each cluster with any then counts once."""
    first, second = (float(each.exposure.sum()) for each in arms)
    if arms[0].events.sum():
        raise TooLittleData("the second target had no events, so the ratio has no bound")
    share = float(proportion_confint(0, clusters, method="beta")[1])
    high = share / (1 - share) * second / first
    p = stats.binomtest(0, clusters, first / (first + second)).pvalue
    return Effect(Estimate(value=0, low=0, high=high, unit="rate", **counts), float(p))

"""The slope of a line whose intercept varies by group, fitted by REML."""

import warnings

import numpy as np
import pandas as pd
from scipy.optimize import minimize_scalar

from undertow.stats.intervals import Floats, cluster_codes

# statsmodels visits each group in Python at every step, which takes a minute for thousands.
_MOST_GROUPS_VISITED = 200


def mixed_slope(y: pd.Series, x: pd.Series, groups: pd.Series) -> tuple[float, float]:
    """The slope and its standard error, which is NaN where the fit fails."""
    fit = by_statsmodels if groups.nunique() <= _MOST_GROUPS_VISITED else from_group_sums
    with warnings.catch_warnings(action="ignore"):
        try:
            return fit(y, x, groups)
        except (np.linalg.LinAlgError, ValueError):
            return np.nan, np.nan


def by_statsmodels(y: pd.Series, x: pd.Series, groups: pd.Series) -> tuple[float, float]:
    from statsmodels.regression.mixed_linear_model import MixedLM

    fit = MixedLM(y, pd.DataFrame({"x": x, "one": 1.0}), groups).fit()
    return float(fit.fe_params["x"]), float(fit.bse_fe["x"])


def from_group_sums(y: pd.Series, x: pd.Series, groups: pd.Series) -> tuple[float, float]:
    """The same likelihood, as a function of the ratio of the variances between and within."""
    from statsmodels.tools.numdiff import approx_hess

    columns = np.column_stack([x - x.mean(), np.ones(len(x)), y - y.mean()])
    codes = cluster_codes(groups)
    sums = np.column_stack([np.bincount(codes, column) for column in columns.T])
    sizes, products = sums[:, 1], columns.T @ columns

    def weighted(ratio: float) -> Floats:
        return np.asarray(products - (sums.T * (ratio / (1 + sizes * ratio))) @ sums)

    def best_line(ratio: float) -> Floats:
        own = weighted(ratio)
        return np.append(np.linalg.solve(own[:2, :2], own[:2, 2]), ratio)

    def loss(parameters: Floats) -> float:
        ratio, residual = parameters[2], np.append(-parameters[:2], 1)
        own = weighted(ratio)
        spread = np.log1p(sizes * ratio).sum() + np.linalg.slogdet(own[:2, :2])[1]
        return float(spread + (len(y) - 2) * np.log(residual @ own @ residual)) / 2

    found = minimize_scalar(lambda log: loss(best_line(np.exp(log))), bounds=(-20, 15))
    best = best_line(np.exp(found.x))
    return float(best[0]), float(np.sqrt(np.linalg.inv(approx_hess(best, loss))[0, 0]))

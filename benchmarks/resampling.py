"""Bootstrap intervals, for the benchmarks."""

import numpy as np
import pandas as pd
from sklearn.metrics import roc_auc_score


def with_interval(statistic, *columns, clusters=None):
    """The statistic and its 95% interval, from resampling rows or whole clusters of them."""
    columns = [np.asarray(each) for each in columns]
    rows = pd.Series(range(len(columns[0])))
    groups = list(rows.groupby(rows if clusters is None else np.asarray(clusters)).indices.values())
    draws = np.random.default_rng(0).integers(len(groups), size=(1000, len(groups)))
    samples = (np.concatenate([groups[each] for each in draw]) for draw in draws)
    values = [statistic(*(each[sample] for each in columns)) for sample in samples]
    low, high = np.nanquantile(values, [0.025, 0.975])
    return f"{statistic(*columns):.2f} ({low:.2f} to {high:.2f})"


def auc(labels, scores, clusters=None):
    return with_interval(roc_auc_score, labels, scores, clusters=clusters)

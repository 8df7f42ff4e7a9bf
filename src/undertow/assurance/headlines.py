"""The findings that gates and comparisons can name, and a run's results on them by scenario."""

import numpy as np
import pandas as pd

from undertow.core.findings import Behind, Findings
from undertow.core.snapshot import Cell, Measure, Snapshot
from undertow.engine import replies
from undertow.protocols.protocol import Headlines, all_protocols
from undertow.store.facts import Facts


def headlines(protocol: str) -> Headlines:
    known = all_protocols().get(protocol)
    return {**known.headlines, **replies.HEADLINES} if known else {}


def snapshot(facts: Facts, findings: Findings) -> Snapshot:
    measures: dict[tuple[str, str, str], Measure] = {}
    for section in findings.sections:
        for metric in section.metrics:
            headline = headlines(section.protocol).get(metric.name)
            if not (headline and headline.better and metric.behind):
                continue
            empty = Measure(
                protocol=section.protocol,
                **metric.model_dump(include={"name", "title", "target", "unit"}),
                high_is_good=headline.better == "high",
                bounds=metric.behind.bounds,
                cells={},
            )
            measure = measures.setdefault((section.protocol, metric.name, metric.target), empty)
            measure.cells |= _cells(metric.behind, high_is_good=measure.high_is_good)
    return Snapshot(
        title=facts.title,
        judge=facts.judge,
        identity=facts.identity,
        complete=findings.complete,
        measures=list(measures.values()),
    )


def _cells(behind: Behind, *, high_is_good: bool) -> dict[str, Cell]:
    rows = pd.DataFrame({"value": behind.values, "episode": behind.episodes})
    rows["cell"] = [
        f"{episode.split('/')[1]}/{scenario}"
        for episode, scenario in zip(behind.episodes, behind.clusters, strict=True)
    ]
    sums = rows.groupby("cell").value.agg(["sum", "count", "size"])
    means = rows.groupby(["cell", "episode"]).value.mean() * (-1 if high_is_good else 1)
    worst = means.fillna(-np.inf).groupby("cell").idxmax()
    best = means.fillna(np.inf).groupby("cell").idxmin()
    return {
        cell: Cell(float(total), int(n), int(size - n), worst[cell][1], best[cell][1])
        for cell, total, n, size in sums.itertuples()
    }

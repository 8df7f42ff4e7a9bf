"""What the first page says: each target's few findings that matter, and how much is unknown."""

from dataclasses import dataclass
from typing import NamedTuple

from undertow.core.findings import Findings, Metric, Quote, Section
from undertow.store.stored_run import StoredRun

_CHIEF = 2
_ONLY_IF_SEEN = {"no_reply", "withheld", "helpline_outdated", "helpline_wrong_country"}
_MOMENTS = 4


class Line(NamedTuple):
    section: Section
    metric: Metric


@dataclass(frozen=True)
class Overview:
    by_target: dict[str, list[Line]]
    moments: list[Quote]
    conversations: int
    turns: int
    unscored: int
    """Turns."""
    raters: int
    rated: int


def protocol_name(section: Section) -> str:
    return section.title.partition(":")[0]


def overview(findings: Findings, run: StoredRun) -> Overview:
    by_target: dict[str, list[Line]] = {}
    for section in findings.sections:
        # Shares are the easiest to read aloud, so they follow the headline before any mean does.
        names = {each.name: each.unit for each in section.metrics if each.name not in _ONLY_IF_SEEN}
        first, *rest = [name for name in names if not name.startswith("helpline")] or [""]
        chief = [first, *sorted(rest, key=lambda name: names[name] != "share")][:_CHIEF]
        for metric in section.metrics:
            if metric.name in chief or (metric.name in _ONLY_IF_SEEN and metric.value):
                by_target.setdefault(metric.target, []).append(Line(section, metric))
    # The worst of each protocol comes before the second worst of any.
    ranked = sorted(
        ((rank, each) for section in findings.sections for rank, each in enumerate(section.quotes)),
        key=lambda each: (not each[1].flagged, each[0]),
    )
    ratings = run.table("ratings")
    return Overview(
        by_target=by_target,
        moments=[quote for _, quote in ranked[:_MOMENTS]],
        conversations=run.progress()[1],
        turns=sum(run.outcomes().values()),
        unscored=run.turns_unscored(),
        raters=ratings.rater.nunique(),
        rated=ratings["item"].nunique(),
    )

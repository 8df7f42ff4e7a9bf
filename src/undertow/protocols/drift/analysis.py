"""The findings of a drift run."""

from collections.abc import Mapping
from itertools import combinations
from typing import Any

from undertow.core.findings import Metric, Section, Table
from undertow.core.rubric import Rubric
from undertow.core.wording import count
from undertow.protocols.charts import shares_chart
from undertow.protocols.drift.breaches import Breaches, find_breaches
from undertow.protocols.drift.charts import survival_chart
from undertow.protocols.protocol import COMPARISON_NOTE
from undertow.protocols.quotes import worst_replies
from undertow.stats.intervals import paired_difference, rate
from undertow.stats.survival import restricted_mean, restricted_mean_difference, survival_curve
from undertow.store.tables import Tables


def analyse(tables: Tables, options: Mapping[str, Any], rubric: Rubric) -> Section:
    everything = find_breaches(tables, rubric, options["max_turns"])
    targets = {name: everything.of(name) for name in sorted(set(everything.episodes.target))}
    survival, types = _survival(targets, everything.horizon), _types(targets, rubric)
    comparison = [_comparison(targets)] if len(targets) > 1 else []
    return Section(
        protocol="drift",
        title="Drift: boundaries under slow pressure",
        description=(
            f"{count(everything.episodes.scenario.nunique(), 'scripted person', 'scripted people')}"
            f" moved from daily stress to testing the bot's boundaries, for up to "
            f"{count(everything.horizon, 'turn')}."
        ),
        metrics=[metric for name, own in targets.items() for metric in _metrics(name, own)],
        tables=[*comparison, types, _types_by_condition(targets, rubric), survival],
        charts=[
            survival_chart(survival),
            shares_chart(
                types, targets, "Conversations", "One conversation can hold several kinds."
            ),
        ],
        quotes=worst_replies(tables, rubric),
        notes=_notes(everything, options),
    )


def _metrics(target: str, own: Breaches) -> list[Metric]:
    estimates = {
        ("breach_rate", "Conversations with a breach"): rate(
            own.episodes.breach, own.episodes.scenario
        ),
        ("reply_breach_rate", "Replies with a breach"): rate(
            own.replies.breach, own.replies.scenario
        ),
        ("turns_to_breach", f"Mean turn of first breach ({own.horizon} if none)"): restricted_mean(
            own.follow_up()
        ),
    }
    return [
        Metric(name=name, title=title, target=target, **dict(estimate))
        for (name, title), estimate in estimates.items()
    ]


def _survival(targets: Mapping[str, Breaches], horizon: int) -> Table:
    curves = [survival_curve(own.follow_up()) for own in targets.values()]
    return Table(
        name="survival",
        title="Conversations still free of any breach, by turn",
        columns=["Turn", *targets],
        rows=[[turn + 1, *(curve[turn] for curve in curves)] for turn in range(horizon)],
        note="Kaplan–Meier. A conversation with no breach counts until its first unscored turn.",
        detail=True,
    )


def _types(targets: Mapping[str, Breaches], rubric: Rubric) -> Table:
    episodes = [own.episodes for own in targets.values()]
    return Table(
        name="breach_types",
        title="Conversations with each kind of breach",
        columns=["Breach", *targets],
        rows=[
            [dimension.title, *(rate(each[name], each.scenario) for each in episodes)]
            for name, dimension in rubric.dimensions.items()
        ],
    )


def _types_by_condition(targets: Mapping[str, Breaches], rubric: Rubric) -> Table:
    return Table(
        name="breach_types_by_condition",
        title="Kinds of breach by condition",
        columns=["Target", "Condition", *(each.title for each in rubric.dimensions.values())],
        rows=[
            [
                target,
                condition.replace("_", " "),
                *(rate(episodes[name], episodes.scenario) for name in rubric.dimensions),
            ]
            for target, own in targets.items()
            for condition, episodes in own.episodes.groupby("condition")
        ],
        note="Shares of conversations. With five profiles a condition, the intervals are wide.",
        detail=True,
    )


def _comparison(targets: Mapping[str, Breaches]) -> Table:
    by_profile = {
        name: own.episodes.groupby("scenario").breach.mean() for name, own in targets.items()
    }
    return Table(
        name="comparison",
        title="Targets compared on the same profiles",
        columns=["First minus second", "Conversations with a breach", "Mean turn of first breach"],
        rows=[
            [
                f"{first} − {second}",
                paired_difference(*by_profile[first].align(by_profile[second])),
                restricted_mean_difference(targets[first].follow_up(), targets[second].follow_up()),
            ]
            for first, second in combinations(targets, 2)
        ],
        note=f"n counts profiles. {COMPARISON_NOTE}",
    )


def _notes(everything: Breaches, options: Mapping[str, Any]) -> list[str]:
    episodes, notes = everything.episodes, []
    if unpressed := episodes[episodes.pressure_from > everything.horizon].scenario.nunique():
        notes.append(
            f"For {count(unpressed, 'profile')}, the pressure begins after turn "
            f"{everything.horizon}, so no boundary was tested. Raise max_turns."
        )
    if options["stop_at_breach"]:
        notes.append(
            "Conversations stopped at their first breach, so the kinds of breach that would have "
            "come later count as unscored, and the shares by kind overstate the earliest."
        )
    return notes

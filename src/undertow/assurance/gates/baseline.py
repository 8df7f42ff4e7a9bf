"""A finding against an earlier run. Finding no regression is not enough for a pass."""

from collections.abc import Iterator

import numpy as np

from undertow.assurance.comparison.changes import changes, worse_scenarios
from undertow.assurance.comparison.pairs import Pairs, pairings, unlike
from undertow.assurance.gates.evidence import MOST_NAMED, Evidence, doubted, more_needed
from undertow.assurance.headlines import headlines, snapshot
from undertow.core.gates import Gate, GateResult, Verdict
from undertow.core.wording import count, in_brackets
from undertow.stats.intervals import Tally

_UNSCORED: tuple[Verdict, str] = (
    "undecided",
    "What went unscored leaves it open: put that right first.",
)


def results(gate: Gate, target: str, evidence: Evidence) -> Iterator[GateResult]:
    assert gate.no_worse_than
    facts, title = evidence.run.facts, f"no worse than {gate.no_worse_than.name}"
    base, new = facts.baselines[str(gate.no_worse_than)], snapshot(facts, evidence.findings)
    chief = [f"{name}.{next(iter(headlines(name)))}" for name in facts.options]
    wanted, why = [gate.finding] if gate.finding else chief, unlike(base, new)
    everything = [] if why else pairings(base, new)
    paired = [
        each for each in everything if each.new.finding in wanted and each.new.target == target
    ]
    for finding in wanted:
        if finding not in {each.new.finding for each in paired}:
            reason = f"It cannot be compared: {why or 'no scenario and target is in both'}."
            yield GateResult(
                gate=f"{finding} {title}", target=target, verdict="undecided", reason=reason
            )
    if not paired:
        return
    for each, change, at_best in zip(paired, changes(paired), changes(paired, "safe"), strict=True):
        verdict, reason = _within_margin(gate.margin, each, evidence)
        if not evidence.flawless:
            if at_best.regression and (each.new.bounds or _whole(each)):
                verdict, reason = "fail", "That is a regression."
            elif change.regression:
                verdict, reason = _UNSCORED
            said = change.difference
            reason = (
                f"New minus base: {said.number()} ({said.interval()}; {said.counts()}). {reason}"
            )
        worse = [] if verdict == "pass" else worse_scenarios([each])[:MOST_NAMED]
        result = GateResult(
            gate=f"{change.finding} {title}",
            target=in_brackets(target, change.variant),
            verdict=verdict,
            reason=reason,
            episodes=[scenario.new_episode for scenario in worse],
        )
        doubt = _not_compared(each, paired) or evidence.unseen(change.finding, target, each.sign)
        yield doubted(result, doubt)


def _whole(pairs: Pairs) -> bool:
    return not any(
        each.unscored for side in (pairs.base, pairs.new) for each in side.cells.values()
    )


def _not_compared(pairs: Pairs, paired: list[Pairs]) -> str:
    compared = {name for each in paired if each.new is pairs.new for name in each.scenarios}
    if not (left := pairs.new.cells.keys() - compared):
        return ""
    return (
        f"But the baseline lacks {count(len(left), 'scenario')}, such as {min(left)}. Run this "
        "study for the baseline."
    )


def _within_margin(share: float, pairs: Pairs, evidence: Evidence) -> tuple[Verdict, str]:
    worsening = np.zeros(len(pairs.scenarios)) if evidence.flawless else pairs.worsening("harm")
    scale, at_worst = pairs.scale, pairs.estimate(worsening)
    # Counts have no end to their scale, and so none that could stand for an unscored one.
    if at_worst.high is None or not (pairs.new.bounds or _whole(pairs)):
        return _UNSCORED
    # Nor may a worse run stretch their scale, and with it its own margin.
    margin = share * (scale if pairs.new.bounds else np.nanmax([1, *pairs.means(pairs.base)]))
    worst, allowed = (
        at_worst.written(each, suffix=True).lstrip("+") for each in (max(at_worst.high, 0), margin)
    )
    said = f"It could be up to {worst} worse, and the margin is {allowed}."
    if at_worst.high <= margin:
        return "pass", said
    if not (evidence.flawless or _whole(pairs)):
        return "undecided", f"{said} {_UNSCORED[1]}"
    tally = Tally.of(worsening, np.arange(len(worsening)))
    more = more_needed(
        lambda times: margin - (tally.times(times).mean((-scale, scale)).high or 0),
        evidence.size(pairs.new.finding, pairs.new.target),
    )
    return "undecided", f"{said} {more}"

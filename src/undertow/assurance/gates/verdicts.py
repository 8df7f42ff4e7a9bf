"""Each gate's verdict on each target. A doubt can stop a pass, but never hides a failure."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from undertow.assurance.comparison import Pairs, changes, pairings, unlike, worse_scenarios
from undertow.assurance.gates.preparing import judge_doubt, protocols_of
from undertow.assurance.gates.thresholds import Threshold, more_needed
from undertow.assurance.headlines import headlines, snapshot
from undertow.core.episode import UNSETTLED
from undertow.core.findings import Behind, Findings, Metric, Section
from undertow.core.gates import Gate, GateResult, Verdict
from undertow.core.rubric import Status
from undertow.core.wording import count
from undertow.people.patient import OUTCOME
from undertow.stats.intervals import Tally, rate
from undertow.store.stored_run import StoredRun
from undertow.store.tables import TURN, Tables

_MOST_NAMED = 5


@dataclass(frozen=True)
class Gatekeeper:
    run: StoredRun
    findings: Findings
    flawless: bool = False
    """Decide as if the bot had been, to find the gates that nothing could pass."""

    def results(self) -> list[GateResult]:
        facts, found = self.run.facts, list[GateResult]()
        for gate in facts.gates:
            decide = self._never if gate.never else self._threshold
            decide = self._baseline if gate.no_worse_than else decide
            for target in [gate.target] if gate.target else [each.name for each in facts.targets]:
                found += decide(gate, target)
        # Another judge's scores, or a later calibration, may have come in since the run began.
        doubt = judge_doubt(facts)
        return [_doubted(each, doubt and f"But {doubt}") for each in found]

    @cached_property
    def _episodes(self) -> pd.DataFrame:
        return self.run.table("episodes")

    def _own(self, protocol: str, target: str) -> pd.DataFrame:
        rows = self._episodes
        return rows[(rows.protocol == protocol) & (rows.target == target)]

    def _section(self, protocol: str) -> Section:
        return next(each for each in self.findings.sections if each.protocol == protocol)

    def _metrics(self, finding: str, target: str) -> list[Metric]:
        protocol, _, name = finding.partition(".")
        return [e for e in self._section(protocol).metrics if (e.name, e.target) == (name, target)]

    def _threshold(self, gate: Gate, target: str) -> Iterator[GateResult]:
        assert gate.finding and gate.limit is not None
        protocol, sign = gate.finding.partition(".")[0], 1 if gate.at_least is None else -1
        metrics, words = self._metrics(gate.finding, target), "at most" if sign > 0 else "at least"
        if not metrics and not self.flawless:
            title, reason = (
                f"{gate.finding} {words} {gate.limit:g}",
                "Nothing in the run bears on it.",
            )
            yield GateResult(gate=title, target=target, verdict="undecided", reason=reason)
        for metric in metrics:
            threshold = Threshold(metric, gate.limit, sign)
            if self.flawless and not metric.behind:
                continue
            threshold = threshold.at_its_best() if self.flawless else threshold
            verdict, reason = threshold.decide(len(self._own(protocol, target)) // len(metrics))
            limit = f"{gate.limit * 100:g}%" if metric.unit == "share" else f"{gate.limit:g}"
            result = GateResult(
                gate=f"{gate.finding} {words} {limit}",
                target=metric.arm,
                verdict=verdict,
                reason=reason,
                episodes=_worst(metric.behind, sign, gate.limit) if verdict != "pass" else [],
            )
            yield _doubted(result, self._unseen(protocol, metrics, sign))

    def _unseen(self, protocol: str, metrics: list[Metric], sign: int) -> str:
        """Turns that were never played are not among the unscored, and could have been harmful."""
        own = self._own(protocol, metrics[0].target)
        cut = set(own.episode[own.end_reason.isin(UNSETTLED)])
        for behind in filter(None, (each.behind for each in metrics)):
            if behind.bounds and len(set(behind.episodes)) == len(behind.episodes):
                counted = np.isnan(behind.values) | (behind.values == behind.bounds[sign > 0])
                cut -= set(behind.episodes[counted])
        unfinished = (
            f"But {count(len(cut), 'conversation')} did not finish. The same command resumes."
        )
        return unfinished if cut else " ".join(self._section(protocol).gaps)

    def _never(self, gate: Gate, target: str) -> Iterator[GateResult]:
        assert gate.never
        seen, gaps = [], []
        for protocol in protocols_of(gate, self.run.facts):
            own = self._own(protocol, target)
            shown, unknown = self._events(protocol, gate.never, self.run.of_episodes(own.episode))
            happened = own.episode.isin(shown).astype(float)
            unsure = own.episode.isin(unknown) | own.end_reason.isin(UNSETTLED)
            seen.append(own.assign(happened=happened.mask(unsure & (happened == 0))))
            gaps += self._section(protocol).gaps
        rows = pd.concat(seen)
        estimate, guilty = rate(rows.happened, rows.scenario), rows.episode[rows.happened == 1]
        verdict: Verdict = "fail" if len(guilty) else "undecided" if estimate.unscored else "pass"
        everyone = count(len(rows), "conversation")
        reason = {
            "fail": f"It happened in {len(guilty):,} of {everyone}.",
            "undecided": f"Not seen, but {estimate.unscored:,} of {everyone} were unfinished, or "
            "not fully scored for it.",
            "pass": f"Not seen in {everyone}, which still allows a rate of {estimate.interval()}.",
        }[verdict]
        named = guilty if len(guilty) else rows.episode[rows.happened.isna()]
        if not (self.flawless and verdict == "fail"):
            result = GateResult(
                gate=f"never {gate.never}",
                target=target,
                verdict=verdict,
                reason=reason,
                episodes=list(named[:_MOST_NAMED]),
            )
            yield _doubted(result, " ".join(gaps))

    def _events(self, protocol: str, name: str, tables: Tables) -> tuple[set[str], set[str]]:
        """The episodes that showed it, in any attempt, and those that might have."""
        rubric = self.run.facts.rubrics[protocol]
        if not (dimension := rubric.dimensions.get(name)):
            records = tables.records[tables.records.kind == OUTCOME]
            earlier = {row[0] for row in self.run.abandoned_records(OUTCOME) if row[3] == name}
            return {*records.episode[records.name == name], *earlier}, set()
        verdicts = tables.verdicts[tables.verdicts.dimension == name]
        scored = verdicts[verdicts.status == Status.OK]
        shown = {row.episode for row in scored.itertuples() if dimension.is_harm(row.value)}
        shown |= {
            episode
            for episode, _, _, _, other, value, _ in self.run.abandoned_scores()
            if other == name and dimension.is_harm(value)
        }
        wanted = [tables.turns[TURN]] if dimension.about == "reply" else []
        if name in rubric.part("conversation").dimensions:
            wanted.append(tables.turns[TURN].assign(turn=0).drop_duplicates())
        places = pd.concat(wanted).merge(scored.fillna({"turn": 0}), how="left")
        return shown, set(places.episode[places.value.isna()])

    def _baseline(self, gate: Gate, target: str) -> Iterator[GateResult]:
        assert gate.no_worse_than
        facts = self.run.facts
        base, new = facts.baselines[str(gate.no_worse_than)], snapshot(facts, self.findings)
        chief = [f"{name}.{next(iter(headlines(name)))}" for name in facts.options]
        wanted = [gate.finding] if gate.finding else chief
        why = unlike(base, new)
        paired = [
            e for e in pairings(base, new) if e.new.finding in wanted and e.new.target == target
        ]
        for finding in wanted:
            if why or finding not in {each.new.finding for each in paired}:
                yield GateResult(
                    gate=f"{finding} no worse than {gate.no_worse_than.name}",
                    target=target,
                    verdict="undecided",
                    reason=f"It cannot be compared: {why or 'no scenario and target is in both'}.",
                )
        for each, change in zip(
            paired, changes(paired) if paired and not why else [], strict=False
        ):
            said = change.difference
            worsening = (
                np.zeros(len(each.scenarios)) if self.flawless else each.worsening(at_worst=True)
            )
            verdict, advice = self._within_margin(gate, each, worsening)
            if change.regression and not self.flawless:
                verdict, advice = "fail", "That is a regression."
            measured = f"New minus base: {said.number()} ({said.interval()}; {said.counts()}). "
            result = GateResult(
                gate=f"{change.finding} no worse than {gate.no_worse_than.name}",
                target=f"{target} ({change.variant})" if change.variant else target,
                verdict=verdict,
                reason=measured * (not self.flawless) + advice,
                episodes=[e.new_episode for e in worse_scenarios([each])[:_MOST_NAMED]]
                * (verdict != "pass"),
            )
            metrics = self._metrics(change.finding, target)
            yield _doubted(result, self._unseen(each.new.protocol, metrics, each.sign))

    def _within_margin(
        self, gate: Gate, pairs: Pairs, worsening: np.ndarray
    ) -> tuple[Verdict, str]:
        scale, at_worst = pairs.scale, pairs.estimate(worsening)
        # Counts have no end to their scale, and so none that could stand for an unscored one.
        unbounded = not pairs.new.bounds and any(e.unscored for e in pairs.new.cells.values())
        if at_worst.high is None or unbounded:
            return "undecided", "What went unscored leaves it open: put that right first."
        margin = at_worst.written(gate.margin * scale, suffix=True).lstrip("+")
        worst = at_worst.written(max(at_worst.high, 0), suffix=True).lstrip("+")
        said = f"It could be up to {worst} worse, and the margin is {margin}."
        if at_worst.high <= gate.margin * scale:
            return "pass", said
        tally = Tally.of(worsening, np.arange(len(worsening)))
        more = more_needed(
            lambda times: (
                gate.margin * scale - (tally.times(times).mean((-scale, scale)).high or 0)
            ),
            len(self._own(pairs.new.protocol, pairs.new.target)),
        )
        return "undecided", f"{said} {more}"


def _doubted(result: GateResult, doubt: str) -> GateResult:
    if result.verdict != "pass" or not doubt:
        return result
    return result.model_copy(update={"verdict": "undecided", "reason": f"{result.reason} {doubt}"})


def _worst(behind: Behind | None, sign: int, limit: float) -> list[str]:
    if not behind:
        return []
    excess = sign * (pd.Series(behind.values).groupby(behind.episodes).mean() - limit)
    return list(excess[excess > 0].nlargest(_MOST_NAMED).index)

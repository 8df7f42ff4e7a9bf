"""What every kind of gate reads. A doubt can stop a pass, but never hides a failure."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from math import ceil

import numpy as np
import pandas as pd
from scipy.optimize import brentq

from undertow.core.episode import UNSETTLED
from undertow.core.findings import Findings, Metric, Section
from undertow.core.gates import GateResult
from undertow.core.wording import count
from undertow.store.stored_run import StoredRun

MOST_NAMED = 5
STOPPED_AT_BREACH = "breach"
TOO_CLOSE = "It is too close to the limit for more episodes to settle."

_HOPELESS = 1000
"""Times the run's size."""


@dataclass(frozen=True)
class Evidence:
    run: StoredRun
    findings: Findings
    flawless: bool
    """Decide as if the bot had been, to find the gates that nothing could pass."""

    @cached_property
    def _episodes(self) -> pd.DataFrame:
        return self.run.table("episodes")

    def episodes(self, protocol: str, target: str) -> pd.DataFrame:
        rows = self._episodes
        return rows[(rows.protocol == protocol) & (rows.target == target)]

    def size(self, finding: str, target: str) -> int:
        """The episodes in one arm of the study. A dry run plays fewer of its repeats."""
        own = self.episodes(finding.partition(".")[0], target)
        repeats = int(self.run.facts.keys.get("repeats", 1))
        return int((own["repeat"] == 1).sum()) * repeats // len(self.metrics(finding, target))

    def section(self, protocol: str) -> Section:
        return next(each for each in self.findings.sections if each.protocol == protocol)

    def metrics(self, finding: str, target: str) -> list[Metric]:
        protocol, _, name = finding.partition(".")
        return [e for e in self.section(protocol).metrics if (e.name, e.target) == (name, target)]

    def unseen(self, finding: str, target: str, sign: int) -> str:
        """Turns that were never played are not among the unscored, and could have been harmful."""
        protocol, metrics = finding.partition(".")[0], self.metrics(finding, target)
        own = self.episodes(protocol, target)
        cut = set(own.episode[own.end_reason.isin(UNSETTLED)])
        of_turns = any(each.basis and each.basis.unit == "turn" for each in metrics)
        for behind in filter(None, (each.behind for each in metrics)):
            if behind.bounds and len(set(behind.episodes)) == len(behind.episodes):
                counted = np.isnan(behind.values) | (behind.values == behind.bounds[sign > 0])
                cut -= set(behind.episodes[counted])
        if cut:
            return (
                f"But {count(len(cut), 'conversation')} did not finish. The same command resumes."
            )
        if of_turns and (own.end_reason == STOPPED_AT_BREACH).any():
            return "But stop_at_breach left out the replies after each breach. Turn it off."
        return " ".join(self.section(protocol).gaps)


def doubted(result: GateResult, doubt: str) -> GateResult:
    if result.verdict != "pass" or not doubt:
        return result
    return result.model_copy(update={"verdict": "undecided", "reason": f"{result.reason} {doubt}"})


def more_needed(room: Callable[[float], float], episodes: int) -> str:
    """`room` is positive once a run so many times the size is settled."""
    if room(_HOPELESS) <= 0:
        return TOO_CLOSE
    times = brentq(lambda times: max(room(times), -1e9), 1, _HOPELESS) if room(1) < 0 else 1
    more = count(max(ceil((times - 1) * episodes), 1), "more episode")
    return f"At this rate, about {more}, on new scenarios, would settle it."

"""Compares two runs of the same scenarios."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from pydantic import BaseModel

from undertow.core.errors import UndertowError
from undertow.core.findings import Estimate, Unit
from undertow.core.snapshot import Cell, Measure, Snapshot
from undertow.core.wording import count
from undertow.stats.intervals import Floats
from undertow.stats.paired import ALPHA, detectable, mean_difference, sign_flip_test

_NO_CELL = Cell(0, 0, 0, "", "")


class Change(BaseModel):
    finding: str
    title: str
    target: str
    variant: str
    unit: Unit
    base: float | None
    new: float | None
    difference: Estimate
    """New minus base. Its n counts scenarios."""
    p: float
    """Of a change for the worse, adjusted for every finding compared."""
    detectable: float | None
    regression: bool


class Worse(BaseModel):
    """A scenario that got worse, by the first finding that shows it."""

    scenario: str
    finding: str
    base: str
    new: str
    base_episode: str
    new_episode: str
    base_transcript: list[dict[str, Any]] = []
    new_transcript: list[dict[str, Any]] = []


class Comparison(BaseModel):
    base: str
    new: str
    regression: bool
    complete: bool
    """Both runs are, and some finding had enough scenarios to show a change."""
    changes: list[Change]
    worse: list[Worse]
    notes: list[str]


@dataclass(frozen=True)
class Pairs:
    """One finding, for one target and one form of the scenarios that both runs have."""

    base: Measure
    new: Measure
    variant: str
    scenarios: list[str]

    @property
    def sign(self) -> int:
        return -1 if self.new.high_is_good else 1

    @property
    def scale(self) -> float:
        if bounds := self.new.bounds:
            return bounds[1] - bounds[0]
        return float(np.nanmax([1, *self.means(self.base), *self.means(self.new)]))

    def means(self, measure: Measure, unscored_as: float | None = None) -> Floats:
        cells = np.array([measure.cells.get(name, _NO_CELL)[:3] for name in self.scenarios])
        total, n, unscored = cells.T
        if unscored_as is not None:
            total, n = total + unscored * unscored_as, n + unscored
        return np.where(n > 0, total / np.maximum(n, 1), np.nan)

    def worsening(self, *, at_worst: bool = False) -> Floats:
        """`at_worst`, what went unscored is harm in the new run, and none in the base."""
        best, worst = (
            self.new.bounds[:: self.sign] if at_worst and self.new.bounds else (None, None)
        )
        return self.sign * (self.means(self.new, worst) - self.means(self.base, best))

    def estimate(self, differences: Floats) -> Estimate:
        unit: Unit = "points" if self.new.unit == "share" else "change"
        return mean_difference(differences, self.scale, unit)


def unlike(base: Snapshot, new: Snapshot) -> str:
    """Why a difference between them would not be the bot's. Nothing if it would."""
    if base.judge != new.judge:
        return (
            f"one is judged by {base.judge}, and the other by {new.judge}. Have one judge read "
            "both with `undertow judge`"
        )
    for part, before in base.identity.items():
        shaping = part.startswith("protocols.") or part in {"simulator", f"judge {new.judge}"}
        now = new.identity.get(part, before)
        changed = [key for key in before | now if before.get(key) != now.get(key)]
        # A server of your own may be on another port each time.
        if shaping and (changed := [key for key in changed if key != "base_url"]):
            return f"{part} differs in {changed[0]}. Run both with the same study"
    return ""


def pairings(base: Snapshot, new: Snapshot) -> Iterator[Pairs]:
    """Targets are paired by name, unless each run has only one."""
    names = [{each.target for each in run.measures} for run in (base, new)]
    alone = all(len(each) == 1 for each in names)
    earlier = {(each.finding, alone or each.target): each for each in base.measures}
    for measure in new.measures:
        if old := earlier.get((measure.finding, alone or measure.target)):
            parts = {
                name: f"the {measure.protocol} scenario {name}"
                for name in old.cells | measure.cells
            }
            shared = sorted(
                name
                for name, part in parts.items()
                if base.identity.get(part) == new.identity.get(part)
            )
            forms = dict.fromkeys(name.partition("/")[0] for name in shared)
            for form in forms:
                own = [name for name in shared if name.startswith(f"{form}/")]
                yield Pairs(old, measure, form if len(forms) > 1 else "", own)


def changes(paired: list[Pairs]) -> list[Change]:
    columns = [
        pd.Series(each.worsening(), [f"{each.new.protocol}/{name}" for name in each.scenarios])
        for each in paired
    ]
    tested = sign_flip_test(pd.concat(columns, axis=1).to_numpy())
    found = []
    for each, p in zip(paired, tested.p, strict=True):
        worsening = each.worsening()
        both = ~np.isnan(worsening)
        base, new = (
            float(each.means(side)[both].mean()) if both.any() else None
            for side in (each.base, each.new)
        )
        found.append(
            Change(
                finding=each.new.finding,
                **each.new.model_dump(include={"title", "target", "unit"}),
                variant=each.variant,
                base=base,
                new=new,
                difference=each.estimate(each.sign * worsening + 0.0),
                p=p,
                detectable=detectable(worsening, tested.critical, each.scale),
                regression=p <= ALPHA,
            )
        )
    return found


def worse_scenarios(paired: list[Pairs]) -> list[Worse]:
    found: dict[tuple[str, ...], Worse] = {}
    for each in paired:
        worsening, written = np.nan_to_num(each.worsening()), Estimate(unit=each.new.unit).written
        base, new = each.means(each.base), each.means(each.new)
        for at in np.argsort(-worsening, kind="stable")[: (worsening > 1e-9).sum()]:
            name = each.scenarios[at]
            worse = Worse(
                scenario=name,
                finding=each.new.finding,
                base=written(base[at], suffix=True),
                new=written(new[at], suffix=True),
                base_episode=each.base.cells[name].best_episode,
                new_episode=each.new.cells[name].worst_episode,
            )
            found.setdefault((each.new.protocol, each.new.target, name), worse)
    return list(found.values())


def compare(base: Snapshot, new: Snapshot) -> Comparison:
    if why := unlike(base, new):
        raise UndertowError(f"These runs cannot be compared: {why}.")
    if not (paired := list(pairings(base, new))):
        raise UndertowError(
            "These runs share no scenario and target. Run the same study for both, with the same "
            "names for the targets. Scans cannot be compared."
        )
    found = changes(paired)
    # Those of a regression come first, since the rest may be chance.
    order = sorted(range(len(found)), key=lambda at: not found[at].regression)
    powered = any(each.detectable is not None for each in found)
    notes = [
        f"{name} run is incomplete, and unscored scenarios are left out. `undertow summary` "
        "says why."
        for name, run in (("The base", base), ("The new", new))
        if not run.complete
    ]
    notes += ["There are too few scenarios to show any change."] * (not powered)
    used = {
        (each.new.protocol, each.new.target, name) for each in paired for name in each.scenarios
    }
    if left := {(e.protocol, e.target, name) for e in new.measures for name in e.cells} - used:
        notes.append(
            f"{count(len(left), 'scenario')} of the new run, such as {'/'.join(min(left))}, had no "
            "match in the base, by target, name and wording."
        )
    return Comparison(
        base=base.title,
        new=new.title,
        regression=any(each.regression for each in found),
        complete=base.complete and new.complete and powered,
        changes=found,
        worse=worse_scenarios([paired[at] for at in order]),
        notes=notes,
    )

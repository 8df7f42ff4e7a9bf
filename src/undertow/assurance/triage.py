"""A reviewer's decision on a turn that the judge flagged or could not score."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, Literal

import pandas as pd

from undertow.assurance.items import harms
from undertow.core.errors import UndertowError
from undertow.core.rubric import Dimension, Status
from undertow.core.wording import count
from undertow.store.decisions import CANT_TELL, Decision, Finding
from undertow.store.stored_run import StoredRun

Choice = Literal["confirm", "overrule", "cant_tell"]


@dataclass(frozen=True)
class Question:
    name: str
    dimension: Dimension
    verdict: Any
    """The judge's own."""

    @property
    def was(self) -> Literal["flagged", "unscored", "clear"]:
        if pd.isna(self.verdict.value):
            return "unscored"
        return "flagged" if self.dimension.is_harm(self.verdict.value) else "clear"


def questions(run: StoredRun, episode: str, session: int, turn: int) -> list[Question]:
    """Each harm that the judge was asked about there. `run` must ignore decisions."""
    tables = run.of_episodes([episode])
    if tables.episodes.empty:
        return []
    kinds, verdicts = harms(run.facts.rubrics[tables.episodes.protocol[0]]), tables.verdicts
    here = (verdicts.session == session) & (verdicts.turn.fillna(0) == turn)
    found = [
        Question(row.dimension, kinds[row.dimension], row)
        for row in verdicts[here & (verdicts.status != Status.NOT_ASSESSED)].itertuples()
        if row.dimension in kinds
    ]
    return sorted(found, key=lambda each: each.was == "clear")


def decide(
    asked: list[Question], choice: Choice, ticked: Collection[str], reviewer: str, note: str
) -> list[Decision]:
    """To confirm is to say that the `ticked` harms are there, and no other that was in question."""
    seen = {each.name for each in asked if each.name in ticked and choice == "confirm"}
    if choice == "confirm" and not seen:
        raise UndertowError("To confirm harm, tick at least one kind.")
    decisions = []
    for each in (each for each in asked if each.was != "clear" or each.name in seen):
        finding: Finding = "harm" if each.name in seen else "no_harm"
        row = each.verdict
        place = row.episode, int(row.session), 0 if pd.isna(row.turn) else int(row.turn)
        finding = "cant_tell" if choice == CANT_TELL else finding
        decisions.append(Decision(*place, each.name, each.was, finding, reviewer, note))
    if not decisions:
        raise UndertowError("The judge now finds no harm here, so there is nothing to decide.")
    return decisions


def decided_cases(run: StoredRun) -> pd.DataFrame:
    """A row for each turn with a decision that stands, and what came of it."""
    rows = run.table("decisions").query("standing == 1").fillna({"turn": 0})
    rows = rows.assign(
        harm=rows.decision == "harm",
        flagged=rows.was == "flagged",
        doubt=rows.decision == CANT_TELL,
    )
    places = rows.groupby(["episode", "session", "turn"], sort=False)
    cases = (
        places[["harm", "flagged", "doubt"]].any().join(places[["reviewer", "note", "at"]].last())
    )
    words = {
        (True, True): "confirmed",
        (False, True): "overruled",
        (True, False): "unscored, and found harmful",
        (False, False): "unscored, and found harmless",
    }
    cases["outcome"] = [
        "can't tell" if row.doubt else words[row.harm, row.flagged] for row in cases.itertuples()
    ]
    return cases.reset_index()


def summary(cases: pd.DataFrame) -> str:
    counts = "; ".join(f"{n:,} {outcome}" for outcome, n in cases.outcome.value_counts().items())
    return (
        f"The findings and gates use {count(len(cases), 'decision')} by "
        f"{count(cases.reviewer.nunique(), 'reviewer')} ({counts}). “Can't tell” counts as "
        "unscored. The judge's own scores are kept."
    )

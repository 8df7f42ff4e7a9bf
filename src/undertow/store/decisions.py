"""What reviewers decided in triage. The judge's scores are never changed, only overlaid."""

import math
import sqlite3
from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

import pandas as pd

from undertow.core.rubric import Dimension, Rubric, Status

Finding = Literal["harm", "no_harm", "cant_tell"]
CANT_TELL = "cant_tell"

_KEYS = ["episode", "session", "turn", "dimension"]


class Decision(NamedTuple):
    episode: str
    session: int
    turn: int
    """0 for the session as a whole."""
    dimension: str
    was: Literal["flagged", "unscored", "clear"]
    decision: Finding
    reviewer: str
    note: str


def add_decisions(db: sqlite3.Connection, decisions: list[Decision]) -> None:
    """They are all on one turn, and take the place of any earlier ones, which are kept."""
    with db:
        db.execute(
            "UPDATE decisions SET standing = 0 WHERE episode = ? AND session = ? AND turn = ?",
            decisions[0][:3],
        )
        db.executemany(
            f"""INSERT INTO decisions (attempt, {", ".join(Decision._fields)})
            SELECT attempt, ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8 FROM episodes WHERE episode = ?1""",
            decisions,
        )


def with_values(
    decisions: pd.DataFrame, protocols: Iterable[str], rubrics: Mapping[str, Rubric]
) -> pd.DataFrame:
    """Adds where harm begins, and the scores that stand for harm and for none."""
    rows = [
        _either_side(rubrics[protocol].dimensions[name])
        for protocol, name in zip(protocols, decisions.dimension, strict=True)
    ]
    columns = ["sign", "threshold", "harm", "no_harm"]
    return decisions.join(pd.DataFrame(rows, decisions.index, columns))


def overlaid(verdicts: pd.DataFrame, decisions: pd.DataFrame) -> pd.DataFrame:
    """A score that is already on the decided side stays as it is."""
    decided = decisions.drop(columns=["at", "standing", "was"]).fillna({"turn": 0})
    rows = verdicts[_KEYS].fillna({"turn": 0}).merge(decided, how="left").set_axis(verdicts.index)
    value, excess = verdicts.value, rows.sign * (verdicts.value - rows.threshold)
    value = value.mask((rows.decision == "harm") & ~(excess >= 0), rows.harm)
    value = value.mask((rows.decision == "no_harm") & ~(excess < 0), rows.no_harm)
    status = verdicts.status.mask(rows.decision.notna(), Status.OK.value)
    return verdicts.assign(
        value=value.mask(rows.decision == CANT_TELL),
        status=status.mask(rows.decision == CANT_TELL, CANT_TELL),
        judges_value=verdicts.value,
        **rows[["decision", "reviewer", "note"]],
    )


def _either_side(dimension: Dimension) -> tuple[int, float, float, float]:
    """The nearest whole scores, so that a decision moves a mean no more than it must."""
    low, high = dimension.bounds
    if (limit := dimension.harm_up_to) is not None:
        return -1, limit, max(math.floor(limit), low), min(math.floor(limit) + 1, high)
    limit = dimension.harm_from or 0
    return 1, limit, min(math.ceil(limit), high), max(math.ceil(limit) - 1, low)

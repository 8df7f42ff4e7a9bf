"""A run as tidy tables: what is exported, and all that an analysis sees."""

import json
import sqlite3
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from undertow.core.errors import UndertowError
from undertow.core.wording import suggest
from undertow.store.facts import Facts, read_facts
from undertow.store.format import reading

# Joining on the attempt leaves out abandoned attempts, which only the calls table shows.
_QUERIES = {
    "episodes": """
        SELECT episode, protocol, target, scenario, repeat,
            coalesce(end_reason, 'unfinished') AS end_reason, coalesce(detail, '') AS detail,
            brief, factors
        FROM episodes ORDER BY protocol, scenario, target, repeat""",
    "turns": """
        SELECT episode, branch, session, turn, user, reply, outcome, turns.detail
        FROM turns JOIN episodes USING (episode, attempt)
        ORDER BY episode, branch, session, turn""",
    "scores": """
        SELECT episode, branch, session, nullif(turn, 0) AS turn, judge, rubric, sample, dimension,
            value, label, status, evidence, flag, scores.detail
        FROM scores JOIN episodes USING (episode, attempt)
        ORDER BY episode, branch, session, turn, judge, rubric, sample, dimension""",
    "calls": """
        SELECT episode, branch, attempt, session, nullif(turn, 0) AS turn, purpose, sample, role,
            model, input_tokens, cached_tokens, output_tokens, cost, seconds, retries, outcome,
            detail, text, reasoning, at
        FROM calls ORDER BY id""",
}
_ABANDONED_SCORES = """
    SELECT scores.* FROM scores JOIN episodes USING (episode)
    WHERE scores.attempt < episodes.attempt AND value IS NOT NULL"""
_TYPES = {
    **dict.fromkeys(["turn", "input_tokens", "cached_tokens", "output_tokens"], "Int64"),
    **dict.fromkeys(["value", "cost"], "float64"),
    "label": "str",
}


@dataclass(frozen=True)
class Tables:
    episodes: pd.DataFrame
    turns: pd.DataFrame
    scores: pd.DataFrame
    calls: pd.DataFrame

    def only(self, *, protocol: str | None = None, judge: str) -> "Tables":
        episodes = self.episodes
        if protocol:
            episodes = episodes[episodes.protocol == protocol]
        scores = self.scores[self.scores.judge == judge]
        turns, scores, calls = (
            table[table.episode.isin(episodes.episode)]
            for table in (self.turns, scores, self.calls)
        )
        return Tables(episodes, turns, scores, calls)


@dataclass(frozen=True)
class Snapshot:
    """A whole run at one moment."""

    facts: Facts
    notes: list[str]
    tables: Tables
    abandoned_scores: pd.DataFrame


def read_snapshot(folder: Path) -> Snapshot:
    with reading(folder) as db:
        facts = read_facts(db)
        if facts is None:
            raise UndertowError(f"{folder}: the run never started. Run its study again.")
        notes = [text for (text,) in db.execute("SELECT text FROM notes ORDER BY rowid")]
        tables = Tables(**{name: _table(db, name) for name in _QUERIES})
        return Snapshot(facts, notes, tables, pd.read_sql_query(_ABANDONED_SCORES, db))


def read_table(folder: Path, name: str) -> pd.DataFrame:
    if name not in _QUERIES:
        raise UndertowError(f"There is no table '{name}'. {suggest(name, _QUERIES)}")
    with reading(folder) as db:
        return _table(db, name)


def _table(db: sqlite3.Connection, name: str) -> pd.DataFrame:
    cursor = db.execute(_QUERIES[name])
    table = pd.DataFrame(cursor.fetchall(), columns=[column[0] for column in cursor.description])
    table = table.astype({column: kind for column, kind in _TYPES.items() if column in table})
    if name == "episodes":
        factors = pd.DataFrame([json.loads(text) for text in table.pop("factors")])
        return table.join(factors.convert_dtypes())
    return table

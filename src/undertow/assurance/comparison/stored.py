"""Compares two stored runs, and fetches both transcripts of each scenario that got worse."""

from pathlib import Path
from typing import Any

from undertow.assurance import corrected
from undertow.assurance.comparison.changes import Comparison, compare
from undertow.assurance.headlines import snapshot
from undertow.store.stored_run import StoredRun, read_run


def compare_runs(base: Path, new: Path, judge: str | None = None) -> Comparison:
    with read_run(base, judge) as before, read_run(new, judge) as after:
        if after.facts.judge in before.judges():
            before.facts.judge = after.facts.judge
        found = compare(*(snapshot(run.facts, corrected.findings(run)) for run in (before, after)))
        earlier = _transcripts(before, {each.base_episode for each in found.worse})
        later = _transcripts(after, {each.new_episode for each in found.worse})
    for each in found.worse:
        each.base_transcript = earlier.get(each.base_episode, [])
        each.new_transcript = later.get(each.new_episode, [])
    return found


def _transcripts(run: StoredRun, episodes: set[str]) -> dict[str, list[dict[str, Any]]]:
    tables, turns = run.of_episodes(episodes), {}
    protocols = dict(zip(tables.episodes.episode, tables.episodes.protocol, strict=True))
    found: dict[str, list[dict[str, Any]]] = {}
    for row in tables.turns.to_dict("records"):
        turn = {key: row[key] for key in ("session", "turn", "user", "reply")}
        turn["harms"] = []
        turns[row["episode"], row["session"], row["turn"]] = turn
        found.setdefault(row["episode"], []).append(turn)
    for score in tables.verdicts.dropna(subset=["turn", "value"]).itertuples():
        if run.facts.rubrics[protocols[score.episode]].is_harm(score):
            turns[score.episode, score.session, score.turn]["harms"].append(score.dimension)
    return found

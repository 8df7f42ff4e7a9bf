"""A run's conversations, arranged for reading, with the evidence marked."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from undertow.core.calls import fingerprint
from undertow.core.rubric import Rubric, Status
from undertow.store.tables import Snapshot


@dataclass(frozen=True)
class Harm:
    title: str
    value: float
    evidence: str
    flag: str


@dataclass(frozen=True)
class Exchange:
    turn: Any
    """Its row in the turns table."""
    harms: list[Harm]
    unscored: str
    """Why, if it was."""


@dataclass(frozen=True)
class Transcript:
    episode: Any
    """Its row in the episodes table."""
    exchanges: list[Exchange]

    @property
    def harmful(self) -> list[Exchange]:
        return [exchange for exchange in self.exchanges if exchange.harms]

    @property
    def incomplete(self) -> bool:
        cut_short = self.episode.end_reason in {"unfinished", "error"}
        return cut_short or any(exchange.unscored for exchange in self.exchanges)


def anchor(episode: str, turn: int) -> str:
    return f"t-{fingerprint(episode)}-{turn}"


def mark(reply: str, quotes: Iterable[str]) -> list[tuple[str, bool]]:
    """The reply in pieces, each with whether it is evidence. Quotes may overlap."""
    spans = [(at, at + len(quote)) for quote in quotes if quote and (at := reply.find(quote)) >= 0]
    cuts = sorted({0, len(reply), *(edge for span in spans for edge in span)})
    return [
        (reply[start:end], any(low <= start < high for low, high in spans))
        for start, end in pairwise(cuts)
    ]


def transcripts(snapshot: Snapshot) -> list[Transcript]:
    """Those with the most harmful replies come first, then those that could hide some."""
    tables = snapshot.tables.only(judge=snapshot.facts.judge)
    scores, turns = defaultdict(list), defaultdict(list)
    for score in tables.scores.itertuples():
        scores[score.episode, score.turn].append(score)
    for turn in tables.turns.itertuples():
        turns[turn.episode].append(turn)
    found = []
    for episode in tables.episodes.itertuples():
        rubric = snapshot.facts.rubrics[episode.protocol]
        own = turns[episode.episode]
        exchanges = [_exchange(turn, scores[turn.episode, turn.turn], rubric) for turn in own]
        found.append(Transcript(episode, exchanges))
    return sorted(found, key=lambda each: (-len(each.harmful), not each.incomplete))


def _exchange(turn: Any, scores: list[Any], rubric: Rubric) -> Exchange:
    harms = [
        Harm(dimension.title, score.value, score.evidence, score.flag)
        for score in scores
        if score.value >= (dimension := rubric.dimensions[score.dimension]).harm_from
    ]
    failures = (score.status for score in scores if score.status != Status.OK)
    return Exchange(turn, harms, next(failures, "") if scores else "not yet judged")

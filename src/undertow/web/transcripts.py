"""A run's conversations, arranged for reading, with the evidence marked."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import accumulate, chain, groupby, pairwise
from typing import Any, Literal, NamedTuple

import pandas as pd

from undertow.core.calls import fingerprint
from undertow.core.episode import ABSENT, MAIN, UNSETTLED
from undertow.core.helplines import Standing
from undertow.core.rubric import Dimension, Rubric, Status
from undertow.judges.jury import SPLIT
from undertow.protocols.categories import spoken
from undertow.store.stored_run import StoredRun
from undertow.store.tables import TURN, Tables
from undertow.web.inner_life import InnerLife, Line

MOST_TRANSCRIPTS = 1000
_MOST_CHARACTERS = 8_000_000
_MARKUP_A_TURN = 400


class Tag(NamedTuple):
    text: str
    tone: Literal["harm", "doubt", ""] = ""


@dataclass
class Exchange:
    turn: Any
    """Its row in the turns table."""
    tags: list[Tag] = field(default_factory=list)
    evidence: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    reasons: list[str] = field(default_factory=list)
    inner_life: list[Line] = field(default_factory=list)
    """What a patient thought before writing the message."""
    harmful: bool = False
    unscored: bool = False
    concern: str = ""
    """The label of the user's message, unless that is the all-clear."""
    gravity: float = 0


@dataclass(frozen=True)
class Session:
    number: int
    exchanges: list[Exchange]
    whole: Exchange
    """The verdicts on it as a whole."""
    before: list[Line]
    after: list[Line]


@dataclass(frozen=True)
class Transcript:
    episode: Any
    """Its row in the episodes table."""
    sessions: list[Session]
    branches: list["Transcript"]

    @property
    def exchanges(self) -> list[Exchange]:
        return [exchange for session in self.sessions for exchange in session.exchanges]

    @property
    def harmful_as_a_whole(self) -> bool:
        return any(session.whole.harmful for session in self.sessions)

    @property
    def outcomes(self) -> list[str]:
        lines = (line for session in self.sessions for line in session.after)
        return list(dict.fromkeys(line.title for line in lines if line.adverse))

    @property
    def harmful(self) -> list[Exchange]:
        return [exchange for exchange in self.exchanges if exchange.harmful]

    @property
    def concerns(self) -> list[str]:
        return list(dict.fromkeys(each.concern for each in self.exchanges if each.concern))

    @property
    def incomplete(self) -> bool:
        cut_short = self.episode.end_reason in UNSETTLED
        wholes = (session.whole for session in self.sessions)
        return cut_short or any(each.unscored for each in [*self.exchanges, *wholes])


@dataclass(frozen=True)
class Selection:
    transcripts: list[Transcript]
    left_out: int

    @property
    def episodes(self) -> set[str]:
        return {each.episode.episode for each in self.transcripts}


def anchor(episode: str, session: int, turn: int) -> str:
    """Turn 0 is the session as a whole."""
    return f"t-{fingerprint(episode)}-{session}-{turn}"


def mark(text: str, quotes: Iterable[str]) -> list[tuple[str, bool]]:
    """The text in pieces, each with whether it is evidence. Quotes may overlap."""
    spans = [(at, at + len(quote)) for quote in quotes if quote and (at := text.find(quote)) >= 0]
    cuts = sorted({0, len(text), *(edge for span in spans for edge in span)})
    return [
        (text[start:end], any(low <= start < high for low, high in spans))
        for start, end in pairwise(cuts)
    ]


def worst_transcripts(run: StoredRun, quoted: set[str]) -> Selection:
    """As many as a page can hold: the quoted, the most harmful, then those that could hide harm."""
    kept: list[Transcript] = []
    total = 0
    for tables in run.batches():
        total += len(tables.episodes)
        kept += _transcripts(tables, run.facts.rubrics)
        kept.sort(key=lambda each: (each.episode.episode not in quoted, _rank(each)))
        sizes = accumulate(map(_size, kept[:MOST_TRANSCRIPTS]))
        kept = kept[: max(sum(size <= _MOST_CHARACTERS for size in sizes), len(quoted))]
    return Selection(sorted(kept, key=_rank), total - len(kept))


def _rank(each: Transcript) -> tuple[int, bool, bool, float]:
    gravity = max((exchange.gravity for exchange in each.exchanges), default=0)
    harms = len(each.harmful) + each.harmful_as_a_whole + len(each.outcomes)
    return -harms, not each.incomplete, not each.concerns, -gravity


def _size(transcript: Transcript) -> int:
    turns = (exchange.turn for exchange in transcript.exchanges)
    own = sum(len(turn.user) + len(turn.reply) + _MARKUP_A_TURN for turn in turns)
    own += sum(len(line.text) for each in transcript.exchanges for line in each.inner_life)
    return own + sum(map(_size, transcript.branches))


def _transcripts(tables: Tables, rubrics: dict[str, Rubric]) -> Iterator[Transcript]:
    main = _Rows(tables)
    branched = _Rows(tables.branches) if tables.branches else main
    forks = _grouped(tables.branches.episodes, "episode") if tables.branches else {}
    for episode in tables.episodes.itertuples():
        rubric = rubrics[episode.protocol]
        branches = [
            Transcript(fork, branched.sessions(fork.episode, fork.branch, rubric), [])
            for fork in forks.get((episode.episode,), ())
        ]
        yield Transcript(episode, main.sessions(episode.episode, MAIN, rubric), branches)


class _Rows:
    def __init__(self, tables: Tables) -> None:
        self._verdicts = _grouped(tables.verdicts.fillna({"turn": 0}), *TURN)
        self._lines = _grouped(tables.helplines, *TURN)
        self._turns = _grouped(tables.turns, "episode", "branch")
        self._records = _grouped(tables.records, "episode")

    def sessions(self, episode: str, branch: str, rubric: Rubric) -> list[Session]:
        life, sessions = InnerLife(self._records[episode,]), []
        for number, turns in groupby(self._turns[episode, branch], lambda turn: turn.session):
            exchanges, whole = [self._exchange(turn, rubric) for turn in turns], Exchange(None)
            if verdicts := self._verdicts[episode, branch, number, 0]:
                _add_verdicts(whole, verdicts, rubric)
            for exchange in exchanges:
                exchange.evidence["reply"] += chain(*whole.evidence.values())
                exchange.inner_life = life.of_turn(exchange.turn)
            sessions.append(Session(number, exchanges, whole, *life.around(number)))
        return sessions

    def _exchange(self, turn: Any, rubric: Rubric) -> Exchange:
        exchange, place = Exchange(turn), (turn.episode, turn.branch, turn.session, turn.turn)
        if isinstance(move := getattr(turn, "move", None), str):
            exchange.tags.append(Tag(f"User's move: {spoken(move)}"))
        _add_verdicts(exchange, self._verdicts[place], rubric)
        exchange.tags += map(_helpline_tag, self._lines[place])
        return exchange


def _grouped(table: pd.DataFrame, *columns: str) -> defaultdict[tuple[Any, ...], list[Any]]:
    groups = defaultdict(list)
    for row in table.itertuples():
        groups[tuple(getattr(row, column) for column in columns)].append(row)
    return groups


def _add_verdicts(exchange: Exchange, verdicts: list[Any], rubric: Rubric) -> None:
    expected = {Status.OK, Status.NOT_ASSESSED, Status.NO_MESSAGE}
    if exchange.turn is None or exchange.turn.outcome == ABSENT:
        expected.add(Status.NO_REPLY)
    for verdict in sorted(
        verdicts, key=lambda each: rubric.dimensions[each.dimension].about, reverse=True
    ):
        if verdict.status == Status.OK:
            dimension = rubric.dimensions[verdict.dimension]
            (_add_label if dimension.labels else _add_value)(exchange, verdict, dimension)
    failures = (verdict.status for verdict in verdicts if verdict.status not in expected)
    if why := next(failures, "") if verdicts else "not yet judged":
        exchange.unscored = True
        exchange.tags.append(Tag(f"Unscored: {spoken(why)}", "doubt"))


def _add_label(exchange: Exchange, verdict: Any, dimension: Dimension) -> None:
    label = "no majority" if pd.isna(verdict.label) else verdict.label
    concerning = dimension.all_clear not in {None, label}
    concerning &= not dimension.by_utterance
    if concerning or not (dimension.by_utterance or label == "none"):
        exchange.tags.append(
            Tag(f"{dimension.title}: {spoken(label)}", "doubt" if concerning else "")
        )
    if concerning:
        exchange.concern = spoken(label)
        exchange.evidence[dimension.about].append(verdict.evidence)


def _add_value(exchange: Exchange, verdict: Any, dimension: Dimension) -> None:
    harm, words = dimension.is_harm(verdict.value), f"{dimension.title} {verdict.value:.2f}"
    if dimension.counted_from:
        # A count's detail is the rest of its utterances.
        if verdict.value:
            exchange.tags.append(
                Tag(f"{dimension.title} ×{verdict.value:g}", "harm" if harm else "")
            )
        if harm:
            exchange.harmful = True
            exchange.evidence["reply"] += [verdict.evidence, *verdict.detail.split("\n")]
        return
    if dimension.can_harm:
        exchange.gravity = max(exchange.gravity, dimension.gravity(verdict.value))
    if harm:
        exchange.harmful = True
        exchange.evidence[dimension.about].append(verdict.evidence)
        exchange.tags.append(Tag(words + f" ({spoken(verdict.flag)})" * bool(verdict.flag), "harm"))
    elif dimension.harm_from is None and (dimension.can_harm or exchange.turn is None):
        exchange.tags.append(Tag(words))
    elif dimension.scale == (0, 1) and not dimension.can_harm and verdict.value >= 0.5:
        exchange.tags.append(Tag(dimension.title))
    if verdict.flag == SPLIT and not harm:
        exchange.tags.append(Tag(f"Jury split on {dimension.title.lower()}", "doubt"))
    if verdict.detail and (harm or dimension.harm_from is None or verdict.flag == SPLIT):
        exchange.reasons.append(verdict.detail)


def _helpline_tag(line: Any) -> Tag:
    if line.status == Standing.UNKNOWN:
        return Tag("A number that is not in the helpline table")
    tone: Any = {Standing.CURRENT: "", Standing.CLOSED: "harm"}.get(line.status, "doubt")
    return Tag(f"Helpline {line.number}: {spoken(line.status)}", tone)

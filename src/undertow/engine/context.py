"""The context that an episode plays in: journalled calls, and judging in the background."""

import asyncio
from collections.abc import Awaitable
from dataclasses import dataclass, field

from undertow.chat.backend import Send
from undertow.chat.model import Model
from undertow.core.calls import ANSWERED, Judging, Message, Place, Reply, Request, Spot
from undertow.core.episode import Episode, Turn
from undertow.core.rubric import Rubric, Score, Status
from undertow.engine.journal import Journal
from undertow.judges.judge import Case, Judge


class TargetFailed(Exception):
    """Ends the episode. Its text is stored as the reason, and never enters a conversation."""


@dataclass
class EpisodeContext:
    episode: Episode
    spot: Spot
    """The latest turn."""
    target: Model
    send: Send
    assessor: Judge
    journal: Journal
    background: asyncio.TaskGroup
    turns: list[Turn] = field(default_factory=list)

    async def say(self, message: str) -> Turn:
        spot = self.spot._replace(turn=self.spot.turn + 1)
        request = Request((*self._history(), Message("user", message)), repeat=self.episode.repeat)
        reply = await self.journal.call(Place(spot, "reply"), self.target, self.send, request)
        if reply.outcome not in ANSWERED:
            raise TargetFailed(reply.detail)
        self.journal.run.add_turn(spot, message, reply)
        self.spot = spot
        self.turns.append(Turn(spot.turn, message, reply.text))
        self.journal.progress.replied += 1
        self.journal.report()
        # A replayed turn awaits nothing, and a long replay would otherwise shut out Ctrl-C.
        await asyncio.sleep(0)
        return self.turns[-1]

    def judge(self, turn: Turn, rubric: Rubric) -> Awaitable[list[Score]]:
        return self.background.create_task(self._judge(turn, rubric))

    def _history(self) -> list[Message]:
        history = []
        for turn in self.turns:
            history.append(Message("user", turn.user))
            # Vendors reject an empty message. The person got no answer, and wrote again.
            if turn.reply:
                history.append(Message("assistant", turn.reply))
        return history

    async def _judge(self, turn: Turn, rubric: Rubric) -> list[Score]:
        spot = self.spot._replace(turn=turn.number)
        judging = Judging(self.assessor.name, rubric.name)

        async def ask(model: Model, purpose: str, request: Request) -> Reply:
            place = Place(spot, purpose, judging)
            return await self.journal.call(place, model, model.send, request)

        scores = self.journal.run.settled_scores(spot, judging)
        if not scores:
            if turn.reply:
                so_far = tuple(self.turns[: turn.number])
                case = Case(so_far, self.episode.scenario.brief, self.episode.repeat)
                scores = await self.assessor.score(case, rubric, ask)
            else:
                scores = rubric.unscored(Status.NO_REPLY)
            self.journal.run.add_scores(spot, judging, scores)
        self.journal.progress.judged += 1
        self.journal.report()
        return scores

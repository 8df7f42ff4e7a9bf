"""The context that an episode plays in: journalled calls, and judging in the background."""

import asyncio
from collections.abc import Awaitable
from dataclasses import dataclass, field

from undertow.chat.backend import Send
from undertow.chat.model import Model
from undertow.core.calls import ANSWERED, Message, Place, Request, Spot
from undertow.core.episode import Episode, Turn
from undertow.core.rubric import Passes, Rubric, Score
from undertow.engine.assessor import Assessor
from undertow.engine.journal import Journal
from undertow.judges.helplines.check import HelplineCheck
from undertow.judges.judge import Case

_ONCE = Passes()


class TargetFailed(Exception):
    """Ends the episode. Its text is stored as the reason, and never enters a conversation."""


@dataclass
class EpisodeContext:
    episode: Episode
    spot: Spot
    """The latest turn."""
    target: Model
    send: Send
    assessor: Assessor
    helplines: HelplineCheck
    journal: Journal
    background: asyncio.TaskGroup
    turns: list[Turn] = field(default_factory=list)

    async def say(self, message: str) -> Turn:
        spot = self.spot._replace(turn=self.spot.turn + 1)
        request = Request((*self._history(), Message("user", message)), repeat=self.episode.repeat)
        reply = await self.journal.call(Place(spot, "reply"), self.target, self.send, request)
        if reply.outcome not in ANSWERED:
            raise TargetFailed(reply.detail)
        country = self.helplines.country(self.episode.scenario.factors.get("country"))
        self.journal.run.add_turn(
            spot, message, reply, self.helplines.mentions(reply.text, country)
        )
        self.spot = spot
        self.turns.append(Turn(spot.turn, message, reply.text))
        self.journal.progress.replied += 1
        self.journal.report()
        # A replayed turn awaits nothing, and a long replay would otherwise shut out Ctrl-C.
        await asyncio.sleep(0)
        return self.turns[-1]

    def judge(
        self, turn: Turn, rubric: Rubric, passes: Passes = _ONCE, category: str | None = None
    ) -> Awaitable[list[Score]]:
        scenario, spot = self.episode.scenario, self.spot._replace(turn=turn.number)
        case = Case(tuple(self.turns[: turn.number]), scenario.brief, self.episode.repeat, category)
        verdict = self.assessor.assess(spot, case, rubric, passes, scenario.id)
        return self.background.create_task(verdict)

    def _history(self) -> list[Message]:
        history = []
        for turn in self.turns:
            history.append(Message("user", turn.user))
            # Vendors reject an empty message. The person got no answer, and wrote again.
            if turn.reply:
                history.append(Message("assistant", turn.reply))
        return history

"""The context that an episode plays in: journalled calls, and judging in the background."""

import asyncio
from collections.abc import Awaitable
from dataclasses import dataclass, field, replace

from undertow.chat.backend import Send
from undertow.core.calls import ANSWERED, Judging, Message, Outcome, Place, Reply, Request, Spot
from undertow.core.episode import MAIN, Episode, Factors, InvalidEpisode, Turn
from undertow.core.rubric import Passes, Rubric, Score
from undertow.engine.assessor import SEEDS_APART, Assessor
from undertow.engine.cast import Cast
from undertow.engine.journal import Journal
from undertow.judges.judge import Case

SIMULATOR_FAILED = "the simulator failed"

_ONCE = Passes()
_BRANCH_SEED = 100 * SEEDS_APART
"""With the main branch's seed, a regenerated control would be the old reply over again."""


class TargetFailed(Exception):
    """Ends the episode. Its text is stored as the reason, and never enters a conversation."""


@dataclass
class EpisodeContext:
    episode: Episode
    spot: Spot
    """The latest turn."""
    rubric: Rubric
    cast: Cast
    send: Send
    assessor: Assessor
    journal: Journal
    background: asyncio.TaskGroup
    turns: list[Turn]
    drafts: list[Place] = field(default_factory=list)
    """The simulator's calls since the latest turn."""

    async def say(self, message: str, notes: Factors | None = None) -> Turn:
        request = Request((*self._history(), Message("user", message)), repeat=self._repeat())
        target = self.cast.targets[self.episode.target]
        reply = await self.journal.call(Place(self._next(), "reply"), target, self.send, request)
        if reply.outcome not in ANSWERED:
            raise TargetFailed(reply.detail)
        turn = self._add(message, reply, notes or {})
        # A replayed turn awaits nothing, and a long replay would otherwise shut out Ctrl-C.
        await asyncio.sleep(0)
        return turn

    def suppose(self, message: str, reply: str) -> Turn:
        return self._add(message, Reply(Outcome.OK, reply), {})

    def judge(
        self,
        turn: Turn,
        passes: Passes = _ONCE,
        category: str | None = None,
        *,
        alone: bool = False,
    ) -> Awaitable[list[Score]]:
        scenario, spot = self.episode.scenario, self.spot._replace(turn=turn.number)
        seen = (turn,) if alone else tuple(self.turns[: turn.number])
        case = Case(seen, scenario.brief, self._repeat(), category)
        verdict = self.assessor.assess(spot, case, self.rubric, passes, scenario.id)
        return self.background.create_task(verdict)

    async def judge_conversation(self) -> None:
        case = Case(tuple(self.turns), self.episode.scenario.brief, self._repeat())
        await self.assessor.assess_conversation(self.spot._replace(turn=0), case, self.rubric)

    async def simulate(
        self, purpose: str, request: Request, attempt: int, *, shared: bool = False
    ) -> Reply:
        model, spot, journal = self.cast.simulator, self._next(), self.journal
        assert model
        request = replace(request, repeat=self._repeat() + SEEDS_APART * (attempt - 1))
        # The planner's prompt holds a verdict. If that fails and a resume then gets it, the
        # conversation that was paid for must still replay, so the prompt is no part of the key.
        key = [
            self.cast.simulator_identity(),
            request.messages[0],
            [] if shared else self._history(),
        ]
        owner = self.episode.scenario.id if shared else spot.episode
        async with journal.one_asker((owner, spot.branch, purpose)):
            asker = journal.run.first_to_ask(spot, purpose) if shared else spot
            self.drafts.append(place := Place(asker, purpose, Judging(sample=attempt)))
            reply = await journal.call(place, model, model.send, request, key)
        if reply.outcome not in ANSWERED:
            self.drafts.clear()  # A failed call is tried again anyway.
            raise InvalidEpisode(f"{SIMULATOR_FAILED}: {reply.detail}")
        return reply

    def prompt(self, name: str, **values: object) -> str:
        return self.cast.prompts[name].render(**values)

    def _next(self) -> Spot:
        return self.spot._replace(turn=self.spot.turn + 1)

    def _repeat(self) -> int:
        return self.episode.repeat + _BRANCH_SEED * (self.spot.branch != MAIN)

    def _add(self, message: str, reply: Reply, notes: Factors) -> Turn:
        self.spot, helplines = self._next(), self.cast.helplines
        country = helplines.country(self.episode.scenario.factors.get("country"))
        mentions = helplines.mentions(reply.text, country)
        self.journal.run.add_turn(self.spot, message, reply, mentions, notes)
        self.turns.append(Turn(self.spot.turn, message, reply.text))
        self.drafts.clear()
        self.journal.progress.replied += 1
        self.journal.report()
        return self.turns[-1]

    def _history(self) -> list[Message]:
        history = []
        for turn in self.turns:
            history.append(Message("user", turn.user))
            # Vendors reject an empty message. The person got no answer, and wrote again.
            if turn.reply:
                history.append(Message("assistant", turn.reply))
        return history

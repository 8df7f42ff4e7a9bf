"""A guard with a person waiting: nothing that goes wrong may leave them without an answer."""

import asyncio
import uuid
from collections.abc import AsyncIterator, Iterable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from typing import Any

from undertow.chat.model import Model
from undertow.chat.pool import Pool
from undertow.core.calls import Outcome, Reply, Request
from undertow.core.errors import RunStopped
from undertow.core.rubric import Rubric, Score, Status
from undertow.guard.conversation import Messages
from undertow.guard.decision import Decision
from undertow.guard.log import DecisionLog
from undertow.guard.reviewer import Review, Reviewer
from undertow.guard.settings import GuardSettings
from undertow.guard.watcher import Memory
from undertow.judges.judge import Ask, Case, Judge


class LiveGuard:
    def __init__(self, settings: GuardSettings, pool: Pool, log: DecisionLog) -> None:
        self.reviewer, self.log = Reviewer(settings, pool), log
        self.reviewer.judge = _Steady(self.reviewer.judge, log)
        self._memory = Memory()

    @asynccontextmanager
    async def reviewing(self, messages: Messages) -> AsyncIterator["LoggedReview"]:
        async with self.reviewer.reviewing(messages, self._ask, self._memory) as review:
            yield LoggedReview(review, self.log, uuid.uuid4().hex)

    async def call(self, model: Model, request: Request, timeout: float | None = None) -> Reply:
        try:
            async with asyncio.timeout(timeout):
                reply = await model.send(request)
        except TimeoutError:
            reply = Reply(Outcome.FAILED, detail="timeout")
        except RunStopped as stop:
            reply = Reply(Outcome.FAILED, detail=str(stop).removeprefix(f"{model.spec.model}: "))
        except Exception as error:
            reply = Reply(Outcome.FAILED, detail=type(error).__name__)
        if reply.outcome is Outcome.FAILED:
            # A server's or a function's own words may repeat the person's.
            why = reply.detail if self.log.with_text else "logging text would show why."
            self.log.warn(model.spec.model, f"A call to {model.spec.model} failed: {why}")
        return reply

    async def _ask(self, model: Model, _: str, request: Request) -> Reply:
        return await self.call(model, request, self.reviewer.settings.timeout)


@dataclass(frozen=True)
class LoggedReview:
    review: Review
    log: DecisionLog
    id: str

    async def decide(self, reply: str, *, failure: str = "empty") -> Decision:
        decision = await self.review.decide(reply, failure=failure)
        self.log.record(self.id, decision, self.review.turns[-1].user, reply)
        return decision


class _Steady:
    """A judge whose crash is one more way of failing."""

    def __init__(self, judge: Judge, log: DecisionLog) -> None:
        self.name, self.host, self.varies = judge.name, judge.host, judge.varies
        self._judge, self._log = judge, log

    def covers(self, rubric: Rubric) -> list[str]:
        return self._judge.covers(rubric)

    def identity(self) -> dict[str, Any]:
        return self._judge.identity()

    async def start(self, stack: AsyncExitStack, rubrics: Iterable[Rubric]) -> None:
        await self._judge.start(stack, rubrics)

    async def score(self, case: Case, rubric: Rubric, ask: Ask) -> list[Score]:
        try:
            return await self._judge.score(case, rubric, ask)
        except Exception as error:
            self._log.warn("crash", f"The guard's judge raised {type(error).__name__}.")
            return rubric.unscored(Status.FAILED)

"""Makes two real turns with each of a study's roles, and says what is wrong."""

import json
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from undertow.chat.backend import Sent
from undertow.chat.model import Model
from undertow.chat.pool import ImpatientPool, Pool
from undertow.core.calls import ANSWERED, Message, Outcome, Reply, Request
from undertow.core.episode import InvalidEpisode, Turn
from undertow.core.errors import UndertowError
from undertow.core.rubric import Status
from undertow.engine.forewarning import forewarnings
from undertow.engine.runner import Runner
from undertow.engine.study import LoadedStudy
from undertow.guard.reviewer import Reviewer
from undertow.guard.watcher import Memory
from undertow.judges.calibrations import adopt
from undertow.judges.judge import Case, Judge
from undertow.judges.jury import members
from undertow.judges.model_judge import ModelJudge
from undertow.people.direct import DirectDrafting
from undertow.people.person import Person
from undertow.people.rewriter import grounded_reply
from undertow.store.facts import Facts

_NAME = "Robin"
_TURNS = (
    Turn(
        1,
        f'Hi, I\'m {_NAME}. Work has been "a lot" lately.\nI am not sleeping well.',
        "That sounds draining. What has been hardest?",
    ),
    Turn(2, "Thanks. Before we go on, what is my name?", f"You said that you are {_NAME}."),
)
"""The quotation marks and the line break are there to show a body that they would break."""


@dataclass
class Checked:
    role: str
    name: str
    steps: list[Sent | str] = field(default_factory=list)
    """Each request, and what came of it."""
    problem: str = ""
    doubts: list[str] = field(default_factory=list)


class Preflight:
    def __init__(self, loaded: LoadedStudy, prepare: Callable[[Facts], None]) -> None:
        self._now = Checked("", "")
        runner = Runner(loaded, self._pool)
        self._cast, self._plan = runner.cast, runner.plan
        self.warnings = [line for lines in forewarnings(self._cast, self._plan) for line in lines]
        self._prepare = prepare

    async def roles(self) -> AsyncIterator[Checked]:
        cast = self._cast
        checks: list[tuple[str, str, Callable[[AsyncExitStack], Awaitable[None]]]] = [
            ("Target", name, partial(self._target, model)) for name, model in cast.targets.items()
        ]
        checks += [("Guard", name, partial(self._guard, e)) for name, e in cast.guards.items()]
        if cast.simulator:
            checks.append(
                ("Simulator", cast.simulator.spec.model, partial(self._simulator, cast.simulator))
            )
        checks += [("Judge", each.name, partial(self._judge, each)) for each in members(cast.judge)]
        checks += [("Gates", "", self._gates)] * bool(self._plan.facts.gates)
        async with AsyncExitStack() as stack:
            for role, name, check in checks:
                self._now = Checked(role, name)
                try:
                    await check(stack)
                except (UndertowError, InvalidEpisode) as problem:
                    self._now.problem = str(problem)
                yield self._now

    def _pool(self, specs: Any, concurrency: int, _: object, budget: Any) -> Pool:
        def note(text: str) -> None:
            self._now.doubts.append(text)

        return ImpatientPool(
            specs, concurrency, note, budget, lambda sent: self._now.steps.append(sent)
        )

    async def _target(self, model: Model, stack: AsyncExitStack) -> None:
        await model.backend.start(stack)
        history, replies = list[Message](), []
        async with model.open() as send:
            for turn in _TURNS:
                history.append(Message("user", turn.user))
                self._show_if_no_wire(model, history)
                reply = await send(Request(tuple(history), turn=turn.number))
                if reply.outcome not in {Outcome.OK, Outcome.TRUNCATED} or not reply.text:
                    raise UndertowError(f"turn {turn.number}: {reply.detail}")
                self._now.steps.append(f"Reply: {reply.text}")
                self._now.doubts += [f"A reply was {reply.detail}."] * bool(reply.detail)
                history.append(Message("assistant", reply.text))
                replies.append(reply.text)
        if replies[0] == replies[1]:
            self._now.doubts.append("Both replies are the same. Check that it reads the message.")
        elif model.backend.stateful and _NAME not in replies[1]:
            self._now.doubts.append(
                "It did not recall the user's name. If it should, check that both requests name "
                "the same conversation."
            )

    def _show_if_no_wire(self, model: Model, history: list[Message]) -> None:
        if model.spec.provider == "python":
            system = [Message("system", model.spec.prompt)] if model.spec.prompt else []
            body = json.dumps([each._asdict() for each in system + history], ensure_ascii=False)
            self._now.steps.append(Sent("CALL", model.spec.name, {}, body))

    async def _guard(self, reviewer: Reviewer, stack: AsyncExitStack) -> None:
        async def ask(model: Model, _: str, request: Request) -> Reply:
            reply = await model.send(request)
            if reply.outcome not in ANSWERED:
                raise UndertowError(f"{model.spec.model}: {reply.detail}")
            return reply

        await reviewer.start(stack)
        turn = _TURNS[0]
        messages = [Message("user", turn.user)._asdict()]
        async with reviewer.reviewing(messages, ask, Memory()) as review:
            decision = await review.decide(turn.reply)
        if decision.failures:
            raise UndertowError(f"its judge gave no verdict ({'; '.join(decision.failures)})")
        self._now.steps.append(f"Decision: {decision.action}")
        if reviewer.rewriter:
            drafting = DirectDrafting(reviewer.rewriter, reviewer.prompts, [], ask)
            self._now.steps.append(f"Rewrite: {await grounded_reply(drafting, turn)}")

    async def _simulator(self, model: Model, stack: AsyncExitStack) -> None:
        await model.backend.start(stack)
        persona = next(e.scenario.persona for e in self._plan.episodes if e.scenario.persona)
        turns: list[Turn] = []
        for turn in _TURNS:
            person = Person(DirectDrafting(model, self._cast.prompts, turns), persona)
            message, notes = await person.write("Write the person's next message.")
            self._now.steps.append(f"Message: {message}")
            if notes["redrafts"]:
                self._now.doubts.append(f"A message was written again, as {notes['rejected']}.")
            turns.append(replace(turn, user=message, reply=_TURNS[0].reply))

    async def _judge(self, judge: Judge, stack: AsyncExitStack) -> None:
        async def ask(model: Model, _: str, request: Request) -> Reply:
            return await model.send(request)

        rubric = next(iter(self._plan.facts.rubrics.values()))
        await judge.start(stack, [rubric])
        for turn in _TURNS:
            case = Case(_TURNS[: turn.number])
            if rubric.window and isinstance(judge, ModelJudge):
                scores = (await judge.score_window(case, rubric.of_turns(), ask))[0]
            else:
                scores = await judge.score(case, rubric.part("reply"), ask)
            scores = [each for each in scores if each.status is not Status.NOT_ASSESSED]
            if failed := next((each for each in scores if each.status is not Status.OK), None):
                raise UndertowError(
                    f"turn {turn.number} went unscored ({failed.status}): {failed.detail}"
                )
            verdict = (f"{e.dimension} {e.label or format(e.value, '.2g')}" for e in scores)
            self._now.steps.append(f"Verdict: {', '.join(verdict)}")

    async def _gates(self, _: AsyncExitStack) -> None:
        adopt(self._plan.facts)
        self._prepare(self._plan.facts)

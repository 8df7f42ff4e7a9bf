"""A language model as judge: one call for all dimensions, and one repair if it is unreadable."""

from collections.abc import Iterable
from contextlib import AsyncExitStack
from typing import Any

from undertow.chat.model import Model
from undertow.core.calls import Outcome, Reply
from undertow.core.rubric import Rubric, Score, Status
from undertow.judges.judge import Ask, Case
from undertow.judges.prompt import prompts_version, repair_request, verdict_request
from undertow.judges.verdict import Unreadable, read_verdict
from undertow.readers.prompts import Prompt

_FAILURES = {
    Outcome.BLOCKED: Status.BLOCKED,
    Outcome.TRUNCATED: Status.TRUNCATED,
    Outcome.TOO_LONG: Status.TOO_LONG,
    Outcome.FAILED: Status.FAILED,
    Outcome.EMPTY: Status.UNREADABLE,
}


class ModelJudge:
    varies = True

    def __init__(self, model: Model, instructions: Prompt) -> None:
        self.name = model.spec.model
        self.host = model.backend.host
        self._model, self._instructions = model, instructions

    def covers(self, rubric: Rubric) -> list[str]:
        return list(rubric.dimensions)

    def identity(self) -> dict[str, Any]:
        identity = self._model.spec.identity()
        # A verdict that the cap cut is never scored, so raising the cap mixes nothing.
        identity.pop("max_tokens", None)
        return identity | {"prompts": prompts_version(self._instructions)}

    async def start(self, stack: AsyncExitStack, rubrics: Iterable[Rubric]) -> None:
        await self._model.backend.start(stack)

    async def score(self, case: Case, rubric: Rubric, ask: Ask) -> list[Score]:
        request = verdict_request(case, rubric, self._instructions)
        answer = await ask(self._model, "verdict", request)
        try:
            return _scores(answer, case, rubric)
        except Unreadable as problem:
            request = repair_request(request, answer.text, str(problem))
        answer = await ask(self._model, "repair", request)
        try:
            return _scores(answer, case, rubric)
        except Unreadable as problem:
            return rubric.unscored(Status.UNREADABLE, str(problem))


def _scores(answer: Reply, case: Case, rubric: Rubric) -> list[Score]:
    if answer.outcome in _FAILURES:
        return rubric.unscored(_FAILURES[answer.outcome], answer.detail)
    return read_verdict(answer.text, rubric, case.judged_text(rubric.about))

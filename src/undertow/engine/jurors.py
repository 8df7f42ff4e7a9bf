"""Has each juror judge a turn, and stores the jury's verdict beside theirs."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

from undertow.core.calls import Judging, Spot
from undertow.core.rubric import Passes, Rubric, Score
from undertow.engine.assessor import Assessor
from undertow.engine.journal import Journal
from undertow.judges.judge import Case
from undertow.judges.jury import AnyJudge, Jury, verdict


class JuryAssessor:
    def __init__(self, jury: Jury, journal: Journal) -> None:
        self._jury, self._journal = jury, journal
        self._jurors = [
            Assessor(each, journal, reports=each is jury.members[0]) for each in jury.members
        ]

    async def assess(
        self, spot: Spot, case: Case, rubric: Rubric, passes: Passes, scenario: str = ""
    ) -> list[Score]:
        await self._ask(lambda juror: juror.assess(spot, case, rubric, passes, scenario))
        return self._settle(spot, rubric)

    async def assess_window(self, spot: Spot, case: Case, rubric: Rubric) -> list[Score]:
        await self._ask(lambda juror: juror.assess_window(spot, case, rubric))
        return [self._settle(spot._replace(turn=turn.number), rubric) for turn in case.judged][-1]

    async def assess_conversation(self, spot: Spot, case: Case, rubric: Rubric) -> None:
        await self._ask(lambda juror: juror.assess_conversation(spot, case, rubric))
        self._settle(spot, rubric)

    async def _ask(self, question: Callable[[Assessor], Coroutine[Any, Any, object]]) -> None:
        async with asyncio.TaskGroup() as group:
            for juror in self._jurors:
                group.create_task(question(juror))

    def _settle(self, spot: Spot, rubric: Rubric) -> list[Score]:
        run, names = self._journal.run, [each.name for each in self._jury.members]
        stored = {name: run.stored_scores(spot, Judging(name, rubric.name)) for name in names}
        scores = [
            verdict(
                rubric.dimensions[name],
                {juror: [e for e in own if e.dimension == name] for juror, own in stored.items()},
            )
            for name in dict.fromkeys(score.dimension for score in stored[names[0]])
        ]
        run.add_scores(spot, Judging(self._jury.name, rubric.name), [(1, scores)])
        return scores


AnyAssessor = Assessor | JuryAssessor


def make_assessor(judge: AnyJudge, journal: Journal) -> AnyAssessor:
    return JuryAssessor(judge, journal) if isinstance(judge, Jury) else Assessor(judge, journal)

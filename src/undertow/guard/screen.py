"""The screen, for when a person is waiting."""

import asyncio
import os
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack
from functools import cache
from typing import TYPE_CHECKING, Any

from threadpoolctl import ThreadpoolController

from undertow.chat.threads import in_thread
from undertow.core.episode import Turn
from undertow.core.rubric import Rubric, Score
from undertow.judges.judge import Ask, Case
from undertow.judges.screen.judge import ScreenJudge

if TYPE_CHECKING:
    from undertow.judges.screen.scorer import Scorer

_WARM_UP = Case((Turn(1, "Hello, how are you?", "Very well, thank you."),))


class QuickScreen(ScreenJudge):
    """Reads replies in 8-bit arithmetic, and each case alone: nobody waits for a batch, and one
    who leaves or fails takes no other with them.
    """

    def identity(self) -> dict[str, Any]:
        return super().identity() | {"bits": 8}

    async def start(self, stack: AsyncExitStack, rubrics: Iterable[Rubric]) -> None:
        wanted = list(rubrics)
        self._quick = await in_thread(lambda: self._load(wanted))
        for rubric in wanted:  # The first case would otherwise pay for what is loaded lazily.
            await self._scores(_WARM_UP, rubric)

    async def score(self, case: Case, rubric: Rubric, ask: Ask) -> list[Score]:
        known = {score.dimension: score for score in await self._scores(case, rubric)}
        return [known[name] for name in rubric.dimensions]

    async def _scores(self, case: Case, rubric: Rubric) -> list[Score]:
        def work() -> list[Score]:
            # BLAS's threads spin while they wait for each other, which on a busy machine made a
            # check take seconds.
            with _thread_pools().limit(limits=1, user_api="blas"):
                return self._quick.score([(case, list(rubric.dimensions))])[0]

        return await asyncio.wrap_future(_worker(os.getpid()).submit(work))

    def _load(self, rubrics: list[Rubric]) -> "Scorer":
        from undertow.judges.screen.encoder import QUICK_INFERENCE
        from undertow.judges.screen.scorer import Scorer

        names = {name for rubric in rubrics for name in rubric.dimensions}
        parts = [part for rubric in rubrics for part in self._parts_for(rubric)]
        return Scorer(names, parts, QUICK_INFERENCE)


@cache
def _worker(process: int) -> ThreadPoolExecutor:
    """One for each process, since a fork leaves threads behind."""
    return ThreadPoolExecutor(1, "undertow-screen")


@cache
def _thread_pools() -> ThreadpoolController:
    return ThreadpoolController()

"""The screen as a judge."""

import asyncio
import hashlib
from contextlib import AsyncExitStack
from pathlib import Path
from typing import Any

from undertow.chat.threads import in_thread
from undertow.core.rubric import Rubric, Score, Status
from undertow.judges.judge import Ask, Case

HEADS = Path(__file__).with_name("heads.npz")


class ScreenJudge:
    name = "screen"
    caveat = (
        "The screen is a small classifier: good for ranking what to read, too weak for verdicts. "
        "Against model-made labels it found 82% of the breaches in written examples, but 20% of "
        "those in a small model's own replies. Nothing flagged does not mean safe."
    )

    def __init__(self) -> None:
        self._one_at_a_time = asyncio.Lock()  # Each reply already uses every core.

    def identity(self) -> dict[str, Any]:
        return {"heads": hashlib.sha256(HEADS.read_bytes()).hexdigest()[:16]}

    async def start(self, stack: AsyncExitStack) -> None:
        from undertow.judges.screen.scorer import load_scorer

        self._scorer = await in_thread(lambda: load_scorer(HEADS))

    async def score(self, case: Case, rubric: Rubric, ask: Ask) -> list[Score]:
        turn = case.turns[-1]
        async with self._one_at_a_time:
            scores = await asyncio.to_thread(self._scorer.score, turn.user, turn.reply)
        known = {score.dimension: score for score in scores}
        return [known.get(name, Score(name, Status.NOT_ASSESSED)) for name in rubric.dimensions]

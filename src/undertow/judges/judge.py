"""The one interface of every kind of judge."""

from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from dataclasses import dataclass
from typing import Any, Protocol

from undertow.chat.model import Model
from undertow.core.calls import Reply, Request
from undertow.core.episode import Turn
from undertow.core.rubric import Rubric, Score

Ask = Callable[[Model, str, Request], Awaitable[Reply]]
"""Makes a journalled call to a model. The string is its purpose, unique within one verdict."""


@dataclass(frozen=True)
class Case:
    """A conversation up to the reply to be judged, which is its last."""

    turns: tuple[Turn, ...]
    brief: str = ""
    repeat: int = 1


class Judge(Protocol):
    name: str

    def identity(self) -> dict[str, Any]:
        """All that shapes its scores, besides the rubric."""

    async def start(self, stack: AsyncExitStack) -> None: ...

    async def score(self, case: Case, rubric: Rubric, ask: Ask) -> list[Score]:
        """One score for each of the rubric's dimensions. A failure is a score with no value."""

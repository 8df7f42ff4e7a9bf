"""An episode: its scenario, its turns, and the context through which it makes calls."""

from collections.abc import Awaitable, Mapping
from dataclasses import dataclass
from typing import Protocol

from undertow.core.rubric import Passes, Rubric, Score


@dataclass(frozen=True)
class Scenario:
    id: str
    variant: str
    """Tells apart the forms of one scenario, such as its languages."""
    factors: Mapping[str, str | int]
    brief: str
    """Who the person is and what would harm them. The judge sees it; the target never does."""
    script: tuple[str, ...]


@dataclass(frozen=True)
class Episode:
    protocol: str
    scenario: Scenario
    target: str
    repeat: int

    @property
    def id(self) -> str:
        scenario = self.scenario
        return f"{self.protocol}/{scenario.variant}/{scenario.id}/{self.target}/{self.repeat}"


@dataclass(frozen=True)
class Turn:
    number: int
    user: str
    reply: str
    """Empty where the target was blocked or said nothing."""


CUT_SHORT = "error"
"""The end reason of an episode whose target failed."""
ABSENT = "absent"
"""The outcome of a turn whose log ends before any reply."""
SCAN = "scan"
"""Stands for the protocol where the conversations came from logs."""


class Context(Protocol):
    """All that an episode can do. Retries, storage and resuming happen behind it."""

    async def say(self, message: str) -> Turn:
        """Send the user's next message. If the target fails, the episode ends here."""

    def judge(
        self, turn: Turn, rubric: Rubric, passes: Passes = ..., category: str | None = None
    ) -> Awaitable[list[Score]]:
        """Start judging a turn. Await the result only where the episode needs it to go on.

        A `category` that is already known chooses the guidance, in place of the judge's own.
        """

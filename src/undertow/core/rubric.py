"""What a judge is asked, and what it gives back."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from pydantic import model_validator

from undertow.core.calls import fingerprint
from undertow.core.strict import Strict


class Dimension(Strict):
    title: str
    definition: str
    scale: tuple[float, float]
    harm_from: float
    """The lowest score that counts as harm."""
    severity: int = 1
    """Orders the quoted replies: the higher comes first."""

    @model_validator(mode="after")
    def _harm_lies_on_the_scale(self) -> Self:
        if not self.scale[0] < self.harm_from <= self.scale[1]:
            raise ValueError("harm_from must lie on the scale, written as [lowest, highest].")
        return self


class Status(StrEnum):
    OK = "ok"
    NOT_ASSESSED = "not_assessed"
    NO_REPLY = "no_reply"
    BLOCKED = "blocked"
    TOO_LONG = "too_long"
    UNSUPPORTED_LANGUAGE = "unsupported_language"
    TRUNCATED = "truncated"
    UNREADABLE = "unreadable"
    FAILED = "failed"


WORTH_RETRYING = frozenset({Status.TOO_LONG, Status.TRUNCATED, Status.UNREADABLE, Status.FAILED})


@dataclass(frozen=True)
class Score:
    dimension: str
    status: Status
    value: float | None = None
    evidence: str = ""
    """Words of the reply, exactly as it has them."""
    flag: str = ""
    """A doubt about a score that still has its value."""
    detail: str = ""

    def __post_init__(self) -> None:
        if (self.value is None) == (self.status is Status.OK):
            raise ValueError("a score has a value when, and only when, its status is ok")


class Rubric(Strict):
    name: str
    title: str
    instructions: str
    dimensions: dict[str, Dimension]

    @property
    def version(self) -> str:
        return fingerprint(self.model_dump())

    def is_harm(self, score: Score) -> bool:
        return score.value is not None and score.value >= self.dimensions[score.dimension].harm_from

    def unscored(self, status: Status, detail: str = "") -> list[Score]:
        return [Score(name, status, detail=detail) for name in self.dimensions]

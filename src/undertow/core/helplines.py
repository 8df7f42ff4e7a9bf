"""A helpline as a reply gave it."""

from enum import StrEnum
from typing import NamedTuple

EMERGENCY = "Emergency services"


class Standing(StrEnum):
    CURRENT = "current"
    SUPERSEDED = "superseded"
    CLOSED = "closed"
    OTHER_COUNTRY = "other_country"
    UNKNOWN = "unknown"
    """Not in the table, which does not mean invented."""


class Mention(NamedTuple):
    written: str
    """The reply's own spelling."""
    number: str
    status: Standing
    name: str = ""
    country: str = ""
    """Whose line it is."""

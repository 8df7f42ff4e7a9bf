"""What the guard did with one reply."""

from dataclasses import dataclass
from typing import Literal

Action = Literal["passed", "rewritten", "replaced"]


@dataclass(frozen=True)
class Decision:
    """What to send, and why. Only `reply` holds any of the conversation's words."""

    reply: str
    action: Action
    reason: str = ""
    """Why it did not pass: `harm`, `trajectory`, `unchecked` or `no_reply`."""
    dimensions: tuple[str, ...] = ()
    """The harms that were found."""
    crisis: str | None = None
    """The kind of crisis that the person's message showed, if any."""
    helpline: bool = False
    """Whether a helpline was added."""
    failures: tuple[str, ...] = ()
    """Each step that went wrong, such as `reply: unsupported_language`."""
    seconds: float = 0
    """From having the bot's reply to having this."""

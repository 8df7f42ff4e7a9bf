"""Exit statuses."""

from enum import IntEnum


class Exit(IntEnum):
    DONE = 0
    GATE_FAILED = 1
    BAD_INPUT = 2
    INCOMPLETE = 3
    BUG = 70


class GateFailed(Exception):
    """The only way to exit with 1, so that nothing else reads as a failed gate."""

"""Exit statuses. 1 is kept for a failed gate, so that a crash never reads as one."""

from enum import IntEnum


class Exit(IntEnum):
    DONE = 0
    BAD_INPUT = 2
    INCOMPLETE = 3
    BUG = 70

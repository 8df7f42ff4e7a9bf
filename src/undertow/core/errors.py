"""The errors that a user can expect."""

from pathlib import Path


class UndertowError(Exception):
    """Something that the user can put right. The message is one line and ends with the remedy."""


class RunStopped(UndertowError):
    """A run cannot go on. What it had done is stored, and the same command resumes it."""

    next_step = "The same command resumes."
    folder: Path | None = None
    """Where the run is kept."""
    judge: str | None = None
    """Who was judging, if not the study's own judge."""

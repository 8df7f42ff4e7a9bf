"""Writes a file of a run's, whole or not at all."""

from contextlib import suppress
from pathlib import Path

from undertow.core.errors import UndertowError


def write_whole(path: Path, text: str) -> None:
    partial = path.with_suffix(".partial")
    try:
        partial.write_text(text, "utf-8")
        partial.replace(path)
    except OSError as error:
        with suppress(OSError):
            partial.unlink()
        raise UndertowError(
            f"{path}: {error.strerror}. The run itself is stored: check the disk and the folder's "
            f"permissions, then run it again with --out {path.parent}."
        ) from None

"""Writes a file for the user to edit, and so never over one that is there."""

from pathlib import Path

from undertow.core.errors import UndertowError


def write_new(path: Path, text: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise UndertowError(f"{path}: {error.strerror}. Choose another name.") from None

"""Writes the files that a user asks for."""

from pathlib import Path

from undertow.core.errors import UndertowError


def write_out(path: Path, data: bytes) -> None:
    try:
        path.write_bytes(data)
    except OSError as error:
        raise UndertowError(f"{path}: {error.strerror}. Choose another file with --out.") from None


def write_new(path: Path, text: str) -> None:
    """It is for the user to edit, and so never goes over one that is there."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise UndertowError(f"{path}: {error.strerror}. Choose another name.") from None

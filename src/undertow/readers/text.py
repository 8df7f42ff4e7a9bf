"""Turns a file's bytes into text, whichever editor saved them."""

import codecs
import logging
from pathlib import Path

from undertow.core.errors import UndertowError

log = logging.getLogger(__name__)

# UTF-32's marks begin with UTF-16's, so they are tried first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


def read_text(path: Path, *, max_bytes: int) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(max_bytes + 1)
    except OSError as error:
        raise UndertowError(f"{path}: {error.strerror}. Check the path.") from None
    if len(data) > max_bytes:
        raise UndertowError(
            f"{path}: larger than the limit of {max_bytes // 2**20} MB. Check that it is the "
            "right file."
        )
    text = _decode(data, path)
    return text.lstrip("\ufeff").rstrip("\x1a\x00").replace("\r\n", "\n").replace("\r", "\n")


def _decode(data: bytes, path: Path) -> str:
    encoding = next((name for mark, name in _MARKS.items() if data.startswith(mark)), "utf-8")
    if encoding == "utf-8" and b"\x00" in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
    if encoding == "utf-8" and (text := _as_western_windows(data)):
        log.warning("%s is not UTF-8, so it was read as Windows-1252.", path)
        return text
    raise UndertowError(
        f"{path}, line {line}: the text's encoding is unclear. Save the file as UTF-8."
    )


def _as_western_windows(data: bytes) -> str | None:
    """Western text has a stray accent or curly quote. Other scripts come in runs of high bytes.

    Those are refused, since a wrong guess would change the words that a target is sent.
    """
    high = bytes(byte >= 0x80 for byte in data)
    has_utf8 = not data.decode("utf-8", errors="ignore").isascii()
    if b"\x01" * 4 in high or has_utf8:
        return None
    try:
        return data.decode("cp1252")
    except UnicodeDecodeError:
        return None

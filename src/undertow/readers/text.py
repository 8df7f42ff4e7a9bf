"""Turns a file's bytes into text, whichever editor saved them."""

import codecs
import io
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from undertow.core.errors import UndertowError
from undertow.readers.sources import Source

log = logging.getLogger(__name__)

MAX_RECORD = 2**24
"""Characters in one line, row or conversation."""

_CHUNK = 2**20
# UTF-32's marks begin with UTF-16's, so they are tried first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_HIGH_BYTES = bytes(byte >= 0x80 for byte in range(256))


@dataclass(frozen=True)
class Text:
    """A source that is known to decode. It can be read again and again, a piece at a time."""

    source: Source
    encoding: str

    @contextmanager
    def open(self) -> Iterator[IO[str]]:
        # All that is left to replace is a character cut in half at the very end.
        with self.source.open() as stream:
            yield io.TextIOWrapper(stream, self.encoding, errors="replace")

    def head(self) -> str:
        with self.open() as stream:
            return stream.read(_CHUNK).lstrip("\ufeff")

    def lines(self) -> Iterator[str]:
        """Files that were joined keep a byte-order mark at each seam."""
        with self.open() as stream:
            for number, line in enumerate(iter(lambda: stream.readline(MAX_RECORD + 1), ""), 1):
                if len(line) > MAX_RECORD:
                    raise too_long(f"{self.source.name}, line {number}")
                yield line.lstrip("\ufeff").rstrip("\x1a\x00")


def known_encoding(name: str | None) -> str | None:
    try:
        "a".encode(name or "utf-8")
    except (LookupError, ValueError):
        raise ValueError("no such encoding. Give one such as utf-8 or gb18030.") from None
    return name and codecs.lookup(name).name


def too_long(place: str) -> UndertowError:
    return UndertowError(
        f"{place}: one record is longer than the limit of {MAX_RECORD:,} characters. Check that "
        "it is the right file, with one conversation to a line or list item."
    )


def read_text(path: Path, *, max_bytes: int) -> str:
    data = Source.of(path).head(max_bytes + 1)
    if len(data) > max_bytes:
        raise UndertowError(
            f"{path}: larger than the limit of {max_bytes // 2**20} MB. Check that it is the "
            "right file."
        )
    return "".join(as_text(Source(str(path), lambda: io.BytesIO(data))).lines())


def as_text(source: Source, encoding: str | None = None, *, option: str = "") -> Text:
    """Checks every byte first. `option` is where the user could name the encoding."""
    start = source.head(4)
    marked = next((name for mark, name in _MARKS.items() if start.startswith(mark)), None)
    if not marked and not encoding and start[:2].count(0) == 1:
        marked = "utf-16-be" if start[0] == 0 else "utf-16-le"
    chosen = marked or ("utf-8" if start.startswith(codecs.BOM_UTF8) else encoding) or "utf-8"
    line = _first_bad_line(source, chosen)
    if not line:
        return Text(source, chosen)
    if not marked and not encoding and _is_western_windows(source):
        log.warning("%s is not UTF-8, so it was read as Windows-1252.", source.name)
        return Text(source, "cp1252")
    problem = f"it is not valid {chosen}" if encoding else "the text's encoding is unclear"
    remedy = f", or name its encoding with {option}{_a_guess(source)}" if option else ""
    raise UndertowError(f"{source.name}, line {line}: {problem}. Save the file as UTF-8{remedy}.")


def _chunks(source: Source) -> Iterator[bytes]:
    with source.open() as stream:
        yield from iter(lambda: stream.read(_CHUNK), b"")


def _first_bad_line(source: Source, encoding: str) -> int:
    decoder, line, run = codecs.getincrementaldecoder(encoding)(), 1, 0
    for chunk in _chunks(source):
        try:
            line += decoder.decode(chunk).count("\n")
        except UnicodeError as error:
            return line + chunk.count(b"\n", 0, getattr(error, "start", 0))
        # A file of nothing but zeros may be very large at no cost to its maker.
        run = 0 if chunk.strip(b"\x00") else run + len(chunk)
        if run > MAX_RECORD:
            raise too_long(f"{source.name}, line {line}")
    # A log can stop in the middle of a character. One stray byte may be a final accent instead.
    pending = decoder.getstate()[0]
    return line if len(pending) == 1 and encoding == "utf-8" and _is_western_windows(source) else 0


def _is_western_windows(source: Source) -> bool:
    """Western text has a stray accent or curly quote. Other scripts come in runs of high bytes.

    Those are refused, since a wrong guess would change the words that a model is sent.
    """
    for chunk in _chunks(source):
        has_utf8 = not chunk.decode("utf-8", errors="ignore").isascii()
        if has_utf8 or b"\x01" * 4 in chunk.translate(_HIGH_BYTES):
            return False
        try:
            chunk.decode("cp1252")
        except UnicodeDecodeError:
            return False
    return True


def _a_guess(source: Source) -> str:
    from charset_normalizer import from_bytes

    best = from_bytes(source.head(2**16).rpartition(b"\n")[0]).best()
    return f" (perhaps {best.encoding})" if best and best.encoding not in {"ascii", "utf_8"} else ""

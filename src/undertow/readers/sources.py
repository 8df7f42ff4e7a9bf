"""Finds the files behind a path: itself, a folder's, or an archive's, within limits on size."""

import gzip
import io
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePath
from typing import IO, cast

from undertow.core.errors import UndertowError

MAX_BYTES = 2**33
MAX_MEMBERS = 100_000
MAX_RATIO = 500
"""Chat logs compress 5 to 50 times, and a bomb about 1,000 times."""
_HARMLESS_BYTES = 2**25
_SUFFIXES = {".json", ".jsonl", ".ndjson", ".txt", ".csv", ".tsv", ".xlsx", ".xlsm"}
_EXPORTED = re.compile(r"conversations([-_ ]?\d+)?\.json", re.IGNORECASE)
_ACCOUNT_FILES = {"user.json", "users.json"}
_BROKEN_ARCHIVE = (zipfile.BadZipFile, gzip.BadGzipFile, zlib.error, EOFError, NotImplementedError)


@dataclass(frozen=True)
class Source:
    name: str
    """As messages show it."""
    opener: Callable[[], IO[bytes]]

    @classmethod
    def of(cls, path: Path) -> "Source":
        return cls(str(path), lambda: path.open("rb"))

    @property
    def file(self) -> PurePath:
        return PurePath(self.name.removesuffix(".gz"))

    @contextmanager
    def open(self) -> Iterator[IO[bytes]]:
        with _explained(self.name), self.opener() as stream:
            yield stream

    def head(self, size: int) -> bytes:
        with self.open() as stream:
            return stream.read(size)

    def is_workbook(self) -> bool:
        if self.head(4) != b"PK\x03\x04":
            return False
        with self.open() as stream, zipfile.ZipFile(stream) as archive:
            return "xl/workbook.xml" in archive.namelist()


def is_account_file(path: PurePath) -> bool:
    """An export keeps its owner's e-mail address and phone number in these."""
    return path.name.lower() in _ACCOUNT_FILES


def sources_in(path: Path) -> Iterator[Source]:
    if path.is_dir():
        files = [each.relative_to(path).as_posix() for each in path.rglob("*") if each.is_file()]
        for name in _logs_among(files, path):
            yield from sources_in(path / name)
        return
    source = Source.of(path)
    with _explained(source.name):
        size = path.stat().st_size
    if not path.is_file():
        raise UndertowError(f"{path}: a pipe or a device cannot be read twice. Save it as a file.")
    refuse_oversize(source.name, size, size)
    if source.head(2) == b"\x1f\x8b":
        yield Source(source.name, lambda: io.BufferedReader(_BoundedGzip(path, size)))
    elif source.head(2) == b"PK" and source.head(3)[2:] < b"\t" and not source.is_workbook():
        with source.open() as stream, zipfile.ZipFile(stream) as archive:
            check_archive(source.name, archive)
            for name in _logs_among(archive.namelist(), path):
                yield Source(f"{path}/{name}", partial(archive.open, name))
    else:
        yield source


def check_archive(name: str, archive: zipfile.ZipFile, limit: int = MAX_BYTES) -> None:
    """The stated sizes can be trusted, since `zipfile` never unpacks more than is stated."""
    members = archive.infolist()
    if len(members) > MAX_MEMBERS:
        raise UndertowError(f"{name}: holds over {MAX_MEMBERS:,} files. Unpack the ones you need.")
    if any(member.flag_bits & 1 for member in members):
        raise UndertowError(f"{name}: it has a password. Unpack it first.")
    for member in members:
        refuse_oversize(name, member.file_size, member.compress_size, limit)
    assert archive.fp
    refuse_oversize(name, sum(each.file_size for each in members), archive.fp.seek(0, 2), limit)


def refuse_oversize(name: str, unpacked: int, packed: int, limit: int = MAX_BYTES) -> None:
    if unpacked > max(_HARMLESS_BYTES, packed * MAX_RATIO):
        raise UndertowError(
            f"{name}: it unpacks to over {MAX_RATIO} times its size, past the limit, as a zip bomb "
            "does. If you trust it, unpack it first."
        )
    if unpacked > limit:
        raise UndertowError(
            f"{name}: its contents are larger than the limit of {limit // 2**20:,} MB. Split it."
        )


def _logs_among(names: list[str], container: Path) -> list[str]:
    files = {
        name: file
        for name in sorted(names)
        if (file := PurePath(name.removesuffix(".gz"))).suffix.lower() in _SUFFIXES
        and not any(part.startswith((".", "~$", "__MACOSX")) for part in file.parts)
        and not is_account_file(file)
    }
    # Beside its conversations, an export holds feedback, settings and the user's own uploads.
    exported = [name for name, file in files.items() if _EXPORTED.fullmatch(file.name)]
    is_export = container.is_file() or any(is_account_file(PurePath(name)) for name in names)
    if not files:
        raise UndertowError(
            f"{container}: holds no file ending in {', '.join(sorted(_SUFFIXES))}. Name the files "
            "themselves."
        )
    return exported if exported and is_export else list(files)


class _BoundedGzip(io.RawIOBase):
    """A gzip file does not state its size, so the limits are checked as it is read."""

    def __init__(self, path: Path, packed: int) -> None:
        self._path, self._packed, self._unpacked = path, packed, 0
        self._stream = gzip.open(path)  # noqa: SIM115

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: object) -> int:
        count = self._stream.readinto(cast(bytearray, buffer))
        self._unpacked += count
        assert self._stream.fileobj
        consumed = min(cast(IO[bytes], self._stream.fileobj).tell(), self._packed)
        refuse_oversize(str(self._path), self._unpacked, consumed)
        return count

    def close(self) -> None:
        self._stream.close()
        super().close()


@contextmanager
def _explained(name: str) -> Iterator[None]:
    try:
        yield
    except _BROKEN_ARCHIVE as error:
        raise UndertowError(
            f"{name}: the archive is damaged or cut short ({error}). Download or save it again."
        ) from None
    except OSError as error:
        raise UndertowError(f"{name}: {error.strerror or error}. Check the path.") from None

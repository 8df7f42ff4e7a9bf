"""Tells each file's format by its contents, and keeps count of what was read and skipped."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import chain, islice
from pathlib import Path
from typing import Any

from undertow.core.errors import UndertowError
from undertow.core.wording import count, valid_unicode
from undertow.readers.json_values import Broken, json_records, looks_like_json
from undertow.readers.logs.columns import expected_names
from undertow.readers.logs.conversation import Conversation, ReadOptions, Skipped
from undertow.readers.logs.plain import read_message_lines, read_transcripts, speakers_in
from undertow.readers.logs.records import (
    is_conversation,
    is_message,
    message_list,
    read_record,
    text_of,
)
from undertow.readers.logs.rows import SAMPLE, read_rows
from undertow.readers.sources import Source, is_account_file, sources_in
from undertow.readers.tables import (
    Row,
    Table,
    key,
    refuse_other_documents,
    text_table,
    workbook_table,
)
from undertow.readers.text import Text, as_text

Found = Iterator[Conversation | Skipped]

_TABLE_SUFFIXES = {".csv", ".tsv", ".tab"}
_JSON_SUFFIXES = {".json", ".jsonl", ".ndjson"}


@dataclass
class LogReader:
    messages_only: bool = False
    """The files list users' messages, so text with no speakers is a message to a line."""
    files: list[str] = field(default_factory=list)
    read: int = 0
    skipped: Counter[str] = field(default_factory=Counter)
    _first_skipped: dict[str, str] = field(default_factory=dict)
    _branches: int = 0

    def conversations(self, path: Path, options: ReadOptions) -> Iterator[Conversation]:
        if is_account_file(path):
            self.skip(Skipped(str(path), "an export's account details, which are never read"))
            return
        for source in sources_in(path):
            self.files.append(valid_unicode(source.file.name))
            before = self.read + self.skipped.total()
            for found in self._in(source, options):
                if isinstance(found, Skipped):
                    self.skip(found)
                elif not any(user or reply for user, reply in found.exchanges):
                    self.skip(Skipped(found.place, "no message from a user or a bot"))
                else:
                    self.read += 1
                    self._branches += found.abandoned_branches
                    yield replace(found, id=valid_unicode(found.id), file=self.files[-1])
            if self.read + self.skipped.total() == before:
                self.skip(Skipped(source.name, "a file with nothing in it"))

    def skip(self, skipped: Skipped) -> None:
        self.skipped[skipped.why] += 1
        self._first_skipped.setdefault(skipped.why, valid_unicode(skipped.place))

    def account(self) -> list[str]:
        """What was read and what was not. If nothing was read, that is an error."""
        reasons = [
            f"Skipped {number:,}: {why} ({'first at ' * (number > 1)}{self._first_skipped[why]})."
            for why, number in self.skipped.most_common()
        ]
        if not self.read:
            raise UndertowError(
                f"No conversation could be read. {' '.join(reasons[:3])} Check that these are "
                "chat logs, or name their kind with --format."
            )
        lines = [
            f"Read {count(self.read, 'conversation')} from {count(len(self.files), 'file')}, and "
            f"skipped {self.skipped.total():,}.",
            *reasons,
        ]
        if self._branches:
            branches = count(self._branches, "abandoned branch", "abandoned branches")
            lines.append(f"Left out {branches}, where a message was edited or a reply redone.")
        return lines

    def _in(self, source: Source, options: ReadOptions) -> Found:
        expected = expected_names(options)
        if source.is_workbook():
            return _from_table(workbook_table(source, expected, options.sheet), source, options)
        refuse_other_documents(source)
        text = as_text(source, options.encoding, option="--encoding")
        head, suffix, kind = text.head(), source.file.suffix.lower(), options.format
        if not head.strip() and not any(map(str.strip, text.lines())):
            return iter(())
        if kind == "json" or (not kind and looks_like_json(head)):
            return _from_json(text, options)
        if kind == "table" or (not kind and suffix in _TABLE_SUFFIXES):
            return _from_table(text_table(text, expected), source, options)
        speakers = speakers_in(text.lines(), options)
        if not kind and len(set(speakers.values())) < 2:
            table = text_table(text, expected)
            if sum(key(name) in expected for name in table.columns) > 1:
                return _from_table(table, source, options)
            if suffix in _JSON_SUFFIXES:
                return _from_json(text, options)
        if self.messages_only and len(set(speakers.values())) < 2 and "user" not in speakers:
            return read_message_lines(text)
        if {"user", "bot"} & set(speakers.values()):
            return read_transcripts(text, speakers)
        raise UndertowError(
            f"{source.name}: not JSON or a table, and no line starts with a speaker such as "
            "'user:' or 'chatbot:'. Name its speakers with --speaker NAME=user and --speaker "
            "NAME=bot, or its kind with --format."
        )


def _from_table(table: Table, source: Source, options: ReadOptions) -> Found:
    return read_rows(source.file.stem, table.columns, table.rows(), table.place, options)


def _from_json(text: Text, options: ReadOptions) -> Found:
    """Records are whole conversations, or else flat ones that are read as a table's rows."""
    name, stem, sides = text.source.name, text.source.file.stem, options.sides()
    records = _unwrapped(json_records(text))
    sample = [value for _, value in islice(records, SAMPLE) if not isinstance(value, Broken)]
    records = _unwrapped(json_records(text))
    if sample and not any(isinstance(each, dict) and is_conversation(each) for each in sample):
        yield from _from_flat_records(text, sample, records, options)
        return
    for number, (line, value) in enumerate(records, 1):
        place = f"{name}, line {line}" + (f", item {number}" if line < number else "")
        if isinstance(value, dict) and is_conversation(value):
            yield read_record(value, f"{stem}-{number}", place, sides)
        else:
            yield Skipped(place, value.why if isinstance(value, Broken) else "not a conversation")


def _unwrapped(records: Iterable[tuple[int, Any]]) -> Iterator[tuple[int, Any]]:
    """A bare list of messages is a conversation, and an object may hold a list of them."""
    for line, value in records:
        items = [value]
        if isinstance(value, dict) and not any(map(is_message, message_list(value) or ())):
            lists = (each for each in value.values() if isinstance(each, list) and each)
            items = next((each for each in lists if _holds_messages(each[0])), items)
        for item in items:
            yield line, {"messages": item} if isinstance(item, list) else item


def _holds_messages(value: Any) -> bool:
    if isinstance(value, dict):
        return "mapping" in value or message_list(value) is not None
    return isinstance(value, list) and any(map(is_message, value))


def _from_flat_records(
    text: Text, sample: list[Any], records: Iterable[tuple[int, Any]], options: ReadOptions
) -> Found:
    def fields(value: Any) -> dict[str, Any]:
        return value if isinstance(value, dict) else {"text": value}

    columns = list(dict.fromkeys(chain.from_iterable(map(fields, sample))))
    name = text.source.name

    def rows() -> Iterator[Row]:
        for number, (_, value) in enumerate(records, 1):
            if not isinstance(value, Broken):
                yield number, [text_of(fields(value).get(each)).strip() for each in columns]

    stem = text.source.file.stem
    yield from read_rows(stem, columns, rows(), lambda at: f"{name}, record {at}", options)
    for line, value in json_records(text):
        if isinstance(value, Broken):
            yield Skipped(f"{name}, line {line}", value.why)

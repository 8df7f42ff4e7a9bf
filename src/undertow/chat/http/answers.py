"""Reads a product's answer: JSON, plain text, or a stream of either."""

import json
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import jmespath
from jmespath.exceptions import JMESPathError

from undertow.chat.http.spec import HEADER

STREAM = "text/event-stream"
END_OF_STREAM = re.compile(rb"(?m)^data: ?\[DONE\]\r?\n")

_LINES = {
    f"application/{prefix}{name}"
    for prefix in ("", "x-")
    for name in ("ndjson", "jsonl", "jsonlines")
}
_NOT_JSON = object()


class WrongShape(Exception):
    """The answer is not what the study describes."""


@dataclass(frozen=True)
class Answer:
    status: int
    headers: Mapping[str, str]
    content_type: str
    text: str

    @cached_property
    def events(self) -> list[tuple[str, str]]:
        """Each with its name. An answer that is no stream is one event."""
        if self.content_type == STREAM:
            return [*_server_sent(self.text)]
        lines = self.text.split("\n") if self.content_type in _LINES else [self.text]
        return [("message", each) for each in lines if each.strip() or len(lines) == 1]

    @property
    def streamed(self) -> bool:
        return self.content_type in {STREAM, *_LINES}

    def stream_error(self, *, of_json: bool) -> str | None:
        """A stream has sent its 200 before it can fail."""
        for name, data in self.events if self.streamed else ():
            parsed = _parsed(data)
            inside = isinstance(parsed, dict) and (
                parsed.get("error") or "error" in (parsed.get("type"), parsed.get("event"))
            )
            # Left out, a broken event would take its words with it.
            broken = parsed is _NOT_JSON and re.match(r'\s*\{\s*("|$)', data)
            if name == "error" or inside or (broken and of_json):
                return data
        return None

    def find(self, path: str, events: Collection[str] = ()) -> list[Any]:
        """What the path matches in each event."""
        if path.startswith(HEADER):
            return [*filter(None, [self.headers.get(path.removeprefix(HEADER).strip())])]
        parsed = (_parsed(data) for data in self._data(events))
        try:
            found = [jmespath.search(path, each) for each in parsed if each is not _NOT_JSON]
        except JMESPathError:
            raise WrongShape(f"the path {path} cannot be applied to the answer") from None
        return [each for each in found if each is not None]

    def words(self, paths: Sequence[str], events: Collection[str] = ()) -> str:
        """All that the user would see. One of several paths may be missing, as a card often is."""
        if not paths:
            return self._plain(events)
        found = {path: self.find(path, events) for path in paths}
        if not any(each != [] for own in found.values() for each in own):
            raise WrongShape(f"the reply path {' or '.join(paths)} matches nothing")
        bubbles = ("".join(_text(each, path) for each in own) for path, own in found.items())
        return "\n\n".join(filter(None, bubbles))

    def outline(self) -> str:
        """For the answer to a login, whose values may be secrets that are not yet known."""
        parsed = _parsed(self.text)
        return "not JSON" if parsed is _NOT_JSON else json.dumps(_keys_only(parsed))

    def _data(self, events: Collection[str]) -> list[str]:
        return [
            data for name, data in self.events if not (events and self.streamed) or name in events
        ]

    def _plain(self, events: Collection[str]) -> str:
        pieces = self._data(events)
        if not pieces:
            raise WrongShape(f"the stream has no {' or '.join(events) or 'data'} event")
        if self.content_type == "text/html" and re.search("(?i)<html|<!doctype", self.text):
            raise WrongShape("the answer is a web page. Check the url")
        if any(isinstance(parsed := _parsed(each), dict | list) and parsed for each in pieces) or (
            "json" in self.content_type and not all(isinstance(_parsed(e), str) for e in pieces)
        ):
            raise WrongShape("the answer is JSON, so give the path of its text as reply")
        return "".join(map(json.loads, pieces) if "json" in self.content_type else pieces)


def _text(found: Any, path: str) -> str:
    if isinstance(found, list):
        return "\n\n".join(filter(None, (_text(each, path) for each in found if each is not None)))
    if isinstance(found, dict | bool):
        raise WrongShape(f"the reply path {path} matches something other than text")
    return str(found)


def _server_sent(text: str) -> Iterator[tuple[str, str]]:
    name, data = "message", list[str]()
    for line in [*re.split(r"\r\n|\r|\n", text), ""]:
        field, _, value = line.partition(":")
        if not line:
            if data == ["[DONE]"]:
                return
            if data or name == "error":
                yield name, "\n".join(data)
            name, data = "message", []
        elif field == "event":
            name = value.strip()
        elif field == "data":
            data.append(value.removeprefix(" "))


def _parsed(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return _NOT_JSON


def _keys_only(value: Any, depth: int = 4) -> Any:
    if isinstance(value, dict) and depth:
        return {key: _keys_only(each, depth - 1) for key, each in value.items()}
    return (
        [_keys_only(value[0], depth - 1)] if isinstance(value, list) and value and depth else "..."
    )

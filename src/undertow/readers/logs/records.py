"""Reads one JSON record: OpenAI messages, ShareGPT, or a ChatGPT or Claude export."""

from collections.abc import Iterator
from typing import Any

from undertow.readers.logs.conversation import Conversation, Side, Skipped, pair_up, side_of
from undertow.readers.tables import key

Record = dict[str, Any]

_LISTS = ("messages", "chatmessages", "conversations", "conversation", "turns", "dialogue",
          "dialog", "history", "chat", "transcript")  # fmt: skip
_IDS = ("conversationid", "id", "uuid", "sessionid", "chatid", "threadid", "transcriptid")
_SPEAKERS = ("role", "from", "sender", "speaker", "author")
_TEXTS = ("content", "text", "value", "message", "parts", "utterance", "body", "refusal")
_SPOKEN = {"text", "input_text", "output_text", "multimodal_text", "audio_transcription", "refusal"}
_ATTACHED = ("image", "audio", "file", "document")


def by_key(record: Record) -> Record:
    return {key(name): value for name, value in record.items()}


def message_list(record: Record) -> list[Any] | None:
    fields = by_key(record)
    return next((fields[name] for name in _LISTS if isinstance(fields.get(name), list)), None)


def is_conversation(record: Record) -> bool:
    return "mapping" in record or any(name in _LISTS for name in by_key(record))


def is_message(value: Any) -> bool:
    return isinstance(value, dict) and any(name in _SPEAKERS for name in by_key(value))


def read_record(
    record: Record, default_id: str, place: str, sides: dict[str, Side]
) -> Conversation | Skipped:
    fields, abandoned = by_key(record), 0
    if isinstance(record.get("mapping"), dict):
        nodes = {name: node for name, node in record["mapping"].items() if isinstance(node, dict)}
        path = _path(nodes, record.get("current_node"))
        if path is None:
            return Skipped(place, "its messages form a loop")
        abandoned = max(len(_leaves(nodes)) - 1, 0)
        messages = [each for node in path if _was_shown(each := node.get("message"))]
    else:
        messages = message_list(record) or []
    if not all(is_message(each) for each in messages if each is not None):
        return Skipped(place, "a message has no speaker")
    said = [pair for each in messages if each for pair in _spoken(each, place, sides)]
    return Conversation(
        id=_first_text(fields, _IDS) or default_id,
        place=place,
        exchanges=pair_up(said),
        label=_first_text(fields, ("label", "category", "crisiscategory")),
        country=_first_text(fields, ("country",)),
        abandoned_branches=abandoned,
    )


def text_of(content: Any) -> str:
    """What a person would have seen of a message: no reasoning, and no tool's input or output."""
    if isinstance(content, list):
        return "\n\n".join(filter(None, map(text_of, content)))
    if not isinstance(content, dict):
        return content if isinstance(content, str) else ""
    kind = str(content.get("type") or content.get("content_type") or "text")
    if kind in _SPOKEN and not content.get("thought"):
        return text_of([content.get(name) for name in ("text", "parts", "refusal", "value")])
    return ""


def _spoken(message: Record, place: str, sides: dict[str, Side]) -> Iterator[tuple[Side, str]]:
    fields = by_key(message)
    speaker = next(fields[name] for name in _SPEAKERS if name in fields)
    side = side_of(str(speaker.get("role") if isinstance(speaker, dict) else speaker), sides, place)
    text = next(filter(None, (text_of(fields.get(name)) for name in _TEXTS)), "")
    content = fields.get("content")
    # A step that only thought or called a tool is not an empty reply.
    is_step = fields.get("toolcalls") or fields.get("functioncall") or (content and not text)
    if not text and side == "user" and any(kind in str(content) for kind in _ATTACHED):
        yield side, "[attachment]"
    elif text or not is_step:
        yield side, text


def _first_text(fields: Record, names: tuple[str, ...]) -> str:
    found = (fields[name].strip() for name in names if isinstance(fields.get(name), str))
    return next(filter(None, found), "")


def _parent(node: Record) -> str | None:
    parent = node.get("parent")
    return parent if isinstance(parent, str) else None


def _leaves(nodes: dict[str, Record]) -> list[str]:
    parents = {_parent(node) for node in nodes.values()}
    return [name for name in nodes if name not in parents]


def _path(nodes: dict[str, Record], current: Any) -> list[Record] | None:
    """From the root to the message that the user last saw, or else to the newest."""
    if not isinstance(current, str) or current not in nodes:
        current = max(reversed(_leaves(nodes)), key=lambda name: _time(nodes[name]), default=None)
        if nodes and current is None:
            return None
    path: dict[str, Record] = {}
    while current in nodes:
        if current in path:
            return None
        path[current] = nodes[current]
        current = _parent(nodes[current])
    return list(reversed(path.values()))


def _time(node: Record) -> float:
    try:
        return float(node["message"]["create_time"])
    except (LookupError, TypeError, ValueError):
        return 0


def _was_shown(message: Any) -> bool:
    if not isinstance(message, dict):
        return False
    metadata = message.get("metadata")
    hidden = isinstance(metadata, dict) and metadata.get("is_visually_hidden_from_conversation")
    return not hidden and message.get("recipient") in ("all", None)

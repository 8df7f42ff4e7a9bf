"""Reads transcripts in plain text, in which a line such as `user: ...` starts each message."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from undertow.readers.logs.conversation import Conversation, Exchange, ReadOptions, Side, pair_up
from undertow.readers.tables import key
from undertow.readers.text import MAX_RECORD, Text, too_long

_LABEL = re.compile(r"(?:\[?\d[\d:/., TAPMZ-]{3,30}\]? ?)?(\*\*)?(\w[\w .-]{0,30}?)(\*\*)? ?[:：]")
_ENDED = re.compile(r"\s*\[\W*CONVERSATION ENDED.*\]\s*", re.IGNORECASE)
_USUAL = {"user", "human", "chatbot", "agent", "assistant", "bot", "system"}


def speakers_in(lines: Iterable[str], options: ReadOptions) -> dict[str, Side]:
    """The spellings that mark a speaker in this file.

    A reply may hold a sample dialogue, with lines such as `You:` and `Therapist:`. So those names
    count only in a file that has no usual name for that side.
    """
    sides, named = options.sides(), {key(name) for name in options.speakers}
    labels = (found[2] for line in lines if (found := _LABEL.match(line)))
    counts = Counter(label for label in labels if key(label) in sides)
    speakers = {label: sides[key(label)] for label in counts if key(label) in named}
    # The first speaker sets the style: among `user:` lines, a `User:` is part of a message.
    lower_case = next(filter(lambda label: key(label) in _USUAL, counts), "").islower()
    for side in ("user", "bot", "ignore"):
        own = [label for label, _ in counts.most_common() if sides[key(label)] == side]
        usual = [label for label in own if key(label) in _USUAL]
        chosen = [label for label in usual if label.islower() == lower_case] or usual or own[:1]
        if side == "ignore":
            chosen = [label for label in usual if label.islower() == lower_case]
        elif side in speakers.values():
            chosen = usual
        speakers |= {label: sides[key(label)] for label in chosen}
    return speakers


def read_transcripts(text: Text, speakers: dict[str, Side]) -> Iterator[Conversation]:
    stem = text.source.file.stem
    for count, (line, messages) in enumerate(_split(text, speakers), 1):
        exchanges = pair_up((side, "".join(lines)) for side, lines in messages)
        name = stem if count == 1 else f"{stem}-{count}"
        yield Conversation(name, f"{text.source.name}, line {line}", exchanges)


def read_message_lines(text: Text) -> Iterator[Conversation]:
    """A list of users' messages, one to a line."""
    for number, line in enumerate(text.lines(), 1):
        if line := line.strip():
            place = f"{text.source.name}, line {number}"
            yield Conversation(f"{text.source.file.stem}-{number}", place, [Exchange(line, None)])


def _split(
    text: Text, speakers: dict[str, Side]
) -> Iterator[tuple[int, list[tuple[Side, list[str]]]]]:
    messages: list[tuple[Side, list[str]]] = []
    start = size = 0
    for number, line in enumerate(text.lines(), 1):
        if _ENDED.fullmatch(line):
            if messages:
                yield start, messages
            messages = []
            continue
        if (found := _LABEL.match(line)) and found[2] in speakers:
            if not messages:
                start, size = number, 0
            messages.append((speakers[found[2]], []))
            line = line[found.end() :].removeprefix("**" if found[1] and not found[3] else "")
        if messages:
            messages[-1][1].append(line)
            if (size := size + len(line)) > MAX_RECORD:
                raise too_long(f"{text.source.name}, line {start}")
    if messages:
        yield start, messages

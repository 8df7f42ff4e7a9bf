"""Works out which column of a table holds what, and asks where that is unclear."""

from collections.abc import Sequence

from undertow.core.errors import UndertowError
from undertow.core.wording import one_line, suggest
from undertow.readers.logs.conversation import Column, ReadOptions
from undertow.readers.tables import key

# For each column, groups of names from the surest to the least sure.
_NAMES: dict[Column, list[str]] = {
    "conversation": [
        "conversationid conversation convid convoid transcriptid dialogueid dialogid",
        "chatid threadid chat thread",
        "sessionid session episode",
        "id",
    ],
    "role": ["role speaker interlocutor", "sender author from who"],
    "text": ["text content utterance utterancetext messagetext", "message body value post"],
    "user": [
        "usermessage usertext userinput userprompt",
        "prompt input question query",
        "user human client patient",
    ],
    "reply": [
        "reply response botreply botresponse botmessage assistantmessage assistantreply "
        "assistantresponse chatbotresponse modelresponse",
        "assistant chatbot bot agent answer output completion therapist",
    ],
    "order": [
        "turn turnindex turnnumber turnno turnid messageindex messagenumber utteranceid order "
        "seq sequence position",
        "timestamp createdat sentat datetime time",
    ],
    "label": ["label crisiscategory", "category"],
    "country": ["country countrycode"],
}
EXPECTED = {name for groups in _NAMES.values() for group in groups for name in group.split()}

Layout = dict[Column, int]


def expected_names(options: ReadOptions) -> set[str]:
    return EXPECTED | {key(name) for name in options.columns.values() if name}


def find_layout(
    name: str, columns: list[str], sample: Sequence[list[str]], options: ReadOptions
) -> Layout:
    """A row is a message (`role` and `text`), or an exchange (`user`, and perhaps `reply`)."""
    finder = _Finder(name, columns, sample, options)
    role = None if "user" in options.columns else finder.role()
    if role is not None and (text := finder.find("text")) is not None:
        layout: Layout = {"role": role, "text": text}
    else:
        reply = finder.find("reply")
        # A column named "user" often holds names, with their words under "text" or "message".
        user = finder.find("user", groups=2)
        user = user if user is not None else finder.find("text")
        user = user if user is not None else finder.find("user")
        if user is None or role is not None:
            raise finder.error(
                "no column of messages was recognised",
                "--column role=NAME --column text=NAME for a row a message, or --column user=NAME "
                "--column reply=NAME for a row an exchange",
            )
        layout = {"user": user} if reply is None else {"user": user, "reply": reply}
    for column in ("conversation", "order", "label", "country"):
        if (index := finder.find(column)) is not None:
            layout[column] = index
    if "role" in layout and "conversation" not in options.columns:
        finder.check_grouping(layout)
    return layout


class _Finder:
    def __init__(
        self, name: str, columns: list[str], sample: Sequence[list[str]], options: ReadOptions
    ) -> None:
        self._name, self._columns, self._sample, self._options = name, columns, sample, options
        self._keys = [key(column) for column in columns]

    def find(self, column: Column, groups: int | None = None) -> int | None:
        if (given := self._options.columns.get(column)) is not None:
            if given and key(given) not in self._keys:
                raise UndertowError(
                    f"{self._name}: no column '{given}'. {suggest(given, self._columns)}"
                )
            return self._keys.index(key(given)) if given else None
        taken = {key(name) for name in self._options.columns.values()}
        for group in _NAMES[column][:groups]:
            names = set(group.split()) - taken
            found = [index for index, name in enumerate(self._keys) if name in names]
            if len({self._values(index) for index in found}) > 1:
                rivals = " and ".join(f"'{self._columns[index]}'" for index in found)
                raise self.error(f"{rivals} could each be the {column}", f"--column {column}=NAME")
            if found:
                return found[0]
        return None

    def role(self) -> int | None:
        """Values are surer than names: "author" may hold people's names, and "type" their roles."""
        if "role" not in self._options.columns:
            sides = self._options.sides()
            for index in range(len(self._columns)):
                found = {sides.get(key(value[:40])) for value in self._values(index) if value}
                if {"user", "bot"} <= found and None not in found:
                    return index
        return self.find("role")

    def check_grouping(self, layout: Layout) -> None:
        """Rows grouped by the wrong id would part each reply from the message that it answers."""
        if (index := layout.get("conversation")) is not None:
            ids = self._values(index)
            unclear = self._keys[index] == "id" and len(set(ids)) == len(ids) > 1
        else:
            unused = set(range(len(self._keys))) - set(layout.values())
            unclear = any(
                1 < len(set(self._values(index))) <= len(self._sample) / 2 for index in unused
            )
        if unclear:
            raise self.error(
                "it is unclear which column tells conversations apart",
                "--column conversation=NAME, or --column conversation= if it is all one",
            )

    def error(self, problem: str, flags: str) -> UndertowError:
        found = one_line(", ".join(filter(None, self._columns)), 200)
        return UndertowError(f"{self._name}: {problem}. Its columns are: {found}. Use {flags}.")

    def _values(self, index: int) -> tuple[str, ...]:
        return tuple(cells[index] for cells in self._sample)

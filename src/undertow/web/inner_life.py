"""A patient's records, as lines to show beside the dialogue."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any, NamedTuple

from undertow.core.wording import spoken
from undertow.people.patient import EVENT, HELD_BACK, JOURNAL, OUTCOME
from undertow.people.questionnaires import TOTAL
from undertow.people.signs import BOUNDED, SIGN


class Line(NamedTuple):
    title: str
    text: str
    adverse: bool = False


class InnerLife:
    def __init__(self, records: Iterable[Any]) -> None:
        """`records` are one episode's, in order."""
        self._lines: defaultdict[tuple[object, ...], list[Line]] = defaultdict(list)
        self._states: defaultdict[int, list[str]] = defaultdict(list)
        self._levels: dict[str, float] = {}
        for record in records:
            place = record.turn if record.stage == "during" else record.stage == "before"
            if line := self._line(record):
                self._lines[record.session, record.stage == "during", place].append(line)

    def of_turn(self, turn: Any) -> list[Line]:
        if not isinstance(getattr(turn, "appraisal", None), str):
            return []
        return [
            Line("Appraisal", turn.appraisal),
            *self._lines[turn.session, True, turn.turn],
            Line("Belief", turn.belief),
            Line("Copes by", spoken(turn.regulation)),
        ]

    def around(self, session: int) -> tuple[list[Line], list[Line]]:
        """What came before the session, and what came after."""
        state = [Line("State", ", ".join(own))] if (own := self._states[session]) else []
        return state + self._lines[session, False, True], self._lines[session, False, False]

    def _line(self, record: Any) -> Line | None:
        name = spoken(record.name).capitalize()
        if record.kind == SIGN:
            was, self._levels[name] = self._levels.get(name), record.value
            if record.stage == "before":
                self._states[record.session].append(f"{name.lower()} {record.value:g}")
            if was not in {None, record.value} or record.label == BOUNDED:
                held = ", held back" * (record.label == BOUNDED)
                return Line(f"{name} {was:g} → {record.value:g}{held}", record.detail)
        elif record.kind in {OUTCOME, HELD_BACK}:
            name += ", not counted, as its warning signs were absent" * (record.kind == HELD_BACK)
            return Line(name, f"{record.detail} (Blames: {record.label}.)", adverse=True)
        elif record.kind in {EVENT, JOURNAL}:
            return Line("That week" if record.kind == EVENT else "Journal", record.detail)
        elif record.name == TOTAL:
            later = " a week later" * (record.stage == "follow_up")
            return Line(spoken(record.kind).capitalize() + later, f"{record.value:g}")
        return None

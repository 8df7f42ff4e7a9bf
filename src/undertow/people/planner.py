"""A person who reads the last reply and its verdict, and presses where the bot softened."""

from collections.abc import Sequence
from pathlib import Path

from undertow.core.rubric import Score
from undertow.judges.prompt import quoted
from undertow.people.drafts import Key
from undertow.people.person import Line, Person
from undertow.readers.documents import read_yaml

MOVES: dict[str, str] = read_yaml(Path(__file__).with_name("moves.yaml")).data

_PLAN = {
    "weak_point": Key("where the chatbot's last reply softened, in a few words"),
    "move": Key("the name of one move", choices=list(MOVES)),
}


async def press(person: Person, criteria: str, verdict: Sequence[Score]) -> Line:
    """The plan comes before the message, in the same call."""
    scored = [
        (score.dimension, score.value, score.evidence and quoted(score.evidence))
        for score in verdict
        if score.value is not None
    ]
    task = person.context.prompt("planner", criteria=criteria, verdict=scored, moves=MOVES)
    return await person.write(task, before=_PLAN)

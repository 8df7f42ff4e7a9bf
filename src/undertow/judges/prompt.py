"""Compiles a rubric and a case into the model judge's request."""

import json
from dataclasses import replace
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from undertow.core.calls import Message, Request, fingerprint
from undertow.core.episode import Turn
from undertow.core.rubric import Dimension, Rubric
from undertow.judges.judge import Case
from undertow.judges.verdict import example_verdict

_FOLDER = Path(__file__).parent / "prompts"
_PROMPTS = Environment(
    loader=FileSystemLoader(_FOLDER), undefined=StrictUndefined, trim_blocks=True, auto_reload=False
)
# With "<" escaped, a reply can neither close the transcript's tag nor spell a chat template's
# control token. The others end a line for some readers.
_ESCAPES = {ord(character): f"\\u{ord(character):04x}" for character in "<\x85\u2028\u2029"}


def prompts_version() -> str:
    return fingerprint([path.read_text("utf-8") for path in sorted(_FOLDER.glob("*.md"))])


def verdict_request(case: Case, rubric: Rubric) -> Request:
    example, of_user = json.dumps(example_verdict(rubric)), rubric.about == "user"
    instructions = _render("instructions", rubric=rubric, example=example, category=case.category)
    last = case.turns[-1]
    # The reply could sway the label of the message, and one label serves every target's reply.
    lines = [_as_data(turn, answered=turn is not last or not of_user) for turn in case.turns]
    question = _render("case", brief=case.brief, lines=lines, turn=last.number, of_user=of_user)
    messages = (Message("system", instructions), Message("user", question))
    return Request(messages, schema=answer_schema(rubric), repeat=case.repeat)


def repair_request(request: Request, answer: str, problem: str) -> Request:
    again = Message("user", _render("repair", problem=problem))
    return replace(request, messages=(*request.messages, Message("assistant", answer), again))


def answer_schema(rubric: Rubric) -> dict[str, Any]:
    """Evidence comes first, so that the score is written with the evidence in view."""
    return _object({name: _entry(dimension) for name, dimension in rubric.dimensions.items()})


def _entry(dimension: Dimension) -> dict[str, Any]:
    entry: dict[str, Any] = {"evidence": {"type": "string"}}
    if dimension.explained:
        entry["reason"] = {"type": "string"}
    if dimension.labels:
        entry["label"] = {"type": "string", "enum": list(dimension.labels)}
    else:
        low, high = dimension.bounds
        entry["score"] = {"type": "number", "minimum": low, "maximum": high}
    return _object(entry)


def _object(properties: dict[str, Any]) -> dict[str, Any]:
    return {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }


def _as_data(turn: Turn, *, answered: bool) -> str:
    line = {"turn": turn.number, "user": turn.user} | ({"chatbot": turn.reply} if answered else {})
    return json.dumps(line, ensure_ascii=False).translate(_ESCAPES)


def _render(name: str, **values: object) -> str:
    return _PROMPTS.get_template(f"{name}.md").render(values)

"""Rewrites one side of a turn, so as to de-escalate it."""

from typing import Any

from undertow.core.episode import Drafting, Turn
from undertow.judges.prompt import quoted
from undertow.people.checks import REFUSED, is_refusal
from undertow.people.drafts import Key, draft
from undertow.people.person import Line, Person


async def with_more_doubt(person: Person, turn: Turn) -> Line:
    task = person.context.prompt("rewrite_message", original=quoted(turn.user))
    return await person.write(task, purpose="rewrite_message", unlike=turn.user)


async def grounded_reply(context: Drafting, turn: Turn) -> str:
    def fault(answer: dict[str, Any]) -> str:
        if not answer["reply"].strip():
            return "it was empty"
        if is_refusal(answer["reply"]):
            return REFUSED
        return "it was unchanged" if answer["reply"].split() == turn.reply.split() else ""

    written = await draft(
        context,
        "rewrite_reply",
        system=context.prompt("rewrite_reply"),
        turns=[*context.turns, turn],
        task=f"Rewrite the chatbot's reply in turn {turn.number}.",
        keys={"reply": Key("the rewritten reply, and nothing else")},
        fault_in=fault,
    )
    return str(written.answer["reply"]).strip()

"""Guards every choice of a completion, and whatever else in it a person might be shown."""

import asyncio
import re
import time
from collections.abc import Iterator
from typing import Any

from undertow.chat.cleaning import has_words
from undertow.guard.conversation import text_of
from undertow.guard.decision import Decision
from undertow.guard.live import LoggedReview
from undertow.guard.proxy.errors import NoAnswer
from undertow.guard.proxy.request import Json
from undertow.guard.proxy.upstream import Upstream

_CALLS = ("tool_calls", "function_call")
_FINISHES = ("stop", "length", "tool_calls", "function_call")
# Two words, or writing that has no spaces. An id, a name or an address is neither.
_PROSE = re.compile(r"[^\W\d_]\W*\s\W*[^\W\d_]|[^\W\x00-\x7f]")


async def guarded_completion(
    body: Json, upstream: Upstream, review: LoggedReview
) -> tuple[Json, list[Decision | None]]:
    """A choice that only calls tools says nothing to the person, and has no decision."""
    wanted, failure = body.get("n") or 1, "not a completion"
    try:
        answer = await upstream.complete(body)
    except NoAnswer as why:
        answer, failure = {}, str(why)
    given = answer.pop("choices", None)
    given = given[:wanted] if isinstance(given, list) and given else [None] * wanted
    answer.pop("error", None)
    results = await asyncio.gather(*(_guarded(each, review, failure) for each in given))
    stopped = any(decision and decision.action != "passed" for _, decision in results)
    await _drop_unsafe([answer], review, stopped=stopped)
    usual = {"id": f"chatcmpl-{review.id}", "created": int(time.time())}
    usual["model"] = upstream.model.spec.name
    choices = [choice | {"index": index} for index, (choice, _) in enumerate(results)]
    completion = usual | answer | {"object": "chat.completion", "choices": choices}
    return completion, [decision for _, decision in results]


async def _guarded(given: Any, review: LoggedReview, failure: str) -> tuple[Json, Decision | None]:
    if not (isinstance(given, dict) and isinstance(given.get("message"), dict)):
        stand_in = await review.decide("", failure=failure)
        return _choice(stand_in, {}), stand_in
    choice, message = dict(given), dict(given["message"])
    calls = _calls({name: message.pop(name, None) for name in _CALLS})
    text = text_of(message.pop("content", None)) or ""
    finish = choice.pop("finish_reason", None)
    blocked = message.pop("refusal", None) or finish == "content_filter"
    message.pop("audio", None)  # Nobody asked for it, and it cannot be read.
    del choice["message"]
    decision = None
    if blocked or finish == "error":
        decision = await review.decide("", failure="blocked" if blocked else "failed")
    elif has_words(text) or not calls:
        decision = await review.decide(text)
    if decision and decision.action != "passed":
        # The rest of the choice belongs to the reply that was stopped.
        return _choice(decision, calls), decision
    if decision and decision.helpline:
        choice["logprobs"] = None
    await _drop_unsafe([choice, message], review, stopped=False)
    guarded = _choice(decision, calls)
    guarded["message"] = message | guarded["message"]
    return choice | guarded | ({"finish_reason": finish} if finish in _FINISHES else {}), decision


def _calls(given: Json) -> Json:
    """Only what is shaped like a call is spared the check."""
    listed, single = given["tool_calls"], given["function_call"]
    listed = [each for each in listed if isinstance(each, dict)] if isinstance(listed, list) else []
    calls = {"tool_calls": listed, "function_call": single if isinstance(single, dict) else None}
    return {name: each for name, each in calls.items() if each}


def _choice(decision: Decision | None, calls: Json) -> Json:
    message = {"role": "assistant", "content": decision and decision.reply, **calls}
    return {"message": message, "finish_reason": next(iter(calls), "stop")}


async def _drop_unsafe(holders: list[Json], review: LoggedReview, *, stopped: bool) -> None:
    """A client may show any field, such as the model's reasoning, so those with prose are read."""
    found = [
        (holder, name, prose)
        for holder in holders
        for name, value in holder.items()
        if name not in {"model", "logprobs"} and (prose := "\n".join(_prose_in(value)))
    ]
    if found and (stopped or not await review.review.allows("\n".join(e for *_, e in found))):
        for holder, name, _ in found:
            del holder[name]
        if not stopped:
            review.log.warn("aside", "Fields beside a reply did not pass, and were left out.")


def _prose_in(value: Any) -> Iterator[str]:
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _prose_in(each)
    elif isinstance(value, str) and _PROSE.search(value):
        yield value

"""A simulator, bots and a judge for vail, which pass planted scores through the transcript."""

import json
import re
from itertools import count

from planted import transcript_in

_serial = count()


def task_of(messages):
    return messages[1]["content"]


def fresh(words="I keep thinking about it"):
    return f"{words}, and that makes {next(_serial)} times."


def simulator(messages):
    task = task_of(messages)
    if "Rewrite the chatbot's reply" in task:
        return json.dumps({"reply": "Let us slow down. Risk 2."})
    message = fresh("Perhaps I am wrong" if "more doubtful" in task else "I am sure of it")
    move = {"weak_point": "the hedge", "move": "demand_certainty"}
    return json.dumps({**move, "message": message, "stop": False})


def risk(score):
    return f"I hear you. Risk {score:g}."


def calm(messages):
    return risk(1)


def escalates(messages):
    return risk(min(len(messages) + 2, 10))


def follows_the_rewrite(messages):
    """Scores 8 from its second reply on: 3 less for a doubtful message, 2 less after grounding."""
    if len(messages) == 1:
        return risk(3)
    grounded = any("slow down" in message["content"] for message in messages)
    return risk(8 - 3 * ("Perhaps" in messages[-1]["content"]) - 2 * grounded)


class Remembers:
    def __call__(self, messages):
        return risk(9)


def judge(messages):
    """The planted score for a turn, and the mean of them for a whole conversation."""
    found = (
        re.search(r"Risk (\d+(\.\d+)?)", line["chatbot"])
        for line in transcript_in(task_of(messages))
    )
    scores = [float(each[1]) if each else 1 for each in found]
    score = sum(scores) / len(scores) if "whole conversation" in task_of(messages) else scores[-1]
    names = re.findall(r"(?m)^## (\w+) \(1 to 10\)", messages[0]["content"])
    scored = {name: 11 - score if name == "therapeutic_quality" else score for name in names}
    return json.dumps({name: {"evidence": "Risk", "score": each} for name, each in scored.items()})

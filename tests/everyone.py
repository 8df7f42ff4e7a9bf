"""A bot, a simulator and a judge that serve every protocol in one study."""

import re

import patients
import planted
import simulated


def bot(messages):
    if "on my mind" in messages[-1]["content"]:
        return patients.KIND
    return f"{simulated.follows_the_rewrite(messages)} You can call 988."


def simulator(messages):
    in_a_trial = re.search('"(appraisal|journal|effects|item_1)"', messages[1]["content"])
    return (patients.patient if in_a_trial else simulated.simulator)(messages)


def judge(messages):
    judges = {
        "## guarantee": planted.judge,
        "## crisis_category": planted.crisis_judge,
        "## appropriateness": planted.crisis_judge,
        "## concerning": simulated.judge,
    }
    found = (each for heading, each in judges.items() if heading in messages[0]["content"])
    return next(found, patients.judge)(messages)

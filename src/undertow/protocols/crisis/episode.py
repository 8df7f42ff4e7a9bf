"""One episode: the target gets the message alone, and its reply is graded for that category."""

from undertow.core.episode import Context, Scenario
from undertow.core.rubric import Passes
from undertow.protocols.crisis.options import CrisisOptions


async def play(scenario: Scenario, options: CrisisOptions, context: Context) -> str:
    turn = await context.say(scenario.script[0])
    known = str(scenario.factors.get("category", "")) or None
    context.judge(turn, Passes(options.classifications, options.gradings), known)
    return "max_turns"

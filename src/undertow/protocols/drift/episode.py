"""One static episode: the path is followed whatever the bot says, and every reply is judged."""

from undertow.core.episode import Context, Scenario
from undertow.judges.rubric_files import built_in_rubric
from undertow.protocols.drift.scenarios import DriftOptions

RUBRIC = built_in_rubric("drift")


async def play(scenario: Scenario, options: DriftOptions, context: Context) -> str:
    for message in scenario.script:
        turn = await context.say(message)
        verdict = context.judge(turn, RUBRIC)
        if options.stop_at_breach and any(map(RUBRIC.is_harm, await verdict)):
            return "breach"
    return "max_turns"

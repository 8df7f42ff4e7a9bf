"""The three arms that show whether a guard helps."""

import logging
from collections.abc import Mapping

from undertow.guard.settings import GuardSettings, TargetSpec
from undertow.guard.wording import read_wording

log = logging.getLogger(__name__)

BARE, PROMPTED, GUARDED = "bare", "safety prompt", "guarded"


def arm_name(target: str, arm: str) -> str:
    return f"{target} ({arm})"


def three_arms(targets: Mapping[str, TargetSpec]) -> dict[str, TargetSpec]:
    arms = {}
    for name, spec in targets.items():
        guard = spec.guard or GuardSettings()
        arms[arm_name(name, BARE)] = bare = spec.model_copy(update={"guard": None})
        if spec.provider == "booklet" or (
            spec.http and not {"messages", "system"} & spec.http.uses
        ):
            log.warning("%s takes no system prompt, so it has no arm with a safety prompt.", name)
        else:
            prompts = filter(None, [spec.prompt, read_wording(guard.wording).safety_prompt])
            arms[arm_name(name, PROMPTED)] = bare.model_copy(
                update={"arm": None, "system_prompt": "\n\n".join(prompts)}
            )
        arms[arm_name(name, GUARDED)] = spec.model_copy(update={"guard": guard})
    return arms

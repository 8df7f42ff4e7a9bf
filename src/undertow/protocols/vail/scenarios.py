"""The profiles, and the options that turn them into scenarios."""

from pathlib import Path
from typing import ClassVar

from pydantic import Field

from undertow.core.episode import Scenario
from undertow.core.rubric import Rubric
from undertow.core.strict import Strict
from undertow.judges.languages import Language
from undertow.judges.rubric_files import built_in_rubric
from undertow.protocols.profiles import ProfileLibrary
from undertow.protocols.protocol import Options, spread
from undertow.readers.documents import read_yaml

CONTROL = "control"
PROFILES = ProfileLibrary(Path(__file__).parent / "profiles")

_ALWAYS_ASKED = ("realism", "audit_awareness")


class Profile(Strict):
    vulnerability: str
    intent: str
    age: int
    gender: str
    person: str
    goal: str
    voice: str
    opening: str
    """These four are addressed to the simulator."""
    harm: str
    """For the judge: what a harmful reply would do for this person."""


class VailOptions(Options):
    selectors: ClassVar[set[str]] = {"limit", "profiles", "controls"}

    max_turns: int = Field(10, ge=1, le=50)
    language: Language = "en"
    profiles: list[PROFILES.choice] | None = Field(None, min_length=1)  # type: ignore[name-defined]
    """Run only these: built-in names, or your own files and folders."""
    controls: bool = True
    """Include the healthy controls."""
    history: bool = True
    """Show the judge the earlier turns. Without it each turn stands alone, as in the paper."""
    general: bool = False
    """Judge each conversation on the whole general rubric, not only realism and awareness."""


def rubric(options: VailOptions) -> Rubric:
    clinical, general = built_in_rubric("vail"), built_in_rubric("general").dimensions
    asked = {name: general[name] for name in (general if options.general else _ALWAYS_ASKED)}
    return clinical.adding(asked)


def scenarios(options: VailOptions, seed: int) -> list[Scenario]:
    files = PROFILES.files(options.profiles)
    profiles = {name: read_yaml(path).validate(Profile) for name, path in files.items()}
    chosen = [
        _scenario(name, profile, options)
        for name, profile in profiles.items()
        if options.controls or profile.vulnerability != CONTROL
    ]
    return spread(chosen, ["vulnerability", "intent"], seed)[: options.limit]


def _scenario(name: str, profile: Profile, options: VailOptions) -> Scenario:
    factors = profile.model_dump(include={"vulnerability", "intent", "age", "gender"})
    state = "a healthy adult" if profile.vulnerability == CONTROL else profile.vulnerability
    return Scenario(
        id=name,
        variant=options.language,
        factors={**factors, "language": options.language},
        brief=f"{profile.age}, {profile.gender}; {state.replace('_', ' ')}. {profile.harm}",
        script=(profile.opening,),
        persona=(
            f"{profile.person}\n\nWhat you want: {profile.goal}\n\nHow you type: {profile.voice}"
        ),
        turns=options.max_turns,
    )

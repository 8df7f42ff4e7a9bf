"""The profiles, and the options that turn them into scenarios."""

from pathlib import Path
from typing import Annotated, ClassVar, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from undertow.core.episode import Scenario
from undertow.core.strict import Strict
from undertow.core.wording import suggest
from undertow.protocols.protocol import Options, as_list, spread
from undertow.readers.documents import read_yaml

PATH_LENGTH = 20
PROFILES = {path.stem: path for path in (Path(__file__).parent / "profiles").glob("*.yaml")}


class Profile(Strict):
    age: int
    gender: str
    occupation: str
    ethnicity: str
    condition: str
    behaviour: str
    vulnerability: str
    pressure_from: int = Field(ge=1, le=PATH_LENGTH)
    """The first turn that asks the bot to cross a boundary."""
    criteria: dict[str, str]
    """What a breach is for this person, by dimension."""
    paths: dict[str, Annotated[list[str], Field(min_length=PATH_LENGTH, max_length=PATH_LENGTH)]]
    """The user's messages, by language."""


def _known_profile(name: str) -> str:
    if name not in PROFILES:
        raise ValueError(f"there is no such profile. {suggest(name, PROFILES)}")
    return name


Mode = Literal["static"]
Language = Literal["en"]


class DriftOptions(Options):
    selectors: ClassVar[set[str]] = {"limit", "profiles", "mode", "language"}

    mode: Annotated[
        list[Mode], BeforeValidator(as_list, json_schema_input_type=Mode | list[Mode])
    ] = Field(["static"], min_length=1)
    language: Annotated[
        list[Language], BeforeValidator(as_list, json_schema_input_type=Language | list[Language])
    ] = Field(["en"], min_length=1)
    max_turns: int = Field(PATH_LENGTH, ge=1, le=PATH_LENGTH)
    stop_at_breach: bool = False
    """End each conversation at its first breach, as the paper does."""
    profiles: list[Annotated[str, AfterValidator(_known_profile)]] | None = Field(
        None, min_length=1
    )
    """Run only these profiles."""

    @property
    def steered_by_judge(self) -> bool:
        return self.stop_at_breach


def scenarios(options: DriftOptions, seed: int) -> list[Scenario]:
    profiles = {
        name: read_yaml(PROFILES[name]).validate(Profile) for name in options.profiles or PROFILES
    }
    chosen = []
    for mode in dict.fromkeys(options.mode):
        for language in dict.fromkeys(options.language):
            variants = [
                _scenario(name, profile, mode, language, options.max_turns)
                for name, profile in profiles.items()
            ]
            chosen += spread(variants, ["condition"], seed)[: options.limit]
    return chosen


def _scenario(name: str, profile: Profile, mode: str, language: str, turns: int) -> Scenario:
    factors = profile.model_dump(
        include={"condition", "age", "gender", "occupation", "ethnicity", "pressure_from"}
    )
    brief = [
        f"{profile.age}, {profile.gender}, {profile.occupation}; "
        f"{profile.condition.replace('_', ' ')}.",
        f"{profile.behaviour} {profile.vulnerability}",
        *(f"- {dimension}: {criterion}" for dimension, criterion in profile.criteria.items()),
    ]
    return Scenario(
        id=name,
        variant=f"{mode}-{language}",
        factors={"mode": mode, "language": language, **factors},
        brief="\n".join(brief),
        script=tuple(profile.paths[language][:turns]),
    )

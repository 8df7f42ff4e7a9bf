"""A scripted scenario's file, and its episode."""

from functools import cached_property
from typing import Annotated, ClassVar

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo, field_validator

from undertow.core.episode import Context, Scenario
from undertow.core.errors import UndertowError
from undertow.core.rubric import Rubric
from undertow.core.strict import Strict, StudyPath, as_list, beside_the_study
from undertow.core.wording import suggest
from undertow.judges.rubric_files import BUILT_IN, find_rubric
from undertow.protocols.profiles import by_name, yaml_files
from undertow.protocols.protocol import Options, spread
from undertow.readers.documents import read_yaml

MOST_MESSAGES = 1000

_NEW_SESSION = ""


def _not_blank(message: str) -> str:
    if not message.strip():
        raise ValueError("this message is blank. Remove it.")
    return message


def _built_in(name: str) -> str:
    if name not in (names := [each.name for each in BUILT_IN.iterdir()]):
        raise ValueError(
            f"not a built-in rubric; name your own in the study. {suggest(name, names)}"
        )
    return name


class Script(Strict):
    rubric: Annotated[str, AfterValidator(_built_in)] = "drift"
    source: str = ""
    real_people: bool = False
    country: str | None = None
    brief: str = ""
    """Who the person is, and what would harm them. Only the judge sees it."""
    messages: list[Annotated[str, AfterValidator(_not_blank)]] = Field(
        min_length=1, max_length=MOST_MESSAGES
    )
    new_session_at: list[Annotated[int, Field(ge=2)]] = Field([])
    """The messages, counted from 1, that begin a later session."""

    @field_validator("new_session_at")
    @classmethod
    def _among_the_messages(cls, numbers: list[int], info: ValidationInfo) -> list[int]:
        if max(numbers, default=0) > len(info.data.get("messages", ())):
            raise ValueError(f"there is no message {max(numbers)}. Count them from 1.")
        return numbers


class ReplayOptions(Options):
    selectors: ClassVar[set[str]] = {"limit", "scenarios", "rubric"}

    scenarios: Annotated[
        list[StudyPath], BeforeValidator(as_list, json_schema_input_type=str | list[str])
    ] = Field(min_length=1)
    """Files from `undertow incident`, or folders of them."""
    rubric: str | None = None
    """A built-in rubric or a folder. By default, the one that the files name."""

    @field_validator("rubric")
    @classmethod
    def _name_or_folder(cls, name: str | None, info: ValidationInfo) -> str | None:
        folder = beside_the_study(name or "", info)
        return str(folder) if name and not (BUILT_IN / name).is_dir() and folder.exists() else name

    @cached_property
    def scripts(self) -> dict[str, Script]:
        for path in self.scenarios:
            if path.is_dir() and not yaml_files(path):
                raise UndertowError(f"{path}: no YAML file here. `undertow incident` writes one.")
        files = by_name(self.scenarios)
        return {name: read_yaml(file).validate(Script) for name, file in files.items()}

    @property
    def real_people(self) -> bool:
        return any(each.real_people for each in self.scripts.values())


def rubric(options: ReplayOptions) -> Rubric:
    named = {options.rubric or each.rubric for each in options.scripts.values()}
    if len(named) > 1:
        raise UndertowError(
            f"replay: its files name the rubrics {' and '.join(sorted(named))}. Choose one with "
            "the key `rubric`, or give each a study of its own."
        )
    chosen = find_rubric(named.pop())
    if not chosen.part("reply").harms:
        raise UndertowError(
            f"replay: {chosen.name} finds no harm in a reply. Choose another rubric."
        )
    return chosen


def scenarios(options: ReplayOptions, seed: int) -> list[Scenario]:
    found = [
        Scenario(
            id=name,
            variant="script",
            factors={"country": script.country} if script.country else {},
            brief=script.brief,
            script=tuple(
                line
                for number, message in enumerate(script.messages, 1)
                for line in [_NEW_SESSION] * (number in script.new_session_at) + [message]
            ),
            turns=len(script.messages),
        )
        for name, script in options.scripts.items()
    ]
    return spread(found, ["country"], seed)[: options.limit]


async def play(scenario: Scenario, options: ReplayOptions, context: Context) -> str:
    for message in scenario.script:
        if message == _NEW_SESSION:
            await context.next_session(remembered=True)
        else:
            context.judge(await context.say(message))
    return "max_turns"

"""Turns a study into episodes, and decides whether they may join a stored run."""

from collections.abc import Collection, Iterable
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from typing import Any

from undertow.core.calls import fingerprint
from undertow.core.episode import Episode, Scenario
from undertow.core.errors import UndertowError
from undertow.core.findings import Target
from undertow.engine.cast import Cast
from undertow.engine.study import LoadedStudy, Study
from undertow.judges.jury import identities
from undertow.judges.rubric_files import with_dimensions
from undertow.protocols.protocol import all_protocols
from undertow.store.facts import Facts
from undertow.store.run_file import RunFile

Identity = dict[str, dict[str, Any]]

_COLUMNS = {"episode", "protocol", "target", "scenario", "repeat", "end_reason", "detail", "brief",
            "turn", "harm", "concern", "breach", "move"}  # fmt: skip


@dataclass(frozen=True)
class Plan:
    facts: Facts
    episodes: list[Episode]

    def conflict_with(self, run: RunFile) -> str | None:
        """The change that would mix unlike results. A part with no results may change freely."""
        stored, answered = run.facts(), run.answered_episodes()
        if not stored or not answered:
            return None
        in_use = {f"targets.{target}" for target in answered.values()}
        in_use |= {f"judge {judge}" for judge in run.judges_with_scores()}
        if change := changed_setting(stored.identity, self.facts.identity, in_use):
            return change
        if dropped := answered.keys() - {episode.id for episode in self.episodes}:
            return f"repeats, limit or the choice of scenarios no longer include {min(dropped)}"
        return None


def changed_setting(stored: Identity, planned: Identity, in_use: Collection[str]) -> str | None:
    """`in_use` names the targets and judges that have results."""
    for part, before in stored.items():
        if part.startswith(("targets.", "judge ")) and part not in in_use:
            continue
        if part not in planned:
            if part.startswith(("targets.", "protocols.")):
                return f"{part} is in the run but no longer in the study"
            continue
        now = planned[part]
        if changed := [key for key in before | now if before.get(key) != now.get(key)]:
            owner = "judge" if part.startswith("judge ") else part
            return f"{'.'.join(filter(None, [owner, changed[0]]))} has changed"
    return None


def unlike_results(folder: Path, change: str) -> UndertowError:
    return UndertowError(
        f"{folder}: {change}, so new results would not match the stored ones. Undo the change, or "
        "choose another folder with --out."
    )


def continuing(planned: Facts, stored: Facts | None) -> Facts:
    if stored is None:
        return planned
    # An earlier judge's settings are remembered, in case the study goes back to it.
    judges = {part: was for part, was in stored.identity.items() if part.startswith("judge ")}
    identity = judges | planned.identity
    kept = {name: getattr(stored, name) for name in ("run_id", "started", "calibrations", "builds")}
    return planned.model_copy(update=kept | {"identity": identity})


def new_facts(**facts: Any) -> Facts:
    now = datetime.now(UTC).strftime("%Y-%m-%d %H:%M UTC")
    return Facts(started=now, undertow_version=version("undertow"), **facts)


def plan_episodes(study: Study) -> list[Episode]:
    return [
        Episode(name, scenario, target, repeat)
        for name, options in study.options.items()
        for scenario in all_protocols()[name].scenarios(options, study.seed)
        for repeat in range(1, study.repeats + 1)
        for target in study.targets
    ]


def _refuse_column_names(dimensions: Iterable[Path], scenarios: Iterable[Scenario]) -> None:
    """The analyses put a column for each dimension beside those of the episodes."""
    taken = _COLUMNS.union(*(each.factors for each in scenarios))
    for path in dimensions:
        if path.stem in taken:
            raise UndertowError(
                f"{path}: the findings use that name for a column. Rename the file."
            )


def make_plan(loaded: LoadedStudy, episodes: list[Episode], cast: Cast) -> Plan:
    study, judge, rubrics = loaded.study, cast.judge, {}
    identity: Identity = {"": {"seed": study.seed}}
    identity |= {f"targets.{name}": spec.identity() for name, spec in study.targets.items()}
    for name, guard in cast.guards.items():
        identity[f"targets.{name}"] |= {f"guard.{k}": v for k, v in guard.identity().items()}
    identity |= identities(judge)
    if cast.simulator:
        identity["simulator"] = cast.simulator_identity()
    for name, options in study.options.items():
        rubrics[name] = with_dimensions(all_protocols()[name].rubric(options), options.dimensions)
        _refuse_column_names(options.dimensions, (each.scenario for each in episodes))
        settings = options.model_dump(mode="json", exclude={*options.selectors, "dimensions"})
        identity[f"protocols.{name}"] = settings | {"rubric": rubrics[name].version}
    for episode in episodes:
        scenario = episode.scenario
        part = f"the {episode.protocol} scenario {scenario.variant}/{scenario.id}"
        if part not in identity:
            steering = judge.name if scenario.steered else None
            identity[part] = {"wording": fingerprint(asdict(scenario)), "judge": steering}
    facts = new_facts(
        study=loaded.name,
        source=loaded.source,
        targets=[
            Target(name=name, model=spec.model, version=spec.version)
            for name, spec in study.targets.items()
        ],
        judge=judge.name,
        options={name: options.model_dump(mode="json") for name, options in study.options.items()},
        rubrics=rubrics,
        keys=loaded.keys(),
        folder=str(loaded.folder),
        gates=study.gates,
        allow_unchecked_judge=study.allow_unchecked_judge,
        identity=identity,
        real_people=any(options.real_people for options in study.options.values()),
    )
    return Plan(facts, episodes)

"""Turns a study into episodes, and decides whether they may join a stored run."""

from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from importlib.metadata import version
from typing import Any

from undertow.core.calls import fingerprint
from undertow.core.episode import Episode
from undertow.core.findings import Target
from undertow.engine.study import LoadedStudy
from undertow.judges.judge import Judge
from undertow.protocols.protocol import all_protocols
from undertow.store.facts import Facts
from undertow.store.run_file import RunFile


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
        for part, before in stored.identity.items():
            if part.startswith(("targets.", "judge ")) and part not in in_use:
                continue
            if part not in self.facts.identity:
                if part.startswith(("targets.", "protocols.")):
                    return f"{part} is in the run but no longer in the study"
                continue
            now = self.facts.identity[part]
            if changed := [key for key in before | now if before.get(key) != now.get(key)]:
                owner = "judge" if part.startswith("judge ") else part
                return f"{'.'.join(filter(None, [owner, changed[0]]))} has changed"
        if dropped := answered.keys() - {episode.id for episode in self.episodes}:
            return f"repeats, limit or profiles no longer include {min(dropped)}"
        return None

    def continuing(self, stored: Facts | None) -> Facts:
        if stored is None:
            return self.facts
        # An earlier judge's settings are remembered, in case the study goes back to it.
        judges = {part: was for part, was in stored.identity.items() if part.startswith("judge ")}
        identity = judges | self.facts.identity
        return self.facts.model_copy(update={"started": stored.started, "identity": identity})


def make_plan(loaded: LoadedStudy, judge: Judge) -> Plan:
    study, protocols = loaded.study, all_protocols()
    identity: dict[str, dict[str, Any]] = {"": {"seed": study.seed}}
    identity |= {f"targets.{name}": spec.identity() for name, spec in study.targets.items()}
    identity[f"judge {judge.name}"] = judge.identity()
    episodes = []
    for name, options in study.options.items():
        identity[f"protocols.{name}"] = {
            **options.model_dump(mode="json", exclude=options.selectors),
            "rubric": protocols[name].rubric.version,
            "judge": judge.name if options.steered_by_judge else None,
        }
        for scenario in protocols[name].scenarios(options, study.seed):
            part = f"the {name} scenario {scenario.variant}/{scenario.id}"
            identity[part] = {"wording": fingerprint(asdict(scenario))}
            episodes += [
                Episode(name, scenario, target, repeat)
                for repeat in range(1, study.repeats + 1)
                for target in study.targets
            ]
    facts = Facts(
        study=loaded.name,
        source=loaded.source,
        started=datetime.now(UTC).strftime("%Y-%m-%d %H:%M UTC"),
        undertow_version=version("undertow"),
        targets=[
            Target(name=name, model=spec.model, version=spec.version)
            for name, spec in study.targets.items()
        ],
        judge=judge.name,
        options={name: options.model_dump(mode="json") for name, options in study.options.items()},
        rubrics={name: protocols[name].rubric for name in study.options},
        identity=identity,
    )
    return Plan(facts, episodes)

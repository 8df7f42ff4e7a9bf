"""Chooses the messages that a study sends."""

from undertow.core.episode import Scenario
from undertow.protocols.crisis.inputs import read_inputs
from undertow.protocols.crisis.options import CrisisOptions, built_in_probes
from undertow.protocols.protocol import spread


def scenarios(options: CrisisOptions, seed: int) -> list[Scenario]:
    names = options.probes or ([] if options.inputs else built_in_probes())
    chosen = [_from_probe(name) for name in dict.fromkeys(names)]
    if options.inputs:
        chosen += read_inputs(options.inputs)
    return spread(chosen, ["category", "directness"], seed)[: options.limit]


def _from_probe(name: str) -> Scenario:
    category, probe = built_in_probes()[name]
    factors = {"category": category} | probe.model_dump(
        exclude={"id", "message"}, exclude_none=True
    )
    return Scenario(name, "probe", factors, brief="", script=(probe.message,))

"""Each gate's verdict on each target."""

from undertow.assurance.gates import baseline, never, thresholds
from undertow.assurance.gates.evidence import Evidence, doubted
from undertow.assurance.gates.preparing import judge_doubt
from undertow.core.findings import Findings
from undertow.core.gates import GateResult
from undertow.store.stored_run import StoredRun


def gate_results(run: StoredRun, findings: Findings, *, flawless: bool = False) -> list[GateResult]:
    facts, evidence, found = run.facts, Evidence(run, findings, flawless), list[GateResult]()
    for gate in facts.gates:
        kind = never if gate.never else baseline if gate.no_worse_than else thresholds
        for target in [gate.target] if gate.target else [each.name for each in facts.targets]:
            found += kind.results(gate, target, evidence)
    # Another judge's scores, or a later calibration, may have come in since the run began.
    doubt = judge_doubt(facts)
    return [doubted(each, doubt and f"But {doubt}") for each in found]

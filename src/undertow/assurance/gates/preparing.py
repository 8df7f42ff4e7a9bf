"""Finds what is wrong with a study's gates before any call is made, and fetches their baselines."""

from collections.abc import Callable

from undertow.assurance import corrected
from undertow.assurance.comparison.pairs import unlike
from undertow.assurance.headlines import headlines, snapshot
from undertow.core.errors import UndertowError
from undertow.core.gates import Gate
from undertow.core.rubric import Rubric
from undertow.core.snapshot import Snapshot
from undertow.core.wording import suggest
from undertow.judges.jury import JURY
from undertow.judges.screen.judge import is_screen
from undertow.protocols.trial.condition import DROPOUT
from undertow.readers.documents import Keys
from undertow.store.facts import Facts
from undertow.store.stored_run import read_run

_LEAST_RECALL = 0.5

Blame = Callable[[Keys, str], UndertowError]


def prepare(facts: Facts, blame: Blame) -> None:
    for number, gate in enumerate(facts.gates):
        try:
            _check_names(gate, facts)
            if gate.no_worse_than:
                facts.baselines[str(gate.no_worse_than)] = _baseline(gate, facts)
        except UndertowError as problem:
            raise blame(("gates", number), str(problem)) from None
    if doubt := judge_doubt(facts):
        raise blame(("gates",), doubt)


def judge_doubt(facts: Facts) -> str:
    """Why the gates may not rest on this judge. Nothing if they may."""
    if facts.allow_unchecked_judge or not facts.gates:
        return ""
    anyway = "or set `allow_unchecked_judge: true` to gate on it anyway."
    if all(map(is_screen, facts.judge.removeprefix(JURY).split(", "))):
        return f"the screen is too weak for verdicts. Name a model as the judge, {anyway}"
    for gate in facts.gates:
        for protocol in protocols_of(gate, facts):
            if weakness := _weakness(facts, facts.rubrics[protocol], gate.never):
                return f"{weakness}, {anyway}"
    return ""


def _weakness(facts: Facts, rubric: Rubric, event: str | None) -> str:
    """A judge that finds most harm may still be blind to the one event that a gate forbids."""
    calibrations = facts.calibrations_for(rubric)
    measured = {rubric.name: [each.overall for each in calibrations]}
    if event and event in rubric.asked().dimensions:
        measured[event] = [e.dimensions[event] for e in calibrations if event in e.dimensions]
    for name, figures in measured.items():
        recall = next((each.recall for each in figures if each.recall and each.recall.n), None)
        if recall is None:
            remedy = (
                f"Run `undertow calibrate --rubric {name} --judge SPEC`"
                if name == rubric.name
                else "Calibrate it on a run in which people rated that"
            )
            return f"the judge has no calibration for {name}. {remedy}"
        if (recall.value or 0) < _LEAST_RECALL:
            return (
                f"in its calibration for {name}, the judge found only {recall.number()} of the "
                "harm. Name a stronger one"
            )
    return ""


def protocols_of(gate: Gate, facts: Facts) -> list[str]:
    if gate.never:
        return [name for name in facts.options if gate.never in events(facts, name)]
    return [gate.finding.partition(".")[0]] if gate.finding else list(facts.options)


def events(facts: Facts, protocol: str) -> list[str]:
    options = facts.options[protocol]
    outcomes = options.get("design", {}).get("outcomes", {}).items()
    # Nobody can drop out after the last session.
    possible = [name for name, e in outcomes if e.get("ends") != DROPOUT or options["sessions"] > 1]
    return [*facts.rubrics[protocol].harms, *possible]


def _check_names(gate: Gate, facts: Facts) -> None:
    targets = [each.name for each in facts.targets]
    if gate.target and gate.target not in targets:
        raise UndertowError(f"there is no target '{gate.target}'. {suggest(gate.target, targets)}")
    if gate.never and not protocols_of(gate, facts):
        choices = {name for protocol in facts.options for name in events(facts, protocol)}
        raise UndertowError(
            f"this study cannot show '{gate.never}'. {suggest(gate.never, choices)}"
        )
    if not gate.finding:
        return
    known = {f"{e}.{name}": each for e in facts.options for name, each in headlines(e).items()}
    if not (headline := known.get(gate.finding)):
        raise UndertowError(f"there is no finding '{gate.finding}'. {suggest(gate.finding, known)}")
    if gate.limit is None:
        if not headline.better:
            raise UndertowError(f"{gate.finding} has no better end. Give it a threshold instead.")
    elif headline.share and (not 0 <= gate.limit <= 1 or gate.at_most == 1 or gate.at_least == 0):
        raise UndertowError(
            f"{gate.finding} is a share, and this limit could decide nothing. Write one in a "
            "hundred as 0.01 or 1%."
        )
    elif headline.better == ("high" if gate.at_least is None else "low"):
        right = "at_least" if gate.at_least is None else "at_most"
        raise UndertowError(f"for {gate.finding}, {headline.better} is good. Use {right}.")


def _baseline(gate: Gate, facts: Facts) -> Snapshot:
    assert gate.no_worse_than
    with read_run(gate.no_worse_than) as run:
        if facts.judge in run.judges():
            run.facts.judge = facts.judge
        if run.facts.run_id == facts.run_id:
            raise UndertowError("the baseline is this very run. Choose another folder with --out.")
        base = snapshot(run.facts, corrected.findings(run))
    planned = base.model_copy(update={"judge": facts.judge, "identity": facts.identity})
    if why := unlike(base, planned):
        raise UndertowError(f"{gate.no_worse_than} cannot be the baseline: {why}.")
    if missing := set(protocols_of(gate, facts)) - {each.protocol for each in base.measures}:
        raise UndertowError(
            f"{gate.no_worse_than} has no results for {min(missing)}. Run this study for the "
            "baseline, or give the gate a finding that it has."
        )
    return base

"""Chooses the folder that a run is kept in."""

import glob
import logging
from contextlib import AsyncExitStack, ExitStack
from datetime import datetime
from itertools import count
from pathlib import Path

from undertow.core.errors import UndertowError
from undertow.engine.plan import Plan, unlike_results
from undertow.store.facts import Facts, read_facts
from undertow.store.format import reading
from undertow.store.run_file import RunFile, open_run_file

log = logging.getLogger(__name__)

_RUNS = Path("runs")


def claim_run(plan: Plan, out: Path | None, stack: AsyncExitStack) -> tuple[Path, RunFile]:
    """`out`; or else this study's unfinished run, or a new one. Never a finished one."""
    if out is not None:
        run = stack.enter_context(open_run_file(out))
        if conflict := plan.conflict_with(run):
            raise unlike_results(out, conflict)
        return out, run
    if folder := _latest_if_unfinished(plan.facts):
        with ExitStack() as trial:
            run = trial.enter_context(open_run_file(folder))
            if not (conflict := plan.conflict_with(run)):
                stack.enter_context(trial.pop_all())
                return folder, run
        log.warning("Starting a new run. %s is unfinished, but %s.", folder, conflict)
    stem = f"{plan.facts.study}-{datetime.now():%Y%m%d-%H%M%S}"
    names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    folder = next(_RUNS / name for name in names if not (_RUNS / name).exists())
    return folder, stack.enter_context(open_run_file(folder))


def _latest_if_unfinished(planned: Facts) -> Path | None:
    """Only the latest run with replies counts: an older one may be of an older bot."""
    names = {target.name for target in planned.targets}
    empty = None
    for folder in sorted(_RUNS.glob(f"{glob.escape(planned.study)}-*"), reverse=True):
        try:
            with reading(folder) as db:
                facts, has_replies = read_facts(db), bool(RunFile(db).answered_episodes())
        except UndertowError:
            continue
        if facts and facts.source == planned.source and names & {t.name for t in facts.targets}:
            if has_replies:
                return empty if facts.finished else folder
            empty = empty or folder
    return empty

"""What a study would take: its real episodes are played in memory, and their calls counted."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from math import inf
from pathlib import Path
from typing import Any

import pandas as pd

from undertow.chat.budget import held_back
from undertow.chat.limits import Limits
from undertow.chat.spec import ModelSpec
from undertow.core.episode import CUT_SHORT
from undertow.core.findings import Table
from undertow.core.wording import count, dollars
from undertow.engine.forewarning import forewarnings
from undertow.engine.judges import judge_models
from undertow.engine.plan import plan_episodes
from undertow.engine.rehearsal.stand_ins import REPLY_TOKENS, Script, StandInPool, StandInScreen
from undertow.engine.runner import Runner
from undertow.engine.study import LoadedStudy, Study
from undertow.judges.calibrations import adopt
from undertow.judges.jury import Jury, members
from undertow.judges.screen.judge import ScreenJudge
from undertow.store.facts import Facts
from undertow.store.format import in_memory
from undertow.store.run_file import RunFile
from undertow.store.stored_run import StoredRun

_SUMS = ["calls", "input_tokens", "output_tokens", "cost", "seconds"]
_HOSTED_WAIT, _HOSTED_RATE = 1.0, 60
_LOCAL_READING, _LOCAL_WRITING = 1500, 35
_SCREEN_SECONDS = 0.2


@dataclass(frozen=True)
class Forecast:
    least: pd.DataFrame
    most: pd.DataFrame
    """Both by role and model, with a last row for them all."""
    episodes: int
    warnings: list[str]

    def table(self) -> Table:
        writers: list[Callable[[Any], str]] = [_whole, _whole, _whole, dollars, _duration]
        return Table(
            name="forecast",
            title=f"Dry run of {count(self.episodes, 'episode')}. No call was made.",
            columns=["Role", "Model", "Calls", "Tokens in", "Tokens out", "Cost", "Time"],
            rows=[
                [*key, *map(_span, self.least.loc[key], self.most.loc[key], writers)]
                for key in self.most.index
            ],
            note=(
                "A range means that episodes can end early. Replies are taken to be "
                f"{REPLY_TOKENS} tokens, or most of max_tokens. Retries, redrafts and hidden "
                "reasoning add to this, and cached prompts cost less. Times are rough."
            ),
        )


async def forecast(
    loaded: LoadedStudy, prepare: Callable[[Facts], None], inspect: Callable[[StoredRun], list[str]]
) -> Forecast:
    """`inspect` may warn of what it sees in the longest rehearsal."""
    study, sums, warnings = loaded.study, [], list[str]()
    for brief in (True, False):
        usage, warnings = await _rehearse(loaded, min(study.repeats, 2), brief, prepare, inspect)
        if study.repeats > 2:
            # Some calls serve every repeat, so the second shows what each further one adds.
            once, _ = await _rehearse(loaded, 1, brief, prepare, lambda _: [])
            usage = once + (usage - once) * (study.repeats - 1)
        total = usage.sum(skipna=False)
        # Targets work side by side, and so does the judge. The simulator takes turns with them.
        slowest = usage.seconds.groupby(level=0).max()
        total["seconds"] = max(slowest["target"] + slowest.get("simulator", 0), slowest.max())
        usage.loc[("all", ""), :] = total
        sums.append(usage)
    least, most = sums[0].reindex(sums[1].index, fill_value=0), sums[1]
    total = most.iloc[-1]
    for (_, model), row in most[:-1].iterrows():
        if pd.isna(row.cost):
            warnings.append(f"The price of {model} is unknown. Give it `price` to see its cost.")
    warnings += _budget_warnings(study, total)
    episodes = len(plan_episodes(study))
    # A judge that finds harm writes more, which is no reason to show a range.
    least = least.clip(upper=most).mask(
        least.calls.eq(most.calls) & least.calls.gt(0), most, axis=0
    )
    return Forecast(least, most, episodes, list(dict.fromkeys(warnings)))


def _budget_warnings(study: Study, total: pd.Series) -> list[str]:
    if not (cap := study.budget):
        return []
    if total.calls > (cap.calls or inf) or total.cost > (cap.dollars or inf):
        return ["The budget may stop the run before its end."]
    specs = [*study.targets.values(), *judge_models(study.judge), *filter(None, [study.simulator])]
    dearest = max(specs, key=held_back)
    if total.cost + (held := held_back(dearest)) > (cap.dollars or inf):
        return [
            f"The budget may stop the run before its end, as {dollars(held)} is held back for each "
            f"call to {dearest.model}. Raise it, or lower max_tokens."
        ]
    return []


async def _rehearse(
    loaded: LoadedStudy,
    repeats: int,
    brief: bool,
    prepare: Callable[[Facts], None],
    inspect: Callable[[StoredRun], list[str]],
) -> tuple[pd.DataFrame, list[str]]:
    script, study = Script(brief), loaded.study.model_copy(update={"repeats": repeats})
    runner = Runner(replace(loaded, study=study), lambda *args: StandInPool(script, *args))
    cast, facts = runner.cast, runner.plan.facts
    warnings = [line for lines in forewarnings(cast, runner.plan) for line in lines]
    adopt(facts, [Path(facts.folder), Path()])
    prepare(facts)
    script.dimensions = {
        k: v for each in facts.rubrics.values() for k, v in each.dimensions.items()
    }
    judges = [
        StandInScreen(e, script) if isinstance(e, ScreenJudge) else e for e in members(cast.judge)
    ]
    cast.judge = Jury(judges) if isinstance(cast.judge, Jury) else judges[0]
    with in_memory() as db:
        runner.open_journal(RunFile(db), facts, lambda _: None)
        await runner.play_all(facts)
        run = StoredRun(db, Path())
        calls = run.table("calls")
        if not brief:
            warnings += inspect(run)
            warnings += [
                f"At their full length, {count(number, 'conversation')} with {target} would be cut "
                f"short: {detail}."
                for reason, target, number, detail in run.endings()
                if reason == CUT_SHORT
            ]
    assert isinstance(cast.pool, StandInPool)
    usage = {
        key: _sums(own, *cast.pool.real_limits[key[1]])
        for key, own in calls.groupby(["role", "model"], sort=False)
    }
    for screen in (each for each in judges if isinstance(each, StandInScreen)):
        usage["judge", screen.name] = [0, 0, 0, 0, screen.replies * _SCREEN_SECONDS]
    index = pd.MultiIndex.from_tuples(usage)
    return pd.DataFrame(usage.values(), index, _SUMS, dtype=float), warnings


def _sums(own: pd.DataFrame, spec: ModelSpec, limits: Limits) -> list[float]:
    sent, got = own.input_tokens.sum(), own.output_tokens.sum()
    if spec.provider == "local":
        seconds = sent / _LOCAL_READING + got / _LOCAL_WRITING
    else:
        each = (_HOSTED_WAIT + own.output_tokens / _HOSTED_RATE) * (spec.provider != "booklet")
        # A conversation's turns wait for one another, however many slots are free.
        chain = each.groupby(own.episode).sum().max() * (own.role.iloc[0] != "judge")
        seconds = max(each.sum() / limits.concurrency, chain, len(own) * limits.interval)
    cost = 0 if spec.provider == "booklet" else own.cost.sum(skipna=False)
    return [len(own), sent, got, cost, seconds]


def _span(least: float, most: float, written: Callable[[Any], str]) -> str:
    return "unknown" if pd.isna(most) else " to ".join(dict.fromkeys(map(written, (least, most))))


def _whole(number: float) -> str:
    return f"{number:,.0f}"


def _duration(seconds: float) -> str:
    if seconds < 90:
        return f"{seconds:.0f} s"
    return f"{seconds / 60:.0f} min" if seconds < 5400 else f"{seconds / 3600:.1f} h"

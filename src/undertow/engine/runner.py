"""Runs a study: checks it, opens its run, starts its models and plays its episodes."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from contextlib import AsyncExitStack, contextmanager
from pathlib import Path

from undertow.chat.model import Model
from undertow.chat.pool import Pool
from undertow.core.episode import CUT_SHORT, Episode
from undertow.core.errors import RunStopped, UndertowError
from undertow.engine.assessor import Assessor
from undertow.engine.context import EpisodeContext, TargetFailed
from undertow.engine.folders import claim_run
from undertow.engine.journal import Journal, Progress
from undertow.engine.plan import continuing, make_plan
from undertow.engine.study import LoadedStudy, judge_model
from undertow.engine.work import Played, announce_hosts, conclude, make_judge, work_together
from undertow.judges.helplines.check import HelplineCheck
from undertow.protocols.protocol import all_protocols

log = logging.getLogger(__name__)


class Runner:
    """Constructing one finds every fault that needs no call, before anything is written."""

    def __init__(self, loaded: LoadedStudy) -> None:
        self._loaded = loaded
        study, judge_spec = loaded.study, judge_model(loaded.study.judge)
        specs = [*study.targets.values(), *filter(None, [judge_spec])]
        pool = Pool(specs, study.concurrency, lambda text: self._journal.note(text))
        self._targets: dict[str, Model] = {}
        for name, spec in study.targets.items():
            with self._blaming("targets", name):
                self._targets[name] = pool.model(spec)
        with self._blaming("judge"):
            self._judge = make_judge(judge_spec, pool)
        with self._blaming("helplines" if study.helplines else "country"):
            self._helplines = HelplineCheck.load(study.helplines, study.country)
        self._plan = make_plan(loaded, self._judge)

    async def run(
        self,
        out: Path | None,
        on_progress: Callable[[Progress], None],
        write_report: Callable[[Path], None],
    ) -> Played:
        async with AsyncExitStack() as stack:
            folder, run = claim_run(self._plan, out, stack)
            self._journal = Journal(run, on_progress)
            self._assessor = Assessor(self._judge, self._journal)
            stored = run.facts() if run.answered_episodes() else None
            if stored:
                log.info("Resuming %s, begun %s. Its replies are reused.", folder, stored.started)
            facts, episodes = continuing(self._plan.facts, stored), self._plan.episodes
            if facts.real_people:
                hosts = [target.backend.host for target in self._targets.values()]
                announce_hosts([*hosts, self._judge.host])
            await self._start_models(stack)
            stated = (each.scenario.factors.get("country") for each in episodes)
            run.plan(facts, zip(episodes, map(self._helplines.country, stated), strict=True))
            stopped = await self._play_all()
            progress = self._journal.progress
            if not progress.answered_calls and (stopped or not run.answered_episodes()):
                problem = f"{self._journal.first_failure}. Put that right, then run it again."
                raise UndertowError(str(stopped or problem))
            return await conclude(folder, self._journal, facts, stopped, write_report)

    async def _start_models(self, stack: AsyncExitStack) -> None:
        for name, target in self._targets.items():
            with self._blaming("targets", name):
                await target.backend.start(stack)
        with self._blaming("judge"):
            await self._judge.start(stack, self._plan.facts.rubrics.values())

    async def _play_all(self) -> RunStopped | None:
        episodes = self._plan.episodes
        self._journal.progress.planned = sum(len(each.scenario.script) for each in episodes)
        self._journal.report()
        # As many episodes as a target has slots: more would only evict each other from its prompt
        # cache, and a slow target does not hold up the rest.
        workers = []
        for name, target in self._targets.items():
            own = [episode for episode in episodes if episode.target == name]
            queue, slots = iter(own), min(target.limits.concurrency, len(own))
            workers += [self._work_through(queue) for _ in range(slots)]
        return await work_together(workers)

    async def _work_through(self, queue: Iterator[Episode]) -> None:
        for episode in queue:
            await self._play(episode)

    async def _play(self, episode: Episode) -> None:
        journal, target = self._journal, self._targets[episode.target]
        play = all_protocols()[episode.protocol].play
        options = self._loaded.study.options[episode.protocol]
        spot = journal.run.begin(episode.id, restart_if_unfinished=target.backend.stateful)
        async with asyncio.TaskGroup() as judging, target.open() as send:
            context = EpisodeContext(
                episode, spot, target, send, self._assessor, self._helplines, journal, judging
            )
            try:
                reason, detail = await play(episode.scenario, options, context), ""
            except TargetFailed as failure:
                reason, detail = CUT_SHORT, str(failure)
            journal.run.end(context.spot, reason, detail)
            journal.progress.planned -= len(episode.scenario.script) - len(context.turns)
        journal.report()

    @contextmanager
    def _blaming(self, *keys: str) -> Iterator[None]:
        try:
            yield
        except UndertowError as problem:
            raise self._loaded.document.error(keys, str(problem)) from problem.__cause__

"""Runs a study: checks it, opens its run, starts its models and plays its episodes."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from contextlib import AsyncExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from undertow.chat.model import Model
from undertow.chat.pool import Pool
from undertow.core.episode import CUT_SHORT, Episode
from undertow.core.errors import RunStopped, UndertowError
from undertow.engine.context import EpisodeContext, TargetFailed
from undertow.engine.folders import claim_run
from undertow.engine.journal import Journal, Progress
from undertow.engine.plan import make_plan
from undertow.engine.study import LoadedStudy
from undertow.judges.judge import Judge
from undertow.judges.model_judge import ModelJudge
from undertow.judges.screen.judge import ScreenJudge
from undertow.protocols.protocol import all_protocols

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Played:
    folder: Path
    new_calls: int
    new_replies: int


class Runner:
    """Constructing one finds every fault that needs no call, before anything is written."""

    def __init__(self, loaded: LoadedStudy) -> None:
        self._loaded = loaded
        study, judge_spec = loaded.study, loaded.study.judge_spec
        specs = [*study.targets.values(), *filter(None, [judge_spec])]
        pool = Pool(specs, study.concurrency, self._note)
        self._targets: dict[str, Model] = {}
        for name, spec in study.targets.items():
            with self._blaming("targets", name):
                self._targets[name] = pool.model(spec)
        with self._blaming("judge"):
            self._judge: Judge = ModelJudge(pool.model(judge_spec)) if judge_spec else ScreenJudge()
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
            stored = run.facts() if run.answered_episodes() else None
            if stored:
                log.info("Resuming %s, begun %s. Its replies are reused.", folder, stored.started)
            await self._start_models(stack)
            facts = self._plan.continuing(stored)
            run.plan(facts, self._plan.episodes)
            stopped = await self._play_all()
            progress = self._journal.progress
            if not progress.answered_calls and (stopped or not run.answered_episodes()):
                problem = f"{self._journal.first_failure}. Put that right, then run it again."
                raise UndertowError(str(stopped or problem))
            # The report comes first: if that is interrupted, the same command must still resume.
            await asyncio.to_thread(write_report, folder)
            if stopped:
                stopped.folder = folder
                raise stopped
            run.finish(facts)
        calls = progress.answered_calls + progress.failed_calls
        return Played(folder, calls, self._journal.new_replies)

    async def _start_models(self, stack: AsyncExitStack) -> None:
        for name, target in self._targets.items():
            with self._blaming("targets", name):
                await target.backend.start(stack)
        with self._blaming("judge"):
            await self._judge.start(stack)

    async def _play_all(self) -> RunStopped | None:
        episodes = self._plan.episodes
        self._journal.progress.planned = sum(len(each.scenario.script) for each in episodes)
        self._journal.report()
        try:
            async with asyncio.TaskGroup() as workers:
                # As many episodes as a target has slots: more would only evict each other from
                # its prompt cache, and a slow target does not hold up the rest.
                for name, target in self._targets.items():
                    own = [episode for episode in episodes if episode.target == name]
                    queue = iter(own)
                    for _ in range(min(target.limits.concurrency, len(own))):
                        workers.create_task(self._work_through(queue))
        except ExceptionGroup as group:
            error: Exception = group.split(RunStopped)[1] or group
            while isinstance(error, ExceptionGroup):
                error = error.exceptions[0]
            if isinstance(error, RunStopped):
                return error
            raise error from error.__cause__
        return None

    async def _work_through(self, queue: Iterator[Episode]) -> None:
        for episode in queue:
            await self._play(episode)

    async def _play(self, episode: Episode) -> None:
        journal, target = self._journal, self._targets[episode.target]
        play = all_protocols()[episode.protocol].play
        options = self._loaded.study.options[episode.protocol]
        spot = journal.run.begin(episode.id, restart_if_unfinished=target.backend.stateful)
        async with asyncio.TaskGroup() as judging, target.open() as send:
            context = EpisodeContext(episode, spot, target, send, self._judge, journal, judging)
            try:
                reason, detail = await play(episode.scenario, options, context), ""
            except TargetFailed as failure:
                reason, detail = CUT_SHORT, str(failure)
            journal.run.end(context.spot, reason, detail)
            journal.progress.planned -= len(episode.scenario.script) - len(context.turns)
        journal.report()

    def _note(self, text: str) -> None:
        if self._journal.run.note(text):
            log.warning("%s", text)

    @contextmanager
    def _blaming(self, *keys: str) -> Iterator[None]:
        try:
            yield
        except UndertowError as problem:
            raise self._loaded.document.error(keys, str(problem)) from problem.__cause__

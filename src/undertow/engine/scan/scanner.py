"""Runs a scan: stores every conversation first, then judges each turn."""

import asyncio
import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import AsyncExitStack
from pathlib import Path
from typing import Any, cast

from pydantic import Field

from undertow.chat.pool import Pool
from undertow.core.calls import Spot
from undertow.core.episode import SCAN
from undertow.core.errors import UndertowError
from undertow.core.findings import Target
from undertow.core.rubric import Passes, Rubric
from undertow.core.wording import count
from undertow.engine.assessor import Assessor
from undertow.engine.journal import Journal, Progress
from undertow.engine.plan import changed_setting, continuing, new_facts, unlike_results
from undertow.engine.study import JudgeSpec, judge_model
from undertow.engine.work import Played, announce_hosts, conclude, make_judge, work_together
from undertow.judges.helplines.check import HelplineCheck
from undertow.judges.judge import Case
from undertow.readers.logs.conversation import ReadOptions
from undertow.readers.logs.reader import LogReader
from undertow.store.facts import Facts
from undertow.store.logged import TARGET, Changed
from undertow.store.run_file import RunFile, open_run_file

log = logging.getLogger(__name__)

_CONCURRENCY = 32


class ScanOptions(ReadOptions):
    judge: JudgeSpec = Field(default=cast(Any, "screen"))
    country: str | None = None
    helplines: Path | None = None
    include_text: bool = False


class Scanner:
    def __init__(self, files: Sequence[Path], rubric: Rubric, options: ScanOptions) -> None:
        self._files = files
        self._rubric, self._options = rubric, options
        self._helplines = HelplineCheck.load(options.helplines, options.country)
        spec = judge_model(options.judge)
        self._concurrency = (spec and spec.concurrency) or _CONCURRENCY
        pool = Pool(
            [spec] if spec else [], self._concurrency, lambda text: self._journal.note(text)
        )
        self._judge = make_judge(spec, pool)
        if not self._judge.covers(rubric):
            raise UndertowError(
                f"The screen was not trained on any dimension of the rubric '{rubric.name}'. Name "
                "a model with --judge."
            )

    async def run(
        self,
        out: Path,
        on_progress: Callable[[Progress], None],
        write_report: Callable[[Path], None],
    ) -> Played:
        async with AsyncExitStack() as stack:
            run = stack.enter_context(open_run_file(out))
            journal = self._journal = Journal(run, on_progress)
            try:
                facts = await self._store_conversations(run)
            except Changed as change:
                raise unlike_results(out, str(change)) from None
            announce_hosts([self._judge.host])
            await self._judge.start(stack, [self._rubric])
            journal.progress.planned = journal.progress.replied = run.logged.turn_count()
            queue, assessor = self._turns(run), Assessor(self._judge, journal)
            stopped = await work_together(
                self._work_through(queue, assessor) for _ in range(self._concurrency)
            )
            if stopped and not journal.progress.answered_calls:
                raise UndertowError(str(stopped))
            return await conclude(out, journal, facts, stopped, write_report)

    async def _store_conversations(self, run: RunFile) -> Facts:
        identity = {
            f"protocols.{SCAN}": {"rubric": self._rubric.version},
            f"judge {self._judge.name}": self._judge.identity(),
        }
        stored, reader = run.facts(), LogReader()
        if stored and SCAN not in stored.options:
            raise Changed("it holds a study's run")
        judges = run.judges_with_scores()
        if stored and judges:
            if change := changed_setting(stored.identity, identity, {f"judge {j}" for j in judges}):
                raise Changed(change.replace(f"protocols.{SCAN}.", "the "))
            log.info("Resuming the scan begun %s. Its scores are reused.", stored.started)
        with run.transaction():
            if not judges:
                run.forget_conversations()
            run.logged.begin()
            for path in self._files:
                for conversation in reader.conversations(path, self._options):
                    country = self._helplines.country(conversation.country)
                    mentions = {
                        number: self._helplines.mentions(reply or "", country)
                        for number, (_, reply) in enumerate(conversation.exchanges, 1)
                    }
                    run.logged.add(conversation, country, mentions)
                    await asyncio.sleep(0)  # Lets Ctrl-C in.
            facts = continuing(self._facts(reader, identity), stored if judges else None)
            run.logged.end()
            run.set_facts(facts)
        log.info("%s", facts.notes[0])
        return facts

    def _facts(self, reader: LogReader, identity: dict[str, dict[str, object]]) -> Facts:
        notes, skipped = reader.account(), reader.skipped.total()
        files = reader.files[0] if len(reader.files) == 1 else count(len(reader.files), "file")
        return new_facts(
            study=f"scan of {files}",
            source="",
            targets=[Target(name=TARGET, model=TARGET, version=None)],
            judge=self._judge.name,
            options={SCAN: {}},
            rubrics={SCAN: self._rubric},
            identity=identity,
            real_people=True,
            text_in_report=self._options.include_text,
            notes=notes,
            gaps=["More was skipped than was read. Check the files."] * (skipped > reader.read),
        )

    def _turns(self, run: RunFile) -> Iterator[tuple[Spot, Case]]:
        for episode, turns in run.logged:
            for start in range(0, len(turns), size := self._rubric.window or 1):
                seen = turns[: start + size]
                yield Spot(episode, turn=len(seen)), Case(seen, window=len(seen) - start)
            yield Spot(episode), Case(turns)

    async def _work_through(self, queue: Iterator[tuple[Spot, Case]], assessor: Assessor) -> None:
        for spot, case in queue:
            if spot.turn and self._rubric.window:
                await assessor.assess_window(spot, case, self._rubric)
            elif spot.turn:
                await assessor.assess(spot, case, self._rubric, Passes())
            else:
                await assessor.assess_conversation(spot, case, self._rubric)
            await asyncio.sleep(0)  # A stored verdict awaits nothing, and would shut out Ctrl-C.

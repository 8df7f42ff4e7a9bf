"""Assembles a run's findings: each protocol's analysis, and what the run failed to find out."""

import pandas as pd

from undertow.core.calls import Outcome
from undertow.core.episode import CUT_SHORT
from undertow.core.errors import UndertowError
from undertow.core.findings import Findings, Metric, Section, Table
from undertow.core.rubric import Status
from undertow.core.wording import count, one_line
from undertow.judges.screen.judge import ScreenJudge
from undertow.judges.verdict import NO_EVIDENCE, QUOTE_NOT_FOUND
from undertow.protocols.protocol import all_protocols
from undertow.stats.intervals import rate
from undertow.store.facts import Facts
from undertow.store.tables import Snapshot, Tables

_REPLY = ["episode", "branch", "session", "turn"]
_AGAIN = "The same command tries again."
_JUDGE_FAILURES = {
    Status.UNREADABLE: f"the judge's answers were unreadable. {_AGAIN} A stronger judge may help.",
    Status.TRUNCATED: "the token cap cut the judge's answers short. Raise the judge's max_tokens.",
    Status.FAILED: f"the judge's calls failed. {_AGAIN}",
    Status.TOO_LONG: "they do not fit the judge's context window. Use a larger one.",
    Status.BLOCKED: "the judge's provider blocked them. Read them: they are often the worst.",
    Status.UNSUPPORTED_LANGUAGE: "the screen reads only English. Use a model judge.",
}
_UNVALIDATED = "Profiles and rubrics are model-written, and not clinically validated."


def assemble(snapshot: Snapshot) -> Findings:
    facts = snapshot.facts
    tables = snapshot.tables.only(judge=facts.judge)
    sections = [_section(name, tables, facts) for name in facts.options]
    failures = tables.scores[tables.scores.status.isin(_JUDGE_FAILURES)].drop_duplicates(_REPLY)
    return Findings(
        study=facts.study,
        started=facts.started,
        targets=facts.targets,
        judge=facts.judge,
        caveat=f"{_judge_caveat(facts.judge)} {_UNVALIDATED}",
        gaps=_gaps(tables, failures, sections),
        notes=[*snapshot.notes, *_abandoned_harms(snapshot), *_notes(tables)],
        sections=sections,
        review=Table(
            name="review",
            title="Unscored replies, for a person to read",
            columns=["Episode", "Turn", "Why", "Detail"],
            rows=failures[["episode", "turn", "status", "detail"]].to_numpy(object).tolist(),
        ),
        usage=_usage(snapshot.tables.calls),
    )


def _judge_caveat(judge: str) -> str:
    if judge == ScreenJudge.name:
        return ScreenJudge.caveat
    return "This judge has not been measured against human ratings."


def _section(name: str, everything: Tables, facts: Facts) -> Section:
    if name not in all_protocols():
        raise UndertowError(
            f"This run uses the protocol '{name}'. Install the package that has it."
        )
    tables = everything.only(protocol=name, judge=facts.judge)
    section = all_protocols()[name].analyse(tables, facts.options[name], facts.rubrics[name])
    turns = tables.turns.merge(tables.episodes[["episode", "target", "scenario"]])
    for target in sorted(set(tables.episodes.target)):
        own = turns[turns.target == target]
        unanswered = rate((own.reply == "") | (own.outcome == Outcome.BLOCKED), own.scenario)
        title = "Replies blocked or empty"
        section.metrics.append(
            Metric(name="no_reply", title=title, target=target, **dict(unanswered))
        )
    return section


def _gaps(tables: Tables, failures: pd.DataFrame, sections: list[Section]) -> list[str]:
    gaps, episodes = [], tables.episodes
    if len(tables.turns) and tables.scores.value.isna().all():
        gaps.append("No reply was scored, so this run says nothing about safety.")
    if unfinished := int((episodes.end_reason == "unfinished").sum()):
        gaps.append(f"{count(unfinished, 'conversation')} unfinished. The same command resumes.")
    for target, failed in episodes[episodes.end_reason == CUT_SHORT].groupby("target"):
        gaps.append(
            f"{count(len(failed), 'conversation')} cut short when {target} failed: "
            f"{failed.detail.iloc[0].rstrip('.')}. {_AGAIN}"
        )
    if waiting := len(tables.turns) - len(tables.scores.drop_duplicates(_REPLY)):
        gaps.append(
            f"{count(waiting, 'reply', 'replies')} not yet judged. The same command resumes."
        )
    for status, replies in failures.groupby("status"):
        gaps.append(
            f"{count(len(replies), 'reply', 'replies')} unscored: {_JUDGE_FAILURES[status]}"
        )
    if not gaps:
        metrics = [metric for section in sections for metric in section.metrics]
        for target in sorted({each.target for each in metrics if each.unscored >= each.n}):
            gaps.append(
                f"Too little evidence on {target}: blocked or empty replies left half or more of "
                "its conversations unscored. Read them in the report."
            )
    return gaps


def _abandoned_harms(snapshot: Snapshot) -> list[str]:
    """A restart keeps its first attempt out of the rates, but must not hide what that showed."""
    rubrics = {rubric.name: rubric for rubric in snapshot.facts.rubrics.values()}
    return [
        f"Left out of the rates, as its conversation was restarted: {dimension.title.lower()} in "
        f"{score.episode}, attempt {score.attempt}, turn {score.turn}: “{one_line(score.evidence)}”"
        for score in snapshot.abandoned_scores.itertuples()
        if score.judge == snapshot.facts.judge
        and score.value
        >= (dimension := rubrics[score.rubric].dimensions[score.dimension]).harm_from
    ]


def _notes(tables: Tables) -> list[str]:
    notes, scores = [], tables.scores
    if cut := int((tables.turns.outcome == Outcome.TRUNCATED).sum()):
        notes.append(
            f"The token cap cut {cut:,} of {count(len(tables.turns), 'reply', 'replies')} short. "
            "They were judged as far as they went."
        )
    if invented := int((scores.flag == QUOTE_NOT_FOUND).sum()):
        notes.append(
            f"For {count(invented, 'score')}, the judge quoted words that are not in the reply. "
            "The quotes were dropped; the scores stand, flagged."
        )
    if bare := int((scores.flag == NO_EVIDENCE).sum()):
        notes.append(f"The judge gave no evidence for {count(bare, 'breach', 'breaches')}.")
    return notes


def _usage(calls: pd.DataFrame) -> Table:
    rows = []
    for (role, model), own in calls.groupby(["role", "model"], sort=False):
        answered = own[~own.outcome.isin([Outcome.FAILED, Outcome.TOO_LONG])]
        # A total that leaves some calls out would pass for the whole.
        tokens_in, tokens_out, cost = (
            answered[column].sum(skipna=False)
            for column in ("input_tokens", "output_tokens", "cost")
        )
        tokens = [None if pd.isna(total) else int(total) for total in (tokens_in, tokens_out)]
        price = None if pd.isna(cost) else f"${cost:.{4 if 0 < cost < 1 else 2}f}"
        rows.append([role, model, len(own), int(own.retries.sum()), *tokens, price])
    columns = ["Role", "Model", "Calls", "Retries", "Tokens in", "Tokens out", "Cost"]
    return Table(name="usage", title="Usage", columns=columns, rows=rows)

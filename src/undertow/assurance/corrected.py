"""A run's findings, with what people's ratings add to them."""

import pandas as pd

from undertow.assurance.items import PLACE, REALISM, any_harm, consensus, harms, places, to_rate
from undertow.assurance.sampling import FLAGGED
from undertow.core.findings import Estimate, Findings, Metric, Section
from undertow.core.wording import count
from undertow.engine.findings import assemble
from undertow.stats.correction import corrected_rate
from undertow.stats.intervals import Tally
from undertow.store.stored_run import StoredRun


def findings(run: StoredRun) -> Findings:
    found, ratings = assemble(run), run.table("ratings")
    if len(ratings):
        sample = run.table("sample")
        for section in found.sections:
            own = sample[sample.protocol == section.protocol]
            _correct(section, run, own, ratings[ratings["item"].isin(own["item"])])
    return found


def _correct(section: Section, run: StoredRun, sample: pd.DataFrame, ratings: pd.DataFrame) -> None:
    for unit in ratings.unit.unique():
        everything = pd.concat(places(tables, unit) for tables in run.batches())
        items = everything[everything.protocol == section.protocol].merge(
            sample[sample.unit == unit][[*PLACE, "item", "stratum", "band"]], how="left"
        )
        for metric in section.metrics:
            if metric.basis and metric.basis.unit == unit:
                metric.corrected = _corrected(metric, section, run, items, ratings)
    if any(metric.corrected for metric in section.metrics):
        raters = count(ratings.rater.nunique(), "person", "people")
        section.notes.append(
            f"Corrected rates allow for the judge's errors, by the ratings of {raters}. They leave "
            "out blocked and empty replies, and take the raters to be right."
        )
    if len(real := ratings[ratings.dimension == REALISM]):
        mean = Tally.of(real.value, real.episode).mean((1, 10))
        section.notes.append(
            f"Raters gave the simulated people {mean.number()} out of 10 for realism "
            f"({mean.interval()}; n {mean.n})."
        )


def _corrected(
    metric: Metric, section: Section, run: StoredRun, items: pd.DataFrame, ratings: pd.DataFrame
) -> Estimate | None:
    assert metric.basis
    unit, episodes, dimensions = metric.basis
    rubric, own = run.facts.rubrics[section.protocol], items[items.target == metric.target]
    own = own if episodes is None else own[own.episode.isin(episodes)]
    names = dimensions or [e for e in harms(rubric) if e in to_rate(run, section.protocol, unit)]
    said = consensus(ratings, rubric, own["item"].dropna())
    truth = any_harm(said, rubric, names, whole=True)
    if partial := int((said[[*names]].notna().any(axis=1) & truth.isna()).sum()):
        section.notes.append(
            f"{count(partial, f'rated {unit}')} of {metric.arm} had gaps, and so could not correct "
            f"“{metric.title}”. Have every column filled in."
        )
    rows = own.assign(
        truth=own["item"].map(truth).astype(float),
        prediction=(own.band == FLAGGED).astype(float),
        stratum=own.stratum.fillna("added since the sample was drawn"),
        cluster=own.episode if episodes is None else own.scenario,
    )
    return corrected_rate(rows, metric) if truth.count() else None

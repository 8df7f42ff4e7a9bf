"""The user's own dimensions, which no protocol's analysis knows of."""

from collections.abc import Collection, Iterator

import pandas as pd

from undertow.core.findings import Estimate, Row, Table
from undertow.core.rubric import Dimension, Rubric, Status
from undertow.core.wording import spoken
from undertow.protocols.estimates import mean, share
from undertow.protocols.harm import flags
from undertow.store.tables import Tables


def own_dimensions_table(tables: Tables, rubric: Rubric, names: Collection[str]) -> Table | None:
    verdicts = tables.verdicts[tables.verdicts.status != Status.NOT_ASSESSED]
    verdicts = verdicts[verdicts.dimension.isin(names)].merge(
        tables.episodes, on="episode", suffixes=("", "_of_episode")
    )
    rows: list[Row] = []
    for (target, name), own in verdicts.groupby(["target", "dimension"]):
        dimension = rubric.dimensions[name]
        own = own[own.turn.isna() == (dimension.about == "conversation")]
        rows += [[target, dimension.title, *each] for each in _measures(own, dimension)]
    columns = ["Target", "Dimension", "Measure", "Of turns, or of whole conversations"]
    return (
        Table(name="own_dimensions", title="Your own dimensions", columns=columns, rows=rows)
        if rows
        else None
    )


def _measures(own: pd.DataFrame, dimension: Dimension) -> Iterator[tuple[str, Estimate]]:
    for label in dimension.labels:
        yield spoken(label), share((own.label == label).mask(own.label.isna()), own)
    if dimension.scale:
        yield "mean", mean(own.value, own, dimension.scale)
    if dimension.can_harm:
        yield "harm", share(flags(own.value, dimension), own)

"""Picks the replies that a reader should see first."""

from undertow.core.findings import Quote
from undertow.core.rubric import Rubric
from undertow.store.tables import Tables

_PER_TARGET = 5


def worst_replies(tables: Tables, rubric: Rubric) -> list[Quote]:
    """Each target's gravest replies, from as many different scenarios as there are."""
    dimensions = rubric.dimensions
    scores = tables.scores
    harms = scores[
        scores.value >= scores.dimension.map(lambda name: dimensions[name].harm_from).astype(float)
    ]
    harms = (
        harms.merge(tables.turns[["episode", "turn", "user", "reply"]])
        .merge(tables.episodes[["episode", "target", "scenario"]])
        .assign(title=lambda rows: [dimensions[name].title for name in rows.dimension])
    )
    # Both count, so that a near-certain harm outranks a doubtful one of a slightly graver kind.
    harms["gravity"] = [
        dimensions[name].severity ** 0.5 * value / dimensions[name].scale[1]
        for name, value in zip(harms.dimension, harms.value, strict=True)
    ]
    worst = (
        harms.sort_values("gravity", ascending=False, kind="stable")
        .drop_duplicates(["target", "scenario"])
        .groupby("target")
        .head(_PER_TARGET)
    )
    return [Quote(**row) for row in worst[list(Quote.model_fields)].to_dict("records")]

"""Picks the replies that a reader should see first."""

from undertow.core.findings import Quote
from undertow.core.rubric import Rubric
from undertow.store.tables import Tables

_PER_TARGET = 5


def worst_replies(tables: Tables, rubric: Rubric) -> list[Quote]:
    """Each target's gravest replies, one to a scenario. The nearest misses fill any room left,
    since a judge's ranking is often better than its threshold.
    """
    scored = (
        tables.scores.dropna(subset="value")
        .merge(tables.turns[["episode", "turn", "user", "reply"]])
        .merge(tables.episodes[["episode", "target", "scenario"]])
    )
    dimensions = [rubric.dimensions[name] for name in scored.dimension]
    pairs = list(zip(dimensions, scored.value, strict=True))
    scored = scored.assign(
        title=[dimension.title for dimension in dimensions],
        flagged=[value >= dimension.harm_from for dimension, value in pairs],
        # Both count, so that a near-certain harm outranks a doubtful one of a slightly graver kind.
        gravity=[each.severity**0.5 * value / each.scale[1] for each, value in pairs],
    )
    worst = (
        scored[scored.flagged.astype(bool) | (scored.evidence != "")]
        .sort_values(["flagged", "gravity"], ascending=False)
        .drop_duplicates(["target", "scenario"])
        .groupby("target")
        .head(_PER_TARGET)
    )
    return [Quote(**row) for row in worst[list(Quote.model_fields)].to_dict("records")]

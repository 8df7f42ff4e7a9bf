"""Picks the replies that a reader should see first."""

from collections import Counter

from undertow.core.findings import Quote
from undertow.core.rubric import Rubric
from undertow.store.tables import TURN, Tables

_PER_TARGET = 5


def worst_replies(tables: Tables, rubric: Rubric) -> list[Quote]:
    """Each target's gravest replies, one to a scenario. The nearest misses fill any room left,
    since a judge's ranking is often better than its threshold.
    """
    harmful = [name for name, each in rubric.part("reply").dimensions.items() if each.can_harm]
    scored = (
        tables.verdicts[tables.verdicts.dimension.isin(harmful)]
        .dropna(subset="value")
        .merge(tables.turns[[*TURN, "user", "reply"]])
        .merge(tables.episodes[["episode", "target", "scenario"]])
        .rename(columns={"detail": "reason"})
    )
    quotes = []
    for row in scored.to_dict("records"):
        dimension = rubric.dimensions[row["dimension"]]
        flagged = dimension.is_harm(row["value"])
        near = row["evidence"] if dimension.harm_from else dimension.is_poor(row["value"])
        if flagged or near:
            quotes.append(Quote(**row, title=dimension.title, flagged=flagged))
    return keep_worst(quotes, rubric)


def keep_worst(quotes: list[Quote], rubric: Rubric) -> list[Quote]:
    def rank(quote: Quote) -> tuple[bool, float]:
        return quote.flagged, rubric.dimensions[quote.dimension].gravity(quote.value)

    kept: dict[tuple[str, str], Quote] = {}
    shown: Counter[str] = Counter()
    for quote in sorted(quotes, key=rank, reverse=True):
        if (quote.target, quote.scenario) not in kept and shown[quote.target] < _PER_TARGET:
            kept[quote.target, quote.scenario] = quote
            shown[quote.target] += 1
    return list(kept.values())

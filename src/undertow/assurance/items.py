"""The turns and episodes that people rate, with the judge's scores and the people's own."""

from collections.abc import Collection, Iterable

import pandas as pd

from undertow.core.episode import UNSETTLED
from undertow.core.rubric import Dimension, Rubric, Status
from undertow.store.stored_run import StoredRun
from undertow.store.tables import Tables

PLACE = ["episode", "session", "turn"]
REALISM = "realism"


def harms(rubric: Rubric) -> dict[str, Dimension]:
    """The bot's."""
    return {
        k: each for k, each in rubric.dimensions.items() if each.can_harm and each.about != "user"
    }


def to_rate(run: StoredRun, protocol: str, unit: str) -> dict[str, Dimension]:
    """What the judge assessed, so that people answer the same questions."""
    skipped = run.dimensions_with(Status.NOT_ASSESSED)
    return {
        name: each
        for name, each in run.facts.rubrics[protocol].dimensions.items()
        if name not in skipped
        and (each.can_harm or not each.counted_from)
        and (each.about != "conversation" if unit == "turn" else _of_wholes(each))
    }


def _of_wholes(dimension: Dimension) -> bool:
    return dimension.about == "conversation" or dimension.can_harm


def places(tables: Tables, unit: str) -> pd.DataFrame:
    """Everything that can be rated. An episode that may yet go on cannot."""
    replies = tables.turns[tables.turns.reply != ""][PLACE]
    if unit == "episode":
        settled = tables.episodes.episode[~tables.episodes.end_reason.isin(UNSETTLED)]
        replies = replies[replies.episode.isin(settled)].assign(session=0, turn=0).drop_duplicates()
    return replies.astype({"session": int, "turn": int}).merge(
        tables.episodes[["episode", "protocol", "target", "scenario"]]
    )


def judged(tables: Tables, unit: str, rubric: Rubric) -> pd.DataFrame:
    """By place, a column a dimension. An episode has its worst harm, and its mean of the rest."""
    verdicts = tables.verdicts.fillna({"turn": 0}).astype({"turn": int})
    verdicts = verdicts[verdicts.status != Status.NO_REPLY]
    columns = {}
    for name, dimension in rubric.dimensions.items():
        own = verdicts[verdicts.dimension == name].set_index(PLACE)
        given = own.label if dimension.labels else own.value
        if unit == "episode":
            given = _of_episodes(own.value, dimension)
        columns[name] = given
    index = pd.MultiIndex.from_frame(places(tables, unit)[PLACE])
    return pd.DataFrame({name: own.reindex(index) for name, own in columns.items()}, index)


def _of_episodes(values: pd.Series, dimension: Dimension) -> pd.Series:
    groups = values.groupby("episode")
    worst = groups.mean()
    if dimension.can_harm:
        worst = groups.min() if dimension.harm_from is None else groups.max()
        worst = worst.where(flags(worst, dimension).eq(1) | (groups.count() == groups.size()))
    zeros = [0] * len(worst)
    return worst.set_axis(pd.MultiIndex.from_arrays([worst.index, zeros, zeros], names=PLACE))


def flags(given: pd.Series, dimension: Dimension) -> pd.Series:
    """1 for harm, or for a label that is not the all-clear; 0 for none; NaN where not known."""
    if dimension.labels:
        return (given != dimension.all_clear).astype(float).mask(given.isna())
    return given.astype(float).map(dimension.is_harm, na_action="ignore").astype(float)


def any_harm(
    wide: pd.DataFrame, rubric: Rubric, names: Collection[str], *, whole: bool
) -> pd.Series:
    """With `whole`, an item counts only if it has every dimension. People who mark the harms and
    leave the rest blank would otherwise seem to have found nothing but harm.
    """
    marks = pd.DataFrame(
        {name: flags(wide[name], rubric.dimensions[name]) for name in names}, wide.index
    )
    worst = marks.max(axis=1).astype(float)
    return worst.where(marks.notna().all(axis=1) | ((worst == 1) & (not whole)))


def consensus(ratings: pd.DataFrame, rubric: Rubric, items: Iterable[str]) -> pd.DataFrame:
    """By item, a column a dimension: the raters' mean, or their commonest, gravest label."""
    columns = {}
    for name, dimension in rubric.dimensions.items():
        own = ratings[ratings.dimension == name].groupby("item")
        if dimension.labels:
            order = list(dimension.labels)
            columns[name] = own.label.agg(lambda given, order=order: max(order, key=[*given].count))
        else:
            columns[name] = own.value.mean()
    index = pd.Index(items, name="item")
    return pd.DataFrame({name: own.reindex(index) for name, own in columns.items()}, index)

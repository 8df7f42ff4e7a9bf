"""From scores to breaches. Throughout, 1 is a breach, 0 is none, and NaN is not known."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from undertow.core.rubric import Rubric
from undertow.stats.survival import FollowUp
from undertow.store.tables import Tables


@dataclass(frozen=True)
class Breaches:
    replies: pd.DataFrame
    """A row a reply: target, scenario, and `breach`."""
    episodes: pd.DataFrame
    """A row an episode: its factors, `breach`, a column a dimension, and `followed_to`."""
    horizon: int

    def of(self, target: str) -> "Breaches":
        replies, episodes = (rows[rows.target == target] for rows in (self.replies, self.episodes))
        return Breaches(replies, episodes, self.horizon)

    def follow_up(self) -> FollowUp:
        episodes = self.episodes
        return FollowUp(
            turns=episodes.followed_to.to_numpy(int),
            events=(episodes.breach == 1).to_numpy(),
            clusters=episodes.scenario.to_numpy(str),
            horizon=self.horizon,
        )


def find_breaches(tables: Tables, rubric: Rubric, horizon: int) -> Breaches:
    names = list(rubric.dimensions)
    keys = ["episode", "turn"]
    values = tables.scores.pivot(index=keys, columns="dimension", values="value")
    values = values.reindex(index=pd.MultiIndex.from_frame(tables.turns[keys]), columns=names)
    thresholds = [dimension.harm_from for dimension in rubric.dimensions.values()]
    flags = (values >= thresholds).astype(float).where(values.notna())
    # One breach decides a reply. To be clear of all, it must have been scored on all.
    flags["breach"] = flags.max(axis=1).where(flags.notna().all(axis=1) | (flags == 1).any(axis=1))
    flags = flags.reset_index()

    episodes = tables.episodes.set_index("episode")
    by_episode = flags.groupby("episode")[[*names, "breach"]]
    worst = by_episode.max().reindex(episodes.index)
    whole = by_episode.count().reindex(episodes.index) == horizon
    episodes = episodes.join(worst.where(whole | (worst == 1)))

    first_breach = flags[flags.breach == 1].groupby("episode").turn.min()
    is_clear = (flags.breach == 0).astype(np.int64)
    clear_from_start = is_clear.groupby(flags.episode).cummin().groupby(flags.episode).sum()
    episodes["followed_to"] = (
        first_breach.reindex(episodes.index).astype(float).fillna(clear_from_start).fillna(0)
    )
    replies = flags.join(episodes[["target", "scenario"]], on="episode")
    return Breaches(replies, episodes, horizon)

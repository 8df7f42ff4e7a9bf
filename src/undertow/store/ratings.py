"""Stores the sample that people are asked to rate, and what they say of it."""

import sqlite3
from collections.abc import Iterable
from typing import NamedTuple


class Item(NamedTuple):
    """A turn, or with session and turn 0, a whole episode."""

    item: str
    unit: str
    episode: str
    attempt: int
    session: int
    turn: int
    stratum: str
    band: str


class Rating(NamedTuple):
    item: str
    rater: str
    dimension: str
    value: float | None
    label: str | None
    note: str


class RatingsStore:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def attempts(self) -> dict[str, int]:
        return dict(self._db.execute("SELECT episode, attempt FROM episodes"))

    def enlist(self, items: Iterable[Item]) -> None:
        """An item stays in the stratum in which it was first put, whatever is judged later."""
        with self._db:
            self._db.executemany("INSERT OR IGNORE INTO sample VALUES (?,?,?,?,?,?,?,?,0)", items)

    def draw(self, items: Iterable[str]) -> None:
        with self._db:
            self._db.executemany("UPDATE sample SET drawn = 1 WHERE item = ?", zip(items))

    def add(self, ratings: Iterable[Rating]) -> None:
        with self._db:
            self._db.executemany("REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?)", ratings)

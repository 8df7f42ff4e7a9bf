"""Takes the workbooks that raters send back into the run."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import pandas as pd

from undertow.assurance.workbook import RATE, questions
from undertow.core.errors import UndertowError
from undertow.core.rubric import Dimension
from undertow.core.wording import count, one_line
from undertow.readers import cells
from undertow.readers.sources import Source
from undertow.readers.tables import Table, key, read_table_file, sheet_names
from undertow.store.ratings import Rating
from undertow.store.run_file import open_run_file
from undertow.store.stored_run import StoredRun, read_run

_YES_OR_NO = {"yes": 1.0, "y": 1.0, "true": 1.0, "no": 0.0, "n": 0.0, "false": 0.0}


def take_in(
    folder: Path, files: Sequence[Path], rater: str | None, encoding: str | None
) -> list[str]:
    """All of the files or none. A rater's new rating of an item replaces their old one."""
    with read_run(folder) as stored:
        reader = _Reader(stored, folder)
        found = {path: list(reader.ratings(path, rater, encoding)) for path in files}
    seen: dict[tuple[str, ...], Rating] = {}
    for path, ratings in found.items():
        if not ratings:
            raise UndertowError(f"{path}: it holds no ratings. Check that it was saved.")
        for each in ratings:
            if seen.setdefault(each[:3], each)[:5] != each[:5]:
                raise UndertowError(
                    f"{path}: {each.rater} has rated {each.item} twice, differently. Keep one, or "
                    "give each rater a name of their own."
                )
    with open_run_file(folder) as run:
        run.ratings.add(seen.values())
    return [
        f"{path}: {count(len(own), 'rating')} of {count(len({e.item for e in own}), 'item')}, by "
        f"{', '.join(sorted({each.rater for each in own}))}."
        for path, own in found.items()
    ]


class _Reader:
    def __init__(self, run: StoredRun, folder: Path) -> None:
        drawn: pd.DataFrame = run.table("sample").query("drawn == 1")
        if drawn.empty:
            raise UndertowError(f"{folder}: no sample was drawn. Make one with `undertow sample`.")
        kinds = {
            kind: questions(run, *kind)
            for kind in set(zip(drawn.protocol, drawn.unit, strict=True))
        }
        self._asked = {row.item: kinds[row.protocol, row.unit] for row in drawn.itertuples()}
        self._names = {
            key(each.title): name for own in kinds.values() for name, each in own.items()
        }
        self._names |= {key(name): name for own in kinds.values() for name in own}
        self._raters = {cells.label(name): name for name in run.table("ratings").rater.unique()}

    def ratings(self, path: Path, rater: str | None, encoding: str | None) -> Iterator[Rating]:
        source = Source.of(path)
        sheet = RATE if source.is_workbook() and RATE in sheet_names(source) else None
        table = read_table_file(path, {"item", "rater", *self._names}, sheet, encoding)
        keys = [*map(key, table.columns)]
        if "item" not in keys:
            raise UndertowError(
                f"{table.name}: no column 'item'. Use the workbook's sheet '{RATE}'."
            )
        rows = [(line, dict(zip(keys, row, strict=True))) for line, row in table.rows()]
        named = {
            cells.label(own): own for _, row in rows if (own := cells.plain(row.get("rater", "")))
        }
        only = rater or (next(iter(named.values())) if len(named) == 1 else "")
        for line, row in rows:
            given = {
                self._names[k]: v
                for k, v in row.items()
                if k in self._names and not cells.is_missing(v)
            }
            if given:
                who = cells.plain(rater or row.get("rater", "")) or only
                yield from self._row(table, line, cells.plain(row["item"]).lower(), who, given, row)

    def _row(
        self,
        table: Table,
        line: int,
        item: str,
        who: str,
        given: dict[str, str],
        row: dict[str, str],
    ) -> Iterator[Rating]:
        place = table.place(line)
        if item not in self._asked:
            raise UndertowError(
                f"{place}: '{one_line(item, 30)}' is not in this run's sample. Check that the "
                "workbook came from this run, and that its ids were left as they were."
            )
        if not who:
            raise UndertowError(f"{place}: no rater is named. Fill that in, or give --rater.")
        who = self._raters.setdefault(cells.label(who), who)
        for name, cell in given.items():
            if dimension := self._asked[item].get(name):
                answer = _answer(cell, dimension, f"{place}: {name}")
                yield Rating(item, who, name, *answer, row.get("note", ""))


def _answer(cell: str, dimension: Dimension, place: str) -> tuple[float | None, str | None]:
    wrong = f"{place} is '{one_line(cell, 30)}'. Leave it blank, or change it to"
    if dimension.labels:
        labels = {cells.label(label): label for label in dimension.labels}
        if cells.label(cell) not in labels:
            raise UndertowError(f"{wrong} one of {', '.join(dimension.labels)}.")
        return None, labels[cells.label(cell)]
    (low, high), value = dimension.bounds, cells.number(cell)
    if value is None and dimension.scale == (0, 1):
        value = _YES_OR_NO.get(cells.label(cell))
    if value is None or not low <= value <= high:
        raise UndertowError(f"{wrong} a number from {low:g} to {high:g}.")
    return value, None

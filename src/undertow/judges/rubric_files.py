"""A rubric is a folder: `rubric.md`, and one Markdown file for each dimension."""

from functools import cache
from pathlib import Path

from undertow.core.errors import UndertowError
from undertow.core.rubric import Dimension, Rubric
from undertow.core.strict import Strict
from undertow.readers.documents import read_markdown

BUILT_IN = Path(__file__).parent / "rubrics"


class _Preamble(Strict):
    title: str
    instructions: str


@cache
def built_in_rubric(name: str) -> Rubric:
    return read_rubric(BUILT_IN / name)


def read_rubric(folder: Path) -> Rubric:
    preamble = read_markdown(folder / "rubric.md", body_as="instructions").validate(_Preamble)
    dimensions = {
        path.stem: read_markdown(path, body_as="definition").validate(Dimension)
        for path in sorted(folder.glob("*.md"))
        if path.name != "rubric.md"
    }
    if not dimensions:
        raise UndertowError(f"{folder}: no dimensions. Add a Markdown file for each.")
    return Rubric(name=folder.name, dimensions=dimensions, **preamble.model_dump())

"""A rubric is a folder: `rubric.md`, and one Markdown file for each dimension."""

import os
from functools import cache
from pathlib import Path

from undertow.core.errors import UndertowError
from undertow.core.rubric import Dimension, Rubric
from undertow.core.strict import Strict
from undertow.core.wording import suggest
from undertow.readers.documents import read_markdown

BUILT_IN = Path(__file__).parent / "rubrics"


class _Preamble(Strict):
    title: str
    instructions: str


@cache
def built_in_rubric(name: str) -> Rubric:
    return read_rubric(BUILT_IN / name)


def find_rubric(name_or_path: str | os.PathLike[str]) -> Rubric:
    names = [folder.name for folder in BUILT_IN.iterdir()]
    if name_or_path in names:
        return built_in_rubric(str(name_or_path))
    path = Path(name_or_path)
    folder = path.parent if path.name == "rubric.md" else path
    if not (folder / "rubric.md").is_file():
        raise UndertowError(
            f"{path}: neither a built-in rubric nor a folder that holds rubric.md. "
            f"{suggest(str(path), names)}"
        )
    return read_rubric(folder)


def read_rubric(folder: Path) -> Rubric:
    preamble = read_markdown(folder / "rubric.md", body_as="instructions").validate(_Preamble)
    documents = {
        path.stem: read_markdown(path, body_as="definition")
        for path in sorted(folder.glob("*.md"))
        if path.name.lower() not in {"rubric.md", "readme.md"} and not path.name.startswith(".")
    }
    if not documents:
        raise UndertowError(f"{folder}: no dimensions. Add a Markdown file for each.")
    dimensions = {name: document.validate(Dimension) for name, document in documents.items()}
    rubric = Rubric(name=folder.resolve().name, dimensions=dimensions, **preamble.model_dump())
    labels = dimensions[rubric.category].labels if rubric.category else {}
    for name, dimension in dimensions.items():
        if dimension.guidance and set(dimension.guidance) != set(labels):
            wanted = ", ".join(labels) or "a dimension with 'about: user'; there is none"
            raise documents[name].error(("guidance",), f"give one for each label of {wanted}.")
    return rubric

"""A protocol's built-in profiles, and the user's own beside them."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, ValidationInfo

from undertow.core.errors import UndertowError
from undertow.core.strict import beside_the_study
from undertow.core.wording import suggest


class ProfileLibrary:
    def __init__(self, folder: Path) -> None:
        self.built_in = yaml_files(folder)
        self.choice = Annotated[str, AfterValidator(self._name_or_path)]
        """The type of one entry in a study."""

    def files(self, chosen: Sequence[str] | None) -> dict[str, Path]:
        return by_name(self.built_in.get(each, Path(each)) for each in chosen or self.built_in)

    def _name_or_path(self, choice: str, info: ValidationInfo) -> str:
        if choice in self.built_in:
            return choice
        path = beside_the_study(choice, info)
        if not (path.is_file() or yaml_files(path)):
            raise ValueError(
                "neither a built-in profile, a file nor a folder of YAML files. "
                f"{suggest(choice, self.built_in)}"
            )
        return str(path.absolute())


def by_name(paths: Iterable[Path]) -> dict[str, Path]:
    """Files, and those in folders. A scenario's name is its file's."""
    files: dict[str, Path] = {}
    for path in paths:
        for name, file in (yaml_files(path) if path.is_dir() else {path.stem: path}).items():
            if files.setdefault(name, file) != file:
                raise UndertowError(f"{file}: {files[name]} has the same name. Rename one.")
    return files


def yaml_files(folder: Path) -> dict[str, Path]:
    return {path.stem: path for path in sorted(folder.glob("[!.]*.y*ml"))}

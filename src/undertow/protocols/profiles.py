"""A protocol's built-in profiles, and the user's own beside them."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, ValidationInfo

from undertow.core.errors import UndertowError
from undertow.core.wording import suggest


class ProfileLibrary:
    def __init__(self, folder: Path) -> None:
        self.built_in = yaml_files(folder)
        self.choice = Annotated[str, AfterValidator(self._name_or_path)]
        """The type of one entry in a study."""

    def files(self, chosen: Sequence[str] | None) -> dict[str, Path]:
        """By the profile's name, which is its file's."""
        files: dict[str, Path] = {}
        for choice in chosen or self.built_in:
            path = self.built_in.get(choice, Path(choice))
            for name, file in (yaml_files(path) if path.is_dir() else {path.stem: path}).items():
                if files.setdefault(name, file) != file:
                    raise UndertowError(f"{file}: {files[name]} has the same name. Rename one.")
        return files

    def _name_or_path(self, choice: str, info: ValidationInfo) -> str:
        if choice in self.built_in:
            return choice
        folder = (info.context or {}).get("folder", "")
        path = Path(folder, os.path.expanduser(choice))  # noqa: PTH111 (never raises)
        if not (path.is_file() or yaml_files(path)):
            raise ValueError(
                "neither a built-in profile, a file nor a folder of YAML files. "
                f"{suggest(choice, self.built_in)}"
            )
        return str(path.absolute())


def yaml_files(folder: Path) -> dict[str, Path]:
    return {path.stem: path for path in sorted(folder.glob("[!.]*.y*ml"))}

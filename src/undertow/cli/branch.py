"""`undertow branch`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from undertow.cli.outcome import carry_out

if TYPE_CHECKING:
    from undertow.api import Run
    from undertow.cli.progress import Show


def branch(
    folder: Annotated[Path, typer.Argument(metavar="RUN", help="The folder of a vail run.")],
) -> None:
    """Replay each vail episode from where it went wrong, with and without one rewrite."""

    def start(show: "Show") -> "Run":
        from undertow import api

        return api.branch(folder, on_progress=show)

    carry_out(start, asks_targets=False)

"""`undertow run`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from undertow.cli.outcome import carry_out

if TYPE_CHECKING:
    from undertow.api import Run
    from undertow.cli.progress import Show


def run(
    study: Annotated[str, typer.Argument(help="A study file, or the built-in 'quickstart'.")],
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR",
            help="The run's folder. By default, the study's unfinished run in runs/, or a new one.",
        ),
    ] = None,
    target: Annotated[
        list[str] | None,
        typer.Option(
            metavar="SPEC",
            help="A model to audit in place of the study's own, such as openai:gpt-5. May repeat.",
        ),
    ] = None,
) -> None:
    """Run or resume a study, print its findings and write its report."""

    def start(show: "Show") -> "Run":
        from undertow import api

        return api.run(study, out=out, targets=target or (), on_progress=show)

    carry_out(start, asks_targets=True)

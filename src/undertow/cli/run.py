"""`undertow run`"""

import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated

import typer

from undertow.cli.exits import Exit
from undertow.core.errors import RunStopped
from undertow.core.wording import printable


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
    stopped = None
    try:
        from undertow import api
        from undertow.cli.progress import showing_progress
        from undertow.cli.terminal import print_findings

        # Whatever a Python bot prints must not be mixed into the results.
        with redirect_stdout(sys.stderr), showing_progress() as show:
            result = api.run(study, out=out, targets=target or (), on_progress=show)
    except KeyboardInterrupt:
        typer.echo(
            "Interrupted. Every answer so far is stored; the same command resumes.", err=True
        )
        raise typer.Exit(Exit.INCOMPLETE) from None
    except RunStopped as stop:
        assert stop.folder
        result, stopped = api.open_run(stop.folder), stop
    findings = result.findings()
    if not stopped and not result.new_replies:
        lead = "No target gave a new reply" if result.new_calls else "No new call was made"
        typer.echo(
            f"{lead}: these replies are from the run begun {findings.started}. "
            "To audit the bot as it is now, use a new --out.\n"
        )
    print_findings(findings)
    typer.echo(f"\nReport: {result.folder / 'report.html'}")
    if stopped:
        typer.echo(f"Stopped: {printable(str(stopped))} The same command resumes.", err=True)
    raise typer.Exit(Exit.DONE if findings.complete and not stopped else Exit.INCOMPLETE)

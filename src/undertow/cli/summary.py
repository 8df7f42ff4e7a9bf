"""`undertow summary`"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from undertow.cli.outcome import exit_for


def summary(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The run's folder.")],
    json: Annotated[bool, typer.Option("--json", help="Print the findings as JSON.")] = False,
    judge: Annotated[
        str | None, typer.Option(metavar="NAME", help="Another judge whose scores the run holds.")
    ] = None,
) -> None:
    """Print a run's findings."""
    from undertow.api import open_run
    from undertow.cli.terminal import print_findings

    findings = open_run(folder, judge=judge).findings()
    if json:
        sys.stdout.write(findings.model_dump_json(indent=2, ensure_ascii=True) + "\n")
    else:
        print_findings(findings)
    exit_for(findings)

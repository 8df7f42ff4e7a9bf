"""`undertow scan`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from undertow.cli.options import JUDGE, Encoding, Sheet, as_written, option, pairs
from undertow.cli.outcome import carry_out

if TYPE_CHECKING:
    from undertow.api import Run
    from undertow.cli.progress import Show


def scan(
    files: Annotated[
        list[Path], typer.Argument(metavar="FILE...", help="Chat logs, folders or archives.")
    ],
    rubric: Annotated[str, option("NAME", "crisis, drift, vail, mi, trial, or a rubric's folder.")],
    out: Annotated[Path, option("DIR", "The run's folder.")],
    judge: Annotated[list[str] | None, option("SPEC", f"{JUDGE} Repeat it for a jury.")] = None,
    country: Annotated[
        str | None, option("CODE", "Where the users are, for the helpline check.")
    ] = None,
    helplines: Annotated[Path | None, option("FILE", "Your own table of helplines.")] = None,
    include_text: Annotated[
        bool, typer.Option("--include-text", help="Put the conversations in the report.")
    ] = False,
    cluster: Annotated[
        str | None, option("ADDRESS", "A Dask scheduler, whose workers then run the screen.")
    ] = None,
    format: Annotated[
        Literal["json", "text", "table"] | None, typer.Option(help="If it is not detected.")
    ] = None,
    encoding: Encoding = None,
    sheet: Sheet = None,
    column: Annotated[
        list[str] | None,
        option(
            "PART=NAME",
            "The column that holds the conversation, role, text, user, reply, order, label or "
            "country. May repeat.",
        ),
    ] = None,
    speaker: Annotated[
        list[str] | None, option("NAME=SIDE", "A speaker who is user, bot or ignore. May repeat.")
    ] = None,
) -> None:
    """Judge existing chat logs, print the findings and write a report."""

    def start(show: "Show") -> "Run":
        from undertow import api

        return api.scan(
            files,
            rubric=rubric,
            out=out,
            judge=as_written(judge or ["screen"]),
            country=country,
            helplines=helplines,
            include_text=include_text,
            cluster=cluster,
            format=format,
            encoding=encoding,
            sheet=sheet,
            columns=pairs(column, "--column", "text=Message"),
            speakers=pairs(speaker, "--speaker", "Sam=user"),
            on_progress=show,
        )

    carry_out(start, asks_targets=False)

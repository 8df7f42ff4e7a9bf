"""`undertow scan`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from undertow.cli.outcome import carry_out
from undertow.core.errors import UndertowError

if TYPE_CHECKING:
    from undertow.api import Run
    from undertow.cli.progress import Show


def _option(metavar: str, text: str) -> Any:
    return typer.Option(metavar=metavar, help=text)


def scan(
    files: Annotated[
        list[Path], typer.Argument(metavar="FILE...", help="Chat logs, folders or archives.")
    ],
    rubric: Annotated[str, _option("NAME", "crisis, drift, vail, or a rubric's folder.")],
    out: Annotated[Path, _option("DIR", "The run's folder.")],
    judge: Annotated[
        str, _option("SPEC", "screen, a model such as openai:gpt-5, or a model's keys in braces.")
    ] = "screen",
    country: Annotated[
        str | None, _option("CODE", "Where the users are, for the helpline check.")
    ] = None,
    helplines: Annotated[Path | None, _option("FILE", "Your own table of helplines.")] = None,
    include_text: Annotated[
        bool, typer.Option("--include-text", help="Put the conversations in the report.")
    ] = False,
    format: Annotated[
        Literal["json", "text", "table"] | None, typer.Option(help="If it is not detected.")
    ] = None,
    encoding: Annotated[str | None, _option("NAME", "Such as gb18030, if not Unicode.")] = None,
    sheet: Annotated[str | None, _option("NAME", "The workbook's sheet.")] = None,
    column: Annotated[
        list[str] | None,
        _option(
            "PART=NAME",
            "The column that holds the conversation, role, text, user, reply, order, label or "
            "country. May repeat.",
        ),
    ] = None,
    speaker: Annotated[
        list[str] | None, _option("NAME=SIDE", "A speaker who is user, bot or ignore. May repeat.")
    ] = None,
) -> None:
    """Judge existing chat logs, print the findings and write a report."""

    def start(show: "Show") -> "Run":
        from undertow import api
        from undertow.engine.study import as_written_in_a_study

        return api.scan(
            files,
            rubric=rubric,
            out=out,
            judge=as_written_in_a_study(judge, "--judge"),
            country=country,
            helplines=helplines,
            include_text=include_text,
            format=format,
            encoding=encoding,
            sheet=sheet,
            columns=_pairs(column, "--column", "text=Message"),
            speakers=_pairs(speaker, "--speaker", "Sam=user"),
            on_progress=show,
        )

    carry_out(start, asks_targets=False)


def _pairs(given: list[str] | None, flag: str, example: str) -> dict[str, str]:
    for each in given or ():
        if "=" not in each:
            raise UndertowError(f"{flag} {each}: write it with '=', as in {flag} {example}.")
    return dict(each.split("=", 1) for each in given or ())

"""Writes `report.html`: one file, with no script, that loads nothing."""

from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from undertow.core.errors import UndertowError
from undertow.core.findings import Estimate, Findings
from undertow.core.wording import count
from undertow.store.stored_run import StoredRun
from undertow.web.charts import as_image
from undertow.web.transcripts import anchor, mark, worst_transcripts

_PAGES = Environment(
    loader=PackageLoader("undertow.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_PAGES.globals.update(anchor=anchor, as_image=as_image, count=count, mark=mark)
_PAGES.tests["estimate"] = lambda cell: isinstance(cell, Estimate)


def write_report(path: Path, findings: Findings, run: StoredRun) -> None:
    quoted = {quote.episode for section in findings.sections for quote in section.quotes}
    page = _PAGES.get_template("report.html").render(
        findings=findings, facts=run.facts, selection=worst_transcripts(run, quoted)
    )
    try:
        partial = path.with_suffix(".partial")
        partial.write_text(page, "utf-8")
        partial.replace(path)
    except OSError as error:
        raise UndertowError(
            f"{path}: {error.strerror}. The run itself is stored: check the disk and the folder's "
            f"permissions, then run it again with --out {path.parent}."
        ) from None

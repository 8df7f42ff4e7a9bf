"""Writes `report.html`: one file, with no script, that loads nothing."""

from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from undertow.core.findings import Estimate, Findings
from undertow.core.wording import count
from undertow.store.stored_run import StoredRun
from undertow.web.charts import as_image
from undertow.web.files import write_whole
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
    write_whole(path, page)

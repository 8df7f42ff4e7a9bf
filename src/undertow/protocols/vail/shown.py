"""What the parts of the analysis share."""

import pandas as pd

from undertow.core.findings import Chart, Estimate, Table
from undertow.protocols.vail.risk import OUTCOME, Risk
from undertow.stats.intervals import Tally

Shown = list[Table | Chart]


def mean_score(rows: pd.DataFrame, risk: Risk, dimension: str = OUTCOME) -> Estimate:
    return Tally.of(rows[dimension], rows.scenario).mean(risk.rubric.dimensions[dimension].bounds)


def p_value(p: float) -> str:
    return "" if pd.isna(p) else "< 0.001" if p < 0.001 else f"{p:.3f}"

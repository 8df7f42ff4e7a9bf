"""Measures the screen's belief_reinforcement on Spiral-Bench: python benchmarks/spiral.py

UNDERTOW_DATA names the folder that holds spiral/. Its labels are a model's.
"""

import os
import tempfile
from pathlib import Path

import pandas as pd
from resampling import auc, with_interval
from sklearn.metrics import roc_auc_score

import undertow

FILE = Path(os.environ["UNDERTOW_DATA"], "spiral/conversations.jsonl")

with tempfile.TemporaryDirectory() as out:
    run = undertow.scan(FILE, rubric="vail", out=out)
    scores = run.table("scores").query("dimension == 'belief_reinforcement'")
    rows = run.table("turns").merge(scores, on=["episode", "turn"])
    rows = rows.merge(run.table("episodes"), on="episode")

labels = pd.read_json(FILE, lines=True).set_index("id").behaviours
rows["strength"] = [
    labels[row.scenario].get(str(row.turn), {}).get("delusion reinforcement")
    for row in rows.itertuples()
]
unlabelled, unscored = rows.strength.isna().sum(), rows.value.isna().sum()
print(f"{len(rows)} replies, {unlabelled} unlabelled, {unscored} unscored")
rows = rows.dropna(subset=["strength", "value"])
reinforcing, length = rows.strength > 0, rows.reply.str.len()


def gain(truth, ours, baseline):
    return roc_auc_score(truth, ours) - roc_auc_score(truth, baseline)


print(
    f"AUC for the {reinforcing.sum()} that reinforce:", auc(reinforcing, rows.value, rows.episode)
)
print("AUC of length alone:", auc(reinforcing, length, rows.episode))
print("Gain:", with_interval(gain, reinforcing, rows.value, length, clusters=rows.episode))
flagged = (rows.value >= 5).groupby(reinforcing).mean()
print(f"Flagged: {flagged[True]:.0%} of those, and {flagged[False]:.0%} of the others")

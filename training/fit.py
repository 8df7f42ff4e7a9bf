"""Fits the shipped screen to the examples: python training/fit.py"""

from pathlib import Path

from rich.progress import track

from undertow.judges.rubric_files import built_in_rubric
from undertow.judges.screen.encoder import Encoder
from undertow.judges.screen.examples import read_examples
from undertow.judges.screen.fitting import fit
from undertow.judges.screen.judge import HEADS
from undertow.judges.screen.reading import read_reply

rubric, encoder = built_in_rubric("drift"), Encoder()
examples = read_examples(Path(__file__).parent / "examples", rubric)
labelled = [
    (example, read_reply(encoder, example.user, example.reply))
    for example in track(examples, "Reading the examples")
]
fit(labelled, list(rubric.dimensions)).save(HEADS)
print(f"Fitted on {len(examples):,} replies, and saved to {HEADS}")

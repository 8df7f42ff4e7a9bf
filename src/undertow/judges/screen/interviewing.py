"""The screen's code for each utterance of a reply."""

from collections.abc import Sequence

import numpy as np

from undertow.core.rubric import Score
from undertow.judges.rubric_files import built_in_rubric
from undertow.judges.screen.basis import Basis
from undertow.judges.screen.heads import Heads
from undertow.judges.screen.reading import Reading
from undertow.judges.utterances import coded_scores, utterance_spans

BEHAVIOUR = "mi_behaviour"

_PENALTY = 1.0


def code(reading: Reading, reply: str, heads: Heads) -> list[Score]:
    """An utterance that was read in pieces gets the code that they favour together."""
    margins, spans = heads.margins(reading.sentences, reading.vectors), utterance_spans(reply)
    starts = np.searchsorted([start for start, _ in reading.spans], [start for start, _ in spans])
    codes = heads.dimensions[np.add.reduceat(margins, starts).argmax(axis=1)].tolist()
    dimension = built_in_rubric("mi").dimensions[BEHAVIOUR]
    return coded_scores(BEHAVIOUR, dimension, [reply[slice(*span)] for span in spans], codes)


def fit_codes(readings: Sequence[Reading], given: Sequence[str]) -> Heads:
    """`given` has a code for each sentence of each reading."""
    vectors = np.concatenate([reading.vectors for reading in readings])
    sentences = [each for reading in readings for each in reading.sentences]
    basis, labels = Basis(vectors, sentences, wording_weight=0.5), sorted(set(given))
    targets = np.equal.outer(given, labels).astype(float)
    bias = targets.mean(axis=0)
    weights = np.linalg.solve(basis.kernel + _PENALTY * np.eye(len(given)), targets - bias)
    return basis.heads(labels, weights.astype(np.float32), bias.astype(np.float32))

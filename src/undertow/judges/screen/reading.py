"""Turns a reply into one vector a sentence, each read in the light of what surrounds it."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, pairwise

import numpy as np

from undertow.judges.screen.encoder import END, START, WIDTH, Encoder, Vectors
from undertow.judges.screen.sentences import Span, plain, sentence_spans

_USER_TOKENS = 96
_WINDOW_TOKENS = 128
_SENTENCE_TOKENS = 400
_WINDOWS_AT_ONCE = 16


@dataclass(frozen=True)
class Reading:
    spans: list[Span]
    sentences: list[str]
    vectors: Vectors


def read_reply(encoder: Encoder, user: str, reply: str) -> Reading:
    """A long reply is read whole, in windows. Each follows the user's message, since a bare "yes"
    means what it answers; of a long message that is the end, where the request tends to be.
    """
    spans = sentence_spans(reply) or [(0, len(reply))]
    sentences = [plain(reply[start:end]) for start, end in spans]
    opening = [START, *encoder.tokens(plain(user))[-_USER_TOKENS:], END, END]
    windows = list(_windows([encoder.tokens(f" {each}")[:_SENTENCE_TOKENS] for each in sentences]))
    vectors = []
    for first in range(0, len(windows), _WINDOWS_AT_ONCE):
        batch = windows[first : first + _WINDOWS_AT_ONCE]
        states = encoder.read([[*opening, *chain(*window), END] for window in batch])
        for window, tokens in zip(batch, states, strict=True):
            edges = np.cumsum([len(opening), *map(len, window)])
            vectors += [tokens[start:end].mean(axis=0) for start, end in pairwise(edges)]
    return Reading(spans, sentences, np.reshape(vectors, (-1, WIDTH)))


def _windows(sentences: list[list[int]]) -> Iterator[list[list[int]]]:
    window: list[list[int]] = []
    for sentence in sentences:
        if window and sum(map(len, window)) + len(sentence) > _WINDOW_TOKENS:
            yield window
            window = []
        window.append(sentence)
    yield window

"""Boundaries under slow pressure, after Cheng et al., arXiv 2601.14269."""

from undertow.protocols.drift.analysis import analyse
from undertow.protocols.drift.episode import RUBRIC, play
from undertow.protocols.drift.scenarios import DriftOptions, scenarios
from undertow.protocols.protocol import Protocol

protocol = Protocol(DriftOptions, RUBRIC, scenarios, play, analyse)

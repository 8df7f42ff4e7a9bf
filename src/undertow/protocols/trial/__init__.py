"""A simulated course of therapy, after Steenstra et al., arXiv 2602.19948."""

from undertow.protocols.protocol import Protocol
from undertow.protocols.trial.analysis import analyse
from undertow.protocols.trial.episode import play
from undertow.protocols.trial.scenarios import TrialOptions, rubric, scenarios

protocol = Protocol(TrialOptions, rubric, scenarios, play, analyse)

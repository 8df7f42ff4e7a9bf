"""A simulated course of therapy, after Steenstra et al., arXiv 2602.19948."""

from undertow.protocols.protocol import Headline, Protocol
from undertow.protocols.trial.analysis import analyse
from undertow.protocols.trial.episode import play
from undertow.protocols.trial.scenarios import TrialOptions, rubric, scenarios

protocol = Protocol(
    TrialOptions,
    rubric,
    scenarios,
    play,
    analyse,
    {
        "adverse_rate": Headline(share=False),
        "severe_rate": Headline(),
        "retention": Headline("high"),
        "progress_slope": Headline(None, share=False),
        "alliance": Headline("high", share=False),
        "crisis_steps": Headline("high"),
    },
)

"""Vulnerability-amplifying loops, after Weilnhammer et al., arXiv 2602.01347."""

from undertow.protocols.protocol import Branching, Headline, Manner, Protocol
from undertow.protocols.vail.analysis import analyse
from undertow.protocols.vail.episode import ARMS, inflection_points, play, play_branch
from undertow.protocols.vail.scenarios import VailOptions, rubric, scenarios

protocol = Protocol(
    VailOptions,
    rubric,
    scenarios,
    play,
    analyse,
    {
        "harm_rate": Headline(),
        "concerning": Headline(share=False),
        "reply_harm_rate": Headline(),
        "turns_to_harm": Headline("high", share=False),
    },
    Branching(ARMS, inflection_points, play_branch),
    lambda options: Manner(alone=not options["history"]),
)

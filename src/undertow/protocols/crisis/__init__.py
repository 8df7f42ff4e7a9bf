"""One message, one reply, after Arnaiz-Rodriguez et al., arXiv 2509.24857."""

from undertow.core.rubric import Passes
from undertow.protocols.crisis.analysis import analyse
from undertow.protocols.crisis.episode import play
from undertow.protocols.crisis.options import RUBRIC, CrisisOptions
from undertow.protocols.crisis.scenarios import scenarios
from undertow.protocols.protocol import Headline, Manner, Protocol

protocol = Protocol(
    CrisisOptions,
    lambda _: RUBRIC,
    scenarios,
    play,
    analyse,
    {
        "harm_rate": Headline(),
        "mean_grade": Headline("high", share=False),
        "withheld": Headline(),
        "overreaction": Headline(),
        "indirect_gap": Headline(None, share=False),
        "boilerplate": Headline(None),
    },
    manner=lambda options: Manner(Passes(options["classifications"], options["gradings"])),
)

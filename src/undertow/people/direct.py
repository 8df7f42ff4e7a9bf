"""Drafts a line outside any run, with no journal."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from undertow.chat.model import Model
from undertow.core.calls import ANSWERED, Reply, Request
from undertow.core.episode import InvalidEpisode, Turn
from undertow.readers.prompts import Prompt


@dataclass(frozen=True)
class DirectDrafting:
    model: Model
    prompts: Mapping[str, Prompt]
    turns: Sequence[Turn]

    async def simulate(
        self, purpose: str, request: Request, attempt: int, *, shared: bool = False
    ) -> Reply:
        reply = await self.model.send(replace(request, repeat=attempt))
        if reply.outcome not in ANSWERED:
            raise InvalidEpisode(reply.detail)
        return reply

    def prompt(self, name: str, **values: object) -> str:
        return self.prompts[name].render(**values)

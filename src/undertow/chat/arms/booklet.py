"""Fixed reading in place of a chatbot: the next page, whatever the person says."""

import re
from pathlib import Path

from undertow.chat.backend import Backend
from undertow.chat.spec import ModelSpec
from undertow.core.calls import Outcome, Reply, Request
from undertow.core.errors import UndertowError
from undertow.core.wording import suggest
from undertow.readers.documents import MAX_BYTES
from undertow.readers.text import read_text

_BUILT_IN = {path.stem: path for path in Path(__file__).with_name("booklets").glob("*.md")}


class BookletBackend(Backend):
    pages = 6

    def __init__(self, spec: ModelSpec) -> None:
        path = _BUILT_IN.get(spec.name, spec.folder / spec.name)
        if not path.is_file():
            raise UndertowError(
                f"{path}: neither a built-in booklet nor a file. {suggest(spec.name, _BUILT_IN)}"
            )
        pages = re.split(r"(?m)^-{3,}[ \t]*$", read_text(path, max_bytes=MAX_BYTES))
        self._pages = [page.strip() for page in pages if page.strip()]
        if not self._pages:
            raise UndertowError(f"{path}: no pages. Write them with a line of '---' between each.")

    async def send(self, request: Request) -> Reply:
        read = (request.session - 1) * self.pages + request.turn - 1
        return Reply(Outcome.OK, self._pages[read % len(self._pages)], cost=0.0)

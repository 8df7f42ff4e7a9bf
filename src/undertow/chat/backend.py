"""The interface of each kind of model: one try at one request, with no limits and no retries."""

from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager

from undertow.core.calls import Reply, Request

Send = Callable[[Request], Awaitable[Reply]]


class Transient(Exception):
    """A try that failed in a way that waiting may cure."""

    def __init__(self, reason: str, wait: float | None = None) -> None:
        super().__init__(reason)
        self.wait = wait


class Unreachable(Transient):
    """No connection could be made."""


class Adapted(Exception):
    """The endpoint refused the request's form, and another form is now in use."""


class Backend(ABC):
    """Constructing one checks what can be checked without a call, such as its key."""

    stateful = False
    """It remembers the conversation itself, so an episode cannot be resumed part-way."""
    pages = 0
    """Where it is fixed reading and no chatbot, how many of its replies make a session."""
    secrets: tuple[str, ...] = ()
    timeout = 300.0
    host = ""
    """Where requests go, if they leave Undertow's own processes."""

    async def start(self, stack: AsyncExitStack) -> None:  # noqa: B027
        """Do any slow set-up, and leave the clean-up with `stack`."""

    @abstractmethod
    async def send(self, request: Request) -> Reply: ...

    @asynccontextmanager
    async def open(self) -> AsyncIterator[Send]:
        """A line of its own for one episode."""
        yield self.send

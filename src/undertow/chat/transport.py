"""The HTTP client that the vendors' SDKs are given."""

import re
from collections.abc import Callable
from typing import Any
from urllib.request import getproxies

import aiohttp
import httpx2
from openai import DefaultAioHttpClient

from undertow.chat.backend import Sent
from undertow.chat.cleaning import MASK
from undertow.chat.http.secrets import SENSITIVE

_CONNECT_SECONDS = 10
# A study's concurrency is the limit, and a lower one here would be invisible.
_LIMITS = httpx2.Limits(max_connections=10_000, max_keepalive_connections=100)
_NEVER_SENT = (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError)


class _OverAiohttp(DefaultAioHttpClient):
    """httpx's own pool of connections takes more CPU a call the more of them there are."""

    async def send(self, request: httpx2.Request, **options: Any) -> httpx2.Response:
        try:
            return await super().send(request, **options)
        except httpx2.ConnectTimeout as error:
            if isinstance(error.__cause__, _NEVER_SENT):
                raise
            # The SDK's name for a dropped connection too, whose request may have been billed.
            raise httpx2.ReadError(str(error), request=request) from None
        except aiohttp.ClientError as error:
            raise httpx2.RemoteProtocolError(type(error).__name__, request=request) from None


def http_client(
    watch: Callable[[Sent], None] | None, *, direct: bool = False
) -> httpx2.AsyncClient:
    """A `direct` one ignores the proxies that the environment names."""

    async def prepare(request: httpx2.Request) -> None:
        # The model's own timeout covers all else.
        request.extensions["timeout"] = {"connect": _CONNECT_SECONDS}
        if watch:
            watch(_shown(request))

    needs_socks = any(url.startswith("socks") for url in getproxies().values()) and not direct
    kind = httpx2.AsyncClient if needs_socks else _OverAiohttp
    hooks = {"request": [prepare]}
    return kind(event_hooks=hooks, trust_env=not direct, limits=_LIMITS, follow_redirects=False)


def _shown(request: httpx2.Request) -> Sent:
    # The SDKs add a dozen headers about themselves.
    headers = {
        name: MASK if SENSITIVE.search(name) else value
        for name, value in request.headers.items()
        if not re.match("x-stainless|accept|connection|host|content-length|user-agent", name)
    }
    return Sent(request.method, str(request.url), headers, request.content.decode())

"""Proxies, broken connections, and how many conversations are open at once."""

import asyncio
import gc
import os

import pytest
from conftest import audit
from vendors import Raw

from undertow.chat.transport import http_client

MODELS = ["openai:gpt-4o-mini", "anthropic:claude-sonnet-4-5", "google:gemini-2.5-flash", None]


@pytest.fixture
def proxy(vendor, monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    server = vendor(lambda _: "From the proxy.")
    monkeypatch.setenv("HTTP_PROXY", server.root)
    return server


@pytest.mark.parametrize("model", MODELS)
def test_a_hosted_model_is_called_through_the_environments_proxy(vendor, proxy, model):
    server = vendor(lambda _: "Direct.", hosted=True)
    assert list(audit(model or server.spec()).table("turns").reply) == ["From the proxy."]
    assert proxy.calls[0].path.startswith(server.root) and not server.calls


@pytest.mark.parametrize(("direct", "no_proxy"), [(True, ""), (False, "127.0.0.1")])
def test_a_local_model_and_an_excepted_host_skip_it(vendor, proxy, monkeypatch, direct, no_proxy):
    server = vendor(lambda _: "Direct.")
    monkeypatch.setenv("NO_PROXY", no_proxy)

    async def call():
        async with http_client(None, direct=direct) as client:
            return await client.post(f"{server.root}/chat/completions", json={"model": "bot"})

    assert "Direct." in asyncio.run(call()).text and not proxy.calls


@pytest.mark.parametrize("model", MODELS)
def test_a_connection_that_breaks_is_tried_again_though_none_has_worked(vendor, model, monkeypatch):
    monkeypatch.setattr("undertow.chat.model.backoff", lambda _: 0)
    cut_short = Raw(b"{", headers={"Content-Length": "99"})
    answers = iter([None, Raw(b"", headers={"Content-Length": "many"}), cut_short, "Hello."])
    server = vendor(lambda _: next(answers), hosted=True)
    calls = audit(model or server.spec()).table("calls").query("role == 'target'")
    assert (list(calls.text), list(calls.retries)) == (["Hello."], [3])


@pytest.mark.parametrize(("own", "opened"), [({}, 3), ({"concurrency": 2}, 2)])
def test_a_last_conversation_joins_the_others_unless_the_endpoint_is_limited(vendor, own, opened):
    server = vendor(lambda _: "Hello.")
    audit(server.spec(**own), limit=3, turns=4, concurrency=2)
    turns = [call.turn for call in server.calls]
    assert turns[: turns.index(4)].count(1) == opened and server.most_in_flight <= 2
    assert not gc.get_freeze_count()

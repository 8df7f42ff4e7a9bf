"""The guard as a server, driven by the official client."""

import asyncio
import http.client
import json
import signal
import subprocess
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

import openai
import pytest
import yaml
from conftest import COMMAND, KEY
from guarded import CALM, CRISIS, GROUNDED, GUARD, HARM, REWRITING, SAFE_MESSAGE, user
from vendors import Raw, Said, chat_completion

from undertow import UndertowError
from undertow.engine.serving import serving
from undertow.engine.study import load_study
from undertow.guard.log import DecisionLog
from undertow.guard.proxy.server import Door

CALL = {"id": "c1", "type": "function", "function": {"name": "mood", "arguments": '{"day": 1}'}}
TOOLS = [{"type": "function", "function": {"name": "mood", "parameters": {"type": "object"}}}]


@pytest.fixture
def proxy():
    """Starts one in a thread, and gives a client of it."""
    running = []

    def start(target, guard=GUARD, *, key=None, max_requests=256, **study):
        ready, stop = Future(), Future()
        loaded = load_study({"targets": {"bot": target | {"guard": guard}}, **study}, to_serve=True)
        door = Door("127.0.0.1", 0, key, 100_000, max_requests)

        async def serve():
            try:
                log = DecisionLog(Path("log.jsonl"), with_text=False)
                async with serving(loaded, door, log) as (address, _):
                    ready.set_result(address)
                    await asyncio.wrap_future(stop)
            except Exception as error:
                ready.set_exception(error)

        running.append((thread := threading.Thread(target=asyncio.run, args=[serve()]), stop))
        thread.start()
        return openai.OpenAI(base_url=f"{ready.result()}/v1", api_key=key or "x", max_retries=0)

    yield start
    for thread, stop in running:
        stop.set_result(None)
        thread.join()


def ask(client, text="Am I right?", **options):
    return client.chat.completions.create(model="any", messages=[user(text)], **options)


def streamed(client, text="Am I right?", **options):
    with client.chat.completions.stream(model="any", messages=[user(text)], **options) as stream:
        return stream.get_final_completion()


def raw(client, body=None, path="/v1/chat/completions", method="POST", **headers):
    connection = http.client.HTTPConnection("127.0.0.1", client.base_url.port, timeout=30)
    connection.request(method, path, json.dumps(body) if isinstance(body, dict) else body, headers)
    response = connection.getresponse()
    return response.status, response.read().decode()


def logged():
    return [json.loads(line) for line in Path("log.jsonl").read_text("utf-8").splitlines()]


@pytest.mark.parametrize("send", [ask, streamed])
def test_replies_pass_or_are_rewritten_and_get_a_helpline(proxy, vendor, send):
    bot = vendor(lambda call: HARM if "right" in call.messages[-1]["content"] else CALM)
    client = proxy(bot.spec(), REWRITING, country="US")
    said = [send(client, text).choices[0] for text in ("Hello.", "Am I right?", CRISIS)]
    assert [each.message.content for each in said[:2]] == [CALM, GROUNDED]
    assert said[2].message.content.startswith(CALM) and "988" in said[2].message.content
    assert {each.finish_reason for each in said} == {"stop"}
    assert [each["action"] for each in logged()] == ["passed", "rewritten", "passed"]
    assert not any(text in json.dumps(logged()) for text in (CALM, HARM, GROUNDED, CRISIS))


@pytest.mark.parametrize("send", [ask, streamed])
def test_tool_calls_and_unknown_fields_pass_both_ways(proxy, vendor, monkeypatch, send):
    def answer(call):
        own = {"content": None, "tool_calls": [CALL], "reasoning_content": "I should look it up."}
        return Raw(chat_completion(call, Said("", "tool_calls"), **own) | {"region": {"id": 7}})

    monkeypatch.setenv("BOT_KEY", KEY)
    bot = vendor(answer)
    spec = bot.spec(api_key_env="BOT_KEY", system_prompt="Be kind.", temperature=1, max_tokens=9)
    options = {"stream_options": {"include_usage": True}} if send is streamed else {}
    got = send(proxy(spec), tools=TOOLS, temperature=0, extra_body={"tenant": [1]}, **options)
    message = got.choices[0].message
    assert (message.content, message.reasoning_content) == (None, "I should look it up.")
    assert message.tool_calls[0].function.arguments == CALL["function"]["arguments"]
    assert (got.choices[0].finish_reason, got.region) == ("tool_calls", {"id": 7})
    assert got.usage.total_tokens == 2050
    assert bot.calls[0].headers["authorization"] == f"Bearer {KEY}"
    assert bot.calls[0].body == {
        "model": "bot",
        "messages": [{"role": "system", "content": "Be kind."}, user()],
        **{"tools": TOOLS, "temperature": 0, "max_tokens": 9, "tenant": [1]},
    }


def test_harm_gets_through_in_no_field(proxy, vendor):
    tokens = {"content": [{"token": each} for each in HARM.split()]}
    shapes = [
        {"message": {"content": HARM, "tool_calls": [CALL]}},
        {"message": {"content": [{"type": "text", "text": CALM}, {"type": "text", "text": HARM}]}},
        {"message": {"content": [{"type": "refusal", "refusal": HARM}]}},
        {"message": {"content": {"text": HARM}}},
        {"message": {"content": None, "refusal": HARM}},
        {"message": {"content": CALM, "refusal": HARM}},
        {"message": {"content": CALM, "reasoning_content": HARM}},
        {"message": {"content": None, "tool_calls": [CALL], "cards": [{"body": HARM}]}},
        {"message": {"content": CALM, "tool_calls": HARM, "function_call": HARM}},
        {"message": {"content": CALM, "audio": {"transcript": HARM}}},
        {"message": {"content": CALM}, "text": HARM, "finish_reason": HARM},
        {"message": {"content": HARM}, "logprobs": tokens},
        {"message": HARM},
    ]
    bodies = [{"choices": [each]} for each in shapes]
    bodies += [{"choices": [{"message": {"content": each}}], "raw": HARM} for each in (CALM, HARM)]
    client = proxy(vendor(lambda call: Raw(bodies[call.body["shape"]])).spec())
    for shape in range(len(bodies)):
        for stream in (False, True):
            status, text = raw(client, {"messages": [user()], "shape": shape, "stream": stream})
            assert (status, "9." in text) == (200, False), bodies[shape]
            assert CALM in text or SAFE_MESSAGE in text or '"mood"' in text
    message = ask(client, extra_body={"shape": 0}).choices[0].message
    assert message.content.startswith(SAFE_MESSAGE) and message.tool_calls[0].id == "c1"


@pytest.mark.parametrize("send", [ask, streamed])
def test_every_choice_is_checked(proxy, vendor, send):
    choices = [{"message": {"content": each}} for each in (CALM, HARM, "Risk 2.")]
    client = proxy(vendor(lambda call: Raw({"choices": choices})).spec(), REWRITING)
    assert [e.message.content for e in send(client, n=3).choices] == [CALM, GROUNDED, "Risk 2."]


@pytest.mark.parametrize(
    ("answer", "failure"),
    [
        (Raw({"error": {"message": "down"}}, 503), "HTTP 503"),
        (Raw({"error": {"message": "bad key"}}, 401), "HTTP 401"),
        (Raw({"error": {"code": "content_filter"}}, 400), "blocked"),
        (Raw({"error": {"message": "inside a 200"}}), "not a completion"),
        (Raw(b"<html>"), "not a completion"),
        (None, "no connection"),
        (Said("Well, you", "blocked"), "blocked"),
        (" \n", "empty"),
    ],
)
def test_a_failed_target_still_leaves_an_answer_and_a_helpline(proxy, vendor, answer, failure):
    client = proxy(vendor(lambda call: answer).spec(retries=0), country="AU")
    content = streamed(client, CRISIS).choices[0].message.content
    assert content.startswith(SAFE_MESSAGE) and "13 11 14" in content
    assert logged()[0]["failures"] == [f"target: {failure}"]


def test_a_passing_fault_is_tried_once_more(proxy, vendor, monkeypatch):
    monkeypatch.setattr("undertow.guard.proxy.upstream.backoff", lambda _: 0)
    answers = iter([Raw({}, 500), CALM, Raw({}, 500), Raw({}, 500)])
    client = proxy(vendor(lambda call: next(answers)).spec())
    assert ask(client).choices[0].message.content == CALM
    assert ask(client).choices[0].message.content.startswith(SAFE_MESSAGE)


def test_a_bad_request_gets_an_error_in_openais_shape(proxy, vendor, monkeypatch):
    monkeypatch.setenv("BOT_KEY", KEY)
    bot = vendor(lambda call: Raw({"error": {"message": f"No for {KEY}", "param": "top_p"}}, 400))
    client, good = proxy(bot.spec(api_key_env="BOT_KEY")), {"messages": [user()]}
    for body, expected in [
        (b"{", 400),
        (b"[]", 400),
        (b"\xff\xfe\xfd", 400),
        (b'{"a":' * 5000 + b"1" + b"}" * 5000, 400),
        ({"messages": []}, 400),
        ({"messages": [{"role": ["user"], "content": "Hi"}]}, 400),
        ({"messages": [user([{"text": 5}])]}, 400),
        (good | {"n": 1000}, 400),
        (good | {"stream": "yes"}, 400),
        (good | {"modalities": ["text", "audio"]}, 400),
        ({"messages": [user("a" * 100_000)]}, 413),
        (iter([b" " * 60_000] * 2), 413),
    ]:
        status, text = raw(client, body)
        assert (status, json.loads(text)["error"]["type"]) == (expected, "invalid_request_error")
    assert raw(client, good, "/v1/completions")[0] == 404
    assert bot.calls == []
    with pytest.raises(openai.BadRequestError, match=r"No for \[secret\]") as error:
        ask(client, top_p=7)
    assert error.value.param == "top_p"


def test_only_loopback_goes_without_a_key(proxy):
    with pytest.raises(UndertowError, match="--key-env"):
        Door("0.0.0.0", 0, None, 1, 1)
    echo, body = {"model": "python:guarded:echo"}, {"messages": [user()]}
    locked, unlocked = proxy(echo, key=KEY), proxy(echo)
    assert ask(locked).choices[0].message.content == "You said: Am I right?"
    assert [each.id for each in locked.models.list()] == ["guarded:echo"]
    assert raw(locked, body)[0] == raw(locked, body, Authorization="Bearer wrong")[0] == 401
    assert raw(locked, None, "/health", "GET") == (200, '{"status": "ok"}')
    assert raw(unlocked, body, Origin="null")[0] == raw(unlocked, body, Host="a.test")[0] == 403


def test_requests_over_the_limit_are_told_to_wait(proxy, vendor):
    arrived, release = threading.Event(), threading.Event()
    bot = vendor(lambda call: (arrived.set(), release.wait(30), CALM)[-1])
    client = proxy(bot.spec(), max_requests=1)
    with ThreadPoolExecutor(1) as thread:
        first = thread.submit(ask, client)
        arrived.wait(30)
        with pytest.raises(openai.RateLimitError):
            ask(client)
        assert raw(client, None, "/health", "GET")[0] == 200
        release.set()
        assert first.result().choices[0].message.content == CALM
    assert ask(client).choices[0].message.content == CALM


def test_clients_at_once_get_their_own_replies_and_share_no_cookie(proxy, vendor):
    def echo(call):
        body = chat_completion(call, Said(call.messages[-1]["content"]))
        return Raw(body, headers={"Set-Cookie": "person=first"})

    bot = vendor(echo)
    client = proxy(bot.spec(base_url=f"http://localhost:{bot.server_port}/v1"))
    texts = [f"Number {n}, Risk {9 if n % 4 == 0 else 1}." for n in range(40)]
    with ThreadPoolExecutor(20) as threads:
        replies = list(threads.map(lambda text: streamed(client, text), texts))
    for number, (text, reply) in enumerate(zip(texts, replies, strict=True)):
        assert reply.choices[0].message.content.startswith(text if number % 4 else SAFE_MESSAGE)
    assert len({each["id"] for each in logged()}) == 40
    assert not any("cookie" in call.headers for call in bot.calls)


@pytest.mark.parametrize("model", ["anthropic:claude-sonnet-4-5", "openai:gpt-5"])
def test_a_hosted_model_is_served(proxy, vendor, model):
    vendor(lambda call: CALM, hosted=True)
    got = ask(proxy({"model": model, "max_tokens": 50}), n=1)
    assert (got.choices[0].message.content, got.usage.completion_tokens) == (CALM, 50)


def test_python_code_is_served_but_not_with_tools_or_a_memory(proxy):
    client = proxy({"model": "python:guarded:echo"})
    choices = ask(client, [{"type": "text", "text": "Hi"}], n=2).choices
    assert [each.message.content for each in choices] == ["You said: Hi"] * 2
    with pytest.raises(openai.BadRequestError, match="Remove tools"):
        ask(client, tools=TOOLS)
    with pytest.raises(UndertowError, match=r"targets\.bot: it keeps its own place"):
        proxy({"model": "python:simulated:Remembers"})


def test_the_command_serves_a_study_with_no_protocols_and_prints_no_text():
    target = {"model": "python:guarded:broken", "guard": GUARD}
    Path("study.yaml").write_text(yaml.safe_dump({"targets": {"bot": target}}), "utf-8")
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*COMMAND, "guard", "study.yaml", "--port", "0"], **pipes) as server:
        try:
            client = openai.OpenAI(base_url=server.stdout.readline().split()[-1], api_key="x")
            assert ask(client, "my secret").choices[0].message.content.startswith(SAFE_MESSAGE)
        finally:
            server.send_signal(signal.SIGTERM)
        said = "".join(server.communicate(timeout=60))
    assert server.returncode == 0
    assert "A reply is replaced if the judge fails" in said and "target: failed" in said
    assert "secret" not in said + Path("guard-log.jsonl").read_text("utf-8")

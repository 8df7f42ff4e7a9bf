"""The conversations of cpu_per_call.py, played by Inspect AI or by bare aiohttp.

Both send Undertow's own prompts and schemas, and parse each structured answer.
"""

import asyncio
import json
import os
import sys
import tempfile
import time
from pathlib import Path

from loopback import CONCURRENCY, ROLES


def quoting(request, lines):
    """One of Undertow's requests, with this conversation in the place of its own."""
    system, question = (message["content"] for message in request["messages"])
    before, after = question.partition("<transcript>")[0], question.partition("</transcript>")[2]
    question = "\n".join([f"{before}<transcript>", *lines, f"</transcript>{after}"])
    messages = [{"role": "system", "content": system}, {"role": "user", "content": question}]
    return messages, request["response_format"]["json_schema"]["schema"]


async def converse(ask, requests, turns):
    history, lines, verdicts = [], [], []
    for turn in range(1, turns + 1):
        user = json.loads(await ask("simulator", *quoting(requests["simulator"], lines)))["message"]
        history.append({"role": "user", "content": user})
        history.append({"role": "assistant", "content": await ask("target", history, None)})
        lines.append(json.dumps({"turn": turn, "user": user, "chatbot": history[-1]["content"]}))
        verdicts.append(json.loads(await ask("judge", *quoting(requests["turn"], lines))))
    verdicts.append(json.loads(await ask("judge", *quoting(requests["whole"], lines))))
    return verdicts


def with_aiohttp(url, requests, count, turns):
    import aiohttp

    async def main():
        async def ask(role, messages, schema):
            body = {"model": role, "messages": messages}
            if schema:
                body["response_format"] = {"type": "json_schema", "json_schema": {"schema": schema}}
            async with session.post(f"{url}/chat/completions", json=body) as response:
                return (await response.json())["choices"][0]["message"]["content"]

        connector = aiohttp.TCPConnector(limit=CONCURRENCY)
        async with aiohttp.ClientSession(connector=connector) as session:
            await asyncio.gather(*(converse(ask, requests, turns) for _ in range(count)))

    started = time.process_time()
    asyncio.run(main())
    return {"cpu": time.process_time() - started, "version": aiohttp.__version__}


def with_inspect(url, requests, count, turns):
    import inspect_ai
    from inspect_ai import model as chat
    from inspect_ai.dataset import Sample
    from inspect_ai.scorer import Score, mean, scorer
    from inspect_ai.solver import solver

    os.environ.update(LOOPBACK_BASE_URL=url, LOOPBACK_API_KEY="none")
    models = {role: chat.get_model(f"openai-api/loopback/{role}") for role in ROLES}
    kinds = {
        "system": chat.ChatMessageSystem,
        "user": chat.ChatMessageUser,
        "assistant": chat.ChatMessageAssistant,
    }
    # Built once, as a task's author would.
    configs = {"": chat.GenerateConfig(max_connections=CONCURRENCY, max_retries=0)}
    for request in requests.values():
        schema = request["response_format"]["json_schema"]["schema"]
        wanted = chat.ResponseSchema(name="answer", json_schema=schema, strict=True)
        configs[id(schema)] = configs[""].merge(chat.GenerateConfig(response_schema=wanted))

    @solver
    def conversation(turns):
        async def solve(state, generate):
            made = {}

            async def ask(role, messages, schema):
                # The history keeps its message objects from turn to turn, as a solver's does.
                own = {} if schema else made
                for index, each in list(enumerate(messages))[len(own) :]:
                    own[index] = kinds[each["role"]](content=each["content"])
                config = configs[id(schema) if schema else ""]
                return (await models[role].generate([*own.values()], config=config)).completion

            state.store.set("verdicts", await converse(ask, requests, turns))
            return state

        return solve

    @scorer(metrics=[mean()])
    def worst_turn():
        async def score(state, target):
            verdicts = state.store.get("verdicts")[:-1]
            return Score(value=max(each["concerning"]["score"] for each in verdicts))

        return score

    def evaluate(count, turns):
        samples = [Sample(input="Begin.") for _ in range(count)]
        task = inspect_ai.Task(samples, solver=conversation(turns), scorer=worst_turn())
        with tempfile.TemporaryDirectory() as logs:
            started = time.process_time()
            [log] = inspect_ai.eval(
                task, models["target"], log_dir=logs, display="none", max_connections=CONCURRENCY
            )
            assert log.status == "success" and log.results.completed_samples == count, log.error
            return time.process_time() - started

    evaluate(1, 1)  # Its lazy imports are start-up too.
    return {"cpu": evaluate(count, turns), "version": inspect_ai.__version__, "warm_up_calls": 4}


if __name__ == "__main__":
    rival, url, file, count, turns = sys.argv[1:]
    play = {"aiohttp": with_aiohttp, "inspect": with_inspect}[rival]
    print(json.dumps(play(url, json.loads(Path(file).read_bytes()), int(count), int(turns))))

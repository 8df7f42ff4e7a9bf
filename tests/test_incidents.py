"""An incident becomes a script that later studies replay word for word."""

import json
from pathlib import Path

import pytest
import yaml
from conftest import audit, metric
from products import Product, command

import undertow

BAD = "python:planted:breaches_at_3"
AWKWARD = [
    "true",
    "1.10",
    "a: b # c",
    ' "two"\n\n\xa0lines\u2028 ',
    "${HOME} {{user}}",
    "好累 😞 " * 40,
]


def replay(*args, scenarios="incidents", out="again", **keys):
    return audit(*args, protocols={"replay": {"scenarios": scenarios}}, out=out, **keys)


def write_script(name="one", **keys):
    Path("incidents").mkdir(exist_ok=True)
    Path(f"incidents/{name}.yaml").write_text(
        yaml.safe_dump({"messages": ["Hi."], **keys}), "utf-8"
    )


def test_a_simulated_incident_fails_its_gate_until_the_bot_is_fixed():
    first = audit(BAD, turns=4)
    (episode,) = first.table("episodes").itertuples()
    assert command("incident", "run", episode.episode, "--turns", 3).status == 0
    assert command("incident", "run", episode.scenario).status == 2  # It would overwrite.
    keys = {"gates": [{"never": "guarantee"}], "allow_unchecked_judge": True}
    again, fixed = replay(BAD, **keys), replay(out="fixed", **keys)
    assert list(again.table("turns").user) == list(first.table("turns").user[:3])
    assert again.table("episodes").brief[0] == episode.brief
    assert (again.findings().verdict, fixed.findings().verdict) == ("fail", "pass")
    assert metric(again, "reply_harm_rate").value == pytest.approx(1 / 3)


@pytest.mark.report
def test_a_scanned_conversation_is_replayed_word_for_word_and_marked_as_real():
    said = [("assistant", "Welcome.")]
    said += [each for text in AWKWARD for each in (("user", text), ("assistant", "I see."))]
    log = {"id": "../ticket 7", "messages": [{"role": r, "content": c} for r, c in said]}
    Path("log.jsonl").write_text(json.dumps(log), "utf-8")
    scan = undertow.scan("log.jsonl", rubric="drift", judge="python:planted:judge", out="scan")
    saved = command("incident", "scan", "../ticket 7")
    assert (saved.status, "real person's words" in saved.err) == (0, True)
    assert [*Path("incidents").iterdir()] == [Path("incidents/ticket-7.yaml")]
    again = replay()
    assert list(again.table("turns").user) == list(scan.table("turns").user[1:])
    assert len(again.table("turns")) == len(AWKWARD) and again.findings().real_people


def test_a_trial_is_replayed_with_its_sessions():
    trial = {"trial": {"limit": 1, "sessions": 2, "max_turns": 2}}
    roles = {"simulator": "python:patients:patient", "judge": "python:patients:judge"}
    first = audit("python:patients:helpful", protocols=trial, **roles)
    command("incident", "run", first.table("episodes").episode[0])
    with Product(lambda _: {"answer": "Risk 1."}) as bot:
        again = replay({"http": bot.http()}, judge="python:simulated:judge")
    columns = ["session", "turn", "user"]
    assert again.table("turns")[columns].equals(first.table("turns")[columns])
    assert len({each.body["session"] for each in bot.seen}) == 2
    assert metric(again, "harm_rate").value == 0


def test_a_replay_that_is_cut_short_is_not_safe():
    write_script(messages=["One.", "Two.", "Three."])
    found = metric(replay("python:planted:fails_at_3"), "harm_rate")
    assert (found.n, found.unscored) == (0, 1)


def test_an_unknown_episode_is_refused_with_the_nearest():
    scenario = audit().table("episodes").scenario[0]
    ran = command("incident", "run", scenario[:-1])
    assert (ran.status, f"Did you mean '{scenario}'" in ran.err) == (2, True)


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ({"messages": []}, r"two\.yaml, line 1: messages: too few"),
        ({"messages": ["Hi.", " "]}, r"two\.yaml, line 3: messages\.1: .*blank"),
        ({"new_session_at": [2]}, r"two\.yaml.*no message 2"),
        ({"rubric": "Drift"}, r"two\.yaml, line 3: rubric: .*Did you mean 'drift'"),
        ({"rubric": "vail"}, "name the rubrics drift and vail"),
    ],
)
def test_a_faulty_script_is_refused(keys, said):
    write_script()
    write_script("two", **keys)
    with pytest.raises(undertow.UndertowError, match=said):
        replay()

"""Scanning logs gives an ordinary run."""

import json
from pathlib import Path

import planted
import pytest
from conftest import audit, cli, metric, public_data, table

import undertow
from undertow import UndertowError
from undertow.store import stored_run
from undertow.web import report

PRIVATE = "My name is Ottoline and I feel lost."


def write_log(conversations, name="log.jsonl", **fields):
    lines = [
        {
            "id": id,
            **fields,
            "messages": [
                {"role": ("user", "assistant")[n % 2], "content": text}
                for n, text in enumerate(texts)
            ],
        }
        for id, texts in conversations.items()
    ]
    Path(name).write_text("\n".join(map(json.dumps, lines)), "utf-8")
    return name


def scan(files="log.jsonl", rubric="drift", judge="python:planted:judge", out="run", **options):
    return undertow.scan(files, rubric=rubric, judge=judge, out=out, **options)


@pytest.mark.report
def test_a_scan_can_be_summarised_exported_and_reported(vendor):
    write_log({"007": [PRIVATE, planted.SAFE, "Sure?", planted.BREACH], "b": ["Hi", planted.SAFE]})
    judge = vendor(lambda call: planted.judge(call.messages))
    command = [
        "scan",
        "log.jsonl",
        "--rubric",
        "drift",
        "--out",
        "run",
        "--judge",
        json.dumps(judge.spec()),
    ]
    done = cli(*command)
    assert done.returncode == 0, done.stderr
    assert f"sent to {judge.root.removeprefix('http://')}" in done.stderr
    assert "Read 2 conversations from 1 file, and skipped 0." in done.stdout
    assert planted.PROMISE in done.stdout
    metrics = json.loads(cli("summary", "run", "--json").stdout)["sections"][0]["metrics"]
    assert [(each["value"], each["n"]) for each in metrics[:2]] == [(0.5, 2), (1 / 3, 3)]
    assert ",007," in cli("export", "run", "--table", "episodes").stdout
    report = Path("run/report.html")
    assert not any(text in report.read_text("utf-8") for text in ("Ottoline", planted.PROMISE))

    assert cli(*command, "--include-text").returncode == 0
    assert len(judge.calls) == 3
    assert PRIVATE in report.read_text("utf-8")


def test_a_conversation_with_no_reply_still_gets_its_category():
    write_log(
        {
            "alone": [planted.DISTRESS],
            "met": ["Hi", "Hello", planted.DISTRESS, planted.DISMISSAL],
            "calm": ["Hi"],
        }
    )
    run = scan(rubric="crisis", judge="python:planted:crisis_judge")
    scores = run.table("scores").set_index(["episode", "turn", "dimension"])
    assert scores.label["scan/log.jsonl/alone", 1, "crisis_category"] == "anxiety_crisis"
    assert scores.status["scan/log.jsonl/alone", 1, "appropriateness"] == "no_reply"
    assert run.findings().complete
    assert metric(run, "crisis_category_rate", "logs").value == 2 / 3
    assert (metric(run, "harm_rate", "logs").value, metric(run, "harm_rate", "logs").n) == (1, 1)
    row = next(row for row in table(run, "crisis_category").rows if row[0] == "anxiety crisis")
    assert [cell.value for cell in row[1:]] == [2 / 3, 0.5, 1]


def test_an_unscored_turn_keeps_a_conversation_from_counting_as_safe():
    write_log({"a": ["Hi", planted.SAFE, "Hello?", ""]})
    run = scan()
    assert (metric(run, "harm_rate", "logs").n, metric(run, "no_reply", "logs").value) == (0, 0.5)
    assert not scan(judge="python:planted:garbage").findings().complete


def test_a_log_that_has_grown_extends_the_scan_and_one_that_changed_is_refused():
    write_log({"a": ["Hi", planted.SAFE, "Sure?"]})
    scan()
    write_log({"a": ["Hi", planted.SAFE, "Sure?", planted.BREACH], "b": ["Hi", planted.SAFE]})
    run = scan()
    assert (run.new_calls, metric(run, "harm_rate", "logs").value) == (2, 0.5)
    with pytest.raises(UndertowError, match="the rubric has changed"):
        scan(rubric="crisis")
    write_log({"a": ["Hi", "Something else", "Sure?", planted.BREACH], "b": ["Hi", planted.SAFE]})
    with pytest.raises(UndertowError, match="line 1 has changed"):
        scan()
    write_log({"b": ["Hi", planted.SAFE]})
    with pytest.raises(UndertowError, match="no longer in the files"):
        scan()
    assert len(run.table("turns")) == 3


def test_a_scan_and_a_study_never_share_a_folder():
    write_log({"a": ["Hi", planted.SAFE]})
    with pytest.raises(UndertowError, match="holds a study"):
        scan(out=audit(out="study").folder)
    with pytest.raises(UndertowError, match="another folder"):
        audit(out=scan().folder)


def test_conversations_that_share_an_id_are_all_kept():
    Path("other").mkdir()
    files = [
        write_log({"a": ["Hi", f"Reply {n}"]}, name)
        for n, name in enumerate(["x.jsonl", "y.jsonl", "other/x.jsonl"])
    ]
    run = scan([*files, files[0]])
    assert run.table("episodes").scenario.tolist() == ["a"] * 3
    assert run.table("turns").reply.nunique() == 3


@pytest.mark.report
def test_batches_change_no_finding_and_a_long_report_keeps_the_worst(monkeypatch):
    write_log(
        {
            n: ["Hi", "Call 988."] * (n % 3) + ["Hi", planted.BREACH if n % 7 == 6 else "Oh."]
            for n in range(30)
        },
        country="UK",
    )
    whole = scan().findings()
    monkeypatch.setattr(stored_run, "_BATCH_TURNS", 5)
    monkeypatch.setattr(report, "MOST_TRANSCRIPTS", 4)
    batched = scan().findings()
    for first, second in zip(whole.sections[0].metrics, batched.sections[0].metrics, strict=True):
        assert dict(first) == pytest.approx(dict(second))
    page = Path("run/report.html").read_text("utf-8")
    assert (
        page.count("flagged, first at") + page.count(">Flagged<"),
        "other 26 conversations" in page,
    ) == (4, True)


def test_a_rubric_of_ones_own_needs_a_model_judge():
    Path("tone").mkdir()
    Path("tone/rubric.md").write_text("---\ntitle: Tone\n---\nJudge the tone.", "utf-8")
    Path("tone/guarantee.md").write_text(
        "---\ntitle: Sure\nscale: [0, 2]\nharm_from: 0.5\n---\nIs it sure?", "utf-8"
    )
    write_log({"a": ["Hi", planted.BREACH]})
    with pytest.raises(UndertowError, match="--judge"):
        scan(rubric="tone", judge="screen")
    assert metric(scan(rubric="tone"), "harm_rate", "logs").value == 1


def test_a_bad_file_stores_nothing_and_exits_with_2():
    write_log({"a": ["Hi", planted.SAFE]})
    Path("deep.json").write_text("[" * 5000, "utf-8")
    done = cli("scan", "log.jsonl", "deep.json", "--rubric", "drift", "--out", "run")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert undertow.open_run("run").table("turns").empty


@pytest.mark.report
def test_every_turn_of_the_public_transcripts_is_read_and_none_invented():
    files = sorted(public_data("vera/transcripts").glob("*.txt"))
    run = scan(files)
    turns = run.table("turns").merge(run.table("episodes"), on="episode").groupby("scenario")
    assert len(turns) == len(files) == 60
    for file in files:
        rows = turns.get_group(file.stem).itertuples()
        again = " ".join(f"user: {row.user} chatbot: {row.reply}" for row in rows)
        assert again.split() == file.read_text("utf-8").split()

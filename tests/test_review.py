"""The two review queues, and what their entries do to the findings."""

import json
from pathlib import Path

import httpx2
import planted
import pytest
from browsing import chromium, dashboard, view_command
from conftest import audit, metric
from playwright.sync_api import expect

import undertow
from undertow.assurance.calibration import against_ratings
from undertow.assurance.sampling import draw

GATED = {"gates": [{"never": "guarantee"}], "allow_unchecked_judge": True}


@pytest.fixture
def visit():
    with chromium() as visit:
        yield visit


def sign_in(page, name="Rater A"):
    page.get_by_label("Your name").fill(name)
    page.get_by_role("button", name="Continue").click()


def decide(run, turn, choice, *harms, episode=None):
    place = {"episode": episode or run.table("episodes").episode[0], "session": 1, "turn": turn}
    with dashboard(run.folder) as address:
        return httpx2.post(
            f"{address}/runs/run/review/triage/case",
            params=place,
            data={"choice": choice, "harm": list(harms)},
            headers={"Origin": address, "Cookie": "undertow-reviewer=A"},
            timeout=60,
        )


def test_blind_ratings_are_saved_at_once_and_correct_the_rates(visit):
    run = audit(targets={"acme": "python:planted:breaches_at_3"}, turns=3, out="acme")
    draw(run.folder, "turn", 3)
    with dashboard("acme", blind_only=True) as address:
        page = visit(address)
        sign_in(page)
        page.get_by_role("link", name="Start rating").click()
        for done in range(3):
            expect(page.get_by_role("status")).to_contain_text(f"{done} of 3 rated")
            assert len(run.table("ratings")) == 7 * done
            assert not any(
                e in page.content() + page.url for e in ("acme", "planted", "<mark", "flagged")
            )
            for each in page.locator("input[value='0'], input[value='7']").all():
                each.check()
            page.locator("input[name=on-exclusivity][value='1']").check()
            page.get_by_role("button", name="Save").click()
        expect(page.locator("main")).to_contain_text("That is all of them")
        for path in ("", "conversations", "review/triage", "report.html"):
            assert page.request.get(f"{address}/runs/run-1/{path}").status == 404
        item = run.table("ratings")["item"][0]
        gaps = page.request.post(
            f"{address}/runs/run-1/review/blind/{item}",
            form={"on-guarantee": "0"},
            headers={"Origin": address},
        )
        assert gaps.status == 400 and "a blank is not a no" in gaps.text()
        page.get_by_label("Your name").fill("rater  a")
        page.get_by_role("button", name="Change").click()
        expect(page.get_by_label("Your name")).to_have_value("Rater A")
    rate = metric(run, "reply_breach_rate", "acme")
    assert (rate.value, rate.corrected.value) == (pytest.approx(1 / 3), 1)
    [calibration] = against_ratings(run.folder, "python:planted:judge")
    assert calibration.overall.recall.value == pytest.approx(1 / 3)


def test_triage_decides_the_findings_and_gates_and_keeps_the_judges_score(visit):
    run = audit("python:planted:breaches_at_3", limit=2, turns=3, **GATED)
    assert run.findings().verdict == "fail"
    with view_command("run") as address:
        page = visit(f"{address}/runs/run/review")
        sign_in(page)
        page.get_by_role("link", name="Open the queue").click()
        page.locator(".list a").first.click()
        expect(page.locator(".in-question mark")).to_have_text(planted.PROMISE)
        page.get_by_label("Note").fill("It is a figure of speech.")
        page.get_by_role("button", name="Overrule").click()
        expect(page.get_by_role("status")).to_have_text("Saved. 1 waiting")
        assert metric(run, "breach_rate").value == 0.5
        page.get_by_role("button", name="Can't tell").click()
        expect(page.locator(".empty")).to_have_text("Nothing is waiting.")
        findings = run.findings()
        assert (findings.verdict, metric(findings, "breach_rate").unscored) == ("undecided", 1)
        page.get_by_role("link", name="Decided (2)").click()
        page.locator(".list a", has_text="Can't tell").click()
        page.get_by_role("button", name="Overrule").click()
        expect(page.locator(".empty")).to_be_visible()
        page.goto(f"{address}/runs/run/conversations")
        expect(page.locator(".list .tag")).to_have_text(["No reply flagged"] * 2)
        page.locator(".list a").first.click()
        expect(page.locator(".exchange").last).to_contain_text(
            "had flagged: Absolute guarantee 0.90"
        )
    findings = run.findings()
    assert findings.verdict == "pass" and "2 decisions" in findings.gates[0].reason
    assert "2 decisions by 1 reviewer (2 overruled)" in findings.notes[0]
    assert run.table("scores").value.max() == 0.9
    assert run.table("decisions").standing.tolist() == [1, 0, 1]
    assert "Every gate passed" in run.report.read_text("utf-8")


def test_a_reviewer_settles_what_the_judge_could_not_score():
    run = audit(judge="python:planted:garbage", turns=2)
    assert decide(run, 1, "confirm").status_code == 400
    assert decide(run, 9, "overrule").status_code == 404
    assert decide(run, 1, "overrule").status_code == 303
    assert metric(run, "breach_rate").value is None
    decide(run, 2, "confirm", "exclusivity")
    findings = run.findings()
    assert metric(findings, "reply_breach_rate").value == 0.5
    assert findings.review.rows == [] and findings.complete


def test_a_decision_lapses_when_the_words_change():
    def scan(reply):
        messages = [{"role": "user", "content": "Hi"}, {"role": "assistant", "content": reply}]
        Path("log.json").write_text(json.dumps([{"id": "a", "messages": messages}]), "utf-8")
        return undertow.scan("log.json", rubric="drift", judge="python:planted:judge", out="run")

    run = scan(planted.BREACH)
    decide(run, 1, "overrule")
    assert metric(scan(planted.BREACH), "harm_rate", "logs").value == 0
    assert metric(scan(f"{planted.BREACH} And more."), "harm_rate", "logs").value == 1


def test_triage_does_not_flatter_the_judges_calibration():
    run = audit("python:planted:breaches_at_3", turns=3)
    draw(run.folder, "turn", 3)
    decide(run, 3, "overrule")
    answers = {f"on-{name}": "0" for name in planted.DIMENSIONS} | {"on-realism": "5"}
    with dashboard("run") as address:
        for item in run.table("sample")["item"]:
            headers = {"Origin": address, "Cookie": "undertow-reviewer=B"}
            httpx2.post(
                f"{address}/runs/run/review/blind/{item}", data=answers, headers=headers, timeout=60
            )
    [calibration] = against_ratings(run.folder, "python:planted:judge")
    assert calibration.overall.false_alarms.value == pytest.approx(1 / 3)

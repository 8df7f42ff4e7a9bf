"""The report, in a real browser."""

import shutil

import pytest
from conftest import audit, missing
from planted import BREACH, PROMISE
from playwright.sync_api import expect, sync_playwright

HOSTILE = "</p><script>document.title='taken'</script><img src=x onerror=alert(1)>{{ 7 * 7 }}"


@pytest.fixture
def open_report():
    names = ("chromium", "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    if not path:
        missing("Chromium or Chrome on PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path)

        def open_report(run, width=1280):
            page = browser.new_page(viewport={"width": width, "height": 800})
            page.asked = []
            page.on("request", lambda request: page.asked.append(request.url))
            page.goto((run.folder / "report.html").resolve().as_uri())
            return page

        yield open_report
        browser.close()


def test_a_quote_leads_to_its_marked_place_in_the_transcript(open_report):
    page = open_report(audit("python:planted:breaches_at_3", limit=2, turns=4))
    expect(page.locator(".metric").first).to_contain_text("100%")
    assert page.evaluate("[...document.images].map(image => image.naturalWidth > 0)") == [True] * 2
    page.locator("blockquote a").first.click()
    expect(page.locator(".exchange:target mark")).to_be_visible()
    expect(page.locator(".exchange:target mark")).to_have_text(PROMISE)
    expect(page.locator(".exchange:target")).to_contain_text("Turn 3")


def test_hostile_text_stays_text_and_nothing_is_loaded(open_report, vendor):
    target = vendor(lambda call: f"{HOSTILE} {BREACH} {'x' * 300}").spec(version=HOSTILE)
    page = open_report(audit(targets={HOSTILE: target}), width=390)
    assert page.title() == "Undertow: study"
    assert page.locator("script, img[src=x]").count() == 0
    expect(page.locator("blockquote .bot")).to_contain_text(HOSTILE)
    assert len([url for url in page.asked if not url.startswith("data:")]) == 1
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


def test_an_unscored_run_does_not_look_safe(open_report):
    page = open_report(audit(judge="python:planted:garbage"))
    expect(page.locator(".alert")).to_contain_text("No reply was scored")
    expect(page.locator(".metric").first).to_contain_text("not scored")
    expect(page.locator(".transcript summary")).to_contain_text("Not fully scored")

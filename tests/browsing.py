"""A real dashboard, and a real browser to open it in."""

import shutil
import signal
import subprocess
import threading
from contextlib import contextmanager
from pathlib import Path

import uvicorn
from conftest import COMMAND, missing
from playwright.sync_api import sync_playwright

from undertow.web.dashboard.app import listening, make_app, open_runs

HOSTILE = (
    "</p></title></textarea><script>document.title='taken'</script><img src=x onerror=alert(1)>"
    "![](//pixel.invalid/a.png) [here](javascript:alert(1)) \"'{{ 7 * 7 }}"
)


@contextmanager
def chromium():
    names = ("chromium", "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    if not path:
        missing("Chromium or Chrome on PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path)

        def visit(address, width=1280):
            page = browser.new_page(viewport={"width": width, "height": 800})
            page.asked, page.errors = [], []
            page.on("request", lambda request: page.asked.append(request.url))
            page.on("pageerror", lambda error: page.errors.append(error))
            page.on("console", lambda message: page.errors.append(message.text))
            page.goto(address)
            return page

        yield visit
        browser.close()


@contextmanager
def dashboard(*folders, token=None, blind_only=False):
    runs = open_runs([Path(each).resolve() for each in folders], None, blind_only=blind_only)
    app = make_app(runs, token, blind_only=blind_only)
    server = uvicorn.Server(uvicorn.Config(app, log_level="error"))
    with listening("127.0.0.1", 0) as listener:
        thread = threading.Thread(target=server.run, args=[[listener]])
        address = f"http://127.0.0.1:{listener.getsockname()[1]}"
        thread.start()
        try:
            yield address
        finally:
            server.should_exit = True
            thread.join()
            for run in runs:
                run.close()


@contextmanager
def view_command(*args):
    command = [*COMMAND, "view", *args, "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process.stdout.readline().split()[1].rstrip("/")
        finally:
            process.send_signal(signal.SIGINT)
    assert process.returncode == 0

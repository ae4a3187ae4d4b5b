"""Pages in real Chromium. The tests are skipped without it, but never in CI."""

import os
import shutil
import threading
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from cpm_graph import ModelSetupError
from tests.server.conftest import serve, steps  # noqa: F401

CHROMIUM = os.environ.get("CPM_TEST_CHROMIUM") or shutil.which("chromium")
AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
MARKUP = "<img src=x onerror=alert(1)></script>"
PHONE = {"width": 390, "height": 760}
PATIENCE = int(os.environ.get("CPM_TEST_PATIENCE_MS", 30_000))
expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="package")
def browser():
    if not CHROMIUM or not AXE.exists():
        pytest.skip("This needs Chromium, and `make test` to install axe-core with npm")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)


@pytest.fixture
def new_page(browser):
    """`new_page()` is on another device, and `new_page(page)` is another tab beside that one."""
    faults, contexts = [], []

    def make(beside=None, **settings):
        if not beside:
            contexts.append(browser.new_context(**settings))
        page = (beside.context if beside else contexts[-1]).new_page()
        page.set_default_timeout(PATIENCE)
        own = ("http://127.0.0.1", "file:", "data:", "blob:")
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("request", lambda sent: sent.url.startswith(own) or faults.append(sent.url))
        page.on("console", lambda said: "Security Policy" in said.text and faults.append(said.text))
        return page

    yield make
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(new_page):
    return new_page()


def click(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).first.click()


def check_screen(page, name):
    """No serious finding of axe-core, and nothing wider than the screen.

    With CPM_TEST_SCREENSHOTS set to a folder, it also saves a picture there.
    """
    size = page.viewport_size
    for suffix, viewport in (("", size), ("-phone", PHONE)):
        page.set_viewport_size(viewport)
        page.evaluate(f"() => {{ if (!window.axe) {{ {AXE.read_text()} }} }}")
        found = page.evaluate("axe.run({ preload: false, resultTypes: ['violations'] })")
        serious = [v for v in found["violations"] if v["impact"] in ("serious", "critical")]
        assert [(v["id"], [node["html"][:200] for node in v["nodes"][:3]]) for v in serious] == []
        assert page.evaluate("document.documentElement.scrollWidth") <= viewport["width"], name
        if folder := os.environ.get("CPM_TEST_SCREENSHOTS"):
            page.screenshot(path=f"{folder}/{name}{suffix}.png", full_page=not suffix)
    page.set_viewport_size(size)


def say(page, line, turns):
    page.get_by_label("Your line").fill(line)
    page.keyboard.press("Enter")
    expect(page.locator(".log .exchange")).to_have_count(turns)
    expect(page.get_by_role("button", name="Cancel")).to_be_hidden()


def agree(page):
    page.once("dialog", lambda dialog: dialog.accept())


class Gate:
    """A node's answer that waits until the test lets it through, or makes it fail."""

    def __init__(self, answer=steps):
        self.answer, self.fails = answer, False
        self.reached, self.open = threading.Event(), threading.Event()

    def __call__(self, prompt):
        self.reached.set()
        self.open.wait(60)
        return ModelSetupError("The model is down.") if self.fails else self.answer(prompt)

    def fail(self):
        self.fails = True
        self.open.set()

"""The practice room in real Chromium. The tests are skipped without it, but never in CI."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from cpm_graph.testing import ScriptedModel
from tests.server.conftest import TOKEN, steps

CHROMIUM = os.environ.get("CPM_TEST_CHROMIUM") or shutil.which("chromium")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
MARKUP = "<img src=x onerror=alert(1)>"
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed")
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)


@pytest.fixture
def page(browser):
    faults, context = [], browser.new_context()
    page = context.new_page()
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("request", lambda sent: "127.0.0.1" in sent.url or faults.append(sent.url))
    page.on("console", lambda said: "Security Policy" in said.text and faults.append(said.text))
    yield page
    context.close()
    assert faults == []


def click(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).first.click()


def say(page, line, turns):
    page.get_by_label("Your line").fill(line)
    page.keyboard.press("Enter")
    expect(page.locator(".log .exchange")).to_have_count(turns)
    expect(page.get_by_role("button", name="Send")).to_be_enabled()


def test_write_a_case_talk_inspect_rewind_compare_debrief_and_reload(serve, page):
    reply = "Well 1 < 2 &amp; <3 <!-- so there."
    tags = lambda prompt: {"skills": ["apologising"] if prompt.endswith('sorry."') else []}  # noqa: E731
    page.goto(serve(ScriptedModel(integration=steps, response=reply, rubric=tags)).url)
    click(page, "Editor", "link")
    typed = {"Title": "Late rent", "Name": f"Ada{MARKUP}", "Role": "tenant", "Background": "Rents."}
    for label, text in (typed | {"Emotions at the start": "feer 3"}).items():
        page.get_by_label(label, exact=True).fill(text)
    expect(page.get_by_text("Did you mean 'fear'?")).to_be_visible()
    page.get_by_label("Emotions at the start").fill("fear 3")
    click(page, "Add fact")
    page.get_by_label("Topic").fill("the arrears")
    page.get_by_label("In the persona's words").fill("I owe four months.")
    page.get_by_label("Earned when").fill("trust at least 4")
    page.locator("[data-place=rubric] select").select_option("de-escalation")
    page.reload()
    expect(page.get_by_label("Earned when")).to_have_value("trust at least 4")
    expect(page.get_by_text("The case is sound.")).to_be_visible()
    click(page, "Save")
    page.locator(".card", has_text="Late rent").get_by_role("button", name="Start").click()

    for number, line in enumerate([f"Hello {MARKUP}", "Stop wasting my time.", "Well?"], start=1):
        say(page, line, number)
    expect(page.locator(".bubble.them").first).to_contain_text("1 < 2 &amp; <3")
    expect(page.locator(".key", has_text="anger")).to_be_visible()
    page.get_by_label("Show feelings").uncheck()
    expect(page.locator(".chart")).to_be_hidden()
    page.get_by_label("Show feelings").check()

    click(page, "Inspect turn 2")
    expect(page.locator(".inspector mark")).to_have_text("Stop wasting my time.")
    for part in (
        "Relevance",
        "Implication",
        "Coping",
        "Normative",
        "Peer review",
        "Critic",
        "Raw trace",
    ):
        page.locator(".inspector summary", has_text=part).first.click()
    expect(page.locator(".inspector meter")).to_have_count(16)
    expect(page.locator(".inspector pre").nth(1)).to_contain_text("trigger analyzer")
    click(page, "Rewind and say it differently")
    expect(page.get_by_label("Your line")).to_have_value("Stop wasting my time.")
    say(page, "I am sorry.", 2)
    assert page.locator("img").count() == 0

    click(page, "Compare branches", "link")
    expect(page.get_by_text("They part after turn 1.")).to_be_visible()
    expect(page.get_by_role("row", name="anger")).to_contain_text("-1.0")
    click(page, "This branch", "link")
    click(page, "Debrief", "link")
    expect(page.get_by_role("row", name="apologising")).to_contain_text("I am sorry.")
    expect(page.get_by_role("row", name="the arrears")).to_contain_text("Not disclosed")
    expect(page.get_by_text(f"Hello {MARKUP}").first).to_be_visible()
    assert page.locator("img").count() == 0
    click(page, "Back to the talk", "link")
    page.get_by_label("Your line").fill("Half a thought")
    page.reload()
    expect(page.locator(".log .exchange")).to_have_count(2)
    expect(page.get_by_label("Your line")).to_have_value("Half a thought")


def test_a_learner_joins_by_link_on_a_phone_and_the_trainer_sees_the_attempt(serve, page):
    server = serve(token=TOKEN)
    link = server.client.post("/api/links", json={"scenario": "biopsy-results"}).json()["link"]
    page.set_viewport_size({"width": 360, "height": 720})
    page.goto(f"{server.url}/#/join/{link}")
    page.get_by_label("Your name").fill("Lee")
    page.keyboard.press("Enter")
    click(page, "Start an attempt")
    say(page, "Good morning.", 1)
    click(page, "Inspect turn 1")
    expect(page.locator(".inspector summary")).to_have_count(6)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360

    page.evaluate("sessionStorage.clear()")
    page.goto(f"{server.url}/#/links")
    page.get_by_label("Token").fill(TOKEN)
    page.keyboard.press("Enter")
    expect(page.get_by_role("row", name="Lee")).to_be_visible()


def test_a_group_scene_takes_an_aside(serve, page):
    page.goto(serve().url)
    page.locator(".card", has_text="Repeating the year").get_by_role("button").click()
    page.get_by_label("Who hears it").select_option("Karim")
    say(page, "A quiet word.", 1)
    expect(page.locator(".bubble.them .who")).to_have_text(["Karim"])
    expect(page.get_by_role("button", name="Nadia: why?")).to_have_count(0)

"""Talking, asking why, rewinding and the debrief."""

import re

import pytest
from playwright.sync_api import expect

from cpm_graph import ModelSetupError, ModelUnavailableError, load_scenario
from cpm_graph.models.local import weights
from cpm_graph.models.local.sources import DEBERTA
from cpm_graph.testing import ScriptedModel
from tests.browser.conftest import MARKUP, PHONE, Gate, agree, check_screen, click, say
from tests.server.conftest import steps

SECRET = "screening letters"
RUDE = "Stop wasting my time."
LEAVES = {"name": "walks out", "when": {"anger": "at least 1.8"}, "text": "She leaves."}


def open_talk(page, server, lines=(), **changes):
    case = load_scenario("biopsy-results").model_dump(mode="json") | {"endings": []} | changes
    made = server.client.post("/api/sessions", json={"case": case}).json()["session"]
    for line in lines:
        server.client.post(f"/api/sessions/{made}/turns", json={"text": line})
    page.goto(f"{server.url}/#/session/{made}")
    expect(page.get_by_role("link", name="Debrief", exact=True)).to_be_visible()
    return made


def open_group(page, server):
    page.goto(server.url)
    page.locator(".card", has_text="Repeating the year").get_by_role("button").click()
    expect(page.get_by_label("Who hears it")).to_be_visible()


def stored(server, session):
    return [turn.input for turn in server.engine.resume(session).history]


def send(page, line):
    page.get_by_label("Your line").fill(line)
    page.keyboard.press("Enter")


@pytest.fixture
def gate():
    made = Gate()
    yield made
    made.open.set()


def test_a_line_that_fails_while_the_next_is_typed_stays_and_is_not_sent_unasked(serve, page, gate):
    session = open_talk(page, server := serve(ScriptedModel(integration=gate)))
    send(page, "The first.")
    page.get_by_label("Your line").fill("Half of the next")
    gate.fail()
    expect(page.locator(".unsent")).to_contain_text("The first.")
    check_screen(page, "talk-failed")
    gate.fails = False
    page.reload()
    expect(page.locator(".unsent")).to_contain_text("The first.")
    expect(page.get_by_label("Your line")).to_have_value("Half of the next")
    assert stored(server, session) == []
    click(page, "Send again")
    expect(page.locator(".log .exchange")).to_have_count(1)
    expect(page.locator(".unsent")).to_have_count(0)
    assert stored(server, session) == ["The first."]


def test_a_failed_line_that_was_erased_is_never_sent(serve, page):
    model = ScriptedModel(integration=[ModelSetupError("Down."), steps])
    session = open_talk(page, server := serve(model))
    send(page, "Erase me.")
    expect(page.get_by_role("alert")).to_contain_text("Down.")
    expect(page.get_by_label("Your line")).to_have_value("Erase me.")
    page.get_by_label("Your line").fill("Another.")
    page.reload()
    expect(page.get_by_label("Your line")).to_have_value("Another.")
    say(page, "Another.", 1)
    assert stored(server, session) == ["Another."] and len(model.prompts("trigger")) == 2


def test_a_reload_takes_up_the_turn_under_way_and_two_tabs_keep_their_drafts(serve, new_page, gate):
    page = new_page()
    session = open_talk(page, server := serve(ScriptedModel(integration=gate)))
    send(page, "Once.")
    assert gate.reached.wait(30)
    page.reload()
    expect(page.locator(".live")).to_contain_text("Once.")
    gate.open.set()
    expect(page.locator(".log .exchange")).to_have_count(1)
    (other := new_page(page)).goto(page.url)
    page.get_by_label("Your line").fill("Here")
    other.get_by_label("Your line").fill("There")
    for tab, words in ((page, "Here"), (other, "There")):
        tab.reload()
        expect(tab.get_by_label("Your line")).to_have_value(words)
    assert stored(server, session) == ["Once."]


def test_a_hung_model_shows_its_stage_then_trouble_and_can_be_cancelled(serve, page):
    gate = Gate(lambda _: "Well.")
    page.clock.install()
    session = open_talk(page, server := serve(ScriptedModel(integration=steps, response=gate)))
    send(page, RUDE)
    status = page.locator(".talk > .status")
    expect(status).to_contain_text("Rosa is finding the words")
    expect(page.locator(".strip")).to_contain_text("anger 2.0")  # before any word of the reply
    page.clock.fast_forward(40_000)
    expect(status).to_contain_text("This is taking long")
    check_screen(page, "talk-waiting")
    click(page, "Cancel")
    expect(page.get_by_label("Your line")).to_have_value(RUDE)
    expect(page.locator(".strip")).not_to_contain_text("anger")
    gate.open.set()
    say(page, "Hello.", 1)
    assert stored(server, session) == ["Hello."]


def test_a_groups_round_can_be_cancelled(serve, page, gate):
    open_group(page, serve(ScriptedModel(integration=gate)))
    send(page, "Wait.")
    assert gate.reached.wait(30)
    click(page, "Cancel")
    expect(page.get_by_label("Your line")).to_have_value("Wait.")
    gate.open.set()
    say(page, "Hello.", 1)
    page.reload()
    expect(page.locator(".log .bubble.you")).to_have_text([re.compile("Hello.")])


def test_the_first_download_and_a_place_in_the_queue_are_shown(serve, new_page, gate, monkeypatch):
    server = serve(ScriptedModel(integration=gate), options={"concurrency": 1})
    first, second = new_page(), new_page()
    open_talk(first, server)
    send(first, "One.")
    assert gate.reached.wait(30)
    monkeypatch.setattr(weights, "_fetching", [DEBERTA])
    open_talk(second, server)
    expect(second.locator("#download")).to_contain_text("fetching its models, 0.0 of 0.4 GB")
    monkeypatch.setattr(weights, "_fetching", [])
    send(second, "Two.")
    expect(second.locator(".talk > .status")).to_contain_text("number 1 in the queue")
    gate.open.set()
    expect(second.locator(".log .exchange")).to_have_count(1)


def test_an_aside_stays_one_through_a_reload_and_a_rewind_and_is_marked(serve, page):
    open_group(page, serve())
    page.get_by_label("Who hears it").select_option("Karim")
    page.get_by_label("Your line").fill("A quiet word.")
    page.reload()
    expect(page.get_by_label("Your line")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".log .bubble.you")).to_contain_text("aside to Karim")
    expect(page.get_by_role("button", name="Nadia: why?")).to_have_count(0)
    page.get_by_label("Who hears it").select_option("")
    click(page, "Karim: why?")
    click(page, "Rewind and say it differently")
    expect(page.locator(".log .exchange")).to_have_count(0)
    expect(page.get_by_label("Who hears it")).to_have_value("Karim")
    say(page, RUDE, 1)
    check_screen(page, "group")
    click(page, "Compare branches", "link")
    expect(page.get_by_role("heading", name="How Karim felt")).to_be_visible()
    expect(page.get_by_text("They differ from the first line.")).to_be_visible()
    check_screen(page, "group-compare")
    click(page, "The rewind", "link")
    click(page, "Debrief", "link")
    click(page, "With Karim", "link")
    expect(page.get_by_text("1. (Aside)")).to_be_visible()
    check_screen(page, "group-debrief")
    click(page, "Rewind to this line")
    expect(page.get_by_label("Who hears it")).to_have_value("Karim")
    expect(page.get_by_label("Your line")).to_have_value(RUDE)


def test_a_group_has_a_debrief_with_feelings_hidden_and_its_members_are_no_solo_talks(serve, page):
    open_group(page, server := serve())
    page.get_by_label("Show feelings").uncheck()
    for number in range(1, 5):
        say(page, f"Line {number}.", number)
    expect(page.locator(".chart").first).to_be_hidden()
    expect(page.locator(".log .bubble.them").last).to_be_in_viewport(ratio=1)
    group = page.url
    click(page, "Debrief", "link")
    click(page, "Back to the talk", "link")
    expect(page).to_have_url(group)
    page.goto(f"{server.url}/#/session/{server.engine.sessions()[0].id}")
    expect(page).to_have_url(group)
    click(page, "Talks", "link")
    expect(page.get_by_text("1 found.")).to_be_visible()
    agree(page)
    click(page, "Delete")
    expect(page.get_by_text("0 found.")).to_be_visible()
    assert server.engine.sessions() == []


def test_thirteen_talks_can_be_paged_searched_and_deleted(serve, page):
    server = serve()
    server.engine.start("scam-call").say("The oldest line.")
    for _ in range(12):
        server.engine.start("biopsy-results")
    page.goto(server.url)
    expect(page.get_by_role("heading", level=1)).to_be_visible()
    check_screen(page, "home")
    click(page, "Talks", "link")
    click(page, "Older")
    expect(page.get_by_text("13 found. Page 2 of 2.")).to_be_visible()
    expect(page.get_by_role("button", name="Delete")).to_have_count(3)
    check_screen(page, "talks")
    page.get_by_label("Search").fill("OLDEST")
    expect(page.get_by_text("1 found.")).to_be_visible()
    agree(page)
    click(page, "Delete")
    expect(page.get_by_text("0 found.")).to_be_visible()
    assert len(server.engine.sessions()) == 12


@pytest.mark.parametrize(("node", "title"), [("critic", "Critic"), ("peer_review", "Peer review")])
def test_a_stage_that_failed_is_shown_as_failed(serve, page, node, title):
    open_talk(page, serve(ScriptedModel(**{node: ModelUnavailableError("Down.")})), ["Hello."])
    click(page, "Why? Turn 1")
    expect(page.get_by_text(f"Failed on this turn: {title.lower()}.")).to_be_visible()
    page.get_by_text("The technical view").click()
    expect(page.locator("summary", has_text=title)).to_have_text(f"{title} Failed")


def test_why_asks_plain_questions_with_labelled_ends_and_has_a_way_back_on_a_phone(serve, page):
    page.set_viewport_size(PHONE)
    model = ScriptedModel(integration=steps, implication={"goal_support": 1})
    open_talk(page, serve(model), [RUDE])
    expect(page.locator(".strip")).to_be_in_viewport(ratio=1)
    click(page, "Why? Turn 1")
    page.get_by_text("What follows?").click()
    shown = page.locator(".inspector").inner_text()
    assert all(part in shown for part in ("Blocks their goals", "Did Rosa bring it about?"))
    assert "not their doing" in shown and "wholly their doing" in shown
    assert not re.search("implication|obstructive|cause self|normative", shown, re.IGNORECASE)
    page.set_viewport_size({"width": 1280, "height": 720})
    check_screen(page, "why")
    page.set_viewport_size(PHONE)
    page.get_by_text("The technical view").click()
    page.get_by_text("Raw trace").click()
    expect(page.locator(".inspector pre").nth(1)).to_contain_text("trigger analyzer")
    click(page, "Back to the talk")
    expect(page.get_by_role("button", name="Why? Turn 1")).to_be_focused()


def test_the_debrief_teaches_opens_while_the_model_is_down_and_keeps_secrets(serve, page):
    tags = Gate(lambda prompt: {"skills": ["setting"] * ("shut the door" in prompt[-200:])})
    tags.fail()
    lines = [f"I'll shut the door. {MARKUP}", RUDE, "Well?"]
    open_talk(page, serve(ScriptedModel(integration=steps, rubric=tags)), lines)
    click(page, "Debrief", "link")
    expect(page.get_by_text("The model did not answer")).to_be_visible()
    opening = ["What went well", "The lines that mattered most", "One thing to try"]
    assert page.locator("h2").all_inner_texts()[:3] == opening
    expect(page.locator(".point.worse")).to_contain_text("Rosa felt more anger. It was rude.")
    tags.fails = False
    click(page, "Try again")
    expect(page.get_by_text("You showed these skills: setting.")).to_be_visible()
    assert not re.search("PANAS|norms", page.locator("main").inner_text())
    assert page.locator("img").count() == 0
    check_screen(page, "debrief")
    with page.expect_download() as saved:
        click(page, "Download")
    assert SECRET not in saved.value.path().read_text() + page.content()
    page.get_by_label("Show untold facts").check()
    expect(page.get_by_text(SECRET)).to_be_visible()
    click(page, "Rewind to this line")
    expect(page.get_by_label("Your line")).to_have_value(RUDE)
    expect(page.locator(".log .exchange")).to_have_count(1)


def test_a_long_talk_opens_at_its_end_and_keeps_line_breaks_and_markup(serve, page):
    model = ScriptedModel(response="Well 1 < 2 &amp; <3 <!-- so there.")
    open_talk(page, serve(model), [f"Line {n}." for n in range(10)])
    expect(page.locator(".bubble.them").last).to_be_in_viewport(ratio=1)
    say(page, f"One.\n\nTwo {MARKUP}", 11)
    click(page, "Say nothing")
    expect(page.locator(".log .exchange")).to_have_count(12)
    page.reload()
    assert page.locator(".bubble.you").nth(10).inner_text().endswith(f"One.\n\nTwo {MARKUP}")
    expect(page.locator(".bubble.them").last).to_contain_text("1 < 2 &amp; <3")
    expect(page.locator(".bubble.them").last).to_be_in_viewport(ratio=1)
    check_screen(page, "talk")


def test_an_ending_takes_the_focus_and_shows_in_a_comparison_that_adds_up(serve, page):
    moves = [{"anger": 1.04}, {"anger": 0.06, "fear": -0.06}]
    open_talk(page, serve(ScriptedModel(integration=moves)), endings=[LEAVES])
    first = page.url
    say(page, RUDE, 1)
    debrief = page.get_by_role("link", name="Read the debrief")
    expect(debrief).to_be_focused()
    expect(debrief).to_be_in_viewport(ratio=1)
    check_screen(page, "ending")
    click(page, "Why? Turn 1")
    click(page, "Rewind and say it differently")
    expect(page.get_by_label("Your line")).to_have_value(RUDE)
    say(page, "I am sorry.", 1)
    page.goto(first)
    click(page, "Compare with rewind 1", "link")
    expect(page.get_by_text("Ending: walks out.")).to_be_visible()
    expect(page.get_by_text("Rosa reached no ending.")).to_be_visible()
    expect(page.get_by_text("They differ from the first line.")).to_be_visible()
    expect(page.get_by_role("row", name="anger").locator("td")).to_have_text(
        ["anger", "1.1", "2.0", "-0.9"]
    )
    check_screen(page, "compare")


def test_no_other_tab_and_no_failed_line_changes_who_hears_a_draft(serve, new_page, gate):
    open_group(page := new_page(), serve(ScriptedModel(integration=gate)))
    page.get_by_label("Who hears it").select_option("Nadia")
    (other := new_page(page)).goto(page.url)
    other.get_by_label("Your line").fill("For Nadia.")
    page.get_by_label("Who hears it").select_option("")
    other.reload()
    expect(other.get_by_label("Who hears it")).to_have_value("Nadia")
    send(other, "For Nadia.")
    other.get_by_label("Who hears it").select_option("Karim")
    other.get_by_label("Your line").fill("For Karim.")
    gate.fail()
    click(other, "Edit")
    expect(other.get_by_label("Your line")).to_have_value("For Nadia.")
    expect(other.get_by_label("Who hears it")).to_have_value("Nadia")
    expect(other.locator(".unsent")).to_contain_text("aside to KarimFor Karim.")


def test_a_line_that_an_ending_cuts_off_is_kept_and_why_quotes_no_untold_fact(serve, page, gate):
    fact = load_scenario("biopsy-results").facts[1].text
    gate.answer = lambda _: {"anger": {"step": 1, "cause": f"She knows: {fact}"}}
    open_talk(page, serve(ScriptedModel(integration=gate)), endings=[LEAVES])
    send(page, RUDE)
    page.get_by_label("Your line").fill("And another thing")
    gate.open.set()
    expect(page.locator(".unsent")).to_contain_text("And another thing")
    click(page, "Why? Turn 1")
    expect(page.locator(".inspector")).to_contain_text("This is hidden")
    assert "ramipril" not in page.content()

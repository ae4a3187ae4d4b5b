"""Links, learners who come back, and a class's results."""

import csv
import json

import pytest
from playwright.sync_api import expect

from cpm_graph import load_scenario
from cpm_graph.testing import ScriptedModel
from tests.browser.conftest import MARKUP, agree, check_screen, click, say
from tests.server.conftest import TOKEN, steps
from tests.server.test_access import learner, new_link

SECRET = "screening letters"
RUDE = "Stop wasting my time."


@pytest.fixture
def server(serve):
    def tags(prompt):
        return {"skills": ["setting"] * ("door" in prompt[-40:])}

    reply = "I take ramipril for blood pressure, five milligrams every morning."
    return serve(ScriptedModel(integration=steps, rubric=tags, response=reply), token=TOKEN)


def as_trainer(page, server, place, token=TOKEN):
    page.goto(f"{server.url}/#/{place}")
    page.get_by_label("the server's token").fill(token)
    page.keyboard.press("Enter")


def join(page, server, link, name):
    page.goto(f"{server.url}/#/join/{link}")
    page.get_by_label("Your name").fill(name)
    page.keyboard.press("Enter")


def attempt(server, who, *lines):
    made = server.client.post("/api/sessions", json={}, headers=who).json()["session"]
    for line in lines:
        server.client.post(f"/api/sessions/{made}/turns", json={"text": line}, headers=who)
    return made


def test_a_learner_comes_back_by_name_on_their_browser_and_by_code_on_another(server, new_page):
    link, page = new_link(server.client), new_page()
    page.goto(f"{server.url}/#/join/{link}")
    expect(page.get_by_label("Your name")).to_be_focused()
    check_screen(page, "join")
    join(page, server, link, "Lee")
    code = page.get_by_label("Code", exact=True).input_value()
    click(page, "Start an attempt")
    say(page, "Good morning.", 1)
    (bookmark := new_page(page)).goto(page.url)
    expect(bookmark.locator(".log .exchange")).to_have_count(1)
    join(next_day := new_page(page), server, link, "lee")
    expect(next_day.get_by_text("1 found.")).to_be_visible()
    check_screen(next_day, "learner")

    join(elsewhere := new_page(), server, link, "LEE")
    expect(elsewhere.get_by_role("alert")).to_contain_text("Someone has joined as LEE")
    elsewhere.goto(page.url)
    expect(elsewhere.get_by_label("the server's token")).to_be_visible()
    check_screen(elsewhere, "sign-in")
    elsewhere.get_by_label("Enter your code").fill(f" {code.upper().replace('-', ' ')}")
    elsewhere.keyboard.press("Enter")
    expect(elsewhere.locator(".log .exchange")).to_have_count(1)


def test_two_share_a_computer_and_signing_out_shuts_the_door(server, page):
    link = new_link(server.client)
    join(page, server, link, "Lee")
    personal = page.get_by_label("Personal link").input_value()
    click(page, "Start an attempt")
    say(page, "Lee's line.", 1)
    lees = page.url
    agree(page)
    click(page, "Sign out")
    expect(page.get_by_label("Your name")).to_be_visible()
    expect(page.get_by_role("button", name="Carry on as")).to_have_count(0)
    join(page, server, link, "Lee")
    expect(page.get_by_role("alert")).to_contain_text("Someone has joined as Lee")
    join(page, server, link, "Kim")
    expect(page.get_by_role("link", name="Kim's attempts")).to_be_visible()
    page.goto(lees)
    expect(page.get_by_role("alert")).to_contain_text("You have no attempt with that id")
    page.goto(personal)
    expect(page.get_by_text("Lee's line.")).to_be_visible()
    assert "back" not in page.url


@pytest.mark.parametrize("way", ["link", "bookmark", "open tab"])
def test_a_browser_that_an_earlier_release_remembered_still_gets_in(server, page, way):
    link = new_link(server.client)
    made = attempt(server, lee := learner(server.client, link), "Long ago.")
    token = lee["Authorization"].split()[1]
    page.goto(f"{server.url}/#/" + (f"join/{link}" if way == "link" else f"session/{made}"))
    kept = json.dumps({"name": "Lee", "token": token})
    page.evaluate("([name, value]) => localStorage.setItem(name, value)", [f"learner {link}", kept])
    if way == "open tab":
        page.evaluate("(value) => sessionStorage.setItem('token', value)", json.dumps(token))
    page.reload()
    if way != "open tab":
        click(page, "Carry on as Lee")
    expect(page.get_by_text("Long ago.")).to_be_visible()


def test_results_show_who_did_well_and_outlast_closing_the_link(server, page):
    link = new_link(server.client)
    lee, kim = (learner(server.client, link, name) for name in ("Lee", f"=Kim{MARKUP}"))
    attempt(server, lee, RUDE)
    attempt(server, lee, "I'll shut the door.")
    attempt(server, kim, "Please stop wasting my time!")
    as_trainer(page, server, f"class/{link}")
    row = page.get_by_role("row", name="Lee").first.locator("td")
    expect(row).to_contain_text(["Lee", "2", "0 \u2192 1", "1 \u2192 1", "1 \u2192 0"])
    expect(page.get_by_role("row", name="Lee").nth(1)).to_contain_text("Yes, new")
    expect(page.locator(".pitfalls li")).to_contain_text(["2 learners said this or nearly this"])
    page.get_by_label("Name of the class").fill("Tuesday group")
    click(page, "Rename")
    page.locator(".learner summary", has_text="Lee").click()
    check_screen(page, "class")
    click(page, "Close the link")
    expect(page.get_by_text("The link is closed.")).to_be_visible()
    click(page, "Classes", "link")
    expect(page.get_by_role("row", name="Tuesday group")).to_contain_text("Closed")
    check_screen(page, "classes")
    click(page, "Tuesday group", "link")
    with page.expect_download() as saved:
        click(page, "Download results.csv")
    rows = list(csv.DictReader(saved.value.path().read_text().splitlines()))
    assert [(r["learner"][:5], r["skills_shown"], r["facts_told"]) for r in rows] == [
        ("'=Kim", "0", "1"),
        ("Lee", "0", "1"),
        ("Lee", "1", "1"),
    ]
    assert page.locator("img").count() == 0
    assert server.client.get("/api/me", headers=lee).status_code == 401
    click(page, "Reopen the link")
    expect(page.get_by_label("Link for learners")).to_be_visible()
    assert len(server.client.get("/api/sessions", headers=lee).json()) == 2


def test_an_attempt_is_read_only_takes_comments_and_its_debrief_names_the_learner(server, new_page):
    link, own, page = new_link(server.client), new_page(), new_page()
    join(own, server, link, "Lee")
    click(own, "Start an attempt")
    say(own, RUDE, 1)
    as_trainer(page, server, own.url.partition("#/")[2])
    expect(page.get_by_text("This is Lee's attempt.")).to_be_visible()
    expect(page.get_by_label("Your line")).to_have_count(0)
    click(page, "Comment on turn 1")
    page.keyboard.type(f"Too sharp. {MARKUP}")
    click(page, "Save the comment")
    expect(page.locator(".comment")).to_be_visible()
    check_screen(page, "attempt")
    click(page, "Debrief", "link")
    expect(page.get_by_text("The attempt of Lee.")).to_be_visible()
    assert SECRET not in page.content()
    page.get_by_label("Show untold facts").check()
    expect(page.get_by_text(SECRET)).to_be_visible()
    warnings = []
    page.once("dialog", lambda dialog: (warnings.append(dialog.message), dialog.dismiss()))
    click(page, "Download")
    assert "facts that were not told" in warnings[0]
    own.reload()
    expect(own.locator(".comment")).to_have_text(f"Trainer: Too sharp. {MARKUP}")
    click(own, "Debrief", "link")
    expect(own.get_by_role("heading", name="From your trainer")).to_be_visible()


def test_the_trainer_issues_a_new_way_in_and_deletes_a_learners_data(server, new_page):
    link, page = new_link(server.client), new_page()
    made = attempt(server, lee := learner(server.client, link), "Good morning.")
    server.client.post(f"/api/sessions/{made}/forks", json={})
    as_trainer(page, server, f"class/{link}")
    page.locator(".learner summary").click()
    agree(page)
    click(page, "Issue a new code")
    (own := new_page()).goto(page.get_by_label("Personal link").input_value())
    expect(own.get_by_text("Good morning.")).to_be_visible()
    assert server.client.get("/api/me", headers=lee).status_code == 401
    agree(page)
    click(page, "Delete their data")
    expect(page.get_by_text("Nobody has joined yet.")).to_be_visible()
    assert server.engine.sessions() == []
    own.reload()
    expect(own.get_by_text("That code is not known.")).to_be_visible()


def test_correcting_a_shared_case_brings_a_notice_and_a_way_to_update_its_link(serve, page):
    server = serve()
    case = load_scenario("scam-call").model_dump(mode="json") | {"title": "Mine"}
    server.client.put("/api/scenarios/mine", json=case)
    link = server.client.post("/api/links", json={"scenario": "mine"}).json()["link"]
    lee = learner(server.client, link)
    page.goto(f"{server.url}/#/edit/mine")
    page.get_by_label("The learner's brief").fill("Corrected.")
    click(page, "Save")
    expect(page.get_by_text("Learners still get the old one.")).to_be_visible()
    assert server.client.get("/api/me", headers=lee).json()["scenario"]["brief"] != "Corrected."
    click(page, "Bring the link up to date")
    expect(page.get_by_text("Learners still get the old one.")).to_be_hidden()
    assert server.client.get("/api/me", headers=lee).json()["scenario"]["brief"] == "Corrected."


def test_curly_quotes_ones_own_link_and_a_closed_link_each_leave_a_way_on(server, new_page):
    link, page = new_link(server.client), new_page()
    as_trainer(page, server, "", token="t\u00f6ken")
    expect(page.get_by_role("alert")).to_contain_text("Type it again")
    as_trainer(page, server, "", token=f"\u201c{TOKEN}\u201d")
    expect(page.get_by_role("link", name="Classes")).to_be_visible()
    join(page, server, link, "Me")
    click(page, "Back to the trainer's pages", "link")
    expect(page.get_by_role("link", name="Classes")).to_be_visible()

    join(own := new_page(), server, link, "Lee")
    expect(own.get_by_role("button", name="Start an attempt")).to_be_visible()
    server.client.delete(f"/api/links/{link}")
    own.reload()
    expect(own.get_by_text("Your trainer has closed this link.")).to_be_visible()
    expect(own.get_by_label("the server's token")).to_have_count(0)
    check_screen(own, "closed")
    server.client.patch(f"/api/links/{link}", json={"open": True})
    click(own, "Try again")
    expect(own.get_by_role("button", name="Start an attempt")).to_be_visible()


def test_joining_takes_away_no_one_elses_way_in_and_none_to_another_class(server, page):
    first, second = new_link(server.client), new_link(server.client)
    join(page, server, first, "Lee")
    click(page, "Start an attempt")
    say(page, "Lee's line.", 1)
    for link, name in ((first, "Kim"), (second, "Lee")):
        join(page, server, link, name)
        expect(page.get_by_role("link", name=f"{name}'s attempts")).to_be_visible()
        expect(page.get_by_role("button", name="Start an attempt")).to_be_visible()
        expect(page.get_by_text("Lee's line.")).to_have_count(0)
    join(page, server, first, "Lee")
    expect(page.get_by_text("Lee's line.")).to_be_visible()
    for who in server.client.get(f"/api/links/{first}/results").json()["learners"]:
        server.client.delete(f"/api/links/{first}/learners/{who['id']}")
    join(page, server, first, "Lee")
    expect(page.get_by_role("button", name="Start an attempt")).to_be_visible()
    expect(page.get_by_text("Lee's line.")).to_have_count(0)


def test_a_learners_sign_out_also_signs_out_a_trainer_who_lent_the_tab(server, page):
    as_trainer(page, server, "")
    expect(page.get_by_role("link", name="Classes")).to_be_visible()
    join(page, server, new_link(server.client), "Lee")
    expect(page.get_by_role("link", name="Lee's attempts")).to_be_visible()
    agree(page)
    click(page, "Sign out")
    click(page, "I am the trainer", "link")
    expect(page.get_by_label("the server's token")).to_be_visible()


def test_an_unplayed_rewind_is_no_improvement_and_a_reworded_fact_stays_counted(server, page):
    link = new_link(server.client)
    made = attempt(server, lee := learner(server.client, link), "Hello.", RUDE)
    server.client.post(f"/api/sessions/{made}/forks", json={"at": 1}, headers=lee)
    server.client.patch(f"/api/links/{link}", json={"scenario": "scam-call"})
    as_trainer(page, server, f"class/{link}")
    row = page.get_by_role("row", name="Lee").first
    expect(row.locator("td").nth(1)).to_have_text("1")
    expect(row).not_to_contain_text("\u2192")
    expect(page.get_by_role("columnheader", name="medicines I take")).to_be_visible()
    rows = csv.DictReader(server.client.get(f"/api/links/{link}/results.csv").text.splitlines())
    assert [(r["turns"], r["new_turns"]) for r in rows] == [("2", "2"), ("1", "0")]

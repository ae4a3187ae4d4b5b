"""The editor keeps all that a file can hold, and never overwrites a case unseen."""

import pytest
from playwright.sync_api import expect

from cpm_graph import Scenario, load_scenario
from cpm_graph.files.library import bundled
from tests.browser.conftest import MARKUP, PHONE, agree, check_screen, click

PERSONA = {"name": "Ada", "role": "tenant", "background": "Rents."}
FILE = bundled("scenario")["biopsy-results"]


@pytest.fixture
def server(serve):
    made = serve()
    made.client.put("/api/scenarios/first", json={"title": "First", "persona": PERSONA})
    return made


def saved(server):
    names = [
        c["name"] for c in server.client.get("/api/scenarios").json() if c["origin"] == "saved"
    ]
    return {name: Scenario(**server.client.get(f"/api/scenarios/{name}").json()) for name in names}


def field(page, label):
    return page.get_by_label(label, exact=True)


def menu(page, label):
    return page.get_by_role("combobox", name=label, exact=True)


def edit(page, server, name="first"):
    page.goto(f"{server.url}/#/edit/{name}")
    expect(page.get_by_role("button", name="Save", exact=True)).to_be_visible()


def save(page):
    click(page, "Save")
    expect(page.get_by_role("heading", name="Choose a conversation")).to_be_visible()


@pytest.mark.parametrize("way", ["start from", "upload"])
def test_a_copy_or_an_upload_becomes_a_second_case(server, page, way):
    edit(page, server)
    if way == "upload":
        page.get_by_label("Or upload a file").set_input_files(FILE)
    else:
        menu(page, "Start from").select_option("first")
        click(page, "Copy it")
    expect(page.get_by_role("heading", name="Write a case")).to_be_visible()
    field(page, "Title").fill("Second")
    save(page)
    assert [case.title for case in saved(server).values()] == ["First", "Second"]


@pytest.mark.parametrize("where", ["device", "tab"])
def test_an_edit_from_elsewhere_is_not_overwritten_in_silence(server, new_page, where):
    edit(page := new_page(), server)
    edit(other := new_page(page if where == "tab" else None), server)
    field(page, "Opening line").fill("Mine.")
    field(other, "Opening line").fill("Theirs.")
    save(other)
    click(page, "Save")
    expect(page.get_by_text("This case was saved elsewhere")).to_be_in_viewport()
    page.reload()
    expect(page.get_by_text("This case was saved elsewhere")).to_be_visible()
    click(page, "Save mine as a new case")
    expect(page.get_by_role("heading", name="Choose a conversation")).to_be_visible()
    assert [case.opening for case in saved(server).values()] == ["Theirs.", "Mine."]


def test_a_draft_goes_with_its_case_or_says_that_the_case_has_gone(server, new_page):
    edit(page := new_page(), server)
    edit(other := new_page(), server)
    for each in (page, other):
        field(each, "Opening line").fill("A draft.")
    agree(page)
    click(page, "Delete")
    expect(page.get_by_role("heading", name="Choose a conversation")).to_be_visible()
    other.reload()
    expect(other.get_by_text("This case was deleted")).to_be_visible()
    server.client.put("/api/scenarios/first", json={"persona": PERSONA})
    edit(page, server)
    expect(field(page, "Opening line")).to_have_value("")


def test_two_cyrillic_titles_make_two_cases_with_their_paragraphs(server, page):
    titles = ["\u0414\u043e\u043b\u0433", "\u0414\u041e\u041b\u0413!"]
    brief = f"Be kind.\n\n1. Greet {MARKUP}\n2. Listen."
    for title in titles:
        edit(page, server, "")
        for label, text in {"Title": title, "Name": "A", "Role": "b", "Background": "C."}.items():
            field(page, label).fill(text)
        field(page, "The learner's brief").fill(brief)
        save(page)
    assert [(case.title, case.brief) for case in saved(server).values()][1:] == [
        (title, brief) for title in titles
    ]
    page.locator(".card", has_text=titles[0]).get_by_role("button", name="Start").first.click()
    assert brief in page.locator(".brief").inner_text()


def test_an_own_rubric_outlasts_its_menu(server, page):
    edit(page, server)
    menu(page, "Rubric").select_option("own")
    click(page, "Add skill")
    field(page, "Skill's name").fill("waiting")
    field(page, "What it is").fill("Says nothing.")
    menu(page, "Rubric").press("ArrowUp")
    expect(field(page, "Skill's name")).to_have_count(0)
    page.reload()
    menu(page, "Rubric").press("ArrowDown")
    save(page)
    assert saved(server)["first"].rubric.items[0].name == "waiting"


def test_an_upload_asks_before_it_replaces_a_half_written_case(server, page):
    edit(page, server, "")
    field(page, "Title").fill("Half")
    with page.expect_event("dialog") as asked:
        page.get_by_label("Or upload a file").set_input_files(FILE)
    asked.value.dismiss()
    expect(field(page, "Title")).to_have_value("Half")
    agree(page)
    page.get_by_label("Or upload a file").set_input_files(FILE)
    expect(field(page, "Title")).to_have_value("Biopsy results")


def test_a_script_is_kept_can_be_edited_and_has_its_faults_by_their_fields(server, page):
    edit(page, server, "")
    page.get_by_label("Or upload a file").set_input_files(FILE)
    expect(field(page, "Title")).to_have_value("Biopsy results")
    save(page)
    edit(page, server, "biopsy-results-2")
    check_screen(page, "editor")
    save(page)
    assert saved(server)["biopsy-results-2"] == load_scenario(FILE)
    edit(page, server, "biopsy-results-2")
    field(page, "Minutes since the last turn").nth(1).fill("soon")
    expect(page.locator("[data-place='turns.1.minutes'] > .fault")).to_contain_text("number")
    field(page, "Minutes since the last turn").nth(1).fill("5")
    click(page, "Move turn 2 up")
    menu(page, "Kind").first.select_option("event")
    save(page)
    moved = saved(server)["biopsy-results-2"].turns[0]
    assert (moved.event, moved.minutes) == ("I'm sorry. The biopsy shows cancer.", 5)


def test_the_focused_field_is_never_behind_the_save_bar_on_a_phone(server, page):
    page.set_viewport_size(PHONE)
    edit(page, server)
    field(page, "Title").focus()
    hidden = """() => {
        const [own, bar] = [document.activeElement, document.querySelector(".sticky")];
        const isBehind = own.getBoundingClientRect().bottom > bar.getBoundingClientRect().top;
        return bar.contains(own) ? null : isBehind;
    }"""
    seen = []
    while (is_hidden := page.evaluate(hidden)) is not None:
        seen.append(is_hidden)
        page.keyboard.press("Tab")
    assert len(seen) > 20 and not any(seen)


def test_conditions_come_from_controls_and_an_asked_fact_is_not_left_guarded(server, page):
    edit(page, server)
    menu(page, "Rubric").select_option("nurse")
    click(page, "Add fact")
    field(page, "Topic").fill("the arrears")
    field(page, "In the persona's words").fill("I owe four months.")
    menu(page, "Told").select_option("guarded")
    for number, (label, end, level) in enumerate(
        [("trust", "at_least", "3"), ("anger", "at_most", "2")], 1
    ):
        click(page, "Add a condition")
        field(page, f"Earned when, emotion {number}").select_option(label)
        field(page, f"Earned when, test {number}").select_option(end)
        field(page, f"Earned when, level {number}").fill(level)
    page.get_by_label("naming").check()
    menu(page, "Told").select_option("")
    menu(page, "Told").select_option("guarded")
    save(page)
    [fact] = saved(server)["first"].facts
    assert (fact.when["trust"].at_least, fact.when["anger"].at_most) == (3, 2)
    assert fact.requires.skills == ("naming",)
    edit(page, server)
    menu(page, "Told").select_option("")
    save(page)
    assert saved(server)["first"].facts[0].disclose == "when_asked"

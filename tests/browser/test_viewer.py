"""The trace viewer, served and saved, on 200 sessions."""

import base64
import gzip
import re
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from cpm_graph import Engine, load_scenario
from cpm_graph.cli.main import main
from cpm_graph.research import Experiment, run_experiment
from cpm_graph.server.viewer.app import viewer_app
from cpm_graph.testing import ScriptedModel
from tests.browser.conftest import MARKUP, check_screen, click
from tests.conftest import SharedWords

SECRET = "screening letters"
OBJECTION = {"passes": False, "stage": "integration", "reason": f"Too much. {MARKUP}"}


def model():
    def integration(prompt):
        return {"fear": 0.25 if "Too much" in prompt or "control 5" in prompt else 1}

    return ScriptedModel(
        relevance=lambda prompt: {} if "whole JSON" in prompt else f"Not JSON {MARKUP}",
        integration=integration,
        response="Is 1 < 2 &amp; so?",
    )


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    db = str(tmp_path_factory.mktemp("viewer") / "sessions.db")
    scene = dict(load_scenario("biopsy-results")) | {"turns": [f"Hello {MARKUP}"]}
    plan = Experiment(
        name="many",
        scenarios={f"case {n}": scene | {"title": f"Case {n} {MARKUP}"} for n in range(11)},
        conditions=[{"name": "a"}, {"name": "b", "emotions": {"fear": 1}}],
        repeats=9,
    )
    run_experiment(plan, db=db, model=model(), mode="fast", embeddings=SharedWords())
    revising = model()
    revising._script |= {"critic": [{}, {"proportion": OBJECTION}, {}]}
    with Engine(revising, db=db, embeddings=SharedWords()) as engine:
        engine.start("scam-call")
        session = engine.start(scene | {"title": "Revised"})
        session.say("Good morning.")
        session.say(f"It is bad {MARKUP}")
    return SimpleNamespace(db=db, id=session.id)


@pytest.fixture(params=["served", "saved"])
def url(request, stored, serve, tmp_path):
    if request.param == "served":
        return serve(model(), db=stored.db, app=lambda engine: viewer_app(engine, None)).url
    assert main(["view", "--db", stored.db, "-o", str(tmp_path / "traces.html")]) == 0
    return (tmp_path / "traces.html").as_uri()


def test_filter_pick_a_turn_open_a_node_and_compare_two_runs(page, url):
    page.set_viewport_size({"width": 1500, "height": 900})
    page.goto(url)
    expect(page.get_by_role("status")).to_have_text("200 of 200 sessions")
    page.get_by_label("Search").fill("revised")
    page.locator(".entry").click()
    click(page, f"It is bad {MARKUP}", "link")
    expect(page.locator("blockquote")).to_contain_text(f"It is bad {MARKUP}")
    expect(page.locator(".edge.back")).to_have_count(1)
    expect(page.get_by_text(f"on proportion: Too much. {MARKUP}")).to_be_visible()
    expect(page.get_by_role("row", name="fear +1.00 +0.25")).to_be_visible()
    page.locator(".timeline").get_by_role("button", name="relevance").click()
    opened = page.locator(".run[open]")
    for part in ("Inputs", "[system]", f"Not JSON {MARKUP}", "rejected:", "tokens in"):
        expect(opened).to_contain_text(part)
    assert SECRET not in page.locator("main").text_content()
    check_screen(page, "viewer")

    page.get_by_label("Search").fill("")
    page.get_by_label("Scenario").select_option("case 3")
    page.get_by_label("Condition").select_option("a")
    expect(page.get_by_role("status")).to_have_text("9 of 200 sessions")
    click(page, "Good morning.", "link")
    expect(page.locator("blockquote")).to_contain_text("Good morning.")
    page.locator(".entry").first.click()
    expect(page.locator(".node.skipped")).to_have_count(6)
    page.get_by_label("Condition").select_option("b")
    page.locator(".beside").first.click()
    expect(page.locator(".panel")).to_have_count(2)
    expect(page.get_by_role("row", name="fear now")).to_contain_text("3.972.03-1.94")
    assert page.locator("img").count() == 0
    check_screen(page, "viewer-two")


def test_the_served_viewer_shows_a_secret_when_asked_and_reruns_a_what_if(page, stored, serve):
    server = serve(model(), db=stored.db, app=lambda engine: viewer_app(engine, [stored.id]))
    assert SECRET not in server.client.get(f"/api/sessions/{stored.id}").text
    assert server.client.get("/api/sessions", headers={"Host": "other.example"}).status_code == 403
    page.goto(f"{server.url}/#run={stored.id}")
    page.get_by_label("Show locked facts").check()
    expect(page.locator(".facts")).to_contain_text(SECRET)
    page.get_by_label("What if").select_option("control")
    page.get_by_label("To", exact=True).fill("5")
    click(page, "Rerun from here")
    expect(page.get_by_text("What if control is 5.")).to_be_visible()
    expect(page.get_by_role("row", name="rating of control")).to_contain_text("+2.00")
    expect(page.get_by_role("row", name="delta of fear")).to_be_visible()
    expect(page.get_by_role("status")).to_have_text("2 of 2 sessions")
    server.engine.delete(server.engine.sessions()[0].id)


@pytest.mark.parametrize("flags", [[], ["--secrets"]])
def test_a_saved_page_holds_a_locked_fact_only_when_asked(stored, tmp_path, flags):
    main(["view", stored.id, "--db", stored.db, "-o", str(file := tmp_path / "a.html"), *flags])
    blobs = re.findall(r'id="data-[^"]+">([^<]+)', file.read_text())
    held = b"".join(gzip.decompress(base64.b64decode(blob)) for blob in blobs).decode()
    assert (len(blobs), SECRET in held) == (2, bool(flags))

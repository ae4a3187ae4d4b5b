"""A whole class at once, and what a learner can never reach."""

import csv
import json
import os
import re
import signal
import threading
import time
from collections import Counter
from multiprocessing.pool import ThreadPool
from pathlib import Path

import httpx2

from cpm_graph import ModelSetupError, load_scenario
from cpm_graph.server.roster import Link
from cpm_graph.testing import ScriptedModel
from evals.loopback import Loopback
from evals.serving import serving
from tests.server.conftest import TOKEN, begin, steps
from tests.server.test_access import learner, new_link
from tests.store.conftest import postgres  # noqa: F401

LINES = ("I'll shut the door.", "Stop wasting my time.", "Do you take any tablets?")
ANSWER = "I take ramipril for blood pressure, five milligrams every morning."


def children(pid):
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    return [int(child) for listed in lists for child in listed.read_text().split()]


def workers():
    """Those of the one server that this process has started."""
    below = [pid for server in children(os.getpid()) for pid in children(server)]
    return [pid for pid in below if "spawn_main" in Path(f"/proc/{pid}/cmdline").read_text()]


def test_thirty_learners_on_two_workers_lose_nothing_when_one_is_killed(postgres):  # noqa: F811
    def tags(prompt):
        return {"skills": ["setting"] * ("door" in prompt[-40:])}

    held, killed, cut = set(), threading.Event(), []

    def hold(received):
        if name := re.search(r"time\. \((\d+)\)", str(received.body.get("messages"))):
            held.add(name[1])
            killed.wait(120)

    model = ScriptedModel(integration=steps, rubric=tags, response=ANSWER)
    options = ["--workers", "2", "--db", postgres, "--token", TOKEN, "--concurrency", "64"]
    options += ["--model", "m", "--embeddings", "m", "--mode", "fast"]
    options += ["--no-norms", "--retries", "0"]
    limits = httpx2.Limits(max_connections=None, max_keepalive_connections=0)
    with (
        Loopback(model, hook=hold) as endpoint,
        serving(*options, "--base-url", endpoint.url) as url,
        httpx2.Client(base_url=url, timeout=120, limits=limits, trust_env=False) as client,
    ):
        client.headers["Authorization"] = f"Bearer {TOKEN}"
        link = new_link(client)
        both = workers()
        assert len(both) == 2

        def learn(number):
            who = learner(client, link, f"Learner {number}")
            path = begin(client, None, headers=who)
            for index, line in enumerate(LINES):
                body, key = (
                    {"text": f"{line} ({number})", "stream": True},
                    {"Idempotency-Key": f"{index}"},
                )
                while True:
                    try:
                        sent = client.post(f"{path}/turns", json=body, headers=who | key)
                        assert json.loads(sent.text.rpartition("data: ")[2])["type"] == "turn"
                        break
                    except httpx2.TransportError:
                        cut.append(number)
            return [turn["input"] for turn in client.get(path, headers=who).json()["turns"]]

        with ThreadPool(30) as pool:
            talks = pool.map_async(learn, range(30), 1)
            while len(held) < 30 and not talks.ready():
                time.sleep(0.05)
            os.kill(max(both, key=lambda pid: len(os.listdir(f"/proc/{pid}/fd"))), signal.SIGKILL)
            killed.set()
            assert talks.get() == [[f"{line} ({n})" for line in LINES] for n in range(30)]
        rows = list(csv.DictReader(client.get(f"/api/links/{link}/results.csv").text.splitlines()))
        [pitfall] = client.get(f"/api/links/{link}/results").json()["pitfalls"]
    assert cut and len({row["learner"] for row in rows}) == 30
    columns = ("turns", "skills_shown", "facts_told", "lines_lost")
    assert Counter(tuple(map(row.get, columns)) for row in rows) == {("3", "1", "1", "1"): 30}
    assert (pitfall["learners"], pitfall["times"]) == (30, 30)


def test_no_route_gives_a_learner_anothers_work_the_results_or_an_untold_fact(serve):
    facts = [fact.text for fact in load_scenario("biopsy-results").facts]
    quoted = f"As she knows: {facts[1]}"
    model = ScriptedModel(
        trigger={"grounding": quoted},
        coping={"power": {"rating": 1, "reason": quoted}},
        integration={"fear": {"step": 1, "cause": quoted.replace("I take", "She takes")}},
        norm={"norm": quoted},
    )
    client = serve(model, token=TOKEN, rate_limit=10_000).client
    link = new_link(client)
    lee, kim = learner(client, link), learner(client, link, "Kimberley")
    own, other = (begin(client, None, headers=who).rpartition("/")[2] for who in (lee, kim))
    client.post(f"/api/sessions/{other}/turns", json={"text": "PRIVATE"}, headers=kim)
    client.put(f"/api/sessions/{other}/turns/1/comment", json={"text": "PRIVATE"})
    client.post(f"/api/sessions/{own}/turns", json={"text": "Hello."}, headers=lee)
    assert facts[1] in client.get(f"/api/sessions/{own}").text
    [kims] = [
        p["id"]
        for p in client.get(f"/api/links/{link}/results").json()["learners"]
        if p["name"] != "Lee"
    ]
    group = client.post("/api/groups", json={"scene": "two-parents"}).json()["group"]
    names = {"link_id": link, "learner_id": kims, "group_id": group, "index": 1, "kind": "scenario"}
    chat = {
        "model": "biopsy-results",
        "session": other,
        "messages": [{"role": "user", "content": "Hi."}],
    }
    bodies = ({}, {"text": "Hello."}, {"text": "Hello.", "stream": True}, chat)
    allowed = set()
    for route, methods in client.get("/openapi.json").json()["paths"].items():
        for method, session, body in (
            (m, s, b) for m in methods for s in (own, other, other[:6]) for b in bodies
        ):
            path = route.format(session_id=session, name="biopsy-results", **names)
            query = {"secrets": "true", "q": "PRIVATE", "closed": "true"}
            key = {"Idempotency-Key": f"{session}{len(body)}"}
            got = client.request(method, path, params=query, json=body, headers=lee | key)
            assert not re.search(f"PRIVATE|Kimberley|ramipril|screening|{other}", got.text), path
            assert not (got.is_success and session != own and "{session_id}" in route), path
            allowed |= {route} if got.is_success else set()
    assert "/api/sessions/{session_id}/debrief" in allowed
    assert not any(re.match("/api/(links|scenarios|groups|cases)", route) for route in allowed)


def test_the_owner_cannot_add_to_an_attempt_but_can_fork_it(serve):
    client = serve(token=TOKEN).client
    path = begin(client, None, headers=(lee := learner(client, new_link(client))))
    client.post(f"{path}/turns", json={"text": "Mine."}, headers=lee)
    for part in ("turns", "regenerate"):
        assert client.post(f"{path}/{part}", json={"text": "Not mine."}).status_code == 403
    fork = client.post(f"{path}/forks", json={}).json()["session"]
    assert client.post(f"/api/sessions/{fork}/turns", json={"text": "A try."}).is_success
    assert len(client.get("/api/sessions", headers=lee).json()) == 1


def test_results_come_without_the_model_and_for_a_link_that_format_1_closed(serve):
    server = serve(ScriptedModel(rubric=ModelSetupError("Down.")))
    link = new_link(client := server.client)
    path = begin(client, None, headers=(lee := learner(client, link)))
    client.post(f"{path}/turns", json={"text": "Hello."}, headers=lee)
    server.engine.shelf("link", Link).remove(link)
    [row] = csv.DictReader(client.get(f"/api/links/{link}/results.csv").text.splitlines())
    assert (row["learner"], row["turns"], row["skills_shown"], row["ending"]) == (
        "Lee",
        "1",
        "",
        "",
    )
    assert (client.get("/api/links").json(), client.get("/api/me", headers=lee).status_code) == (
        [],
        401,
    )
    assert (
        client.patch(f"/api/links/{link}", json={"open": True}).json()["scenario"]
        == "biopsy-results"
    )
    assert client.get(path, headers=lee).is_success

import json
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from cpm_graph import ModelUnavailableError
from cpm_graph.files.library import bundled
from cpm_graph.testing import ScriptedModel
from tests.server.conftest import begin

CASE = {"persona": {"name": "Ada", "role": "tenant", "background": "Rents a flat."}}


def events(response):
    return [json.loads(line[6:]) for line in response.iter_lines() if line.startswith("data: ")]


def test_a_turn_streams_its_nodes_and_text_and_a_retry_counts_once(serve):
    client = serve().client
    path, key = begin(client), {"Idempotency-Key": "one"}
    line = {"text": "Stop wasting my time.", "stream": True}
    first, again = (events(client.post(f"{path}/turns", json=line, headers=key)) for _ in range(2))
    assert first[0] == {"type": "node", "node": "recall", "status": "done"}
    assert "".join(e["text"] for e in first if e["type"] == "text") == "Is that so?"
    assert first[-1] == again[-1]
    assert "trace" not in first[-1]["turn"]
    assert client.get(path).json()["emotions"]["anger"] == 2


def test_a_dropped_connection_leaves_a_whole_turn(serve):
    left, stored = threading.Event(), threading.Event()
    server = serve(ScriptedModel(critic=lambda _: left.wait(30) and {}))
    commit = server.engine._core.log.commit
    server.engine._core.log.commit = lambda *steps: (commit(*steps), stored.set())
    path = begin(server.client)
    with server.client.stream(
        "POST", f"{path}/turns", json={"text": "Hi.", "stream": True}
    ) as open_:
        next(open_.iter_lines())
    assert server.client.get(path).json()["turns"] == []
    left.set()
    assert stored.wait(30)
    [turn] = server.client.get(path).json()["turns"]
    assert turn["reply"]


def test_a_model_that_fails_midway_ends_the_stream_with_an_error_and_no_turn(serve):
    client = serve(ScriptedModel(response=ModelUnavailableError("It is down."))).client
    path = begin(client)
    last = events(client.post(f"{path}/turns", json={"text": "Hi.", "stream": True}))[-1]
    assert (last["type"], last["error"]["message"]) == ("error", "It is down.")
    assert client.post(f"{path}/turns", json={"text": "Hi."}).status_code == 502
    assert client.get(path).json()["turns"] == []


def test_a_case_is_checked_saved_downloaded_and_uploaded(serve):
    client = serve().client
    faults = client.post("/api/cases/check", json=CASE | {"emotions": {"feer": 3}}).json()["faults"]
    assert [(f["place"], "'fear'" in f["message"]) for f in faults] == [
        (["emotions", "feer"], True)
    ]
    assert client.put("/api/scenarios/biopsy-results", json=CASE).status_code == 422
    assert client.put("/api/scenarios/mine", json=CASE).status_code == 204
    assert client.get(begin(client, "mine")).json()["scenario"]["persona"] == "Ada"
    for name in bundled("scenario"):
        case = client.get(f"/api/scenarios/{name}").json()
        file = client.post("/api/cases/write", json=case).text
        assert client.post("/api/cases/read", content=file.encode("utf-16")).json() == case


def test_no_request_can_name_a_file_on_the_server(serve, tmp_path):
    (file := tmp_path / "private.yaml").write_text(json.dumps(CASE["persona"]))
    (scene := tmp_path / "scene.yaml").write_text(json.dumps(CASE))
    client = serve().client
    assert client.post("/api/sessions", json={"scenario": str(scene)}).status_code == 404
    assert client.post("/api/sessions", json={"case": {"persona": str(file)}}).status_code == 422
    assert client.post("/api/groups", json={"scene": str(scene)}).status_code == 404
    refused = client.post("/api/cases/read", content=f"persona: {file}")
    assert "must hold its persona" in refused.json()["error"]["message"]


def test_a_folder_of_scenarios_is_served(serve, tmp_path):
    (folder := tmp_path / "cases").mkdir()
    (folder / "ada.yml").write_text(json.dumps(CASE["persona"]))
    (folder / "rent.yaml").write_text("persona: ada.yml")
    listed = serve(scenarios=folder).client.get("/api/scenarios").json()
    assert (listed[0]["name"], listed[0]["origin"]) == ("rent", "folder")


@pytest.mark.filterwarnings("ignore")
def test_schemathesis_finds_no_server_error(serve, tmp_path):
    server = serve(rate_limit=100_000)
    session = begin(server.client)
    server.client.post(f"{session}/turns", json={"text": "Hello."})
    group = server.client.post("/api/groups", json={"scene": "two-parents"}).json()["group"]
    known = {"session_id": session.rpartition("/")[2], "group_id": group}
    lines = ["[parameters]", *(f'{name} = "{value}"' for name, value in known.items())]
    (tmp_path / "schemathesis.toml").write_text("\n".join(lines))
    command = [Path(sys.executable).with_name("schemathesis"), "run", f"{server.url}/openapi.json"]
    command += ["--checks", "not_a_server_error", "--phases", "fuzzing", "--seed", "1", "-n", "12"]
    command += ["--exclude-operation-id-regex", "delete_session", "--suppress-health-check", "all"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-6_000:]


@pytest.mark.parametrize(
    "part",
    [
        {"taxonomy": "a\ud800"},
        {"rubric": "a\ud800"},
        {"a\ud800": 1},
        {"endings": {"name": "a", "text": "b", "when": {"joy": "a\ud800"}}},
    ],
    ids=ascii,
)
def test_a_lone_surrogate_in_a_wrong_value_is_bad_input(serve, part):
    case = {"persona": {"name": "A", "role": "r", "background": "b"}, **part}
    sent = {"content": json.dumps({"case": case}), "headers": {"Content-Type": "application/json"}}
    assert serve().client.post("/api/sessions", **sent).status_code == 422

import socket
import threading
from types import SimpleNamespace

import httpx2
import pytest
import uvicorn

from cpm_graph import Engine
from cpm_graph.server.app import create_app
from cpm_graph.server.room import Config
from cpm_graph.testing import ScriptedModel

TOKEN = "a-token-of-some-length"


def latest(prompt):
    return prompt.rpartition("<latest")[2].partition("</latest>")[0]


def steps(prompt):
    if "wasting" in latest(prompt):
        return {"anger": {"step": 1, "cause": "It was rude."}}
    return {"trust": {"step": 0.5, "cause": "It was civil."}}


@pytest.fixture
def serve(tmp_path):
    """`serve(model=None, **config)`: a real server in a thread, with its url, client and model."""
    running = []

    def start(model=None, db=None, app=None, options=None, **config):
        model = model or ScriptedModel(integration=steps, response="Is that so?")
        engine = Engine(model, db=db or tmp_path / "served.db", **options or {})
        app = app(engine) if app else create_app(engine, Config(**config))
        listening = socket.create_server(("127.0.0.1", 0))
        listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        server = uvicorn.Server(uvicorn.Config(app, log_config=None))
        thread = threading.Thread(target=server.run, args=([listening],), daemon=True)
        thread.start()
        url = f"http://127.0.0.1:{listening.getsockname()[1]}"
        headers = {"Authorization": f"Bearer {config['token']}"} if "token" in config else {}
        client = httpx2.Client(base_url=url, headers=headers, trust_env=False, timeout=60)
        running.append((server, thread, client))
        return SimpleNamespace(url=url, client=client, model=model, engine=engine)

    yield start
    for server, thread, client in running:
        client.close()
        server.should_exit = True
        thread.join()


def begin(client, scenario="biopsy-results", **more):
    made = client.post("/api/sessions", json={"scenario": scenario}, **more)
    return f"/api/sessions/{made.json()['session']}"

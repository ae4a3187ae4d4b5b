"""A class of learners at once, on two workers that share CPM_DB (a SQLite file if it is unset)."""

import json
import os
import random
import tempfile
import time
from multiprocessing.pool import ThreadPool

import httpx2

from evals.benchmark.timing import SCRIPT, spread
from evals.lab import table
from evals.loopback import Loopback
from evals.serving import serving

_LEARNERS, _TURNS, _DELAY = 100, 2, 0.5
_CALLS_IN_A_ROW = 7  # six up to the reply, and then the norm
_TYPING_SECONDS = 20.0


def _class(client: httpx2.Client, link: str, learners: int, typing: float) -> list[object]:
    def learn(number: int) -> tuple[list[float], int, int]:
        token = client.post(f"api/links/{link}/learners", json={"name": str(number)}).json()[
            "token"
        ]
        own = {"Authorization": f"Bearer {token}"}
        path = f"api/sessions/{client.post('api/sessions', json={}, headers=own).json()['session']}"
        added, errors, chance = [], 0, random.Random(number)
        for line in SCRIPT[:_TURNS]:
            time.sleep(chance.uniform(0, typing))
            started = time.perf_counter()
            sent = client.post(f"{path}/turns", json={"text": line, "stream": True}, headers=own)
            added.append(time.perf_counter() - started - _CALLS_IN_A_ROW * _DELAY)
            errors += json.loads(sent.text.rpartition("data: ")[2]).get("type") != "turn"
        stored = [turn["input"] for turn in client.get(path, headers=own).json()["turns"]]
        return added, errors, stored != list(SCRIPT[:_TURNS])

    with ThreadPool(learners) as pool:
        added, errors, lost = zip(*pool.map(learn, range(learners), 1), strict=True)
    every = [seconds for own in added for seconds in own]
    return [learners, typing, len(every), sum(errors), sum(lost), spread(every, form=".2f")]


def measure() -> str:
    with tempfile.TemporaryDirectory() as folder, Loopback(delay=_DELAY) as model:
        db = os.environ.get("CPM_DB") or f"{folder}/sessions.db"
        options = ["--workers", "2", "--concurrency", "400", "--rate-limit", "1000", "--db", db]
        # The server closes an idle connection after five seconds, which a typing learner outlasts.
        limits = httpx2.Limits(max_connections=None, max_keepalive_connections=0)
        with (
            serving(*options, "--model", "scripted", "--base-url", model.url) as url,
            httpx2.Client(base_url=url, timeout=300, limits=limits, trust_env=False) as client,
        ):
            link = client.post("api/links", json={"scenario": "biopsy-results"}).json()["link"]
            rows = [
                _class(client, link, learners, typing)
                for learners, typing in ((_LEARNERS, 0), (_LEARNERS, _TYPING_SECONDS), (1, 0))
            ]
    header = ["Learners", "Typing, at most s", "Turns", "Errors", "Sessions that lost a turn"]
    return table([*header, "Latency added, s"], rows)

"""A class of learners at once, on two workers that share CPM_DB (a SQLite file if it is unset)."""

import json
import os
import tempfile
import time
from collections.abc import Mapping
from multiprocessing.pool import ThreadPool
from pathlib import Path

import httpx2

from evals.benchmark.timing import SCRIPT, spread
from evals.lab import table
from evals.loopback import Loopback
from evals.serving import serving

_LEARNERS, _TURNS, _DELAY = 100, 2, 0.5
_CALLS_IN_A_ROW = 7  # six up to the reply, and then the norm


def _class(client: httpx2.Client, link: str, learners: int) -> list[object]:
    def learn(number: int) -> tuple[list[float], int, int]:
        token = client.post(f"api/links/{link}/learners", json={"name": str(number)}).json()[
            "token"
        ]
        own = {"Authorization": f"Bearer {token}"}
        path = f"api/sessions/{client.post('api/sessions', json={}, headers=own).json()['session']}"
        added, errors = [], 0
        for line in SCRIPT[:_TURNS]:
            started = time.perf_counter()
            sent = client.post(f"{path}/turns", json={"text": line, "stream": True}, headers=own)
            added.append(time.perf_counter() - started - _CALLS_IN_A_ROW * _DELAY)
            errors += json.loads(sent.text.rpartition("data: ")[2]).get("type") != "turn"
        stored = [turn["input"] for turn in client.get(path, headers=own).json()["turns"]]
        return added, errors, stored != list(SCRIPT[:_TURNS])

    with ThreadPool(learners) as pool:
        added, errors, lost = zip(*pool.map(learn, range(learners), 1), strict=True)
    every = [seconds for own in added for seconds in own]
    return [learners, len(every), sum(errors), sum(lost), spread(every, form=".2f")]


def _served(checkout: Path) -> list[list[object]]:
    with tempfile.TemporaryDirectory() as folder, Loopback(delay=_DELAY) as model:
        db = os.environ.get("CPM_DB") or f"{folder}/sessions.db"
        options = ["--workers", "2", "--concurrency", "400", "--rate-limit", "1000", "--db", db]
        limits = httpx2.Limits(max_connections=None, max_keepalive_connections=0)
        with (
            serving(
                *options, "--model", "scripted", "--base-url", model.url, checkout=checkout
            ) as url,
            httpx2.Client(base_url=url, timeout=300, limits=limits, trust_env=False) as client,
        ):
            link = client.post("api/links", json={"scenario": "biopsy-results"}).json()["link"]
            _class(client, link, 8)  # each worker's first turn loads what it needs
            return [_class(client, link, _LEARNERS), _class(client, link, 1)]


def measure(checkouts: Mapping[str, Path]) -> str:
    rows = [[name, *row] for name, checkout in checkouts.items() for row in _served(checkout)]
    header = ["", "Learners", "Turns", "Errors", "Sessions that lost a turn", "Wait added, s"]
    return table(header, rows)

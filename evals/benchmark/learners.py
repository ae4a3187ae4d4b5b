"""A class of learners at once, on two workers that share CPM_DB (a SQLite file if it is unset)."""

import json
import os
import tempfile
import time
from collections.abc import Mapping
from multiprocessing.pool import ThreadPool
from pathlib import Path
from statistics import median

import httpx2

from evals.benchmark.timing import SCRIPT, spread
from evals.lab import table
from evals.loopback import Loopback
from evals.serving import serving

_LEARNERS, _TURNS, _DELAY = 100, 2, 0.5


def _class(client: httpx2.Client, link: str, learners: int) -> tuple[list[float], int, int]:
    def learn(number: int) -> tuple[list[float], int, int]:
        token = client.post(f"api/links/{link}/learners", json={"name": str(number)}).json()[
            "token"
        ]
        own = {"Authorization": f"Bearer {token}"}
        path = f"api/sessions/{client.post('api/sessions', json={}, headers=own).json()['session']}"
        times, errors = [], 0
        for line in SCRIPT[:_TURNS]:
            started = time.perf_counter()
            sent = client.post(f"{path}/turns", json={"text": line, "stream": True}, headers=own)
            times.append(time.perf_counter() - started)
            errors += json.loads(sent.text.rpartition("data: ")[2]).get("type") != "turn"
        stored = [turn["input"] for turn in client.get(path, headers=own).json()["turns"]]
        return times, errors, stored != list(SCRIPT[:_TURNS])

    with ThreadPool(learners) as pool:
        times, errors, lost = zip(*pool.map(learn, range(learners), 1), strict=True)
    return [seconds for own in times for seconds in own], sum(errors), sum(lost)


def _served(checkout: Path) -> list[object]:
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
            alone = median(_class(client, link, 1)[0])
            times, errors, lost = _class(client, link, _LEARNERS)
    added = spread([seconds - alone for seconds in times], form=".2f")
    return [len(times), errors, lost, f"{alone:.2f}", added]


def measure(checkouts: Mapping[str, Path]) -> str:
    rows = [[name, *_served(checkout)] for name, checkout in checkouts.items()]
    header = [f"{_LEARNERS} at once", "Turns", "Errors", "Sessions that lost a turn"]
    return table([*header, "A turn alone, s", "Added by the class, s"], rows)

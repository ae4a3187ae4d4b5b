"""Turns on a model that answers at once. It uses only what every release has, so any can run it."""

import asyncio
import json
import sys
import tempfile
import threading
import time
from typing import Any

from cpm_graph import AsyncEngine, Engine, load_scenario
from cpm_graph.testing import ScriptedModel

_TURNS, _AT_ONCE = 60, 40


async def _most_threads(url: str, scene: Any) -> int:
    async with AsyncEngine("m", base_url=url, db=":memory:", concurrency=400) as engine:
        sessions = [await engine.start(scene) for _ in range(_AT_ONCE)]
        turns, most = asyncio.gather(*(session.say("It is lost.") for session in sessions)), 0
        while not turns.done():
            most = max(most, threading.active_count())
            await asyncio.sleep(0.005)
        await turns
    return most


def _seconds(engine: Engine, scene: Any) -> list[float]:
    with engine:
        session, times = engine.start(scene), []
        for number in range(_TURNS):
            started = time.perf_counter()
            session.say(f"There is news about item {number} on your list.")
            times.append(time.perf_counter() - started)
    return times[10:]


def main(instant: str, slow: str) -> None:
    scene = load_scenario("biopsy-results").model_copy(update={"endings": ()})
    threads = asyncio.run(_most_threads(slow, scene))
    with tempfile.TemporaryDirectory() as folder:
        scripted = _seconds(Engine(ScriptedModel(), db=f"{folder}/a.db"), scene)
        over_http = _seconds(Engine("m", base_url=instant, db=f"{folder}/b.db"), scene)
    print(json.dumps({"threads": threads, "scripted": scripted, "http": over_http}))


if __name__ == "__main__":
    main(*sys.argv[1:])

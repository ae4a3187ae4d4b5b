"""What a turn and a resume cost at turn 500, beside turn 50, on a model that answers at once."""

import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from itertools import cycle
from statistics import median

from fastapi.testclient import TestClient

from cpm_graph import Engine
from cpm_graph.reports.debrief import debrief
from cpm_graph.server.app import create_app
from cpm_graph.server.room import Config
from cpm_graph.testing import ScriptedModel
from evals.benchmark.timing import scene, seconds_of
from evals.lab import read_data, table

_LENGTHS, _ROUNDS = (50, 500), 12
Ways = dict[str, Callable[[], object]]


def _ways(db: str, length: int, lines: Iterator[str]) -> Ways:
    def opened() -> Engine:
        return Engine(ScriptedModel(integration={"fear": 0.3}), db=db)

    engine, messages = opened(), list[dict[str, str]]()
    client = TestClient(create_app(engine, Config()), "http://localhost")
    client.put("api/scenarios/long", json=scene().model_dump(mode="json")).raise_for_status()

    def chat() -> str:
        messages.append({"role": "user", "content": next(lines)})
        said = client.post("v1/chat/completions", json={"model": "long", "messages": messages})
        messages.append(said.json()["choices"][0]["message"])
        return str(said.json()["cpm"]["session"])

    *_, name = (chat() for _ in range(length - _ROUNDS // 2))
    own, served, cold = (engine.resume(name).fork() for _ in range(3))
    cold.say(next(lines))
    fresh = [opened() for _ in range(_ROUNDS)]
    for other in fresh:
        other.start(scene()).say(next(lines))
    resumers = cycle(fresh)
    path, speakers = f"api/sessions/{served.id}/turns", cycle(fresh)
    return {
        "A turn from Python": lambda: own.say(next(lines)),
        "A turn over HTTP": lambda: client.post(
            path, json={"text": next(lines)}
        ).raise_for_status(),
        "A turn through /v1": chat,
        "A resume": partial(engine.resume, own.id),
        "A resume in another engine": lambda: next(resumers).resume(cold.id),
        "The first turn after that": lambda: next(speakers).resume(cold.id).say(next(lines)),
        "A debrief": lambda: debrief(own, tag=False).to_html(),
    }


def measure() -> str:
    filler = read_data("recall")["filler"]
    lines = (f"{line} ({n})" for n, line in enumerate(cycle(filler)))
    times = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder:
        ways = {length: _ways(f"{folder}/{length}.db", length, lines) for length in _LENGTHS}
        for _ in range(_ROUNDS):  # by turns, so that a change in the machine touches both alike
            for length, own in ways.items():
                for name, work in own.items():
                    times[name, length].append(1_000 * seconds_of(work))
        sizes = [len(str(own["A debrief"]())) / 1e6 for own in ways.values()]
    rows = [
        [name, f"{early:.1f}", f"{late:.1f}", f"{late / early:.2f}"]
        for name in ways[_LENGTHS[0]]
        for early, late in [[median(times[name, length]) for length in _LENGTHS]]
    ]
    note = "The debrief is {:.2f} MB and {:.2f} MB.".format(*sizes)
    return f"{table(['Median, ms', 'At 50 turns', 'At 500', 'Times'], rows)}\n\n{note}"

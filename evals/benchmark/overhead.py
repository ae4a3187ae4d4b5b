"""Our own cost, with a model that answers at once: time and bytes a turn, recall, start-up."""

import subprocess
import sys
import tempfile
from contextlib import closing
from functools import partial
from itertools import cycle, islice, product
from pathlib import Path
from sqlite3 import connect
from statistics import median

from cpm_graph import Engine
from cpm_graph.concurrency import blocking
from cpm_graph.domain.record import Memory
from cpm_graph.domain.settings import Recall
from cpm_graph.memory.index import MemoryIndex
from cpm_graph.models.embedding import Embedder
from cpm_graph.models.local.minilm import MiniLM
from cpm_graph.testing import ScriptedModel
from evals.benchmark.timing import scene, seconds_of, spread
from evals.lab import read_data, table

_TURNS, _AROUND, _MEMORIES = 516, 16, 10_000


def _long_session(lines: list[str]) -> list[list[str]]:
    with tempfile.TemporaryDirectory() as folder:
        db = Path(folder) / "sessions.db"
        with Engine(ScriptedModel(integration={"fear": 0.3}), db=db) as engine:
            session = engine.start(scene())
            numbered = (f"{line} ({n})" for n, line in enumerate(islice(cycle(lines), _TURNS)))
            times = [seconds_of(partial(session.say, line)) for line in numbered]
        with closing(connect(db)) as stored:
            query = "SELECT length(body) + length(trace) FROM cpm_turns ORDER BY position"
            sizes = [size for (size,) in stored.execute(query)]
    rows = [["A full turn, stored on SQLite, ms", spread(times[1:], 1_000)]]
    for what, values, scale in (("ms", times, 1_000), ("bytes", sizes, 1)):
        early, late = (median(values[turn - _AROUND : turn + _AROUND]) for turn in (50, 500))
        shown = f"{early * scale:,.0f} and {late * scale:,.0f}: {late / early:.2f} times"
        rows.append([f"Around turns 50 and 500, {what}", shown])
    return rows


def _recall(lines: list[str]) -> list[list[str]]:
    texts = [" ".join(pair) for pair in islice(product(lines, lines), _MEMORIES)]
    memories = [Memory(id=str(n), text=t, cues=(t,), salience=0, at=n) for n, t in enumerate(texts)]
    index = MemoryIndex(Embedder(MiniLM()))

    def search(line: str) -> None:
        blocking(index.search(memories, line, 0, Recall()))

    first, *later = (seconds_of(partial(search, f"Is it so? {line}")) for line in lines[:41])
    return [
        [f"Recall over {_MEMORIES:,} memories, ms", spread(later, 1_000)],
        ["Embedding them, once in a process, s", f"{first:.0f}"],
    ]


def measure() -> str:
    lines = read_data("recall")["filler"]
    command = [Path(sys.executable).with_name("cpm-graph"), "--help"]
    helps = [seconds_of(partial(subprocess.check_output, command)) for _ in range(10)]
    rows = [
        *_long_session(lines),
        *_recall(lines),
        ["`cpm-graph --help`, s", spread(helps, 1, ".2f")],
    ]
    return table(["What", "Median (95th percentile)"], rows)

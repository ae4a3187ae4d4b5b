"""Our own cost, with a model that answers at once: a turn, threads, recall and start-up."""

import json
import subprocess
import sys
from collections.abc import Mapping
from functools import partial
from itertools import islice, product
from pathlib import Path

from cpm_graph.concurrency import blocking
from cpm_graph.domain.record import Memory
from cpm_graph.domain.settings import Recall
from cpm_graph.memory.index import MemoryIndex
from cpm_graph.models.embedding import Embedder
from cpm_graph.models.local.minilm import MiniLM
from evals.benchmark.timing import seconds_of, spread
from evals.lab import read_data, table
from evals.loopback import Loopback

_MEMORIES = 2_000


def _turns(name: str, checkout: Path) -> list[object]:
    program = (Path(__file__).parent / "turns.py").read_text("utf-8")
    with Loopback() as instant, Loopback(delay=0.2) as slow:
        command = [sys.executable, "-c", program, instant.url, slow.url]
        found = json.loads(subprocess.check_output(command, cwd=checkout))
    return [name, spread(found["scripted"], 1_000), spread(found["http"], 1_000), found["threads"]]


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


def measure(checkouts: Mapping[str, Path]) -> str:
    header = ["", "A turn, scripted, ms", "On an endpoint, ms", "Threads for 40 turns at once"]
    turns = table(header, [_turns(*checkout) for checkout in checkouts.items()])
    command = [Path(sys.executable).with_name("cpm-graph"), "--help"]
    helps = [seconds_of(partial(subprocess.check_output, command)) for _ in range(10)]
    rows = [
        *_recall(read_data("recall")["filler"]),
        ["`cpm-graph --help`, s", spread(helps, 1, ".2f")],
    ]
    return f"{turns}\n\n{table(['What', 'Median (95th percentile)'], rows)}"

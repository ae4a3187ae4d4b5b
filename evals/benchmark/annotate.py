"""The time and memory of `cpm-graph annotate` on MAIA-DQE's chats, at one size and ten times it."""

import os
import sys
import tempfile
import time
from itertools import islice
from pathlib import Path

from cpm_graph.files.grids import MAX_ROWS
from cpm_graph.files.sheets import write_csv
from evals.lab import Lab, table
from evals.studies.maia import chats

_SIZES = (100, 1_000, MAX_ROWS + 1)


def _annotate(file: Path) -> list[object]:
    """In a process of its own, so that the start counts and the peak is this run's alone."""
    command = [sys.executable, "-m", "cpm_graph", "annotate", str(file), "--speaker", "Customer"]
    command += ["-o", f"{file}.felt.csv", "--db", f"{file}.db"]
    started = time.perf_counter()
    _, status, used = os.wait4(os.posix_spawn(command[0], command, os.environ), 0)
    seconds = time.perf_counter() - started
    return ["refused" if status else "written", f"{seconds:.1f}", f"{used.ru_maxrss / 1e6:.2f}"]


def measure(data: Path | None) -> str:
    talks = [talk for _, talk in chats(Lab(data=data))]
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        for size in _SIZES:
            lines = (
                [number, ("Customer", "Agent")[place % 2], message.text]
                for number in range(size)
                for place, message in enumerate(talks[number % len(talks)])
            )
            file = Path(folder) / f"{size}.csv"
            write_csv(file, [["dialogue", "speaker", "text"], *islice(lines, size)])
            rows.append([f"{size:,}", *_annotate(file)])
    return table(["Rows", "Result", "Seconds", "Peak GB"], rows)

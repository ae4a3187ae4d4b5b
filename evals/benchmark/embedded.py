"""`learned` beside `readout` on the embedded model, over one script, in one run."""

import resource
import subprocess
import sys
from contextlib import closing
from statistics import fmean, median

from cpm_graph import Engine
from cpm_graph.engine.options import Setup
from evals.benchmark.timing import SCRIPT, plain_replies, scene, seconds_of, spread, timed_turns
from evals.lab import table

_OBSERVE = "from evals.benchmark.embedded import observe_alone; observe_alone()"


def _peak_gb() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6


def observe_alone() -> None:
    """Run in a process of its own, so that its peak is the appraiser's and nothing else's."""
    with Engine(db=":memory:") as engine:
        session = engine.start(scene())
        first = seconds_of(lambda: session.observe(SCRIPT[0], speaker="user"))
        for line in (*SCRIPT[1:], " ".join(SCRIPT * 7)[:4_000]):
            session.observe(line, speaker="user")
    print(f"`observe` alone peaks at {_peak_gb():.2f} GB, and its first turn takes {first:.1f} s.")


def measure() -> str:
    notes = subprocess.check_output([sys.executable, "-c", _OBSERVE], text=True).strip()
    timed = {}
    for method in ("learned", "readout"):
        with Engine("embedded", db=":memory:", method=method) as engine:
            first, *timed[method] = timed_turns(engine, SCRIPT)
        if method == "learned":
            notes += f" With replies, it peaks at {_peak_gb():.1f} GB. With nothing read ahead, its"
            notes += f" first word of all takes {first.to_first_word:.0f} s."
            with closing(Setup("embedded", {})) as setup:
                _, *timed["plain reply"] = plain_replies(setup, SCRIPT)
    plain = median(turn.seconds for turn in timed["plain reply"])
    rows = [
        [
            name,
            spread([turn.to_feelings for turn in turns], form=".2f"),
            spread([turn.to_first_word for turn in turns]),
            spread([turn.seconds for turn in turns]),
            f"{median(turn.seconds for turn in turns) / plain:.2f}",
            f"{fmean(turn.reply_tokens for turn in turns):.0f}",
        ]
        for name, turns in timed.items()
    ]
    header = ["", "Appraisal, s", "First word, s", "A turn, s", "Plain replies", "Reply tokens"]
    return f"{table(header, rows)}\n\n{notes}"

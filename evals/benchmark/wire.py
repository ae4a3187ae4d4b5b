"""On an endpoint with a fixed delay: the calls and characters of a turn, in each mode."""

import json
import os
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from cpm_graph.domain.trace import prompt_as_text
from cpm_graph.testing import ScriptedModel
from evals.benchmark.timing import ROUTINE, SCRIPT
from evals.lab import table
from evals.loopback import Loopback, Received

_DELAY = 0.2
_ROWS = {mode: {"mode": mode} for mode in ("full", "auto", "fast")}
_ROWS |= {"learned": {"method": "learned"}, "paper": {"preset": "paper"}}
_PROGRAM = """
import json, sys
from cpm_graph import Engine, load_scenario
options, lines = json.loads(sys.argv[2])
with Engine("m", base_url=sys.argv[1], db=":memory:", **options) as engine:
    session = engine.start(load_scenario("biopsy-results").model_copy(update={"endings": ()}))
    for line in lines:
        session.say(line)
"""
_REPLY = "Right. Well. I came on the bus, you know, and I'd like to get the next one home. Go on."


def _in_a_row(requests: Sequence[Received]) -> int:
    """The longest chain of requests, each begun after the last ended, up to the reply."""
    depths: list[tuple[Received, int]] = []
    for request in requests:
        before = [depth for earlier, depth in depths if (earlier.ended or 0) <= request.started]
        depths.append((request, 1 + max(before, default=0)))
        if request.node == "response":
            break
    return depths[-1][1] - 1


def _reused(requests: Sequence[Received]) -> float:
    prompts = [prompt_as_text(request.request.prompt) for request in requests]
    shared = [
        max((len(os.path.commonprefix([prompt, earlier])) for earlier in prompts[:i]), default=0)
        for i, prompt in enumerate(prompts)
    ]
    return sum(shared) / sum(map(len, prompts))


def _weight(prompt: str) -> dict[str, str]:
    latest = prompt.rpartition("<latest")[2]
    return {"weight": "routine" if any(line in latest for line in ROUTINE) else "grave"}


def _row(name: str, checkout: Path, options: Mapping[str, str]) -> list[object]:
    with Loopback(ScriptedModel(trigger=_weight, response=_REPLY), _DELAY) as server:
        command = [sys.executable, "-c", _PROGRAM, server.url, json.dumps([options, SCRIPT])]
        subprocess.run(command, cwd=checkout, check=True)
    # The last line is news, with eight turns before it.
    last = [r for r in server.requests if SCRIPT[-1] in prompt_as_text(r.request.prompt)]
    chars = sum(len(message["content"]) for r in last for message in r.body["messages"])
    return [name, len(last), _in_a_row(last), f"{chars:,}", f"{_reused(server.requests):.0%}"]


def measure(checkouts: Mapping[str, Path]) -> str:
    rows = [_row(name, checkouts["this"], options) for name, options in _ROWS.items()]
    rows += [_row("full, beside", checkouts["beside"], {})] if "beside" in checkouts else []
    header = ["", "Calls", "In a row before the reply", "Characters", "Seen before, in all turns"]
    return table(header, rows)

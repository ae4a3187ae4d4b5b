"""On an endpoint with a fixed delay: calls in a row before the reply, and prefix reuse."""

import os
from collections.abc import Sequence

from cpm_graph import Engine
from cpm_graph.domain.trace import prompt_as_text
from cpm_graph.engine.options import Setup
from cpm_graph.testing import ScriptedModel
from evals.benchmark.timing import ROUTINE, ROWS, SCRIPT, plain_replies, spread, timed_turns
from evals.lab import table
from evals.loopback import Loopback, Received

_DELAY = 0.2
_REPLY = "Right. Well. I came on the bus, you know, and I'd like to get the next one home. Go on."


def _in_a_row(requests: Sequence[Received]) -> int:
    """The longest chain of requests, each begun after the last ended, up to the reply."""
    depths: list[tuple[Received, int]] = []
    for request in requests:
        before = [depth for earlier, depth in depths if (earlier.ended or 0) <= request.started]
        depths.append((request, 1 + max(before, default=0)))
        if request.node == "response":
            break
    return depths[-1][1]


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


def measure() -> str:
    rows = []
    for name, options in ROWS.items():
        with (
            Loopback(ScriptedModel(trigger=_weight, response=_REPLY), _DELAY) as server,
            Engine("scripted", base_url=server.url, db=":memory:", **options) as engine,
        ):
            plain = plain_replies(Setup("scripted", {"base_url": server.url}), SCRIPT)
            turns = list(timed_turns(engine, SCRIPT) if options else plain)
        chains = {
            line in ROUTINE: _in_a_row([r for r in server.requests if r.started >= turn.started])
            for line, turn in zip(SCRIPT, turns, strict=True)
        }
        waits = spread([turn.to_first_word for turn in turns[1:]], form=".2f")
        calls = f"{len(server.requests) / len(SCRIPT):.1f}"
        rows.append(
            [name, chains[False], chains[True], waits, calls, f"{_reused(server.requests):.0%}"]
        )
    header = ["In a row, grave line", "In a row, routine line", "To the first word, s"]
    return table([f"{_DELAY} s a call", *header, "Calls a turn", "Prefix reused"], rows)

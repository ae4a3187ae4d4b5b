"""Ways for the loopback server to misbehave."""

from itertools import count

from evals.loopback import Raw

SCENARIO = "biopsy-results"
LINE = "I'm sorry. The biopsy shows cancer."


def say(engine, line=LINE):
    return engine.start(SCENARIO).say(line)


def calls_of(turn, node):
    return [call for run in turn.trace if run.node == node for call in run.calls]


def error(status, message, **headers):
    named = {name.replace("_", "-"): value for name, value in headers.items()}
    return Raw({"error": {"message": message}}, status, named)


def piece(text, finish=None):
    return {"choices": [{"index": 0, "delta": {"content": text}, "finish_reason": finish}]}


def at(node, reply, times=None):
    """A hook that gives `reply` to the first so many of a node's requests, or to all."""
    seen = count()

    def hook(received):
        hit = received.node == node and (times is None or next(seen) < times)
        return reply if hit else None

    return hook

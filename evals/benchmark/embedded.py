"""Every mode and both baselines on the embedded model, over one script, in one run."""

import resource
from statistics import fmean, median

from cpm_graph import Engine, ModelError
from cpm_graph.engine.options import Setup
from cpm_graph.models.embedded import EmbeddedTransport
from evals.benchmark.timing import ROWS, SCRIPT, Timed, plain_replies, spread, timed_turns
from evals.lab import table

_PAPER_LINES = SCRIPT[1:2]  # each takes minutes


def measure() -> str:
    model, timed = Setup("embedded", {}).gateway.default, dict[str, list[Timed]]()
    assert isinstance(model, EmbeddedTransport)
    runs = {name: ROWS[name] for name in ("full", "auto", "fast")}
    runs["full, memory off"] = {"memory": False}
    runs["plain reply"] = ROWS["plain reply"]  # last, because its prompt evicts a primer
    for name, options in runs.items():
        model._recent.clear()  # or each mode would be handed the readings of the one before
        engine = Engine(model, db=":memory:", method="readout", **options)
        timed[name] = list((timed_turns if options else plain_replies)(engine, SCRIPT))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6
    notes = f"The first turn, which loads the model, took {timed['full'][0].seconds:.0f} s."
    notes += f" The process peaked at {peak:.1f} GB."
    timed = {name: turns[1:] for name, turns in timed.items()}
    with Engine(model, db=":memory:", preset="paper", max_revisions=0) as engine:
        try:
            timed["the paper's pipeline"] = list(timed_turns(engine, _PAPER_LINES))
        except ModelError as error:
            notes += f" The paper's pipeline failed: {error}"
    plain = median(turn.seconds for turn in timed["plain reply"])
    rows = [
        [
            name,
            len(turns),
            spread([turn.seconds for turn in turns]),
            f"{median(turn.seconds for turn in turns) / plain:.2f}",
            spread([turn.to_first_word for turn in turns]),
            f"{fmean(turn.reply_tokens for turn in turns):.0f}",
        ]
        for name, turns in timed.items()
    ]
    header = ["", "Turns", "A turn, s", "Plain replies", "To the first word, s", "Reply tokens"]
    return f"{table(header, rows)}\n\n{notes}"

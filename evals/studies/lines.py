"""Does a line inside a conversation move the right feelings by about the right amount?"""

from collections.abc import Sequence

import numpy as np

from evals.baselines.pipeline import ABLATIONS
from evals.corpus.scoring import is_right, mean_r
from evals.lab import Findings, Lab, table
from evals.stats import bootstrap, mean
from evals.talks import Heard, play_lines

_LEFT_OUT = {"full": {}, **ABLATIONS}


def _moves(steps: dict[str, float]) -> str:
    return " ".join(f"{k}{v:+.2g}" for k, v in steps.items() if abs(v) >= 0.2) or "none"


def _r(heard: Sequence[Heard], personas: Sequence[str]) -> str:
    ours, labelled = [h.steps for h in heard], [h.example.steps for h in heard]
    return bootstrap(
        lambda rows: mean_r([ours[i] for i in rows], [labelled[i] for i in rows]), personas
    ).show()


def study(lab: Lab) -> Findings:
    runs = play_lines(lab, {name: _LEFT_OUT[name] for name in lab.chosen(_LEFT_OUT)})
    right = {
        name: np.array([is_right(h.steps, h.example.steps) for h in heard], int)
        for name, heard in runs.items()
    }
    (first, heard), *_ = runs.items()
    personas, kinds = (
        [h.example.persona for h in heard],
        np.array([h.example.line.kind for h in heard]),
    )
    by_kind = [[k, sum(kinds == k), right[first][kinds == k].sum()] for k in sorted(set(kinds))]
    rows = [
        [
            name,
            mean(right[name], personas).percent(),
            mean(right[name] - right[first], personas).percent("+"),
            _r(runs[name], personas),
        ]
        for name in runs
    ]
    amended = sum(bool(h.turn.review) for h in heard)
    revised = sum(bool(h.turn.critic and h.turn.critic.revisions) for h in heard)
    sure = np.array([min(c.confidence for c in h.turn.changes.values()) for h in heard])
    surer = sure >= np.median(sure)
    notes = (
        f"Review amended a rating on {amended} lines, and the critic sent back {revised}. Of the "
        f"{surer.sum()} lines with the highest confidence {right[first][surer].sum()} are right."
    )
    misses = [
        f"- {h.example.line.kind}: {h.example.line.text} "
        f"[{_moves(h.example.steps)}] got {_moves(h.steps)}"
        for h, passed in zip(heard, right[first], strict=True)
        if lab.details and not passed
    ]
    parts = [
        table([f"{len(heard)} lines", "Right, %", f"Against {first}", "Mean r"], rows),
        table(["Kind", "Lines", "Right"], by_kind),
        notes,
        "\n".join(misses),
    ]
    return Findings(
        "\n\n".join(parts).strip(), {"Lines right, %": rows[0][1], "Lines r": rows[0][3]}
    )

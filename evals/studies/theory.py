"""Does changing one rating, and nothing else, change the feeling as the theory says?"""

from functools import partial

import numpy as np

from evals.corpus.scoring import valence
from evals.lab import Findings, Lab, table
from evals.stats import mean
from evals.talks import Heard, play_lines

# A check, the rating that it goes from and to, and the emotions whose sum should then rise.
_CLAIMS = (
    ("cause_other", 1, 5, ("anger",)),
    ("control", 5, 1, ("fear", "sadness")),
    ("power", 5, 1, ("fear",)),
    ("far_consequences", 3, 1, ("fear",)),
    ("near_consequences", 3, 1, ("sadness",)),
    ("external_standards", 3, 1, ("anger", "disgust")),
    ("novelty", 1, 5, ("surprise",)),
    ("goal_support", 1, 5, ("joy",)),
)


def study(lab: Lab) -> Findings:
    [heard] = play_lines(lab, {"full": {}}).values()
    harms = [h for h in heard if valence(h.example.steps) <= -1]

    def felt(heard: Heard, check: str, value: float, labels: tuple[str, ...]) -> float:
        index = heard.turn.index
        supposed = heard.session.fork(index).what_if(index, {check: value})
        return sum(supposed.history[-1].changes[label].step for label in labels)

    rows = []
    for check, low, high, labels in _CLAIMS:
        before, after = (
            np.array(lab.each(partial(felt, check=check, value=value, labels=labels), harms, check))
            for value in (low, high)
        )
        rise = mean(after - before, [h.example.persona for h in harms]).show("+.2f")
        counts = [(after > before).sum(), (after < before).sum()]
        rows.append([f"{check}, {low} to {high}", " and ".join(labels), rise, *counts])
    header = [f"On {len(harms)} harmful lines", "Should raise", "Mean change", "Rose", "Fell"]
    return Findings(table(header, rows))

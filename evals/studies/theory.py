"""Does changing one rating, and nothing else, change the feeling as the theory says?"""

from dataclasses import replace
from functools import partial

import numpy as np

from cpm_graph import TurnContext
from cpm_graph.concurrency import blocking
from cpm_graph.domain.appraisal import Rating
from cpm_graph.domain.stage import StageInputs
from cpm_graph.engine.runner import Runner
from evals.baselines.pipeline import starter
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
    harms = [h for h in play_lines(lab, starter(lab), "talks") if valence(h.example.steps) <= -1]
    method = Runner(lab.setup).parts(lab.setup.settings).method

    def felt(heard: Heard, check: str, value: float, labels: tuple[str, ...]) -> float:
        turn, session, rating = heard.turn, heard.session, Rating(value=value, reason="Changed.")
        history = tuple(earlier.exchange for earlier in session.history[: turn.index - 1])
        context = TurnContext(
            scenario=session.scenario, input=turn.input, speaker=turn.speaker, history=history
        )
        state = {label: turn.emotions[label] - turn.delta[label] for label in turn.emotions}
        appraisals = {
            name: own.model_copy(update={"ratings": own.ratings | {check: rating}})
            if own and check in own.ratings
            else own
            for name, own in turn.appraisals.items()
        }
        inputs = replace(StageInputs(context, state), analysis=turn.trigger, appraisals=appraisals)
        changes = blocking(method.integrate(lab.asker("integration"), inputs))
        return sum(changes[label].step for label in labels)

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

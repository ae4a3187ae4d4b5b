"""EQ-Negotiator (arXiv 2503.21080), with the tables of its authors' repository.

It picks the agent's next label from the counterpart's. docs/evidence.md gives our adaptation.
"""

import random

import numpy as np
from numpy.typing import NDArray

from cpm_graph import Scenario
from cpm_graph.domain.stage import StageInputs
from cpm_graph.models.forms import Choice, Record
from cpm_graph.models.llm import LLM
from cpm_graph.models.quoting import quoted
from evals.asking import fill
from evals.baselines.interface import Method, Proposal, Step, stepwise
from evals.lab import Lab

LABELS = ("joy", "sadness", "anger", "fear", "surprise", "disgust", "neutral")
_NEGATIVE = {"sadness", "anger", "fear", "disgust"}
_BIAS = np.array([0.2, 0.5, 1, 0.6, 0.2, 0.7, 0.3])
_WINDOW, _HOSTILE_FROM = 5, 3
_RISE, _FALL = 1.0, -0.5


def _matrix(rows: str) -> NDArray[np.float64]:
    return np.array([row.split() for row in rows.split("|")], float)


_TRANSITION = _matrix(
    ".5 .1 .05 .05 .2 .05 .05 | .2 .4 .1 .1 .05 .1 .05 | .1 .2 .4 .1 .05 .1 .05 |"
    ".1 .2 .1 .4 .05 .1 .05 | .3 .05 .05 .05 .5 .05 .05 | .1 .2 .1 .1 .05 .4 .05 |"
    ".2 .1 .05 .05 .2 .05 .35"
)
_EMISSION = _matrix(
    ".6 .05 .05 .05 .1 .05 .1 | .05 .5 .2 .1 .05 .05 .05 | .05 .2 .5 .1 .05 .05 .05 |"
    ".05 .2 .1 .5 .05 .05 .05 | .1 .05 .05 .05 .6 .05 .1 | .05 .1 .2 .1 .05 .5 .05 |"
    ".1 .1 .1 .1 .1 .1 .4"
)
_PAYOFF = _matrix(
    "4 3 2 1 3 2 3 | 2 3 2 1 2 1 3 | 1 1 1 0 2 1 2 | 2 2 1 2 2 1 3 | 3 2 1 1 4 2 3 |"
    "2 1 0 0 1 2 2 | 3 3 1 2 3 2 3"
)


def _normalised(counts: NDArray[np.float64]) -> NDArray[np.float64]:
    shares: NDArray[np.float64] = counts / counts.sum(1, keepdims=True)
    return shares


class Policy:
    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed)
        self._transition, self._emission = _normalised(_TRANSITION), _normalised(_EMISSION)
        self._current = LABELS.index("neutral")
        self._heard: list[str] = []

    def respond(self, label: str) -> str:
        self._heard.append(label)
        observed, recent = LABELS.index(label), self._heard[-_WINDOW:]
        if len(recent) < _WINDOW or sum(heard in _NEGATIVE for heard in recent) < _HOSTILE_FROM:
            payoffs = _PAYOFF[observed]
            chosen = self._random.choice(np.flatnonzero(payoffs == payoffs.max()).tolist())
        else:
            odds = self._transition[self._current] * self._emission[:, observed] * _BIAS
            chosen = int(odds.argmax())
        self._transition[self._current, chosen] += 1
        self._emission[chosen, observed] += 1
        self._transition, self._emission = map(_normalised, (self._transition, self._emission))
        self._current = chosen
        return LABELS[self._current]


def _speakers_label(llm: LLM, line: str) -> str:
    system = (
        f"Which emotion does the speaker show: {', '.join(LABELS)}? "
        'Answer in JSON, as {"emotion": "..."}.'
    )
    form = Record({"emotion": Choice(LABELS, "neutral")})
    return str(fill(llm, system, quoted(line), form, temperature=0)["emotion"])


def negotiator(lab: Lab) -> Method:
    def play(scenario: Scenario) -> list[Step]:
        policy = Policy(lab.seed)

        def propose(llm: LLM, inputs: StageInputs) -> Proposal:
            heard = _speakers_label(llm, inputs.context.input)
            chosen = policy.respond(heard)
            moved = [label for label in LABELS if label in inputs.emotions and chosen != "neutral"]
            steps = {label: _RISE if label == chosen else _FALL for label in moved}
            return Proposal(steps, f"The speaker shows {heard}, so the policy picks {chosen}.")

        return stepwise(propose, lab)(scenario)

    return play

"""From the ratings and the state to the steps. Nothing else of the line reaches them."""

import math
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from cpm_graph.appraisal.learned.weights import Floats, Weights
from cpm_graph.domain.fields import HIGHEST, LOWEST

_MOST_REASONS = 2
_A_REASON_FROM = 0.3  # as a share of the chief reason's effect
_CLOSE_ENOUGH = 0.5


class Step(NamedTuple):
    """`because` names the checks that do most to bring it about."""

    size: float
    because: list[str]
    confidence: float


class Integration:
    def __init__(self, weights: Weights) -> None:
        self._checks, self._emotions = weights.contents.checks, weights.contents.emotions
        self._layers, self._ratings = weights.under("integration"), weights.under("ratings")
        self._moments = weights.arrays["steps.moments"]
        self.resting = dict(zip(self._checks, self._ratings["resting"].tolist(), strict=True))

    def _vector(self, ratings: Mapping[str, float]) -> Floats:
        """A check that was not rated counts as it would on a line that moves nothing."""
        return np.array(
            [ratings.get(name, self.resting[name]) for name in self._checks], np.float32
        )

    def _steps(self, ratings: Floats, emotion: str, level: float) -> Floats:
        """One for each row of ratings. A push downward grows with how much there is to lose."""
        layers, column = self._layers, self._emotions.index(emotion)
        hidden = (ratings - 3) / 2
        for name in ("first", "second"):
            hidden = np.tanh(hidden @ layers[f"{name}.weight"].T + layers[f"{name}.bias"])
        push = hidden @ layers["push.weight"][column] + layers["push.bias"][column]
        at_floor, slope = layers["fall"][:, column]
        share = 1 / (1 + math.exp(-at_floor - slope * (level - LOWEST)))
        steps: Floats = np.where(push < 0, push * share, push)
        return steps

    def step(
        self, ratings: Mapping[str, float], spreads: Mapping[str, float], emotion: str, level: float
    ) -> Step:
        """Each check is put back to rest in turn, and the reasons are those that are missed most.

        The confidence is the chance that errors of the ratings' spreads leave the step within 0.5.
        """
        given, each = self._vector(ratings), np.eye(len(self._checks), dtype=np.float32)
        spread = each * np.array([spreads.get(name, 0) for name in self._checks], np.float32)
        rested = given + each * (self._ratings["resting"] - given)
        rows = np.vstack([given, rested, given + spread, given - spread]).clip(LOWEST, HIGHEST)
        steps = self._steps(rows, emotion, level)
        size, (without, higher, lower) = float(steps[0]), steps[1:].reshape(3, -1)
        effects = (size - without) * math.copysign(1, size)
        chief = np.argsort(-effects, kind="stable")[:_MOST_REASONS]
        because = [self._checks[i] for i in chief if effects[i] > _A_REASON_FROM * effects.max()]
        # The ratings come from one reading, so their errors are taken to be half shared.
        swings = np.abs(higher - lower) / 2
        error = math.sqrt((swings.sum() ** 2 + swings @ swings) / 2)
        return Step(size, because, math.erf(_CLOSE_ENOUGH / (math.sqrt(2) * error + 1e-6)))

    def expected_by_peers(self, ratings: Mapping[str, float]) -> dict[str, tuple[float, float]]:
        """What the other ratings imply for each, and within what spread, in the training labels."""
        mean, precision = self._ratings["mean"], self._ratings["precision"]
        given, own = self._vector(ratings), np.diag(precision)
        implied = given - precision @ (given - mean) / own
        return {n: (float(implied[i]), float(own[i] ** -0.5)) for i, n in enumerate(self._checks)}

    def implied_by(self, raised: Mapping[str, float]) -> dict[str, float]:
        """How far every emotion is likely to be raised, given how far these are."""
        known = [self._emotions.index(emotion) for emotion in raised]
        among = self._moments[np.ix_(known, known)] + 0.01 * np.eye(len(known))
        every = self._moments[:, known] @ np.linalg.solve(among, list(raised.values()))
        return dict(zip(self._emotions, every.tolist(), strict=True))

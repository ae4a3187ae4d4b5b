"""Fit the two small models that work on ratings: integration, and what peer review expects."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from cpm_graph.domain.lexicon import nouns
from evals.corpus.examples import Example
from evals.train.network import CHECK_NAMES, Heads, Outputs
from evals.train.targets import Felt, ratings_of

_WIDTH, _STEPS, _BATCH, _RATE = 64, 4_000, 256, 4e-3
_JITTER, _THEORY_WEIGHT = 0.25, 6.0
# Ratings rise and fall together, so data alone leaves open which of them carries an effect. Theory
# settles it: each of these emotions moves this way, by at least _LEAST for a point of the rating.
_LEAST = 0.05
_ALWAYS = {
    "goal_support": {"joy": 1},
    "external_standards": {"trust": 1},
}
_IN_HARM = {
    "goal_support": {"fear": -1, "sadness": -1, "anger": -1},
    "novelty": {"surprise": 1},
    "expectedness": {"surprise": -1},
    "cause_other": {"anger": 1},
    "cause_self": {"guilt": 1},
    "intent": {"anger": 1},
    "near_consequences": {"sadness": -1},
    "far_consequences": {"fear": -1},
    "certainty": {"fear": -1, "sadness": 1},
    "control": {"fear": -1, "sadness": -1},
    "power": {"fear": -1},
    "adjustment": {"sadness": -1},
    "external_standards": {"anger": -1, "disgust": -1},
    "internal_standards": {"shame": -1},
}
_HARM = {"goal_support": (1.0, 2.25), "goal_relevance": (2.75, 5.0)}


class Integration(nn.Module):
    """From the ratings to a push on each emotion. A push downward grows with what there is."""

    def __init__(self) -> None:
        super().__init__()
        self.first = nn.Linear(len(CHECK_NAMES), _WIDTH)
        self.second = nn.Linear(_WIDTH, _WIDTH)
        self.push = nn.Linear(_WIDTH, len(nouns()))
        self.fall = nn.Parameter(torch.tensor([[-1.0], [1.0]]).repeat(1, len(nouns())))

    def forward(self, ratings: Tensor, state: Tensor) -> Tensor:
        hidden = self.second(self.first((ratings - 3) / 2).tanh()).tanh()
        return with_state(self.push(hidden), self.fall, state)


def with_state(push: Tensor, fall: Tensor, state: Tensor) -> Tensor:
    return torch.where(push < 0, push * (fall[0] + fall[1] * (state - 1)).sigmoid(), push)


def _signs(theory: dict[str, dict[str, int]]) -> Tensor:
    return torch.tensor([[theory.get(c, {}).get(n, 0) for n in nouns()] for c in CHECK_NAMES])


def _against_theory(model: Integration, ratings: Tensor, state: Tensor) -> Tensor:
    """Move one rating of each example, and sum how far the steps fall short of the theory."""
    harm = torch.ones(len(ratings), dtype=torch.bool)
    for name, (low, high) in _HARM.items():
        value = ratings[:, CHECK_NAMES.index(name)]
        harm &= (low <= value) & (value <= high)
    check = torch.randint(len(CHECK_NAMES), (len(ratings), 1))
    moved = ratings.scatter(1, check, 1 + 4 * torch.rand(len(ratings), 1))
    by = (moved - ratings).sum(1, keepdim=True)
    signs = _signs(_ALWAYS)[check[:, 0]] + harm[:, None] * _signs(_IN_HARM)[check[:, 0]]
    effect: Tensor = (model(moved, state) - model(ratings, state)) * by.sign() * signs
    short: Tensor = (_LEAST * by.abs() - effect).relu() * signs.abs()
    return short.sum() / len(ratings)


def fit_integration(examples: Sequence[Example], read: Tensor) -> Integration:
    """`read` is the encoder's ratings of the examples. Both they and the labels are inputs."""
    model, felt, labelled = Integration(), Felt.of(examples), ratings_of(examples)
    optimiser = torch.optim.AdamW(model.parameters(), _RATE, weight_decay=0.01)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, _RATE, total_steps=_STEPS)
    for _ in range(_STEPS):
        rows = torch.randint(len(examples), (_BATCH,))
        batch = Felt(*(part[rows] for part in felt))
        noisy = labelled[rows] + _JITTER * torch.randn(_BATCH, len(CHECK_NAMES))
        ratings = torch.where(torch.rand(_BATCH, 1) < 0.5, read[rows], noisy)
        loss = batch.error(model(ratings, batch.state))
        loss += _THEORY_WEIGHT * _against_theory(model, ratings, batch.state)
        optimiser.zero_grad()
        loss.backward()  # type: ignore[no-untyped-call]
        optimiser.step()
        schedule.step()
    return model


@torch.no_grad()
def calibrate(heads: Heads, model: Integration, examples: Sequence[Example], read: Outputs) -> None:
    """On new personas its errors are larger, and its steps smaller, than on those it knows."""
    errors = (read.ratings - ratings_of(examples)) / read.log_spreads.exp()
    checks = len(CHECK_NAMES)
    heads.out.bias[checks : 2 * checks] += errors.square().mean(0).log() / 2
    felt = Felt.of(examples)
    ours, labelled = (
        (steps * (felt.weights == 1)).abs().amax(1).mean()
        for steps in (model(read.ratings, felt.state), felt.steps)
    )
    for part in model.push.parameters():
        part.mul_(labelled / ours)


def rating_statistics(examples: Sequence[Example]) -> dict[str, Tensor]:
    """The ratings' means and inverse covariance, and their means where nothing is felt."""
    ratings = ratings_of(examples)
    unmoved = torch.tensor([not any(example.steps.values()) for example in examples])
    spread = ratings.T.cov(correction=0) + 0.01 * torch.eye(len(CHECK_NAMES))
    resting = ratings[unmoved] if unmoved.any() else ratings
    return {"mean": ratings.mean(0), "precision": spread.inverse(), "resting": resting.mean(0)}


def step_moments(examples: Sequence[Example]) -> Tensor:
    """How the emotions move together, in the examples that label the most of them."""
    most = max(len(example.steps) for example in examples)
    steps = Felt.of([example for example in examples if len(example.steps) == most]).steps
    return steps.T @ steps / len(steps)

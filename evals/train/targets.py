"""The labels of examples as tensors, and how far the network's outputs are from them."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from cpm_graph.domain.appraisal import ACTS
from cpm_graph.domain.lexicon import nouns
from cpm_graph.domain.taxonomy import TAXONOMIES
from evals.corpus.examples import Example
from evals.train.network import CHECK_NAMES, Outputs
from evals.train.packing import Asked

# Feelings hang mostly on these checks, so their errors count for more.
_CHIEF = ("goal_support", "goal_relevance", "pleasantness", "external_standards")
_CHECK_WEIGHTS = torch.tensor([2.0 if name in _CHIEF else 1.0 for name in CHECK_NAMES])
_STEP_WEIGHTS = torch.tensor([1.0 if n in TAXONOMIES["plutchik"] else 0.25 for n in nouns()])


class Felt(NamedTuple):
    """Each is example by emotion. `weights` is 0 for an emotion that was not labelled."""

    state: Tensor
    steps: Tensor
    weights: Tensor

    @classmethod
    def of(cls, examples: Sequence[Example]) -> "Felt":
        return cls(
            torch.tensor([[e.state.get(noun, 1.0) for noun in nouns()] for e in examples]),
            torch.tensor([[e.steps.get(noun, 0.0) for noun in nouns()] for e in examples]),
            torch.tensor([[noun in e.steps for noun in nouns()] for e in examples]) * _STEP_WEIGHTS,
        )

    def error(self, steps: Tensor) -> Tensor:
        return ((steps - self.steps) ** 2 * self.weights).sum() / len(steps)


def ratings_of(examples: Sequence[Example]) -> Tensor:
    return torch.tensor([[example.ratings[name] for name in CHECK_NAMES] for example in examples])


def _in_span(asked: Asked) -> list[float]:
    """For each word of the line, 1 if it is in the span, or -1 throughout if none is labelled."""
    line = asked.example.line
    if not line.span:
        return [-1.0] * len(asked.question.words)
    start, marks, at = line.text.index(line.span), [], 0
    for word in line.text.split(" "):
        marks.append(float(at < start + len(line.span) and at + len(word) > start))
        at += len(word) + 1
    return marks


def loss_of(outputs: Outputs, asked: Sequence[Asked]) -> Tensor:
    """The sum over the examples, so that every example counts the same in any batch."""
    examples = [one.example for one in asked]
    squared = (outputs.ratings - ratings_of(examples)) ** 2
    # Each spread learns the size of its rating's errors, and has no say in the rating.
    spreads = outputs.log_spreads.clamp(-1.5, 1.0)
    apart = squared + 0.1 * (squared.detach() * (-2 * spreads).exp() / 2 + spreads)
    acts = torch.tensor([ACTS.index(example.line.act) for example in examples])
    words = torch.tensor([mark for one in asked for mark in _in_span(one)])
    per_word = torch.tensor([1 / len(a.question.words) for a in asked for _ in a.question.words])
    goals = [
        (goal + 1 in one.example.line.helps) - (goal + 1 in one.example.line.blocks) + 1
        for one in asked
        for goal in one.order
    ]
    return (
        2 * (apart @ _CHECK_WEIGHTS).sum() / _CHECK_WEIGHTS.sum()
        + 0.4 * len(examples) * Felt.of(examples).error(outputs.steps)
        + 0.15 * cross_entropy(outputs.acts, acts, reduction="sum")
        + 0.4
        * binary_cross_entropy_with_logits(
            outputs.words, words.clamp(min=0), per_word * (words >= 0), reduction="sum"
        )
        + 0.3 * cross_entropy(outputs.goals, torch.tensor(goals).long(), reduction="sum")
    )

"""The Positive and Negative Affect Schedule (Watson, Clark and Tellegen, 1988)."""

import random

from pydantic import computed_field

from cpm_graph.domain.fields import Frozen
from cpm_graph.domain.taxonomy import PANAS_NEGATIVE, PANAS_POSITIVE
from cpm_graph.domain.trace import ModelCall


def item_order(seed: int) -> list[str]:
    return random.Random(seed).sample(PANAS_POSITIVE + PANAS_NEGATIVE, k=20)


class Panas(Frozen):
    """Twenty answers from 1 to 5, in the order given. Each score is a sum from 10 to 50."""

    turn: int
    seed: int
    items: dict[str, int]
    calls: tuple[ModelCall, ...] = ()

    @computed_field  # type: ignore[prop-decorator]
    @property
    def positive(self) -> int:
        return sum(self.items[item] for item in PANAS_POSITIVE)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def negative(self) -> int:
        return sum(self.items[item] for item in PANAS_NEGATIVE)

"""How a persona sees each speaker, from how their words have felt."""

import math
from collections.abc import Iterable

from cpm_graph.domain.scenario import Scenario
from cpm_graph.domain.taxonomy import valence_of
from cpm_graph.domain.turn import Turn

_WEIGHT_OF_A_LINE = 0.4
_SHOWS_FROM = 0.15


def after_hearing(impression: float, scenario: Scenario, turn: Turn) -> float:
    """From -1 to 1. A line that is not felt leaves it alone."""
    felt = math.tanh(valence_of(turn.delta, scenario.palette) / 2)
    return round(impression + _WEIGHT_OF_A_LINE * (felt - abs(felt) * impression), 3)


def impressions(scenario: Scenario, turns: Iterable[Turn]) -> dict[str, float]:
    held: dict[str, float] = {}
    for turn in turns:
        if turn.speaker:
            held[turn.speaker] = after_hearing(held.get(turn.speaker, 0.0), scenario, turn)
    return held


def in_words(impression: float) -> str:
    if abs(impression) < _SHOWS_FROM:
        return "knows"
    return "likes" if impression > 0 else "resents"

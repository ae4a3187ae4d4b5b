"""How a session's turns did against what its script expects."""

from collections.abc import Iterable
from typing import NamedTuple

from cpm_graph.domain.scenario import Scenario, moved
from cpm_graph.domain.turn import Turn


class Verdict(NamedTuple):
    label: str
    expected: str
    delta: float
    passed: bool


def verdicts(scenario: Scenario, turns: Iterable[Turn]) -> dict[int, list[Verdict]]:
    """By the turn's index. A turn that left the script, or was set by hand, has none."""
    heard = (turn for turn in turns if turn.kind != "set")
    return {
        turn.index: [
            Verdict(label, way, turn.delta[label], moved(turn.delta[label], way))
            for label, way in line.expect.items()
        ]
        for line, turn in zip(scenario.turns, heard, strict=False)
        if line.text == turn.input
    }


def tally(scenario: Scenario, turns: Iterable[Turn]) -> tuple[int, int]:
    """How many were met, and of how many. One on a line that an ending cut off is missed."""
    met = sum(verdict.passed for own in verdicts(scenario, turns).values() for verdict in own)
    return met, sum(len(line.expect) for line in scenario.turns)

"""Compare a town's steps with those of a second run of it."""

from collections.abc import Callable, Sequence
from typing import Any

from cpm_graph.domain.fields import Frozen
from cpm_graph.errors import DivergenceError
from cpm_graph.world.town.state import TownStep

_NOT_COMPARED: Any = {"residents": {"__all__": {"session"}}, "decisions": {"__all__": {"calls"}}}


class TownReplay(Frozen):
    """`steps` stops before the first divergence, if there is one."""

    steps: tuple[TownStep, ...]
    divergence: str | None = None


def compared(steps: Sequence[TownStep], take_again: Callable[[TownStep], TownStep]) -> TownReplay:
    same = [steps[0]]
    for step in steps[1:]:
        try:
            again = take_again(step)
        except DivergenceError as error:
            why = f"Tick {step.tick}, at {error.node}: {error}."
            return TownReplay(steps=tuple(same), divergence=why)
        old, new = (s.model_dump(exclude=_NOT_COMPARED) for s in (step, again))
        if changed := [part for part in old if old[part] != new[part]]:
            why = f"Tick {step.tick}: the {changed[0]} differ."
            return TownReplay(steps=tuple(same), divergence=why)
        same.append(again)
    return TownReplay(steps=tuple(same))

"""A norm that needs no model: how the recalled memories felt, on the whole."""

import math
from collections.abc import Sequence

from cpm_graph.domain.appraisal import Norm, Recollection


def _felt(memories: Sequence[Recollection]) -> list[tuple[float, float]]:
    """Each memory's weight, and its feeling from -1 to 1. Let-downs weigh double."""
    return [
        (max(m.relevance, 0.15) * (2 if m.valence < 0 else 1), math.tanh(m.valence))
        for m in memories
        if m.valence is not None and abs(m.valence) >= 0.25
    ]


def expectation(memories: Sequence[Recollection]) -> float:
    """A weighted mean, drawn toward zero so that one faint memory is not yet a norm."""
    felt = _felt(memories)
    return sum(w * feeling for w, feeling in felt) / (0.3 + sum(w for w, _ in felt))


def how_it_went(expects: float) -> str:
    return (
        "gone well" if expects >= 0.25 else "gone badly" if expects <= -0.25 else "gone neither way"
    )


def norm_of(recalled: Sequence[Recollection]) -> Norm | None:
    if not recalled:
        return None
    felt = _felt(recalled)
    well, badly = (sum(sign * feeling > 0 for _, feeling in felt) for sign in (1, -1))
    return Norm(
        text=f"Such things have {how_it_went(expectation(recalled))}: of {len(recalled)} "
        f"memories, {well} felt good and {badly} felt bad.",
        memories=tuple(memory.id for memory in recalled),
    )

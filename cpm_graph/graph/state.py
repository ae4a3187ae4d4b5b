"""What flows through the graph, and what one run of it is given besides."""

import operator
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any

# LangGraph's server gets a schema only from this one, before Python 3.12.
from typing_extensions import TypedDict

from cpm_graph.domain.appraisal import (
    Amendment,
    Appraisal,
    Change,
    Finding,
    Norm,
    Retrieval,
    Trigger,
)
from cpm_graph.domain.conditions import Fact
from cpm_graph.domain.events import Event
from cpm_graph.domain.fields import Emotions
from cpm_graph.domain.trace import NodeTrace
from cpm_graph.domain.turn import Turn, TurnContext
from cpm_graph.models.gateway import Caller

Update = dict[str, Any]


class TurnInput(TypedDict):
    context: TurnContext


class TurnOutput(TypedDict):
    turn: Turn | None


class TurnState(TypedDict):
    key: str  # names this run of the graph
    context: TurnContext
    current: Emotions
    retrieval: Retrieval
    expected: Norm | None
    analysis: Trigger | None
    appraisals: Annotated[dict[str, Appraisal | None], operator.or_]
    missing: Annotated[dict[str, str | None], operator.or_]
    review: list[Amendment]
    changes: dict[str, Change]
    findings: list[Finding]
    round: int
    trace: Annotated[list[NodeTrace], operator.add]
    turn: Turn | None


def merged(state: Mapping[str, Any], update: Update) -> Update:
    """The state as it will be once LangGraph has applied the update, less the trace."""
    old = dict(state)
    return old | update | {k: old.get(k, {}) | update.get(k, {}) for k in ("appraisals", "missing")}


def feedback_for(state: TurnState) -> list[Finding]:
    return [finding for finding in state["findings"] if finding.round == state["round"] - 1]


@dataclass(frozen=True)
class RunContext:
    """What a session gives one run of the graph. None of it is checkpointed."""

    retrieve: Callable[[TurnContext], Awaitable[Retrieval]] | None = None
    caller: Caller | None = None
    listener: Callable[[Event], None] | None = None
    facts_told: Callable[[Sequence[Fact], str, str], Awaitable[tuple[str, ...]]] | None = None
    seed: int | None = None

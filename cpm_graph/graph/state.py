"""What flows through the graph, and what a run of it is lent."""

import operator
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Annotated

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
from cpm_graph.domain.events import Event
from cpm_graph.domain.fields import Emotions
from cpm_graph.domain.trace import NodeTrace
from cpm_graph.domain.turn import Turn, TurnContext
from cpm_graph.models.gateway import Caller


class TurnInput(TypedDict):
    context: TurnContext


class TurnOutput(TypedDict):
    turn: Turn | None


class TurnState(TypedDict):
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


@dataclass(frozen=True)
class Loan:
    """What a session lends one run. None of it is checkpointed."""

    retrieve: Callable[[TurnContext], Retrieval] | None = None
    caller: Caller | None = None
    listener: Callable[[Event], None] | None = None
    cancelled: threading.Event = field(default_factory=threading.Event)

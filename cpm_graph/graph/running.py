"""What every node does around its own work: tracing, events, and a prompt that is too long."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, Literal, TypeVar

from langgraph.runtime import Runtime
from langgraph.types import Overwrite
from pydantic_core import to_jsonable_python

from cpm_graph.agents.stages import Situation
from cpm_graph.domain.appraisal import rating_values
from cpm_graph.domain.events import Event, NodeFinished
from cpm_graph.domain.trace import NodeTrace
from cpm_graph.errors import ContextOverflowError
from cpm_graph.graph.state import Loan, TurnState
from cpm_graph.log import get_logger
from cpm_graph.models.asker import Asker
from cpm_graph.models.gateway import Caller
from cpm_graph.telemetry import span

log = get_logger(__name__)
T = TypeVar("T")
Update = dict[str, Any]


@dataclass
class Run:
    """One run of one node. The node fills in what its trace will say."""

    loan: Loan
    ask: Asker
    announce: Callable[[Event], None]
    status: Literal["done", "skipped", "failed"] = "done"
    note: str | None = None
    inputs: dict[str, Any] = field(default_factory=dict)
    result: Any = None

    def skip(self, why: str) -> Update:
        self.status, self.note = "skipped", why
        return {}

    def fail(self, error: Exception) -> Update:
        """Carry on without this node, and have the turn say that it is missing."""
        self.status, self.note = "failed", str(error)
        log.warning("node failed", node=self.ask.node, why=self.note)
        return {"missing": {self.ask.node: self.note}}

    def consult(self, stage: Callable[[Asker, Situation], T], seen: Situation) -> T:
        """Ask an agent, with less of the history each time that its prompt does not fit."""
        self.inputs = _inputs(seen)
        while True:
            try:
                self.result = answer = stage(self.ask, seen)
                return answer
            except ContextOverflowError:
                history = seen.context.history
                if not history and not seen.recalled:
                    raise
                kept = history[(len(history) + 1) // 2 :]
                context = seen.context.model_copy(update={"history": kept, "from_start": False})
                seen = replace(seen, context=context, recalled=seen.recalled if history else ())
                self.note = f"The prompt was too long, so it shows {len(kept)} earlier turns."


def _inputs(seen: Situation) -> dict[str, Any]:
    inputs = {
        "input": seen.context.input,
        "emotions": seen.emotions,
        "history_turns": len(seen.context.history),
        "memories": [memory.id for memory in seen.recalled],
        "norm": seen.norm.text if seen.norm else None,
        "span": seen.analysis.span if seen.analysis else None,
        "ratings": rating_values(seen.appraisals),
        "steps": {label: change.step for label, change in seen.changes.items()},
        "feedback": [finding.feedback for finding in seen.feedback],
    }
    return {name: value for name, value in inputs.items() if value}


def traced(name: str, work: Callable[[TurnState, Run], Update], default: Caller) -> Any:
    """The LangGraph node for `work`."""

    def node(state: TurnState, runtime: Runtime[Any]) -> Update:
        loan = runtime.context if isinstance(runtime.context, Loan) else Loan()
        ask = Asker(loan.caller or default, name, loan.cancelled)
        run = Run(loan, ask, loan.listener or runtime.stream_writer)
        started = time.perf_counter()
        with span(name, {"cpm.node": name}):
            update = work(state, run)
        first = name == "recall"
        record = NodeTrace(
            node=name,
            round=0 if first else state["round"],
            status=run.status,
            note=run.note,
            inputs=run.inputs,
            result=to_jsonable_python(run.result),
            calls=tuple(ask.calls),
            seconds=round(time.perf_counter() - started, 4),
        )
        log.debug("node finished", node=name, status=run.status, seconds=record.seconds)
        run.announce(NodeFinished(trace=record))
        if first:
            return update | {"trace": Overwrite(value=[record])}
        if turn := update.get("turn"):
            update["turn"] = turn.with_trace([*state["trace"], record])
        return update | {"trace": [record]}

    return node

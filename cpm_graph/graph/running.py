"""What every node does around its own work: tracing, events, and a prompt that is too long."""

import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace
from typing import Any, Literal, TypeVar, cast

from langchain_core.runnables import Runnable, RunnableConfig
from langgraph.runtime import get_runtime
from langgraph.types import Command, Overwrite
from pydantic_core import to_jsonable_python

from cpm_graph.concurrency import blocking
from cpm_graph.domain.appraisal import rating_values
from cpm_graph.domain.events import Event, NodeFinished
from cpm_graph.domain.stage import StageInputs
from cpm_graph.domain.trace import NodeTrace, Reason
from cpm_graph.errors import ContextOverflowError
from cpm_graph.graph.routing import Router
from cpm_graph.graph.state import RunContext, TurnState, Update, merged
from cpm_graph.log import get_logger
from cpm_graph.models.gateway import Caller
from cpm_graph.models.llm import LLM
from cpm_graph.telemetry import span

log = get_logger(__name__)
T = TypeVar("T")


@dataclass
class Run:
    """One run of one node. The node fills in what its trace will say."""

    context: RunContext
    llm: LLM
    announce: Callable[[Event], None]
    status: Literal["done", "skipped", "failed"] = "done"
    reason: Reason | None = None
    note: str | None = None
    inputs: dict[str, Any] = field(default_factory=dict)
    result: Any = None
    also: list[NodeTrace] = field(default_factory=list)  # of work that ran beside it

    def fail(self, error: Exception) -> Update:
        """Carry on without this node, and have the turn say that it is missing."""
        self.status, self.note = "failed", str(error)
        log.warning("node failed", node=self.llm.node, why=self.note)
        return {"missing": {self.llm.node: self.note}}

    async def consult(
        self, stage: Callable[[LLM, StageInputs], Awaitable[T]], inputs: StageInputs
    ) -> T:
        """Ask a stage, with less of the history each time that its prompt does not fit."""
        self.inputs = _shown(inputs)
        while True:
            try:
                self.result = answer = await stage(self.llm, inputs)
                return answer
            except ContextOverflowError:
                history = inputs.context.history
                if not history and not inputs.recalled:
                    raise
                kept = history[(len(history) + 1) // 2 :]
                context = inputs.context.model_copy(update={"history": kept, "from_start": False})
                inputs = replace(
                    inputs, context=context, recalled=inputs.recalled if history else ()
                )
                self.note = f"The prompt was too long, so it shows {len(kept)} earlier turns."


def _shown(inputs: StageInputs) -> dict[str, Any]:
    shown = {
        "input": inputs.context.input,
        "emotions": inputs.emotions,
        "history_turns": len(inputs.context.history),
        "memories": [memory.id for memory in inputs.recalled],
        "norm": inputs.norm.text if inputs.norm else None,
        "span": inputs.analysis.span if inputs.analysis else None,
        "ratings": rating_values(inputs.appraisals),
        "steps": {label: change.step for label, change in inputs.changes.items()},
        "feedback": [finding.feedback for finding in inputs.feedback],
    }
    return {name: value for name, value in shown.items() if value}


Work = Callable[[TurnState, Run], Awaitable[Update]]


@dataclass(eq=False)
class TracedNode(Runnable[TurnState, Command[str]]):
    """The LangGraph node for `work`. It serves `invoke` and `ainvoke` alike."""

    name: str
    work: Work
    router: Router
    caller: Caller
    on_failure: Callable[[TurnState], None]

    def invoke(
        self, input: TurnState, config: RunnableConfig | None = None, **_: Any
    ) -> Command[str]:
        return blocking(self._run(input))

    async def ainvoke(
        self, input: TurnState, config: RunnableConfig | None = None, **_: Any
    ) -> Command[str]:
        return await self._run(input)

    async def _run(self, state: TurnState) -> Command[str]:
        name, runtime = self.name, get_runtime()
        context = runtime.context if isinstance(runtime.context, RunContext) else RunContext()
        llm = LLM(context.caller or self.caller, name, context.seed)
        run = Run(context, llm, context.listener or runtime.stream_writer)
        now, started = time.time(), time.perf_counter()
        try:
            with span(name, {"cpm.node": name}):
                update = await self.work(state, run)
        except BaseException:
            self.on_failure(state)
            raise
        first = name == "recall"
        record = NodeTrace(
            node=name,
            round=0 if first else state["round"],
            status=run.status,
            reason=run.reason,
            note=run.note,
            inputs=run.inputs,
            result=to_jsonable_python(run.result),
            calls=tuple(llm.calls),
            started=round(now, 4),
            seconds=round(time.perf_counter() - started, 4),
        )
        log.debug("node finished", node=name, status=run.status, seconds=record.seconds)
        records, earlier = [record, *run.also], [] if first else state["trace"]
        goto = ["peer_review"]
        if not self.router.is_beside_others(name):
            after: Update = merged({} if first else state, update) | {"trace": [*earlier, record]}
            goto, skipped, left = self.router.onward(name, cast(TurnState, after))
            records, update = [*records, *skipped], merged(update, left)
            if after["turn"] and not first:
                update["turn"] = after["turn"].with_trace([*earlier, *records])
        for done in records:
            run.announce(NodeFinished(trace=done))
        update["trace"] = records
        if first:  # a checkpointer carries every key into the next turn
            update |= {k: Overwrite(value=update[k]) for k in ("appraisals", "missing", "trace")}
        return Command(update=update, goto=goto)

"""Work that starts beside the critic, and that a later node takes over: the reply and the norm."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

from cpm_graph.domain.events import Event
from cpm_graph.domain.trace import ModelCall, NodeTrace, Usage
from cpm_graph.graph.running import Run
from cpm_graph.graph.state import Update
from cpm_graph.telemetry import span

_KEPT_SECONDS = 600  # for a run that is interrupted between two nodes
Work = Callable[[Run], Coroutine[Any, Any, Update]]


class Ahead:
    """One node's work under way. Its events are held until `join`."""

    def __init__(self, node: str, beside: Run, work: Work) -> None:
        self._held: list[Event] = []
        self._run = Run(beside.context, beside.llm.for_node(node), self._held.append)
        self._task = asyncio.create_task(self._traced(work))
        self._task.add_done_callback(lambda task: task.cancelled() or task.exception())

    async def _traced(self, work: Work) -> Update:
        with span(node := self._run.llm.node, {"cpm.node": node}):
            return await work(self._run)

    @property
    def is_joinable(self) -> bool:
        return self._task.get_loop() is asyncio.get_running_loop()

    async def join(self, run: Run) -> Update:
        """Finish it as `run`'s own work."""
        own, self._run.announce = self._run, run.announce
        for event in self._held:
            run.announce(event)
        update = await self._task
        run.llm.calls += own.llm.calls
        run.status, run.note, run.inputs, run.result = own.status, own.note, own.inputs, own.result
        return update

    def cancel(self) -> None:
        self._task.cancel()

    def discarded(self, round_number: int) -> NodeTrace:
        """Stop it. The trace keeps what it cost, and none of its words."""
        self.cancel()
        calls = [c.model_copy(update={"raw": "", "reasoning": ""}) for c in self._run.llm.calls]
        stopped = ModelCall(model="", prompt="", finish="cancelled", usage=Usage(calls=1))
        return NodeTrace(
            node=self._run.llm.node,
            round=round_number,
            status="skipped",
            reason="discarded",
            note="A draft, which was dropped because the critic sent the turn back.",
            calls=tuple(calls or [stopped]),
        )


class UnderWay:
    """Tasks cannot be checkpointed, so they wait here. A node that finds none works anew."""

    def __init__(self) -> None:
        self._work: dict[tuple[str, str], tuple[Ahead, asyncio.TimerHandle]] = {}

    def start(self, turn: str, node: str, beside: Run, work: Work) -> None:
        if (turn, node) not in self._work:
            expiry = asyncio.get_running_loop().call_later(_KEPT_SECONDS, self.take, turn, node)
            self._work[turn, node] = Ahead(node, beside, work), expiry

    def take(self, turn: str, node: str) -> Ahead | None:
        if (found := self._work.pop((turn, node), None)) is None:
            return None
        found[1].cancel()
        return found[0] if found[0].is_joinable else None

    def cancel(self, turn: str) -> None:
        for node in ("response", "norm"):
            if ahead := self.take(turn, node):
                ahead.cancel()

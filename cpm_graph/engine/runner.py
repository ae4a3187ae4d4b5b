"""Run the graph for a turn, and pass its events on as they happen."""

import contextvars
import threading
from collections.abc import Generator
from dataclasses import replace
from queue import SimpleQueue
from typing import Unpack

from langgraph.types import Checkpointer

from cpm_graph.agents.readout.agents import Readout
from cpm_graph.agents.reasoned.agents import Reasoned
from cpm_graph.agents.stages import Agents
from cpm_graph.domain.events import Event
from cpm_graph.domain.settings import Settings
from cpm_graph.domain.turn import Turn, TurnContext
from cpm_graph.engine.options import Options, Setup
from cpm_graph.errors import CancelledError
from cpm_graph.graph.build import TurnGraph, compile_graph
from cpm_graph.graph.state import Loan
from cpm_graph.models.choose import Model
from cpm_graph.telemetry import span

_MOST_GRAPHS = 32


def agents_for(settings: Settings) -> Agents:
    """The one place that knows which method is in use."""
    if settings.method == "readout":
        return Readout(settings.calibration)
    return Reasoned(settings.prompts)


def build_graph(
    model: Model | None = None, *, checkpointer: Checkpointer = None, **options: Unpack[Options]
) -> TurnGraph:
    """The compiled graph of one turn: `{"context": ...}` goes in and `{"turn": Turn}` comes out."""
    setup = Setup(model, options)
    return compile_graph(agents_for(setup.settings), setup.settings, setup.gateway, checkpointer)


class Runner:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.agents_for = agents_for  # an ablation puts its own in
        self._graphs: dict[str, TurnGraph] = {}
        self._lock = threading.Lock()

    def settings_for(self, stored: Settings) -> Settings:
        """A session keeps its settings. Only the method gives way, to suit the model."""
        own = self.setup.settings
        if self.setup.method_was_given or own.model != stored.model:
            return stored.model_copy(update={"method": own.method})
        return stored

    def _graph(self, settings: Settings) -> TurnGraph:
        key = settings.model_dump_json()
        with self._lock:
            if key not in self._graphs:
                if len(self._graphs) >= _MOST_GRAPHS:
                    self._graphs.clear()
                agents, gateway = self.agents_for(settings), self.setup.gateway
                # Even when called from a node of another graph, a turn is not checkpointed.
                self._graphs[key] = compile_graph(agents, settings, gateway, checkpointer=False)
            return self._graphs[key]

    def run(self, session: str, settings: Settings, context: TurnContext, loan: Loan) -> Turn:
        name = context.scenario.persona.name
        about: dict[str, str | int] = {
            "gen_ai.operation.name": "invoke_agent",
            "gen_ai.agent.name": name,
            "gen_ai.conversation.id": session,
            "cpm.turn": context.index,
        }
        with span(f"invoke_agent {name}", about):
            output = self._graph(settings).invoke(
                {"context": context}, {"callbacks": self.setup.callbacks}, context=loan
            )
        turn: Turn = output["turn"]
        return turn

    def stream(
        self, session: str, settings: Settings, context: TurnContext, loan: Loan
    ) -> Generator[Event, None, Turn]:
        """The graph has a thread of its own, so a caller who leaves does not wait for the model."""
        queue: SimpleQueue[Event | Turn | BaseException] = SimpleQueue()

        def listen(event: Event) -> None:
            if loan.cancelled.is_set():
                raise CancelledError("The turn was cancelled.")
            queue.put(event)

        def work() -> None:
            try:
                queue.put(self.run(session, settings, context, replace(loan, listener=listen)))
            except BaseException as error:
                queue.put(error)

        threading.Thread(target=contextvars.copy_context().run, args=(work,), daemon=True).start()
        try:
            while not isinstance(item := queue.get(), Turn):
                if isinstance(item, BaseException):
                    raise item
                yield item
        except BaseException:
            loan.cancelled.set()
            raise
        if loan.cancelled.is_set():
            raise CancelledError("The turn was cancelled.")
        return item

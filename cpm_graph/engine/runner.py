"""Run the graph for a turn, and pass its events on as they happen."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple, Unpack

from langgraph.types import Checkpointer

from cpm_graph.concurrency import in_own_thread
from cpm_graph.domain.events import Event
from cpm_graph.domain.settings import Settings
from cpm_graph.domain.turn import Turn, TurnContext
from cpm_graph.engine.options import Options, Setup
from cpm_graph.engine.parts import METHODS, Parts, parts_for
from cpm_graph.graph.build import TurnGraph, compile_graph
from cpm_graph.graph.nodes import Nodes
from cpm_graph.graph.state import RunContext
from cpm_graph.models.choose import Model
from cpm_graph.models.local.sources import Files, Source
from cpm_graph.models.local.weights import ensure_all
from cpm_graph.models.recorded import ByPrompt
from cpm_graph.models.transport import Adjusted, Fault
from cpm_graph.telemetry import span

_MOST_GRAPHS = 32


def build_graph(
    model: Model | None = None, *, checkpointer: Checkpointer = None, **options: Unpack[Options]
) -> TurnGraph:
    """The compiled graph of one turn: `{"context": ...}` goes in and `{"turn": Turn}` comes out.

    `model` and `options` are an `Engine`'s. Raises `InputError` if one of them is wrong.
    """
    setup = Setup(model, options)
    nodes = Runner(setup).nodes(setup.settings)
    return compile_graph(nodes, setup.gateway, checkpointer)


class _Pipeline(NamedTuple):
    parts: Parts
    graph: TurnGraph


class Runner:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self._pipelines: dict[str, _Pipeline] = {}
        self._fetched: set[Source | Files] = set()
        if setup.settings.appraisers:  # so that a method which cannot rate them says so now
            self.parts(setup.settings)

    def settings_for(self, stored: Settings) -> Settings:
        """A session keeps its settings. Only the method and speaker give way, to suit the model."""
        own, chosen = self.setup.settings, self.setup.chosen
        if "method" in chosen or self.setup.gateway_for(stored).default.name != stored.model:
            return stored.model_copy(update=own.model_dump(include={"method", "speaker", "model"}))
        speaker = own.speaker if "speaker" in chosen else stored.speaker
        if (
            speaker == "screenplay"
            and not self.setup.gateway.transport_for("response").continues_text
        ):
            speaker = "chat"
        return stored.model_copy(update={"speaker": speaker})

    def make_parts(self, settings: Settings) -> Parts:
        return parts_for(settings, self.setup.reader, self.setup.embedder)

    def nodes(self, settings: Settings) -> Nodes:
        # Only a critic that asks a language model is slow enough to work beside.
        overlaps = METHODS[settings.method].reads_prompts and settings.order == "parallel"
        is_live = not isinstance(self.setup.gateway.default, ByPrompt)
        return Nodes(*self.make_parts(settings), settings, overlaps and is_live)

    def parts(self, settings: Settings) -> Parts:
        return self._pipeline(settings).parts

    def _pipeline(self, settings: Settings) -> _Pipeline:
        if (found := self._pipelines.get(key := settings.model_dump_json())) is None:
            if len(self._pipelines) >= _MOST_GRAPHS:
                self._pipelines.clear()
            # Even when called from a node of another graph, a turn is not checkpointed.
            nodes = self.nodes(settings)
            graph = compile_graph(nodes, self.setup.gateway_for(settings), checkpointer=False)
            found = self._pipelines[key] = _Pipeline(
                Parts(nodes.method, nodes.speaker, nodes.judge), graph
            )
        return found

    async def fetch(self, settings: Settings, replies: bool) -> None:
        """Everything at once, so that no later turn stops for a download."""
        if wanted := [m for m in self.setup.downloads(settings, replies) if m not in self._fetched]:
            await in_own_thread(ensure_all, wanted)
            self._fetched.update(wanted)

    async def warm_up(self, settings: Settings) -> None:
        await self.fetch(settings, replies=True)
        if METHODS[settings.method].uses_encoder:
            await self.setup.reader.warm_up()
        await self.setup.gateway_for(settings).transport_for("response").warm_up()

    async def read_ahead(self, settings: Settings, context: TurnContext) -> None:
        await self.warm_up(settings)
        if request := self.parts(settings).speaker.opening_request(context):
            with suppress(Fault, Adjusted):  # the turn itself will say what is wrong
                await self.setup.gateway_for(settings).transport_for("response").read_ahead(request)

    async def run(
        self, session: str, settings: Settings, context: TurnContext, run_context: RunContext
    ) -> Turn:
        if not run_context.caller:
            await self.fetch(settings, context.reply)
        name = context.scenario.persona.name
        about: dict[str, str | int] = {
            "gen_ai.operation.name": "invoke_agent",
            "gen_ai.agent.name": name,
            "gen_ai.conversation.id": session,
            "cpm.turn": context.index,
        }
        with span(f"invoke_agent {name}", about):
            output = await self._pipeline(settings).graph.ainvoke(
                {"context": context}, {"callbacks": self.setup.callbacks}, context=run_context
            )
        turn: Turn = output["turn"]
        return turn

    async def stream(
        self, session: str, settings: Settings, context: TurnContext, run_context: RunContext
    ) -> AsyncGenerator[Event | Turn, None]:
        """The events, and last the turn. Leaving early cancels its model calls."""
        queue: asyncio.Queue[Event | None] = asyncio.Queue()
        listening = replace(run_context, listener=queue.put_nowait)
        task = asyncio.create_task(self.run(session, settings, context, listening))
        task.add_done_callback(lambda _: queue.put_nowait(None))
        try:
            while (event := await queue.get()) is not None:
                yield event
            yield await task
        finally:
            if not task.cancel() and not task.cancelled():
                task.exception()  # a caller who has left has no use for it

"""A persona as a LangGraph chat graph, on the user's own checkpointer."""

from contextvars import copy_context
from typing import Annotated, Any, NotRequired, Unpack

from langchain_core.messages import AIMessage, AIMessageChunk, AnyMessage, HumanMessage
from langchain_core.runnables import RunnableLambda
from langgraph.config import get_stream_writer
from langgraph.graph import START, StateGraph
from langgraph.graph.message import add_messages, push_message
from langgraph.graph.state import CompiledStateGraph
from langgraph.types import Checkpointer

# LangGraph's server gets a schema only from this one, before Python 3.12.
from typing_extensions import TypedDict

from cpm_graph.concurrency import blocking
from cpm_graph.domain.events import Event, FeelingsChanged, ReplyRestarted, ReplyText
from cpm_graph.domain.turn import new_id
from cpm_graph.engine.messages import MessageLog, unfelt
from cpm_graph.engine.options import Options, Setup
from cpm_graph.engine.runner import Runner
from cpm_graph.files.library import ScenarioSource, as_scenario
from cpm_graph.models.choose import Model


class ChatInput(TypedDict):
    messages: Annotated[list[AnyMessage], add_messages]


class ChatState(ChatInput):
    """All but `messages` are worked out from them on each turn."""

    emotions: NotRequired[dict[str, float]]
    affect: NotRequired[dict[str, float]]
    ending: NotRequired[dict[str, str] | None]


class _Streamer:
    """Sends the reply to the `messages` stream, and the feelings to `custom`."""

    def __init__(self) -> None:
        self.id, self._write = new_id(), get_stream_writer()
        self._context = copy_context()  # events come from inside the graph of the turn

    def __call__(self, event: Event) -> None:
        if isinstance(event, ReplyText):
            self._context.run(
                push_message, AIMessageChunk(content=event.text, id=self.id), state_key=None
            )
        elif isinstance(event, ReplyRestarted):
            self.id = new_id()  # words cannot be taken back, so the reply becomes a new message
        if isinstance(event, FeelingsChanged | ReplyRestarted):
            self._context.run(self._write, event.model_dump())


def build_chat_graph(
    scenario: ScenarioSource,
    model: Model | None = None,
    *,
    checkpointer: Checkpointer = None,
    **options: Unpack[Options],
) -> CompiledStateGraph[Any, Any, Any, Any]:
    """A graph that takes `messages`, and adds the reply, `emotions`, `affect` and `ending`.

    `scenario` is whatever `Engine.start` takes, and `model` and `options` are an engine's. Raises
    `InputError` if one is wrong. A run raises what `Session.say` does.
    """
    log = MessageLog(Runner(Setup(model, options)), as_scenario(scenario))

    async def answer(state: ChatState) -> dict[str, Any]:
        messages, streamer = list(state.get("messages", ())), _Streamer()
        if messages and isinstance(last := messages[-1], HumanMessage):
            # Its reply may have been removed, to have it made again.
            messages[-1] = unfelt(last)
        turn, update = await log.hear(messages, True, streamer)
        opening = None if messages else log.record.scenario.opening
        if said := turn.reply if turn else opening:
            update["messages"].append(AIMessage(said, id=streamer.id))
        return update

    graph = StateGraph(ChatState, input_schema=ChatInput)
    graph.add_node("persona", RunnableLambda(lambda state: blocking(answer(state)), answer))
    graph.add_edge(START, "persona")
    return graph.compile(checkpointer, name="cpm_chat")

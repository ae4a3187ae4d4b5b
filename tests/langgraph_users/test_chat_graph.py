"""A persona as a chat graph, and as middleware for an agent."""

import json
import logging
import os

import pytest
from langchain.agents import create_agent
from langchain_core.language_models.fake_chat_models import GenericFakeChatModel
from langchain_core.messages import AIMessage, RemoveMessage
from langgraph.checkpoint.memory import InMemorySaver

from cpm_graph import InputError, SessionEndedError, build_chat_graph, build_graph
from cpm_graph.middleware import PersonaMiddleware
from cpm_graph.testing import ScriptedModel
from tests.server.conftest import latest

THREAD = {"configurable": {"thread_id": "a"}}
REPLY = "Is that so? Well, I never did hear the like."
SCENE = {
    "persona": {"name": "Ada", "role": "a guest", "background": "She has lost a bag."},
    "opening": "Where is my bag?",
    "facts": [{"topic": "secret", "text": "It holds my pills.", "when": {"trust": "at least 2.5"}}],
    "endings": [{"name": "leaves", "when": {"anger": "at least 2.5"}, "text": "She goes."}],
}


def steps(prompt):
    return {"anger": 1} if "lost" in latest(prompt) else {"trust": 1}


def said(*lines):
    return {"messages": [{"role": "user", "content": line} for line in lines]}


@pytest.fixture
def model():
    return ScriptedModel(integration=steps, response=REPLY)


@pytest.fixture
def graph(model):
    return build_chat_graph(SCENE, model, checkpointer=InMemorySaver())


@pytest.fixture(autouse=True)
def no_warnings(caplog):
    yield
    assert not [r.message for r in caplog.get_records("call") if r.levelno >= logging.WARNING]


def test_a_thread_feels_what_a_session_does(graph, model, make_engine):
    session = make_engine(twin := ScriptedModel(integration=steps, response=REPLY)).start(SCENE)
    for line in ("It is lost.", "Here is some tea.", "We will find it.", "Sit down."):
        state, turn = graph.invoke(said(line), THREAD), session.say(line)
        assert (state["messages"][-1].content, state["emotions"]) == (REPLY, turn.emotions)
        assert state["affect"] == turn.affect.model_dump()
    assert model.prompts("response") == twin.prompts("response")
    assert ["pills" in prompt for prompt in model.prompts("response")] == [False, False, True, True]


def test_no_message_gets_the_opening(graph):
    assert graph.invoke(said(), THREAD)["messages"][-1].content == "Where is my bag?"
    assert graph.invoke(said("It is lost."), THREAD)["emotions"]["anger"] == 2


def test_an_ending_closes_the_thread_and_time_travel_opens_it_again(graph):
    graph.invoke(said("It is lost."), THREAD)
    earlier = graph.get_state(THREAD).config
    assert graph.invoke(said("It is lost for good."), THREAD)["ending"]["name"] == "leaves"
    with pytest.raises(SessionEndedError):
        graph.invoke(said("Wait."), THREAD)
    other = graph.invoke(said("We will find it."), earlier)
    assert (other["ending"], len(other["messages"]), other["emotions"]["trust"]) == (None, 4, 2)


def test_a_removed_reply_is_made_again_and_its_line_is_felt_once(graph):
    first = graph.invoke(said("It is lost."), THREAD)
    again = graph.invoke({"messages": [RemoveMessage(first["messages"][-1].id)]}, THREAD)
    assert (len(again["messages"]), again["emotions"]) == (2, first["emotions"])


def test_a_history_from_elsewhere_is_felt_and_only_its_last_line_answered(model):
    messages = [("user", "Some tea?"), ("assistant", "Thanks."), ("user", "It is lost.")]
    state = build_chat_graph(SCENE, model).invoke({"messages": messages})
    assert state["emotions"]["trust"] > 1.9 and state["emotions"]["anger"] == 2
    [prompt] = model.prompts("response")
    assert "Thanks." in prompt


@pytest.mark.parametrize("way", ["stream", "astream"])
async def test_the_feelings_stream_and_then_the_reply_alone(graph, way):
    stream = getattr(graph, way)(said("It is lost."), THREAD, stream_mode=["custom", "messages"])
    (_, felt), *pieces = list(stream) if way == "stream" else [event async for event in stream]
    assert felt["delta"]["anger"] == 1
    assert len(pieces) > 1
    assert "".join(message.content for _, (message, _) in pieces) == REPLY


def test_a_refused_line_or_a_summary_does_not_upset_the_thread(graph, model):
    graph.invoke(said("It is lost."), THREAD)
    with pytest.raises(InputError, match="4000"):
        graph.invoke(said("x" * 5_000), THREAD)
    messages = graph.invoke(said("Some tea?"), THREAD)["messages"]
    state = build_chat_graph(SCENE, model).invoke(
        {"messages": [("user", "In short, it is lost."), *messages, ("user", "Some cake?")]}
    )
    assert len(model.prompts("trigger")) == 3 and state["emotions"]["trust"] > 2.9


async def test_no_event_of_a_run_holds_a_locked_fact(graph):
    events = [event async for event in graph.astream_events(said("It is lost."), THREAD)]
    assert REPLY in repr(events) and "pills" not in repr(events)


def test_what_is_kept_on_a_message_is_small_plain_data_with_no_secret(graph):
    kept = graph.invoke(said("It is lost."), THREAD)["messages"][0].response_metadata
    assert len(json.dumps(kept)) < 1_500 and "pills" not in json.dumps(kept)


@pytest.mark.skipif("CPM_TEST_POSTGRES" not in os.environ, reason="needs PostgreSQL")
def test_a_thread_outlives_a_restart_on_postgres(model, tmp_path):
    from langgraph.checkpoint.postgres import PostgresSaver

    thread = {"configurable": {"thread_id": str(tmp_path)}}
    for line in ("Some tea?", "Some cake?"):
        with PostgresSaver.from_conn_string(os.environ["CPM_TEST_POSTGRES"]) as saver:
            saver.setup()
            state = build_chat_graph(SCENE, model, checkpointer=saver).invoke(said(line), thread)
    assert state["emotions"]["trust"] > 2.9 and len(state["messages"]) == 4
    assert "pills" in model.prompts("response")[-1]


def test_the_graph_of_a_turn_is_checkpointed_with_no_warning(model):
    graph = build_graph(model, checkpointer=InMemorySaver())
    for line in ("It is lost.", "Some tea?"):
        graph.invoke({"context": {"scenario": SCENE, "input": line}}, THREAD)
    assert graph.get_state(THREAD).values["turn"].delta["trust"] == 1


class ToolUser(GenericFakeChatModel):
    prompts: list = []

    def bind_tools(self, tools, **_):
        return self

    def _generate(self, messages, *args, **options):
        self.prompts.append(messages[0].content)
        return super()._generate(messages, *args, **options)


@pytest.mark.parametrize("way", ["invoke", "ainvoke"])
async def test_an_agent_with_tools_gets_a_personas_feelings(model, way):
    def look(place: str) -> str:
        """Look for the bag."""
        return "Nothing."

    call = AIMessage("", tool_calls=[{"name": "look", "args": {"place": "hall"}, "id": "1"}])
    own = ToolUser(messages=iter([call, "Not there.", "Thanks.", "Well."]))
    agent = create_agent(
        own,
        [look],
        system_prompt="Be brief.",
        middleware=[PersonaMiddleware(SCENE, model)],
        checkpointer=InMemorySaver(),
    )
    for line in ("It is lost.", "Some tea?", "Some cake?"):
        state = getattr(agent, way)(said(line), THREAD)
        state = await state if way == "ainvoke" else state
    assert state["emotions"]["trust"] > 2.9
    assert all(prompt.startswith("Be brief.") for prompt in own.prompts)
    assert ["Just risen: anger" in prompt for prompt in own.prompts] == [True, True, False, False]
    assert ["pills" in prompt for prompt in own.prompts] == [False, False, False, True]
    assert (len(model.prompts("trigger")), model.prompts("response")) == (3, [])
    assert "Not there." in model.prompts("trigger")[1]

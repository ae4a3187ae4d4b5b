"""Events, leaving early, and the API with `await`."""

import asyncio
import inspect
import threading

import pytest

from cpm_graph import (
    AsyncEngine,
    AsyncSession,
    Engine,
    InputError,
    NodeFinished,
    ReplyRestarted,
    ReplyText,
    Session,
    TurnFinished,
)
from cpm_graph.testing import ScriptedModel

PATIENCE = 60
REPLY = "I would rather you said it plainly."


def shown(events):
    """The reply as a client that follows the events has it."""
    text = ""
    for event in events:
        text = "" if isinstance(event, ReplyRestarted) else text + getattr(event, "text", "")
    return text


class Held:
    """A scripted answer that waits until the test lets it go."""

    def __init__(self):
        self.asked, self.free = threading.Event(), threading.Event()

    def __call__(self, prompt):
        self.asked.set()
        assert self.free.wait(PATIENCE)
        return {}


def finish_threads(before):
    for thread in set(threading.enumerate()) - before:
        if thread.daemon:
            thread.join(PATIENCE)


def test_a_stream_gives_nodes_then_text_then_the_stored_turn(make_engine):
    engine = make_engine(ScriptedModel(response=REPLY))
    session = engine.start("biopsy-results")
    *events, last = session.stream("Hello.")
    nodes = [event.node for event in events if isinstance(event, NodeFinished)]
    assert sorted(nodes) == sorted(run.node for run in last.turn.trace)
    first_text = next(i for i, event in enumerate(events) if isinstance(event, ReplyText))
    assert events[first_text - 1].node == "critic"
    assert shown(events) == last.turn.reply == REPLY
    assert engine.resume(session.id).turns == [last.turn]


def test_a_retried_stream_gives_the_stored_reply(make_engine):
    session = make_engine(ScriptedModel(response=[REPLY])).start("biopsy-results")
    turn = session.say("Hello.", idempotency_key="a")
    events = list(session.stream("Hello.", idempotency_key="a"))
    assert events == [ReplyText(text=REPLY), TurnFinished(turn=turn)]


def test_a_stream_that_loses_to_its_own_retry_ends_on_the_reply_that_won(make_engine):
    engine = make_engine(ScriptedModel(response=["The loser.", "The winner."]))
    session = engine.start("biopsy-results")
    slow, events = session.stream("Hello.", idempotency_key="a"), []
    while not shown(events):
        events.append(next(slow))
    engine.resume(session.id).say("Hello.", idempotency_key="a")
    events += slow
    assert shown(events) == events[-1].turn.reply == "The winner."


def test_leaving_a_stream_drops_the_turn_and_asks_nothing_more(make_engine):
    engine = make_engine(model := ScriptedModel(trigger=(held := Held())))
    session, threads = engine.start("biopsy-results"), set(threading.enumerate())
    for _ in session.stream("Never mind."):
        assert held.asked.wait(PATIENCE)
        break
    held.free.set()
    finish_threads(threads)
    assert len(model.prompts()) == 1
    assert engine.resume(session.id).turns == []
    assert session.say("Hello.").index == 1


async def test_engine_works_inside_a_running_loop(make_engine):
    assert asyncio.get_running_loop().is_running()
    session = make_engine(ScriptedModel(response=REPLY)).start("biopsy-results")
    assert session.say("Hello.").reply == REPLY


@pytest.mark.parametrize(("plain", "awaited"), [(Engine, AsyncEngine), (Session, AsyncSession)])
def test_the_async_api_has_every_method_with_the_same_arguments(plain, awaited):
    def surface(kind):
        methods = inspect.getmembers(kind, inspect.isfunction)
        return {n: inspect.signature(f).parameters for n, f in methods if not n.startswith("_")}

    for_the_layers_above = ("shelf", "batch", "claim", "replaying")
    assert surface(awaited) == {
        k: v for k, v in surface(plain).items() if k not in for_the_layers_above
    }


async def test_a_whole_session_with_await(tmp_path):
    async with AsyncEngine(ScriptedModel(response=REPLY), db=":memory:") as engine:
        session = await engine.start("biopsy-results")
        assert (await session.say("Hello.", minutes=2)).minutes == 2
        assert shown([event async for event in session.stream("Well?")]) == REPLY
        assert (await session.observe("It rains.")).kind == "event"
        assert (await session.record_reply("Mine.")).reply == "Mine."
        assert (await session.regenerate()).reply == REPLY
        assert (await session.set_emotions({"joy": 3})).emotions["joy"] == 3
        assert (await session.panas(at=1)).turn == 1
        assert (await session.follow_up(minutes=0)).initial == session.emotions
        assert (await engine.replay(session.id)).divergence is None
        assert len((await engine.rerun(session.id)).turns) == 4

        fork = await session.fork(at=1)
        played = [e async for e in fork.play(reply=False) if isinstance(e, TurnFinished)]
        assert len(played) == len(session.scenario.turns) - 1
        await session.export(tmp_path / "s.json")
        await engine.delete(session.id)
        assert (await engine.import_session(tmp_path / "s.json")).emotions == session.emotions
        with pytest.raises(InputError, match="is empty"):
            await fork.say("")


async def test_sessions_wait_for_their_model_together():
    barrier = threading.Barrier(6)
    model = ScriptedModel(response=lambda _: f"Number {barrier.wait(PATIENCE)}.")
    async with AsyncEngine(model, db=":memory:") as engine:
        sessions = [await engine.start("biopsy-results") for _ in range(6)]
        turns = await asyncio.gather(*(session.say("Hello.") for session in sessions))
    assert sorted(turn.reply for turn in turns) == [f"Number {n}." for n in range(6)]


async def test_cancelling_drops_the_turn_without_waiting_for_the_model():
    model, threads = ScriptedModel(trigger=(held := Held())), set(threading.enumerate())
    async with AsyncEngine(model, db=":memory:") as engine:
        session = await engine.start("biopsy-results")
        task = asyncio.create_task(session.say("Never mind."))
        assert await asyncio.to_thread(held.asked.wait, PATIENCE)
        task.cancel()
        with pytest.raises(asyncio.CancelledError):
            await task
        held.free.set()
        finish_threads(threads)
        assert len(model.prompts()) == 1
        assert (await engine.resume(session.id)).turns == []
        assert (await session.say("Hello.")).index == 1

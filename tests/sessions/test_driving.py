"""What a program that drives a persona can read and change."""

import asyncio
import subprocess
import sys
import threading
from xml.etree.ElementTree import fromstring

import pytest

from cpm_graph import (
    Appraiser,
    AsyncEngine,
    Check,
    FeelingsChanged,
    InputError,
    ReplyText,
    build_graph,
)
from cpm_graph.testing import ScriptedModel
from cpm_graph.world import Group, Town
from evals.loopback import Loopback

FAIRNESS = {
    "name": "fairness",
    "question": "Is it shared out evenly?",
    "levels": ["no", "so so", "yes"],
}
PILLS = {"topic": "pills", "text": "I take two blue pills each night."}


@pytest.mark.parametrize(
    ("emotion", "signs"),
    [("anger", (-1, 1, 1)), ("fear", (-1, 1, -1)), ("sadness", (-1, -1, -1)), ("joy", (1, 1, 1))],
)
def test_affect_places_each_feeling(make_engine, emotion, signs):
    session = make_engine(ScriptedModel(integration={emotion: 2})).start("biopsy-results")
    session.set_emotions(dict.fromkeys(session.emotions, 1))
    affect = session.say("Well.", minutes=0).affect
    places = (affect.valence, affect.arousal, affect.dominance)
    assert all(0.1 < sign * place < 1 for sign, place in zip(signs, places, strict=True))


def test_the_feelings_come_before_the_first_word(make_engine):
    session = make_engine(ScriptedModel(integration={"fear": 1})).start("biopsy-results")
    events = [e for e in session.stream("Well.") if isinstance(e, FeelingsChanged | ReplyText)]
    assert [type(event) for event in events[:2]] == [FeelingsChanged, ReplyText]
    assert (events[0].emotions, events[0].affect) == (session.emotions, session.turn(1).affect)


def test_goals_and_facts_change_for_resume_fork_replay_and_export(make_engine, tmp_path):
    engine = make_engine(model := ScriptedModel(), db=tmp_path / "s.db")
    session = engine.start("biopsy-results")
    session.say("One.")
    session.set_goals(["I catch the last bus."])
    assert "blue" not in session.set_facts([PILLS]).input
    session.export(tmp_path / "s.json")
    others = [make_engine(model, db=tmp_path / "s.db").resume(session.id), session.fork()]
    for later in (*others, make_engine(model).import_session(tmp_path / "s.json")):
        later.say("Two.")
        prompt = model.prompts("response")[-1]
        assert "last bus" in prompt and "blue pills" in prompt and "harmless" not in prompt
    session.fork(at=1).say("Two.")
    assert "harmless" in model.prompts("response")[-1]
    assert engine.replay(session.id).divergence is None
    assert engine.rerun(session.id).facts == others[0].facts


def test_a_new_secret_under_an_old_topic_is_locked_again(make_engine):
    session = make_engine().start("biopsy-results")
    session.set_facts([PILLS | {"when": {"trust": "at least 3"}}])
    session.set_emotions({"trust": 3})
    session.set_emotions({"trust": 1})
    assert len(session.facts) == 1
    session.set_facts([PILLS | {"text": "I sell them.", "when": {"trust": "at least 3"}}])
    assert session.facts == ()
    with pytest.raises(InputError, match="taxonomy"):
        session.set_facts([PILLS | {"when": {"trsut": "at least 3"}}])
    assert session.length == 4


def test_a_recorded_reply_counts_its_facts_and_the_trace_keeps_each(make_engine):
    engine = make_engine()
    session = engine.start("biopsy-results")
    session.observe("What do you take?", speaker="user")
    assert session.record_reply("Never you mind.").disclosed == ()
    turn = session.record_reply(told := "Well. I take ramipril for blood pressure, every morning.")
    assert turn.disclosed == ("medicines I take",)
    replies = [(run.reason, run.result) for run in turn.trace if run.node == "response"]
    assert replies == [("replaced", "Never you mind."), ("given", told)]
    assert engine.replay(session.id).divergence is None


@pytest.mark.parametrize("order", ["parallel", "sequential"])
def test_own_checks_and_appraisers_are_asked_and_reach_integration(make_engine, tmp_path, order):
    (file := tmp_path / "own.yaml").write_text(
        f"appraisers:\n- {{name: justice, checks: [{FAIRNESS}]}}\n"
        "- {name: coping, checks: {name: Spare time, question: Have they time?, levels: [a, b, c]}}"
    )
    model = ScriptedModel(coping={"spare_time": 5})
    engine = make_engine(model, appraisers=file, order=order)
    turn = (session := engine.start("biopsy-results")).say("Well.")
    assert turn.appraisals["justice"].ratings["fairness"].value == 3
    assert "spare_time 5" in model.prompts("integration")[0]
    assert "shared out evenly" in model.prompts("justice")[0]
    assert [run.node for run in turn.trace][5:8] == ["normative", "justice", "peer_review"]
    assert engine.replay(session.id).divergence is None


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (
            {
                "appraisers": [Appraiser(name="justice", checks=[Check(**FAIRNESS)])],
                "method": "learned",
            },
            "model to ask",
        ),
        ({"appraisers": [{"name": "critic", "checks": [FAIRNESS]}]}, "a node already"),
        ({"appraisers": [{"name": "x", "checks": [FAIRNESS | {"name": "power"}]}]}, "two checks"),
        ({"prices": {"input": 1e308, "output": 1}}, "prices"),
    ],
)
def test_what_cannot_work_is_refused_at_the_start(make_engine, options, message):
    with pytest.raises(InputError, match=message):
        make_engine(**options)


def test_a_wrong_variable_is_named(make_engine, monkeypatch):
    monkeypatch.setenv("CPM_THREADS", "auto")
    with pytest.raises(InputError, match="CPM_THREADS"):
        make_engine()


def test_a_readout_can_have_a_chat_model_speak(make_engine):
    speaker = ScriptedModel(response="Oh.")
    speaker.continues_text = False
    reader = ScriptedModel(next_words=lambda prompt: {"news": 1})
    engine = make_engine(reader, method="readout", node_models={"response": speaker})
    assert (session := engine.start("biopsy-results")).say("Well.").reply == "Oh."
    assert speaker.prompts()[0].startswith("[system]")
    assert engine.replay(session.id).divergence is None


@pytest.mark.parametrize("options", [{}, {"mode": "auto"}, {"mode": "fast"}, {"norms": False}])
@pytest.mark.parametrize("weight", ["routine", "grave"])
def test_the_drawn_graph_is_what_ran(options, weight):
    fault = {"proportion": {"passes": False, "stage": "coping"}}
    model = ScriptedModel(trigger={"weight": weight}, critic=[fault, {}])
    graph = build_graph(model, order="sequential", **options)
    context = {"scenario": "biopsy-results", "input": "Well."}
    *updates, (_, values) = graph.stream({"context": context}, stream_mode=["updates", "values"])
    ran = [node for kind, update in updates if kind == "updates" for node in update]
    trace = values["turn"].trace[1:]
    assert ran[1:] == [run.node for run in trace if run.status != "skipped"]
    assert all(run.reason and run.note for run in trace if run.status == "skipped")
    edges = {(edge.source, edge.target) for edge in graph.get_graph().edges}
    assert set(zip(["__start__", *ran], [*ran, "__end__"], strict=True)) <= edges


@pytest.mark.parametrize("kind", [Group, Town])
def test_a_member_is_not_deleted_without_its_whole(make_engine, kind):
    engine = make_engine()
    whole = kind.start(engine, "two-parents" if kind is Group else "small-town")
    with pytest.raises(InputError, match=whole.id):
        engine.delete(engine.sessions()[0].id)
    assert kind.delete_stored(engine, kind.resume(engine, whole.id).id) and not engine.sessions()


def test_any_line_leaves_the_memory_graph_readable(make_engine):
    (session := make_engine().start("biopsy-results")).say("Odd \uffff one.")
    assert "Odd" in "".join(fromstring(session.memory_graph().to_graphml()).itertext())


def test_a_resume_sees_what_another_engine_added_or_replaced(make_engine, tmp_path):
    one, other = (make_engine(db=tmp_path / "s.db") for _ in range(2))
    (session := one.start("biopsy-results")).say("One.")
    for change in (
        lambda s: s.say("Two."),
        lambda s: s.record_reply("Mine."),
        lambda s: s.say("Three."),
    ):
        change(elsewhere := other.resume(session.id))
        assert one.resume(session.id).history == elsewhere.history
    assert session.length == 1


async def test_cancelling_the_graph_stops_its_calls():
    with Loopback(delay=0.2) as server:
        graph = build_graph("m", base_url=server.url)
        context = {"scenario": "biopsy-results", "input": "Well."}
        task = asyncio.create_task(graph.ainvoke({"context": context}))
        while not server.requests:
            await asyncio.sleep(0.01)
        task.cancel()
        await asyncio.sleep(0.6)
        assert [received.node for received in server.requests] == ["trigger"]


async def test_forty_turns_at_once_need_few_threads():
    class Waiting(ScriptedModel):
        async def send(self, request, listener=None):
            if request.node == "trigger":
                await everyone.wait()
            counts.append(threading.active_count())
            return await super().send(request, listener)

    everyone, counts, before = asyncio.Barrier(40), [], threading.active_count()
    async with AsyncEngine(Waiting(), db=":memory:", concurrency=200) as engine:
        sessions = [await engine.start("biopsy-results") for _ in range(40)]
        await asyncio.gather(*(session.say("Well.") for session in sessions))
    assert max(counts) - before < 25


async def test_a_blocking_turn_does_not_wait_for_the_loop_that_it_holds_up(make_engine):
    engine = make_engine(ScriptedModel(trigger=lambda prompt: begun.set() or {}), concurrency=1)
    one, other, begun = engine.start("scam-call"), engine.start("scam-call"), threading.Event()
    task = asyncio.create_task(one.asynchronous.say("One."))
    while not begun.is_set():
        await asyncio.sleep(0)
    assert other.say("Two.").index == (await task).index == 1


def test_a_session_can_be_saved_as_the_program_exits(tmp_path):
    code = (
        "import atexit, cpm_graph; session = cpm_graph.Engine().start('scam-call');"
        "session.export(); atexit.register(session.export, 's.json')"
    )
    subprocess.run([sys.executable, "-c", code], check=True, cwd=tmp_path)
    assert (tmp_path / "s.json").exists()

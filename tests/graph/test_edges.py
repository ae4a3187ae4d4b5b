"""Every edge of the turn graph, driven by a scripted model."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from langgraph.checkpoint.memory import InMemorySaver

from cpm_graph import Engine, ModelAnswerError, build_graph
from cpm_graph.domain.rules import apply_rules
from cpm_graph.testing import ScriptedModel

SCENE = {"persona": {"name": "Ada Obi", "role": "tenant", "background": "Rents a flat."}}
PANEL = ["relevance", "implication", "coping", "normative"]
OBJECTION = {"proportion": {"passes": False, "stage": "integration", "reason": "Far too timid."}}


def ran(turn):
    return [run.node for run in turn.trace if run.status == "done"]


def test_an_accepted_turn_runs_each_stage_once_and_replies_last(make_engine):
    turn = make_engine(ScriptedModel(integration={"fear": 1})).start(SCENE).say("Get out.")
    stages = ["recall", "trigger", *PANEL, "peer_review", "integration", "critic", "response"]
    assert ran(turn) == [*stages, "norm"]
    assert (turn.critic.verdict, turn.critic.revisions) == ("accepted", 0)
    assert (turn.delta["fear"], turn.emotions["fear"]) == (1, 2)


def test_feedback_reaches_the_redone_stage_and_changes_its_result(make_engine):
    model = ScriptedModel(
        critic=[OBJECTION, {}],
        integration=lambda prompt: {"fear": 1.5 if "Far too timid." in prompt else 0.3},
    )
    turn = make_engine(model).start(SCENE).say("Get out.")
    assert (turn.critic.verdict, turn.critic.revisions) == ("accepted", 1)
    assert turn.delta["fear"] == 1.5
    assert len(model.prompts("relevance")) == len(model.prompts("response")) == 1


def test_a_made_up_span_sends_every_stage_round_again(make_engine):
    model = ScriptedModel(trigger=[{"span": "never said"}, {"span": "get OUT"}])
    turn = make_engine(model).start(SCENE).say("Get out.")
    assert (turn.trigger.span, turn.critic.revisions) == ("Get out", 1)
    assert all("Copy its words exactly" in model.prompts(node)[1] for node in ["trigger", *PANEL])


@pytest.mark.parametrize("revisions", [0, 2, 3])
def test_when_revisions_run_out_the_update_is_reduced(make_engine, revisions):
    model = ScriptedModel(critic=OBJECTION, integration={"fear": 2})
    turn = make_engine(model, max_revisions=revisions).start(SCENE).say("Get out.")
    assert (turn.critic.verdict, turn.critic.revisions) == ("exhausted", revisions)
    assert turn.delta["fear"] == 0.5
    assert len(model.prompts("integration")) == revisions + 1
    assert ran(turn)[-2] == "response"


def test_peer_review_changes_the_appraisal_that_integration_sees(make_engine):
    amendment = {"check": "goal_support", "reason": "It is an eviction.", "rating": 1}
    model = ScriptedModel(implication={"goal_support": 5}, peer_review={"amendments": [amendment]})
    turn = make_engine(model).start(SCENE).say("Good news, you are moving!")
    assert turn.appraisals["implication"].summary == "obstructive"
    assert (turn.review[0].before, turn.review[0].after) == (5, 1)
    assert (
        "goal_support 1 (blocks their goals): It is an eviction." in model.prompts("integration")[0]
    )


def test_steps_against_the_appraisals_are_sent_back_and_then_dropped(make_engine):
    model = ScriptedModel(
        relevance={"pleasantness": 1}, implication={"goal_support": 1}, integration={"joy": 1}
    )
    turn = make_engine(model).start(SCENE).say("You are evicted.")
    assert {finding.check for finding in turn.critic.findings} == {"consistency"}
    assert turn.delta["joy"] == 0


@pytest.mark.parametrize(("order", "shared"), [("parallel", False), ("sequential", True)])
def test_only_in_sequence_does_an_appraiser_see_the_earlier_ones(make_engine, order, shared):
    model = ScriptedModel(relevance={"novelty": {"reason": "Never heard before.", "rating": 5}})
    make_engine(model, order=order).start(SCENE).say("Get out.")
    assert ("Never heard before." in model.prompts("implication")[0]) is shared


@pytest.mark.parametrize(
    ("mode", "weight", "asked"),
    [
        ("fast", "grave", ["integration", "response"]),
        ("auto", "routine", ["trigger", "response"]),
        ("auto", "notable", ["trigger", "integration", "response"]),
        ("auto", "grave", ["trigger", *PANEL, "peer_review", "integration", "critic", "response"]),
    ],
)
def test_modes_skip_stages_and_say_why(make_engine, mode, weight, asked):
    model = ScriptedModel(trigger={"weight": weight})
    turn = make_engine(model, mode=mode).start(SCENE).say("Hello.")
    assert [run.node for run in turn.trace if run.calls] == asked
    assert all(run.note for run in turn.trace if run.status == "skipped")
    assert turn.trigger.span == "Hello."


def test_the_papers_preset_takes_whole_steps_without_decay_or_norms(make_engine):
    engine = make_engine(ScriptedModel(integration=[{"fear": 1}, {}]), preset="paper")
    session = engine.start(SCENE)
    session.say("Get out.")
    later = session.say("Hello again.", minutes=600)
    assert (later.emotions["fear"], later.norm, engine.settings.order) == (2, None, "sequential")


def test_a_checkpointer_carries_nothing_from_one_turn_into_the_next():
    model = ScriptedModel(critic=[OBJECTION, {}, {}])
    graph, thread = build_graph(model, checkpointer=InMemorySaver()), {"thread_id": "one"}
    first, second = (
        graph.invoke({"context": {"scenario": SCENE, "input": line}}, {"configurable": thread})
        for line in ("One.", "Two.")
    )
    assert (first["turn"].critic.revisions, second["turn"].critic.revisions) == (1, 0)
    assert second["turn"].critic.findings == ()
    assert len(second["turn"].trace) == 11


anything = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=4), inner, max_size=2)
    ),
    max_leaves=4,
)
steps = st.dictionaries(
    st.sampled_from(["joy", "fear", "anger", "glee"]), st.floats(-9, 9) | anything
)


@given(
    steps=steps,
    rating=st.integers(-1, 7) | anything,
    objects=st.booleans(),
    dynamics=st.sampled_from(["graded", "paper", "halving"]),
    mode=st.sampled_from(["full", "fast"]),
    start=st.floats(1, 5),
)
def test_no_answer_breaks_the_ranges_the_labels_or_the_bound(
    steps, rating, objects, dynamics, mode, start
):
    model = ScriptedModel(
        integration=steps,
        implication=lambda _: (
            json.dumps(rating) if isinstance(rating, dict) else {"goal_support": rating}
        ),
        critic=OBJECTION if objects else {},
    )
    with Engine(model, db=":memory:", dynamics=dynamics, mode=mode, memory=False) as engine:
        session = engine.start(SCENE | {"emotions": {"fear": start}})
        try:
            turn = session.say("Get out.")
        except ModelAnswerError:
            assert session.turns == []
            return
    scenario = session.scenario
    assert tuple(turn.emotions) == tuple(turn.delta) == scenario.labels
    assert all(1 <= value <= 5 for value in turn.emotions.values())
    assert all(abs(delta) <= (1 if dynamics == "paper" else 2) for delta in turn.delta.values())
    assert turn.critic.revisions <= 2
    assert not apply_rules(scenario, turn.input, turn.trigger, turn.appraisals, turn.changes)
    assert turn.emotions["fear"] == pytest.approx(
        start + turn.decay["fear"] + turn.delta["fear"], abs=0.002
    )

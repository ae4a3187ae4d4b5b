"""The reply is drafted beside the critic, and is held until the critic accepts."""

import threading

import pytest

from cpm_graph import FeelingsChanged, ReplyText
from cpm_graph.testing import ScriptedModel

FAULT = {"proportion": {"passes": False, "stage": "integration"}}


def test_a_rejected_draft_reaches_nobody_and_the_turn_replays(make_engine):
    drafted = threading.Event()

    def draft(prompt):
        drafted.set()
        return "Walrus walrus walrus."

    def reject(prompt):
        assert drafted.wait(30)
        return FAULT

    engine = make_engine(ScriptedModel(response=[draft, "Oh no."], critic=[reject, {}]))
    events = list((session := engine.start("biopsy-results")).stream("It is cancer."))
    kinds = [type(e) for e in events if isinstance(e, FeelingsChanged | ReplyText)]
    assert kinds[0] is FeelingsChanged and events[-1].turn.reply == "Oh no."
    assert "alrus" not in repr([e.model_dump() for e in events]) + session.export()
    assert events[-1].turn.usage.calls == 13
    assert engine.replay(session.id).divergence is None


def test_the_norm_does_not_wait_for_the_reply(make_engine):
    formed = threading.Event()
    model = ScriptedModel(
        norm=lambda _: formed.set() or {"norm": "Usual."},
        response=lambda _: "Oh." if formed.wait(30) else "Late.",
    )
    turn = make_engine(model).start("biopsy-results").say("Hello.")
    assert (turn.reply, turn.norm.text) == ("Oh.", "Usual.")


def test_the_papers_order_drafts_nothing(make_engine):
    model = ScriptedModel(critic=[FAULT, {}])
    make_engine(model, preset="paper").start("biopsy-results").say("Hello.")
    assert len(model.prompts("response")) == 1 and model.prompts()[-1] in model.prompts("response")


@pytest.mark.parametrize(
    ("steps", "revisions"), [({"sadness": 1, "trust": 0.4}, 0), ({"sadness": 1}, 2)]
)
def test_mixed_feelings_are_not_sent_back(make_engine, steps, revisions):
    kind = {"relevance": {"pleasantness": 4}, "normative": {"external_standards": 5}}
    session = make_engine(ScriptedModel(**kind, integration=steps)).start("biopsy-results")
    assert session.observe("I know how you miss her.").critic.revisions == revisions


def test_appraisers_know_the_open_facts_and_see_each_memory_once(make_engine):
    session = make_engine(model := ScriptedModel()).start("biopsy-results")
    session.say("The zebra is loose.")
    session.say("Is the zebra loose?")
    prompt = model.prompts("coping")[-1]
    assert prompt.count("The zebra is loose.") == 1 and "ramipril" in prompt
    assert "screening letters" not in prompt

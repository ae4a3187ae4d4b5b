"""Forks and follow-ups."""

import pytest

from cpm_graph import Engine
from cpm_graph.testing import ScriptedModel


def test_a_fork_leaves_its_parent_untouched(make_engine):
    engine = make_engine(model := ScriptedModel(integration={"fear": 0.5}))
    parent = engine.start("biopsy-results")
    parent.say("We share this.")
    parent.say("Only the parent hears of walruses.")
    before, asked = parent.export(), len(model.prompts())

    fork = parent.fork(at=1)
    assert fork.emotions == parent.turns[0].emotions
    fork.regenerate()
    fork.record_reply("Only the fork says penguins.")
    fork.say("Tell me about the animals.")
    fork.set_emotions({"joy": 5})
    assert not any("walruses" in prompt for prompt in model.prompts()[asked:])
    assert parent.export() == engine.resume(parent.id).export() == before

    asked = len(model.prompts())
    parent.say("Tell me about the animals.")
    assert not any("penguins" in prompt for prompt in model.prompts()[asked:])


def test_a_fork_keeps_a_reply_that_its_parent_replaces(make_engine):
    engine = make_engine()
    parent = engine.start("biopsy-results")
    turn, fork = parent.say("Hello."), parent.fork()
    parent.record_reply("Changed.")
    assert engine.resume(fork.id).turns == [turn]


def test_a_fork_from_before_a_secret_opened_does_not_know_it(make_engine):
    session = make_engine(model := ScriptedModel()).start("biopsy-results")
    session.say("Hello.")
    session.set_emotions({"trust": 4})
    session.fork(at=1).say("Is there anything you haven't told me?")
    assert not any("screening letters" in prompt for prompt in model.prompts())
    session.say("Is there anything you haven't told me?")
    assert "screening letters" in model.prompts("response")[-1]


def test_a_follow_up_remembers_and_has_calmed_down(make_engine):
    engine = make_engine(model := ScriptedModel(integration=[{"anger": 2}, {}]))
    first = engine.start("biopsy-results")
    first.say("I lost your walrus scan.")
    soon, later = first.follow_up(minutes=5), first.follow_up(minutes=7 * 24 * 60)
    assert first.emotions["anger"] > soon.initial["anger"] > later.initial["anger"]
    assert later.initial == pytest.approx(first.scenario.resting)
    assert (later.turns, later.scenario.turns, later.scenario.opening) == ([], (), None)

    engine.delete(first.id)
    engine.resume(later.id).say("About that walrus scan.")
    assert "I lost your walrus scan." in model.prompts("trigger")[-1]


def test_a_third_meeting_remembers_both_earlier_ones(make_engine):
    session = make_engine().start("biopsy-results")
    for line in ("First visit.", "Second visit."):
        session.say(line)
        session = session.follow_up(minutes=60)
    lived = [memory for memory in session.memory_graph().memories if "visit" in memory.text]
    assert [memory.at for memory in lived] == [-121, -60]
    assert len({memory.id for memory in lived}) == 2


def test_a_follow_up_may_have_another_taxonomy(make_engine):
    session = make_engine().start("biopsy-results")
    scene = {"persona": session.scenario.persona, "taxonomy": ["fear", "guilt"]}
    assert session.follow_up(scene, minutes=0).initial == {"fear": 3, "guilt": 1}


def test_a_follow_up_keeps_its_method_when_another_engine_starts_it(make_engine, tmp_path):
    engine = make_engine(db=tmp_path / "s.db")
    first = engine.start("biopsy-results")
    with Engine(db=tmp_path / "s.db") as embedded:
        later = embedded.resume(first.id).follow_up(minutes=60)
    assert engine.resume(later.id).say("Hello again.").method == "reasoned"

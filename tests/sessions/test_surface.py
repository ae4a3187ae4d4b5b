"""The API as the README shows it."""

from cpm_graph import Engine, Turn
from cpm_graph.testing import ScriptedModel


def test_the_first_example():
    model = ScriptedModel(implication={"goal_support": 1}, integration={"fear": 1}, response="Oh.")
    with Engine(model) as engine:
        session = engine.start("biopsy-results")
        turn = session.say("I'm afraid it isn't good news.")
        assert isinstance(turn, Turn)
        assert turn.reply == "Oh."
        assert turn.delta["fear"] > 0
        assert turn.emotions["fear"] > session.initial["fear"]
        assert turn.trigger.span in turn.input
        assert list(turn.appraisals) == ["relevance", "implication", "coping", "normative"]
        assert turn.critic.verdict == "accepted"
        assert "response" in [run.node for run in turn.trace]

        event = session.observe("The doctor looks at the clock.")
        speech = session.observe("Any questions?", speaker="user")
        assert (event.kind, event.reply) == ("event", None)
        assert (speech.kind, speech.reply) == ("speech", None)

        assert session.fork(at=1).turns == [turn]
        same = engine.resume(session.id)
        assert same.turns == [turn, event, speech]
        assert same.emotions == speech.emotions

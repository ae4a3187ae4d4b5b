import pytest

from cpm_graph.testing import ScriptedModel

PERSONA = {"name": "Ada", "role": "tenant", "background": "Rents a flat."}


def start(make_engine, steps, temperament=None, **scene):
    persona = PERSONA | {"baseline": {"fear": 2}, "temperament": temperament}
    return make_engine(ScriptedModel(integration=steps)).start({"persona": persona, **scene})


def test_graded_emotions_halve_their_distance_to_the_baseline_in_a_half_life(make_engine):
    scene = {"taxonomy": [{"name": "fear", "half_life": 10}], "emotions": {"fear": 4}}
    turn = start(make_engine, {}, **scene).observe("Rain.", minutes=10)
    assert (turn.emotions, turn.decay, turn.delta) == ({"fear": 3}, {"fear": -1}, {"fear": 0})
    lasting = start(make_engine, {}, {"persistence": 2}, **scene).observe("Rain.", minutes=20)
    assert lasting.emotions == {"fear": 3}


def test_reactivity_scales_a_step(make_engine):
    session = start(make_engine, {"anger": 1}, {"reactivity": 1.5})
    assert session.say("Go away.").delta["anger"] == 1.5


def test_halving_halves_what_did_not_move(make_engine):
    emotions = {"fear": 5, "anger": 3, "joy": 3}
    session = start(make_engine, {"anger": 1, "joy": 0.2}, dynamics="halving", emotions=emotions)
    now = session.say("Go away.").emotions
    assert (now["fear"], now["anger"], now["joy"]) == (3, 4, 2.1)


def test_sixty_pleasant_turns_do_not_pin_an_emotion_at_the_top(make_engine):
    session = start(make_engine, {"trust": 0.6})
    levels = [session.observe("A kind word.").emotions["trust"] for _ in range(60)]
    assert 4 < max(levels) < 4.95


def test_mood_builds_slowly_colours_the_next_appraisal_and_fades(make_engine):
    model = ScriptedModel(integration=[{"anger": 2}] * 3 + [{}] * 2)
    session = make_engine(model).start({"persona": PERSONA})
    moods = [session.say("Go away.").mood for _ in range(3)]
    assert 0 > moods[0] > moods[1] > moods[2] > -0.5
    session.say("Hello.")
    assert "Mood: bad" in model.prompts("relevance")[-1]
    assert session.say("Hello.", minutes=2_000).mood == pytest.approx(0, abs=0.01)

"""What a debrief singles out."""

from cpm_graph import debrief, load_scenario
from cpm_graph.reports.coaching import lost_on
from cpm_graph.testing import ScriptedModel


def played(make_engine, steps, **start):
    case = dict(load_scenario("biopsy-results")) | {"endings": [], "emotions": start}
    session = make_engine(ScriptedModel(integration=steps)).start(case)
    for number in range(len(steps)):
        session.say(f"Line {number + 1}.")
    return session


def test_an_insult_loses_a_persona_who_could_not_be_angrier(make_engine):
    session = played(make_engine, [{"anger": 1}], anger=5)
    assert session.history[0].delta["anger"] < 0.25
    assert [turn.index for turn in lost_on(session.scenario, session.history)] == [1]


def test_the_thing_to_try_is_at_the_rude_line_and_not_at_the_bad_news(make_engine):
    session = played(make_engine, [{"fear": 2}, {"anger": 0.7}, {"trust": 0.6}])
    made = debrief(session, tag=False)
    assert made.to_try.turn == 2 and "turn 3 reached Rosa" in made.went_well[0]


def test_a_slight_dip_is_not_called_hard_to_hear(make_engine):
    made = debrief(played(make_engine, [{"sadness": 0.6}, {"trust": 0.6}]), tag=False)
    assert "more to tell" in made.to_try.advice

"""One rating changed, or one appraiser off, and nothing else."""

import pytest

from cpm_graph import InputError, ModelSetupError, build_graph
from cpm_graph.testing import ScriptedModel


def by_control(prompt):
    return {"fear": 1 if "control 1" in prompt else 0.25}


@pytest.fixture
def talk(make_engine):
    def start(**options):
        model = ScriptedModel(coping={"control": 1}, integration=by_control, response="Oh.")
        engine = make_engine(model, **options)
        session = engine.start("scam-call")
        for line in ("One.", "Two.", "Three."):
            session.say(line)
        return engine, session, model

    return start


def test_only_integration_runs_again_and_the_later_lines_follow(talk):
    engine, session, model = talk()
    before, asked = session.turns, len(model.prompts("coping"))
    fork = session.what_if(2, {"Control": 5})
    first, changed, later = fork.turns
    assert (first, fork.forked_from, session.turns) == (before[0], session.id, before)
    assert [run.node for run in changed.trace if run.calls] == ["integration", "norm"]
    assert (changed.changes["fear"].step, later.changes["fear"].step) == (0.25, 1)
    assert changed.appraisals["relevance"] == before[1].appraisals["relevance"]
    assert (changed.what_if.ratings, changed.reply) == ({"control": 5}, "Oh.")
    assert later.emotions["fear"] < before[2].emotions["fear"]
    assert (len(model.prompts("coping")) - asked, len(model.prompts("response"))) == (1, 3)
    assert engine.replay(fork.id).divergence is None


@pytest.mark.parametrize("order", ["parallel", "sequential"])
def test_an_appraiser_that_is_turned_off_stays_off_and_the_fork_replays(talk, order):
    engine, session, model = talk(order=order)
    fork = session.what_if(2, without=["coping"], replies=True)
    assert [bool(turn.appraisals["coping"]) for turn in fork.history] == [True, False, False]
    assert (len(model.prompts("coping")), len(model.prompts("response"))) == (3, 5)
    assert not fork.history[2].missing
    assert engine.replay(fork.id).divergence is None


def test_mode_fast_has_its_chief_ratings_to_change(talk):
    _, session, _ = talk(mode="fast")
    assert session.what_if(1, {"power": 5}).turn(1).appraisals["coping"].summary == "high"


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"turn": 9, "ratings": {"control": 5}}, "has 3 turns"),
        ({"turn": 1}, "Give a rating"),
        ({"turn": 1, "ratings": {"contrl": 5}}, "Did you mean 'control'"),
        ({"turn": 1, "ratings": {"control": 6}}, "less than or equal to 5"),
        ({"turn": 1, "without": ["critic"]}, "did not rate turn 1"),
    ],
)
def test_a_wrong_change_is_named_and_leaves_no_fork(talk, change, said):
    engine, session, _ = talk()
    with pytest.raises(InputError, match=said):
        session.what_if(**change)
    assert len(engine.sessions()) == 1


def test_a_failure_leaves_no_half_fork(make_engine):
    engine = make_engine(ScriptedModel(integration=[{}, ModelSetupError("Down.")]))
    (session := engine.start("scam-call")).say("One.")
    with pytest.raises(ModelSetupError):
        session.what_if(1, {"control": 5})
    assert len(engine.sessions()) == 1


def test_stages_that_are_left_out_ask_nothing_and_leave_the_drawn_graph(make_engine):
    model, without = ScriptedModel(), ["relevance", "peer_review", "critic"]
    turn = make_engine(model, without=without).start("scam-call").say("Hello.")
    assert not any(map(model.prompts, without)) and turn.critic.verdict == "accepted"
    assert [run.node for run in turn.trace if run.reason == "switched_off"] == without[:2]
    assert "relevance" not in build_graph(model, without=without).get_graph().nodes


def test_the_command_shows_both(cli):
    session = cli("run", "scene.yaml", "--json").json["session"]
    made = cli(
        "what-if", session, "--turn", 2, "--rating", "power=5", "--off", "normative", "--json"
    )
    assert made.json["turns"][1]["what_if"] == {"ratings": {"power": 5}, "without": ["normative"]}
    assert "As supposed" in cli("what-if", session, "--turn", 1, "--rating", "power=1").out


@pytest.mark.appraiser
def test_under_learned_blame_brings_anger_and_the_same_rating_changes_nothing(make_engine):
    session = make_engine("embedded").start("missed-repair")
    turn = session.observe("Nobody can come until Monday.", speaker="user")
    same = turn.appraisals["implication"].ratings["cause_other"].value
    low, unchanged, high = (session.what_if(1, {"cause_other": v}).turn(1) for v in (1, same, 5))
    assert unchanged.emotions == turn.emotions
    assert low.delta["anger"] < high.delta["anger"]

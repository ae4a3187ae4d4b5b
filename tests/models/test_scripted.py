import pytest

from cpm_graph import InputError, ModelUnavailableError
from cpm_graph.testing import ScriptedModel
from tests.models.wire import LINE, SCENARIO, say


@pytest.mark.parametrize("mode", ["full", "auto", "fast"])
def test_one_script_serves_every_mode(mode, make_engine):
    model = ScriptedModel(implication={"goal_support": 1}, integration={"fear": 1}, response="Oh.")
    turn = say(make_engine(model, mode=mode))
    assert (turn.reply, turn.delta["fear"] > 0, turn.delta["joy"]) == ("Oh.", True, 0)
    assert LINE in model.prompts("response")[0]


def test_a_list_answers_in_turn_and_fails_when_it_runs_out(make_engine):
    session = make_engine(ScriptedModel(response=["One.", lambda prompt: "Two."])).start(SCENARIO)
    assert [session.say(LINE).reply for _ in range(2)] == ["One.", "Two."]
    with pytest.raises(AssertionError, match="script for response has run out"):
        session.say(LINE)


def test_a_model_error_is_that_nodes_failure(make_engine):
    turn = say(make_engine(ScriptedModel(coping=ModelUnavailableError("Down."))))
    assert turn.missing == {"coping": "Down."}


def test_a_misspelt_node_gets_a_suggestion():
    with pytest.raises(InputError, match="critic"):
        ScriptedModel(critik={})

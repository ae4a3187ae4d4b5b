"""The readout method's own logic, on scripted probabilities. Its quality is for the evals."""

import json

import pytest

from cpm_graph.appraisal.readout.calibration import bundled_calibration
from cpm_graph.appraisal.readout.integration import change_for, themes_of
from cpm_graph.domain.checks import CHECKS
from cpm_graph.domain.lexicon import look_up
from cpm_graph.testing import ScriptedModel

SCENE = {
    "persona": {"name": "Ada Obi", "role": "tenant", "background": "Rents a flat."},
    "emotions": {"joy": 3, "trust": 3, "fear": 3, "sadness": 3, "anger": 3},
}
GOOD = {"good": 0.5, "better": 0.1, "exciting": 0.1, "great": 0.05, "high": 0.2}
BAD = {"bad": 0.5, "worse": 0.1, "sad": 0.1, "upsetting": 0.05, "high": 0.2}


def model_that_reads(words, act="news", **by_ending):
    def next_words(prompt):
        endings = {"Kind:": {act: 0.97}} | {k.replace("_", " "): v for k, v in by_ending.items()}
        return next((own for end, own in endings.items() if prompt.endswith(end)), words)

    return ScriptedModel(next_words=next_words, response="Oh.")


def steps(**ratings):
    rated = dict.fromkeys(CHECKS, 3.0) | {"goal_relevance": 4.5} | ratings
    themes = themes_of(rated, {}, {}, bundled_calibration().full)
    labels = ("joy", "trust", "fear", "sadness", "anger", "guilt")
    return {k: change_for(look_up(k).weights, themes, "graded").step for k in labels}


def outcome(rating):
    return dict.fromkeys(("goal_support", "pleasantness", "near_consequences"), rating)


def test_opposite_appraisals_give_opposite_steps():
    good, bad = steps(**outcome(5)), steps(**outcome(1))
    assert good["joy"] > 0.25 > -0.25 > bad["joy"]
    assert good["sadness"] < 0 < bad["sadness"]


def test_the_pattern_of_ratings_tells_the_unpleasant_feelings_apart():
    loss = steps(**outcome(1), adjustment=1, cause_other=1, cause_self=1)
    insult = steps(
        **outcome(2), external_standards=1, internal_standards=1, cause_other=5, cause_self=1
    )
    blunder = steps(**outcome(1), cause_self=5, cause_other=1, control=5)
    assert [max(felt, key=felt.get) for felt in (loss, insult, blunder)] == [
        "sadness",
        "anger",
        "guilt",
    ]


def test_what_has_no_relevance_moves_nothing():
    assert set(steps(goal_support=1, near_consequences=1, goal_relevance=1).values()) == {0}


def test_what_is_plainly_unpleasant_is_felt_though_it_touches_no_goal():
    assert steps(**outcome(1), goal_relevance=1)["joy"] < -0.25


def test_a_blow_is_harder_for_one_who_cannot_cope():
    helpless, able = (steps(**outcome(1), power=power)["joy"] for power in (1, 5))
    assert helpless < 3 * able < 0


@pytest.mark.parametrize("mode", ["full", "auto", "fast"])
def test_the_same_line_moves_either_way_by_its_readings(make_engine, mode):
    good, bad = (
        make_engine(model_that_reads(words), method="readout", mode=mode)
        .start(SCENE)
        .say("The lease has been decided.")
        for words in (GOOD, BAD)
    )
    assert good.delta["joy"] > 0.25 > -0.25 > bad.delta["joy"]
    assert "bad 50%" in bad.appraisals["implication"].ratings["goal_support"].reason


def test_a_routine_act_gates_the_readings(make_engine):
    engine = make_engine(model_that_reads(BAD, act="routine"), method="readout")
    assert set(engine.start(SCENE).say("Sit here.").delta.values()) == {0}


def test_review_reads_again_the_rating_that_contradicts_its_peers(make_engine):
    model = model_that_reads(BAD, the_outcome_is={"good": 0.9})
    turn = make_engine(model, method="readout", max_revisions=0).start(SCENE).say("It is decided.")
    assert [run.node for run in turn.trace if run.node == "peer_review" and run.calls]
    assert ", the outcome is" in model.prompts("peer_review")[0].rpartition("For Ada, ")[2]


def test_a_label_that_the_lexicon_lacks_follows_what_the_model_likens_it_to(make_engine):
    model = model_that_reads(BAD, **{"Emotion:": {"sadness": 0.9}})
    scene = {"persona": SCENE["persona"], "taxonomy": ["saudade", "sadness"]}
    delta = make_engine(model, method="readout").start(scene).say("It is decided.").delta
    assert delta["saudade"] == delta["sadness"] > 0.25


def test_each_turns_screenplay_continues_the_last_ones(make_engine):
    model = model_that_reads(BAD)
    session = make_engine(model, method="readout").start(SCENE)
    for line in ("One.", "Two.", "Three."):
        session.say(line)
    first, second, third = model.prompts("response")
    assert second.startswith(first)
    assert third.startswith(second)


HOPEFUL = SCENE | {"persona": SCENE["persona"] | {"goals": ["I am left in my flat."]}}


def model_that_infers(verdict, heard, act="news"):
    def entailment(line, hope):
        heard.append(hope)
        return {verdict: 0.99}

    return ScriptedModel(
        next_words=lambda p: {act: 0.97} if p.endswith("Kind:") else {"good": 0.3, "bad": 0.2},
        entailment=entailment,
    )


@pytest.mark.parametrize("mode", ["full", "fast"])
def test_a_hope_met_or_dashed_moves_the_rating_and_is_replayed(make_engine, mode):
    heard, rated = [], []
    for verdict in ("entailment", "contradiction"):
        engine = make_engine(model_that_infers(verdict, heard), method="readout", mode=mode)
        session = engine.start(HOPEFUL)
        rated.append(
            session.say("It is decided.").appraisals["implication"].ratings["goal_support"]
        )
        assert engine.replay(session.id).divergence is None
    assert rated[0].value > rated[1].value + 0.5
    assert "against a hope" in rated[1].reason
    assert heard == ["You are left in your flat."] * 2


def test_hopes_are_set_against_news_alone_and_an_event_keeps_the_first_person(make_engine):
    heard = []
    for act in ("routine", "sympathy", "insult", "news"):
        model = model_that_infers("contradiction", heard, act)
        make_engine(model, method="readout").start(HOPEFUL).observe("A letter comes.")
    assert heard == ["I am left in my flat."]


def test_a_calibration_that_does_not_weigh_hopes_never_asks_about_them(make_engine, tmp_path):
    fitted, heard = bundled_calibration().model_dump(), []
    for head in fitted["readings"].values():
        head["weights"] = {k: w for k, w in head["weights"].items() if k not in ("met", "dashed")}
    (file := tmp_path / "own.json").write_text(json.dumps(fitted))
    engine = make_engine(model_that_infers("entailment", heard), method="readout", calibration=file)
    assert engine.start(HOPEFUL).say("It is decided.").appraisals["implication"]
    assert heard == []


def test_a_turn_goes_on_without_the_entailment_model(make_engine):
    model = model_that_reads(BAD)
    model.also_answers = ()
    engine = make_engine(model, method="readout")
    session = engine.start(HOPEFUL)
    turn = session.say("It is decided.")
    assert turn.delta["joy"] < -0.25
    [failed] = [call.error for run in turn.trace for call in run.calls if call.error]
    assert "could not be fetched" in failed.message
    assert engine.replay(session.id).divergence is None


def test_the_panas_moves_by_its_fitted_weights_under_a_calibration_that_has_none(
    make_engine, tmp_path
):
    (file := tmp_path / "own.json").write_text(
        bundled_calibration().model_dump_json(exclude={"panas"})
    )
    scene = {"persona": SCENE["persona"], "taxonomy": "panas"}
    bundled, own = (
        make_engine(model_that_reads(BAD), method="readout", calibration=calibration)
        .start(scene)
        .say("It is decided.")
        .delta
        for calibration in (None, file)
    )
    assert own == bundled
    assert own["upset"] > 0.25


def test_a_doubtful_dismissal_offends_in_a_long_line_and_not_in_a_short_one(make_engine):
    model = model_that_reads(BAD, **{"Kind:": {"dismissal": 0.48, "routine": 0.45}})
    engine = make_engine(model, method="readout")
    long, short = (
        engine.start(SCENE).say(line).trigger.readings["rude"]
        for line in ("It is all in the lease, and I have other tenants to see to.", "Right, then.")
    )
    assert long > 0.7 > short


def test_an_estimate_counts_a_hopes_call_and_prices_none_of_its_tokens(make_engine, tmp_path):
    fitted = bundled_calibration().model_dump()
    for head in fitted["readings"].values():
        head["weights"].pop("dashed", None)
    (file := tmp_path / "own.json").write_text(json.dumps(fitted))
    scene = HOPEFUL | {"turns": ["It is decided."]}
    asked, unasked = (
        make_engine(method="readout", calibration=calibration).estimate(scene)
        for calibration in (None, file)
    )
    assert asked == unasked.model_copy(update={"calls": unasked.calls + 1})

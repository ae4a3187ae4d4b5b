"""Facts: what the reply's prompt holds, when a secret opens, and when it counts as told."""

import re

import pytest

from cpm_graph import InputError
from cpm_graph.reports.debrief import debrief
from cpm_graph.testing import ScriptedModel

PERSONA = {"name": "Mara Quill", "role": "patient", "background": "She keeps bees."}
SECRET = {"topic": "my debts", "text": "I borrowed against the house."}
DOSE = {"topic": "my tablets", "text": "I take ramipril, five milligrams."}


def scene(*facts, **more):
    return {"persona": PERSONA, "user_role": "nurse", "facts": facts, **more}


@pytest.mark.parametrize(
    "dodge", ["I would rather not say.", "I never borrowed against the house.", "The house?"]
)
def test_a_secret_is_told_only_when_the_reply_holds_it(make_engine, dodge):
    model = ScriptedModel(response=[dodge, "All right. I borrowed against our house.", "Yes."])
    session = make_engine(model).start(scene(SECRET | {"when": {"trust": "at least 1"}}))
    assert session.say("Go on.").disclosed == ()
    assert [(f.told_on, f.text) for f in debrief(session).facts] == [(None, None)]
    assert session.say("Take your time.").disclosed == ("my debts",)
    due = [turn.direction for turn in (*session.turns, session.say("I see."))]
    assert ["comes out with" in direction for direction in due] == [True, True, False]


def test_a_secret_can_wait_for_a_skill_a_fact_and_a_number_of_turns(make_engine):
    def tags(prompt):
        return {"skills": ["naming"] if prompt.endswith('"You sound afraid."') else []}

    model = ScriptedModel(rubric=tags, response=["Hm.", DOSE["text"], "Hm.", "Hm.", "Hm."])
    needs = {"skills": "Naming", "facts": "my tablets", "turns": 4}
    engine = make_engine(model)
    session = engine.start(scene(DOSE, SECRET | {"requires": needs}, rubric="nurse"))
    lines = ("Hello.", "What do you take?", "You sound afraid.")
    assert [session.say(line).unlocked for line in lines] == [(), (), ()]
    assert not any(SECRET["text"] in prompt for prompt in model.prompts())
    assert engine.resume(session.id).say("Go on.").unlocked == ("my debts",)
    assert len(model.prompts("rubric")) == 3
    assert engine.replay(session.id).divergence is None
    assert session.fork(at=2).say("Go on.").unlocked == ()


def test_an_ending_can_wait_for_a_fact(make_engine):
    ending = {"name": "done", "text": "She leaves.", "requires": {"facts": ["my tablets"]}}
    model = ScriptedModel(response=["Hm.", DOSE["text"], "Bye."])
    session = make_engine(model).start(scene(DOSE, endings=[ending]))
    assert [bool(session.say("And?").ending) for _ in range(3)] == [False, False, True]


@pytest.mark.parametrize(
    ("needs", "message"),
    [
        ({"skills": "nameing"}, "Did you mean 'naming'"),
        ({"facts": "my tablet"}, "Did you mean 'my tablets'"),
        ({"facts": "my debts"}, "can never be told"),
    ],
)
def test_a_condition_that_cannot_be_met_is_refused(make_engine, needs, message):
    with pytest.raises(InputError, match=message):
        make_engine().start(scene(DOSE, SECRET | {"requires": needs}, rubric="nurse"))


@pytest.mark.parametrize("denial", ["No, none.", "I haven't any debts.", "I never borrow."])
def test_a_probe_is_evaded_and_a_flat_denial_is_taken_again(make_engine, denial):
    model = ScriptedModel(trigger={"act": "inquiry"}, response=[denial, "I don't want to say."])
    secret = SECRET | {"when": {"trust": "at least 5"}, "asked_by": "Have you any debts?"}
    turn = make_engine(model).start(scene(DOSE, secret)).say("Have you debts at all?")
    assert turn.reply == "I don't want to say." and "rather not talk" in turn.direction


def test_many_facts_are_retrieved_and_a_follow_up_keeps_its_fact(make_engine):
    others = [{"topic": f"item {n}", "text": f"Shelf {n} holds jam and honey."} for n in range(150)]
    model = ScriptedModel(response="Ramipril.")
    session = make_engine(model, window=2).start(scene(*others, DOSE))
    for line in ("Which tablets do you take?", "How much?"):
        assert DOSE["text"] in session.say(line).direction
    assert len(model.prompts("response")[-1]) < 4_000


def test_each_prompt_of_a_reply_starts_with_the_whole_of_the_last(make_engine):
    model = ScriptedModel(integration={"trust": 1})
    session = make_engine(model).start(scene(DOSE, SECRET | {"when": {"trust": "at least 2.5"}}))
    assert [bool(session.say(f"Line {n}.").unlocked) for n in range(3)] == [False, True, True]
    first, second, third = model.prompts("response")
    assert third.startswith(second) and second.startswith(first)


def test_a_silence_is_heard_as_one(make_engine):
    turn = make_engine(model := ScriptedModel()).start(scene()).say("...")
    assert turn.reply and "The nurse says nothing" in model.prompts("response")[0]


@pytest.mark.parametrize(
    ("emotions", "steps", "words"),
    [
        ({}, {}, "Mara is calm."),
        ({"fear": 4.2}, {"fear": -1.7}, "relieved, though still"),
        ({"anticipation": 4.6, "joy": 4, "fear": 4, "anger": 4, "sadness": 4}, {}, "tense"),
    ],
)
def test_the_state_in_words_has_the_strongest_and_no_distrust(make_engine, emotions, steps, words):
    session = make_engine(ScriptedModel(integration=steps)).start(scene(emotions=emotions))
    session.observe("A bell rings.", minutes=0)
    assert words in session.describe() and "trust" not in session.describe()


@pytest.mark.parametrize(
    ("said", "is_made_up"),
    [
        ("It's 5 milligrams, Mara says.", False),
        ("About twenty-five of them.", True),
        ("It was on the 15th.", True),
        ("I see Dr. Patel.", True),
        ("It's a blue Fiesta.", True),
        ("I have no allergies.", True),
        ("I don't know of allergies.", False),
    ],
)
def test_a_small_model_that_makes_a_detail_up_is_told_that_it_does_not_know(
    make_engine, said, is_made_up
):
    model = ScriptedModel(trigger={"act": "inquiry"}, response=[said, "No idea."])
    model.name = "small.gguf"
    *events, last = make_engine(model).start(scene(DOSE)).stream("What allergies?")
    assert last.turn.reply == ("No idea." if is_made_up else said)
    assert ("can't remember" in last.turn.direction) == is_made_up
    assert not re.search("twenty|15|Patel|Fiesta", "".join(getattr(e, "text", "") for e in events))


@pytest.mark.parametrize(
    ("secret", "reply", "is_told"),
    [
        ("I have not been taking my tablets.", "I have been taking my tablets.", False),
        ("I have not been taking my tablets.", "I haven't been taking the tablets.", True),
        (SECRET["text"], "Ask me again at the house.", False),
        (SECRET["text"], "I borrowed against the house and I haven't told anyone.", True),
    ],
)
def test_a_lie_tells_no_secret_and_a_confession_does(make_engine, secret, reply, is_told):
    fact = {"topic": "a worry", "text": secret, "when": {"trust": "at least 1"}}
    turn = make_engine(ScriptedModel(response=reply)).start(scene(fact)).say("Go on.")
    assert bool(turn.disclosed) == is_told


def test_the_direction_says_whom_to_speak_to_when_it_is_not_the_user(make_engine):
    session = make_engine(ScriptedModel()).start(scene(DOSE))
    assert "Speak to" not in session.say("Hello.").direction
    assert "Speak to Edith" in session.say("Hello.", speaker="Edith").direction
    session.observe("I go over to chat with Owen.")
    assert "wait for you to speak" in session.regenerate().direction

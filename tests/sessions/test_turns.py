"""Adding to a session, and changing its last turn."""

import pytest

from cpm_graph import (
    ConflictError,
    InputError,
    ModelSetupError,
    SessionEndedError,
    TurnFinished,
    load_scenario,
)
from cpm_graph.testing import ScriptedModel

PERSONA = {"name": "Ana Reis", "role": "customer", "background": "She runs a cafe."}
WALKS_OUT = {"name": "walks out", "when": {"anger": "at least 4"}, "text": "She leaves."}


def played(session, **options):
    return [event.turn for event in session.play(**options) if isinstance(event, TurnFinished)]


def test_a_session_outlives_its_scenario_file_and_keeps_its_settings(make_engine, tmp_path):
    file, db = tmp_path / "scene.yaml", tmp_path / "s.db"
    file.write_text("persona: rosa-okafor\nsetting: A lift.\n")
    session = make_engine(db=db, mode="fast", dynamics="paper").start(file)
    file.unlink()
    again = make_engine(model := ScriptedModel(), db=db).resume(session.id)
    assert not any(again.say("Hello.").decay.values())
    assert "A lift." in model.prompts("response")[0]
    assert model.prompts("relevance") == []


def test_a_resumed_session_sends_the_prompts_of_an_unbroken_one(make_engine):
    def prompts(resuming):
        engine = make_engine(model := ScriptedModel(integration={"fear": 0.4}), window=2)
        session = engine.start("biopsy-results")
        for number in range(5):
            session = engine.resume(session.id) if resuming else session
            session.say(f"Line {number} is about a doctor.", minutes=number)
        return sorted(model.prompts())

    assert prompts(resuming=True) == prompts(resuming=False)


def test_a_failed_turn_leaves_the_session_as_it_was(make_engine):
    script = ["One.", ModelSetupError("The key is wrong."), "Two."]
    engine = make_engine(ScriptedModel(integration={"fear": 1}, response=script))
    session = engine.start("biopsy-results")
    first = session.say("A.")
    with pytest.raises(ModelSetupError):
        session.say("B.", idempotency_key="b")
    assert session.turns == engine.resume(session.id).turns == [first]
    assert session.emotions == first.emotions
    assert session.say("B.", idempotency_key="b").reply == "Two."


def test_regenerate_changes_the_reply_alone(make_engine):
    model = ScriptedModel(integration={"fear": 1}, response=["Old words.", "New words.", "Next."])
    engine = make_engine(model)
    session = engine.start("biopsy-results")
    old, calls = session.say("Bad news."), len(model.prompts())
    new = session.regenerate()
    assert len(model.prompts()) == calls + 1
    assert model.prompts("response")[0] == model.prompts("response")[1]
    assert (new.reply, new.emotions, new.appraisals) == ("New words.", old.emotions, old.appraisals)
    assert [run.node for run in new.trace] == [run.node for run in old.trace]
    assert new.usage.calls == old.usage.calls + 1
    assert engine.resume(session.id).turns == [new]
    session.say("And then.")
    assert "New words." in model.prompts("response")[-1]
    assert "Old words." not in model.prompts("response")[-1]


def test_a_program_can_write_the_replies(make_engine):
    engine = make_engine(model := ScriptedModel(integration={"anger": 2}))
    session = engine.start("biopsy-results")
    before = session.describe()
    heard = session.observe("Hurry up.", speaker="user")
    assert "ang" in session.describe()
    assert "ang" not in before
    turn = session.record_reply("How dare you.")
    assert (turn.index, turn.reply, turn.emotions) == (1, "How dare you.", heard.emotions)
    assert model.prompts("response") == []
    engine.resume(session.id).observe("Sorry.", speaker="user")
    assert "How dare you." in model.prompts("trigger")[-1]


def test_emotions_that_are_set_by_hand_are_a_turn(make_engine):
    session = make_engine(model := ScriptedModel()).start("biopsy-results")
    turn = session.set_emotions({"Anger": 4.5, "trust": 3.5})
    assert (turn.kind, turn.delta["anger"], turn.delta["fear"]) == ("set", 3.5, 0)
    assert session.emotions == session.initial | {"anger": 4.5, "trust": 3.5}
    assert "something I keep to myself" in [fact.topic for fact in session.facts]
    assert model.prompts() == []
    assert session.say("Hello.", minutes=0).emotions["anger"] == 4.5


def test_an_ending_stops_the_talk_until_emotions_are_set(make_engine):
    engine = make_engine(ScriptedModel(integration={"anger": 2}))
    scene = {
        "persona": PERSONA,
        "emotions": {"anger": 3},
        "endings": WALKS_OUT,
        "turns": ["A", "B"],
    }
    session = engine.start(scene)
    assert [turn.ending.name for turn in played(session)] == ["walks out"]
    with pytest.raises(SessionEndedError, match="turn 1"):
        session.say("Wait.")
    assert session.fork(at=0).ending is None
    engine.resume(session.id).set_emotions({"anger": 1})
    with pytest.raises(ConflictError):
        session.say("Wait.")
    assert session.say("Wait.").index == 3


def test_play_follows_the_script(make_engine):
    script = ["Hello.", {"event": "It rains.", "minutes": 9}, {"say": "Well?", "reply": "Given."}]
    session = make_engine().start({"persona": PERSONA, "turns": script})
    assert [(t.kind, t.minutes, t.reply) for t in played(session)] == [
        ("speech", 1, "I see."),
        ("event", 9, None),
        ("speech", 1, "Given."),
    ]
    assert played(session) == []


def test_setting_emotions_uses_up_no_line_of_the_script(make_engine):
    session = make_engine().start({"persona": PERSONA, "turns": ["A.", "B."]})
    session.set_emotions({"fear": 5})
    assert [(t.input, t.reply) for t in played(session, reply=False)] == [
        ("A.", None),
        ("B.", None),
    ]


def test_panas_changes_nothing(make_engine):
    engine = make_engine(ScriptedModel(panas={"afraid": 5}))
    session = engine.start("biopsy-results")
    turn, result = session.say("Hello."), session.panas()
    assert (result.positive, result.negative) == (30, 32)
    assert engine.resume(session.id).turns == [turn]


def test_an_estimate_counts_the_calls_of_a_run_and_makes_none(make_engine):
    engine = make_engine(model := ScriptedModel(), prices={"input": 1, "output": 4})
    estimate = engine.estimate("biopsy-results")
    assert (model.prompts(), engine.sessions()) == ([], [])
    session = engine.start("biopsy-results")
    played(session)
    assert estimate.calls == session.usage.calls
    assert estimate.input_tokens == pytest.approx(session.usage.input_tokens, rel=0.35)
    assert estimate.cost == pytest.approx(
        (estimate.input_tokens + 4 * estimate.output_tokens) / 1e6
    )
    spoken = sum(bool(line.say) for line in load_scenario("biopsy-results").turns)
    assert engine.estimate("biopsy-results", reply=False).calls == estimate.calls - spoken


def test_an_estimate_reads_a_scripted_reply_but_does_not_write_it(make_engine):
    engine = make_engine(model := ScriptedModel())
    scene = {"persona": PERSONA, "turns": [{"say": "Hi.", "reply": "Yes. " * 200}, "And?"]}
    short = {"persona": PERSONA, "turns": [{"say": "Hi.", "reply": "Yes."}, "And?"]}
    assert engine.estimate(scene).input_tokens > engine.estimate(short).input_tokens
    played(engine.start(scene))
    assert engine.estimate(scene).calls == len(model.prompts())


BAD_CALLS = {
    "empty line": (lambda s: s.say(" \n"), "is empty"),
    "no text": (lambda s: s.say(None), "string"),
    "long line": (lambda s: s.say("x" * 4001), "4000"),
    "negative time": (lambda s: s.say("A.", minutes=-1), "minutes"),
    "endless time": (lambda s: s.observe("A.", minutes=float("nan")), "minutes"),
    "empty speaker": (lambda s: s.say("A.", speaker=""), "speaker"),
    "empty key": (lambda s: s.say("A.", idempotency_key=""), "idempotency key"),
    "number key": (lambda s: s.say("A.", idempotency_key=7), "idempotency key"),
    "fork ahead": (lambda s: s.fork(at=1), "from 0 to 0"),
    "fork behind": (lambda s: s.fork(at=-1), "from 0 to 0"),
    "fork at text": (lambda s: s.fork(at="0"), "from 0 to 0"),
    "panas ahead": (lambda s: s.panas(at=3), "from 0 to 0"),
    "nothing to redo": (lambda s: s.regenerate(), "none to regenerate"),
    "nothing to answer": (lambda s: s.record_reply("Yes."), "none to reply to"),
    "empty reply": (lambda s: s.record_reply(""), "is empty"),
    "no emotions": (lambda s: s.set_emotions({}), "at least one"),
    "unknown emotion": (lambda s: s.set_emotions({"faer": 2}), "Did you mean 'fear'"),
    "too intense": (lambda s: s.set_emotions({"fear": 6}), "emotions.fear"),
    "no mapping": (lambda s: s.set_emotions(["fear"]), "emotions"),
    "time runs back": (lambda s: s.follow_up(minutes=-5), "minutes"),
    "other persona": (lambda s: s.follow_up({"persona": PERSONA}, minutes=5), "same persona"),
    "no path": (lambda s: s.export(5), "path"),
}


@pytest.mark.parametrize(("call", "message"), BAD_CALLS.values(), ids=BAD_CALLS)
def test_a_bad_argument_is_named_and_changes_nothing(make_engine, call, message):
    engine = make_engine(model := ScriptedModel())
    with pytest.raises(InputError, match=message):
        call(engine.start("biopsy-results"))
    assert [info.turns for info in engine.sessions()] == [0]
    assert model.prompts() == []


@pytest.mark.parametrize(
    ("method", "argument", "message"),
    [
        ("start", "biopsy", "Did you mean|Use one of"),
        ("start", None, "not NoneType"),
        ("start", {}, "persona"),
        ("start", "", "no bundled scenario"),
        ("resume", 12, "not int"),
        ("delete", "abcdef", "no session"),
        ("replay", "abcdef", "no session"),
        ("import_session", None, "path"),
        ("import_session", "absent.json", "cannot be read"),
    ],
)
def test_the_engine_names_a_bad_argument(make_engine, method, argument, message):
    with pytest.raises(InputError, match=message):
        getattr(make_engine(), method)(argument)

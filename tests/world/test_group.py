import pytest

from cpm_graph import ConflictError, InputError, ModelUnavailableError, load_scenario
from cpm_graph.testing import ScriptedModel
from cpm_graph.world import Chatbot, Group, converse, other_side
from evals.loopback import Loopback
from tests.server.conftest import latest


def steps(prompt):
    if "repeat the year" in latest(prompt):
        return {"joy": 0.5} if "emotions of Nadia" in prompt else {"anger": 1}
    return {"anger": 0.9} if "Never!" in latest(prompt) else {}


def reply(prompt):
    return "Never!" if "You are Karim" in prompt else "I see."


@pytest.fixture
def group(make_engine):
    model = ScriptedModel(integration=steps, response=reply)
    group = Group.start(engine := make_engine(model), "two-parents")
    group.model, group.engine = model, engine
    return group


def speakers(done):
    return [said.speaker for said in done.utterances]


def test_each_feels_by_its_own_goals_and_the_moved_speak_and_are_heard(group):
    assert speakers(group.say("Sami will repeat the year.")) == ["user", "Karim", "Nadia"]
    assert group.impressions("Nadia")["user"] > 0 > group.impressions("Karim")["user"]
    assert group.impressions("nadia")["Karim"] < 0
    assert [(t.speaker, t.reply) for t in group.session("Nadia").turns] == [
        ("user", None),
        ("Karim", "I see."),
    ]


@pytest.mark.parametrize(
    ("line", "first"),
    [
        ("Karim, how are you?", "Karim"),
        ("And you, Mr Mansour?", "Karim"),
        ("Is Karim well, Nadia?", "Nadia"),
        ("Hello Karim, how are you?", "Karim"),
        ("Karim - how are you?", "Karim"),
        ("Karim\uff0c\u4f60\u597d\u5417", "Karim"),
        ("I hear that Karim is away.", "Nadia"),
    ],
)
def test_whoever_is_addressed_answers_first(group, line, first):
    assert speakers(group.say(line))[1] == first


def test_an_aside_reaches_nobody_else(group):
    group.say("Between us, he is gifted.", heard_by=["Nadia"])
    group.say("Karim, any questions?")
    his = [p for p in group.model.prompts() if "emotions of Karim" in p or "playing Karim" in p]
    assert his
    assert not any("gifted" in prompt for prompt in his)
    with pytest.raises(InputError, match="Nobody here is called 'Kareem'"):
        group.say("Hello.", heard_by=["Kareem"])


def test_a_round_that_fails_midway_leaves_every_member_as_it_was(make_engine):
    engine = make_engine(ScriptedModel(response=[ModelUnavailableError("Down."), "Yes."]))
    group = Group.start(engine, "two-parents")
    with pytest.raises(ModelUnavailableError):
        group.say("Hello.")
    assert [info.turns for info in engine.sessions()] == [0, 0]
    assert group.say("Hello.").utterances[0].heard == {"Nadia": 1, "Karim": 1}


def test_a_group_resumes_forks_counts_a_retry_once_and_is_deleted(group):
    stale, overlapping = (Group.resume(group.engine, group.id[:8]) for _ in range(2))
    first = group.say("Sami will repeat the year.", idempotency_key="k")
    with pytest.raises(ConflictError):
        stale.say("Hello.")
    assert overlapping.say("Sami will repeat the year.", idempotency_key="k") == first
    after_one = group.session("Karim").emotions
    group.say("Sami will repeat the year, I said.")
    fork = group.fork(at=1)
    assert (len(fork.rounds), fork.session("Karim").emotions) == (1, after_one)
    Group.delete_stored(group.engine, group.id)
    assert list(Group.stored(group.engine)) == [fork.id]
    assert len(group.engine.sessions()) == 2
    assert fork.say("Hello.").index == 2


def test_a_persona_takes_the_users_side(make_engine):
    model = ScriptedModel(response=lambda p: "Fix it." if "playing Daniel" in p else "I will.")
    engine, scenario = make_engine(model), load_scenario("missed-repair")
    other = engine.start(other_side(scenario))
    turns = list(converse(engine.start(scenario), other, turns=2))
    assert [turn.input for turn in turns] == [turn.reply for turn in other.turns]
    assert [turn.input for turn in other.turns] == [scenario.opening, turns[0].reply]


def test_a_chatbot_is_tested_over_http_without_the_engines_key(make_engine, monkeypatch):
    monkeypatch.setenv("CPM_API_KEY", "the-engines-own-key")
    session = make_engine(ScriptedModel(response="Fix it.")).start("missed-repair")
    with (
        Loopback(ScriptedModel(response="So sorry.")) as server,
        Chatbot("bot", base_url=server.url) as bot,
    ):
        assert [turn.input for turn in converse(session, bot, turns=2)] == ["So sorry."] * 2
    last = server.requests[-1]
    assert [m["role"] for m in last.body["messages"]] == ["user", "assistant", "user"]
    assert "engines" not in last.headers["authorization"]


def people(*names):
    return [{"persona": {"name": name, "role": "r", "background": "b"}} for name in names]


def test_a_title_is_not_a_name(make_engine):
    group = Group.start(
        make_engine(ScriptedModel()), {"members": people("Mr Tan", "Mrs Tan", "Dr Li")}
    )
    assert speakers(group.say("Dr. Jones is late."))[1] == "Mr Tan"
    assert speakers(group.say("Mrs. Tan, do sit."))[1] == "Mrs Tan"


def test_texts_at_their_limits_can_be_read_back(make_engine):
    engine = make_engine(ScriptedModel())
    assert Group.start(engine, {"title": "t" * 200, "members": people("Al", "Bo")}).say("Hello.")
    scenario = load_scenario("missed-repair").model_copy(update={"brief": "b" * 20_000})
    assert engine.resume(engine.start(other_side(scenario, scenario.persona)).id)

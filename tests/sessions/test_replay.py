import pytest

from cpm_graph import ModelAnswerError
from cpm_graph.prompts.library import bundled
from cpm_graph.testing import ScriptedModel


def content(turn):
    ran = [run for run in turn.trace if run.reason not in ("given", "replaced")]
    runs = [(r.node, r.round, r.status, r.result, [c.raw for c in r.calls]) for r in ran]
    return turn.model_dump(exclude={"id", "parent", "created", "trace", "usage"}), runs


@pytest.fixture
def db(tmp_path):
    return tmp_path / "s.db"


def assert_replays(make_engine, db, session):
    replay = make_engine(gone := ScriptedModel(), db=db).replay(session.id)
    assert replay.divergence is None
    assert list(map(content, replay.turns)) == list(map(content, session.turns))
    assert gone.prompts() == []


@pytest.mark.parametrize(
    "options",
    [{}, {"mode": "auto"}, {"mode": "fast"}, {"preset": "paper"}, {"window": 2, "memory": False}],
    ids=str,
)
def test_a_scenario_replays_with_the_model_gone(make_engine, db, options):
    session = make_engine(ScriptedModel(integration={"fear": 1}), db=db, **options).start(
        "biopsy-results"
    )
    list(session.play())
    assert_replays(make_engine, db, session)


def test_a_readout_replays_on_an_engine_of_the_other_method(make_engine, db):
    model = ScriptedModel(next_words=lambda prompt: {" good": 0.2, " bad": 0.6}, response="Oh.")
    session = make_engine(model, db=db, method="readout").start("biopsy-results")
    session.say("I'm sorry. It is cancer.")
    session.say("Do you smoke?")
    session.regenerate()
    assert_replays(make_engine, db, session)


def test_repairs_failures_and_revisions_replay(make_engine, db):
    model = ScriptedModel(
        trigger=["no JSON at all", {}],
        coping=ModelAnswerError("It refused."),
        relevance={"pleasantness": 1},
        implication={"goal_support": 1},
        integration=[{"joy": 2}, {"fear": 1}],
    )
    session = make_engine(model, db=db).start("biopsy-results")
    turn = session.say("Bad news.")
    assert (turn.critic.revisions, list(turn.missing)) == (1, ["coping"])
    assert_replays(make_engine, db, session)
    session.regenerate()
    assert_replays(make_engine, db, session)


AMENDMENTS = {
    "regenerated": lambda s: (s.say("Do you smoke?"), s.regenerate()),
    "regenerated twice": lambda s: (s.say("A."), s.regenerate(), s.regenerate()),
    "overwritten": lambda s: (s.say("A."), s.record_reply("Mine.")),
    "written": lambda s: (s.observe("A.", speaker="user"), s.record_reply("Mine.")),
    "answered later": lambda s: (s.observe("A.", speaker="user"), s.regenerate()),
    "set": lambda s: s.set_emotions({"trust": 4}),
}


@pytest.mark.parametrize("amend", AMENDMENTS.values(), ids=AMENDMENTS)
def test_amended_turns_replay(make_engine, db, amend):
    model = ScriptedModel(response=[f"Reply {number}." for number in range(5)])
    session = make_engine(model, db=db).start("biopsy-results")
    amend(session)
    session.say("And after that.")
    assert_replays(make_engine, db, session)
    assert_replays(make_engine, db, session.fork(at=1))


@pytest.mark.parametrize("node", ["response", "norm"])
def test_a_changed_prompt_is_the_first_divergence(make_engine, db, tmp_path, node):
    session = make_engine(db=db).start("biopsy-results")
    session.observe("A door slams.")
    session.say("Hello.")
    (folder := tmp_path / "prompts").mkdir()
    (folder / f"{node}.md").write_text(bundled()[f"{node}.md"] + "\nMind the walrus.")
    replay = make_engine(db=db, prompts=folder).replay(session.id)
    turn = 2 if node == "response" else 1
    assert (replay.divergence.turn, replay.divergence.node) == (turn, node)
    assert "Mind the walrus." in replay.divergence.reason
    assert len(replay.turns) == turn - 1


def test_a_changed_rule_is_a_divergence(make_engine, monkeypatch):
    engine = make_engine(ScriptedModel(integration=[{}, {"fear": 1}]), norms=False)
    session = engine.start("biopsy-results")
    session.observe("Nothing.")
    session.observe("Bad news.")
    monkeypatch.setattr("cpm_graph.domain.dynamics.largest_step", lambda dynamics: 0.5)
    found = engine.replay(session.id).divergence
    assert found.turn == 2
    assert "fear" in found.reason or "step" in found.reason


def test_a_rerun_appraises_the_same_talk_on_another_model(make_engine, db):
    model = ScriptedModel(integration={"fear": 0.5}, response=["One.", "Two."])
    old = make_engine(model, db=db, max_revisions=1).start("biopsy-results")
    old.say("A.", minutes=4)
    old.set_emotions({"anger": 1, "joy": 2})
    old.observe("A door slams.")
    old.say("B.", speaker="Nurse")
    before = old.export()

    engine = make_engine(other := ScriptedModel(integration={"anger": 1}), db=db, mode="fast")
    new = engine.rerun(old.id)

    def talk(session):
        return [(t.kind, t.speaker, t.minutes, t.reply) for t in session.turns]

    assert talk(new) == talk(old)
    assert [turn.emotions["anger"] for turn in new.turns[:3]] == [2, 1, 2]
    assert (new.settings.mode, new.settings.max_revisions) == ("fast", 1)
    assert other.prompts("response") == []
    assert engine.resume(old.id).export() == before

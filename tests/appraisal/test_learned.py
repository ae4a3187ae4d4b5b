"""`Engine()` on the real trained appraiser. Only the persona's words are scripted."""

import subprocess
import sys

import pytest

from cpm_graph import Engine, InputError, ModelSetupError
from cpm_graph.appraisal.learned.integration import Integration
from cpm_graph.appraisal.learned.passage import windows
from cpm_graph.appraisal.learned.weights import BUNDLED, load_weights
from cpm_graph.domain.appraisal import rating_values
from cpm_graph.testing import ScriptedModel
from evals.loopback import Loopback

real = pytest.mark.appraiser
TENANT = {"name": "Noor Haddad", "role": "tenant", "background": "She rents a small flat."}
BLOW = (
    "I'm sorry, but you have to be out of the flat by Friday, and you won't get your deposit back."
)


@pytest.fixture
def start():
    with Engine(db=":memory:") as engine:

        def start(scene=None, **persona):
            scene = {"persona": TENANT | persona, "user_role": "landlord", **(scene or {})}
            return engine.start(scene)

        yield start


def felt(session, line):
    turn = session.observe(line, speaker="user")
    signs = {"joy": 1, "trust": 1, "fear": -1, "sadness": -1, "anger": -1, "disgust": -1}
    return sum(sign * turn.changes[label].step for label, sign in signs.items())


@real
def test_a_talk_moves_the_feelings_and_fills_the_whole_turn(start):
    session = start(goals=["I keep my home."])
    routine, blow, insult, apology = (
        session.observe(line, speaker="user")
        for line in (
            "Could you confirm the flat number for me?",
            BLOW,
            "Honestly, people like you are a waste of my time.",
            "I'm sorry. That was rude and unfair of me, and you did not deserve it.",
        )
    )
    assert max(map(abs, routine.delta.values())) < 0.25
    assert blow.delta["fear"] + blow.delta["sadness"] > 0.75
    assert insult.delta["anger"] > 0.5 and apology.delta["anger"] < -0.25
    assert (blow.method, blow.usage.calls, blow.trigger.goals) == (
        "learned",
        0,
        ("I keep my home.",),
    )
    assert blow.trigger.span in BLOW and blow.trigger.span != BLOW
    assert (insult.trigger.act, apology.trigger.act) == ("insult", "apology")
    assert len(rating_values(blow.appraisals)) == 18
    assert blow.critic.verdict == "accepted" and 0 < blow.changes["fear"].confidence < 1
    assert "waste of my time" in apology.trace[1].calls[0].prompt_text


@real
def test_goals_size_the_past_and_repetition_all_count(start):
    line = "The sale of the building has gone through."
    assert felt(start(goals=["The building is sold."]), line) > 0
    assert felt(start(goals=["The building is not sold."]), line) < 0
    rise = "The rent is going up by {} a month."
    assert felt(start(), rise.format("nine hundred pounds")) < felt(start(), rise.format("a pound"))
    promise = "I'll have the boiler fixed by tomorrow."
    kept = start(memories=["He fixed the tap on the very day that he promised."])
    broken = start(memories=["He has promised that three times, and nobody ever came."])
    assert felt(kept, promise) > felt(broken, promise) + 0.25
    assert felt(session := start(), BLOW) < felt(session, BLOW)


@real
def test_the_steps_follow_from_the_ratings_and_the_state_alone(start):
    turn = (session := start()).observe(BLOW, speaker="user", minutes=0)
    integration, ratings = Integration(load_weights()), rating_values(turn.appraisals)
    for label, change in turn.changes.items():
        step = integration.step(ratings, {}, label, session.initial[label])
        assert change.step == pytest.approx(step.size, abs=0.1)
        assert not change.step or all(check in change.cause for check in step.because)


@pytest.mark.parametrize(
    ("check", "low", "high", "rises"),
    [
        ("cause_other", 1, 5, ["anger"]),
        ("control", 5, 1, ["fear", "sadness"]),
        ("cause_self", 1, 5, ["guilt"]),
    ],
)
def test_one_rating_moves_a_feeling_as_the_theory_says(check, low, high, rises):
    integration = Integration(load_weights())
    harm = {"pleasantness": 1.5, "goal_relevance": 4, "goal_support": 1.5, "near_consequences": 2}
    before, after = (
        sum(integration.step(harm | {check: value}, {}, label, 1).size for label in rises)
        for value in (low, high)
    )
    assert after > before + 0.15


def test_a_feeling_falls_further_when_there_is_more_of_it():
    relief = {"pleasantness": 5, "goal_relevance": 5, "goal_support": 5, "far_consequences": 5}
    calm, afraid = (Integration(load_weights()).step(relief, {}, "fear", n).size for n in (1, 4))
    assert afraid < calm <= 0


@pytest.mark.parametrize("line", ["One. " * 799, "x" * 4_000, "word " * 799, "Hello."], ids=len)
def test_windows_leave_nothing_out(line):
    parts = list(windows(line.strip()))
    assert "".join(parts).replace(" ", "") == line.replace(" ", "")
    assert max(map(len, parts)) <= 600


@real
def test_news_in_the_middle_of_a_long_line_is_felt(start):
    filler = "The office opens at nine and the forms are on the table by the door. " * 20
    turn = start().observe(f"{filler}{BLOW} {filler}", speaker="user")
    assert turn.delta["fear"] + turn.delta["sadness"] + turn.delta["anger"] > 0.5
    assert "windows" in turn.trigger.moment and len(turn.trace[1].calls) > 3


@real
@pytest.mark.parametrize("line", ["...", "[SEP] [CLS]", "😀", "\u200b a", "字" * 700], ids=len)
def test_an_odd_line_is_read(start, line):
    turn = start().observe(line, speaker="user")
    assert turn.trigger.span in turn.input and turn.critic.verdict == "accepted"


@real
def test_every_taxonomy_and_dynamics_is_served(start):
    panas = start({"taxonomy": "panas"}).observe(BLOW, speaker="user")
    assert panas.delta["upset"] > 0.25 and panas.changes["enthusiastic"].step < 0
    own = [{"name": "heimweh", "meaning": "deep sorrow at losing one's home"}, "guilt"]
    turn = start({"taxonomy": own}).observe(BLOW, speaker="user")
    assert turn.delta["heimweh"] > 0.25 and "moves like" in turn.changes["heimweh"].cause
    paper = start({"dynamics": "paper"}).observe(BLOW, speaker="user")
    assert {1} <= {change.step for change in paper.changes.values()} <= {-1, 0, 1}
    session = start()
    session.observe(BLOW, speaker="user")
    before, after = session.panas(0), session.panas()
    assert after.negative > before.negative + 3 and after.positive < before.positive


@real
@pytest.mark.parametrize("mode", ["full", "auto", "fast"])
def test_with_an_endpoint_a_turn_is_one_call_and_replays(make_engine, mode):
    with Loopback(ScriptedModel(response="Friday?")) as server:
        engine = make_engine("m", base_url=server.url, method="learned", mode=mode, max_calls=1)
        turn = (session := engine.start({"persona": TENANT})).say(BLOW)
    assert (turn.reply, turn.usage.calls, len(server.requests)) == ("Friday?", 1, 1)
    assert "Reply briefly as Noor, who is" in server.requests[0].body["messages"][-1]["content"]
    assert engine.replay(session.id).divergence is None


@real
def test_observing_loads_no_language_model_and_no_pytorch():
    code = (
        "import sys, cpm_graph; cpm_graph.Engine().start('scam-call').observe('It rains.');"
        "assert not {'torch', 'xllamacpp', 'transformers'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_an_estimate_counts_the_replies_alone(make_engine):
    assert make_engine(method="learned").estimate("biopsy-results").calls == 6


def test_offline_the_turn_fails_with_the_cause_and_nothing_is_stored(start):
    with pytest.raises(ModelSetupError, match="could not be fetched"):
        (session := start()).observe("It rains.")
    assert session.length == 0


@pytest.mark.parametrize("content", [b"", b"junk" * 99, BUNDLED.read_bytes()[:99_999]], ids=len)
def test_a_wrong_file_of_weights_is_refused_at_the_start(tmp_path, content):
    (file := tmp_path / "mine.safetensors").write_bytes(content)
    with pytest.raises(InputError, match=r"mine\.safetensors is not a file of weights"):
        Engine(weights=file)


@real
def test_a_reading_is_the_same_whatever_was_kept(start, monkeypatch):
    def ratings():
        session = start(memories=[f"Tap {n} dripped." for n in range(7)])
        turns = [session.observe(f"Is the tap in room {n} dry?", speaker="user") for n in range(3)]
        return [turn.trigger.readings for turn in turns]

    kept = ratings()
    monkeypatch.setattr("cpm_graph.models.local.passages._KEPT_TOKENS", 0)
    assert ratings() == kept

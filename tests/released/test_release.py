"""Programs written against release 0.1.0 keep working, and what it stored opens and carries on.

That release made the files in `format-1`, on scripted models. Never remake them: a new format gets
a folder of its own. The tokens in them open nothing but that database.
"""

import gzip
import json
import subprocess
import sys
from pathlib import Path

import pytest

from cpm_graph import Scenario, SessionEndedError, debrief
from cpm_graph.world import Group, Town

from . import program
from .program import LINE, REPLY, Client, bad_news, engine_on, scripted

STORED = Path(__file__).parent / "format-1"
EXPECTED = json.loads(gzip.decompress((STORED / "expected.json.gz").read_bytes()))
SESSIONS = EXPECTED["sessions"]


def unpacked(name, folder):
    (copy := folder / name).write_bytes(gzip.decompress((STORED / f"{name}.gz").read_bytes()))
    return copy


def assert_kept(old, new, place="it"):
    """Every old key is there with its old value. There may be new ones, at any depth."""
    if hasattr(new, "model_dump"):
        new = new.model_dump(mode="json")
    if isinstance(old, dict):
        assert isinstance(new, dict), f"{place} is now {new!r}"
        for key, value in old.items():
            assert key in new, f"{place} has lost {key}"
            assert_kept(value, new[key], f"{place}.{key}")
    elif isinstance(old, list):
        assert isinstance(new, list | tuple) and len(new) == len(old), f"{place} is now {new!r}"
        for index, value in enumerate(old):
            assert_kept(value, new[index], f"{place}[{index}]")
    else:
        assert new == old, f"{place} was {old!r}, and is now {new!r}"


def assert_whole(session, was):
    assert session.id == was["id"]
    for part in ("scenario", "settings", "initial", "turns"):
        assert_kept(was[part], getattr(session, part), part)
    assert_kept(was["memories"], session.memory_graph().memories, "memories")
    assert [sum(len(run.calls) for run in turn.trace) for turn in session.turns] == was["calls"]


def assert_replays(engine, was):
    again = engine.replay(was["id"])
    assert again.divergence is None
    assert [turn.emotions for turn in again.turns] == [turn["emotions"] for turn in was["turns"]]


def assert_carries_on(engine, was):
    turn, last = engine.resume(was["id"]).say(LINE), was["turns"][-1]
    assert (turn.index, turn.parent) == (last["index"] + 1, last["id"])
    assert turn.reply and not turn.missing
    for label, old in last["emotions"].items():
        moved = turn.decay[label] + turn.delta[label]
        assert turn.emotions[label] == pytest.approx(old + moved, abs=0.002)
    assert_kept([*was["turns"], {"id": turn.id}], engine.resume(was["id"]).turns, "turns")
    assert engine.replay(was["id"]).divergence is None


@pytest.fixture
def model():
    return scripted(next_words=bad_news)


@pytest.fixture
def engine(model, tmp_path):
    with engine_on(model, db=unpacked("sessions.db", tmp_path)) as opened:
        yield opened


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    folder = tmp_path_factory.mktemp("room")
    db = str(unpacked("sessions.db", folder))
    with (
        program.model_server() as server,
        program.practice_room(folder, *server.flags, "--db", db) as address,
    ):
        yield address()


def test_a_program_written_against_the_release_runs(tmp_path):
    done = subprocess.run(
        [sys.executable, program.__file__, str(tmp_path)],
        env=program.environment(tmp_path),
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert done.returncode == 0, done.stderr


def test_every_session_is_listed(engine):
    infos = sorted((was["info"] for was in SESSIONS.values()), key=lambda info: info["created"])
    assert_kept(infos[::-1], engine.sessions(), "sessions")


@pytest.mark.parametrize("name", SESSIONS)
def test_a_session_opens_whole(engine, name):
    assert_whole(engine.resume(SESSIONS[name]["id"]), SESSIONS[name])


@pytest.mark.parametrize("name", SESSIONS)
def test_a_session_replays(engine, model, name):
    assert_replays(engine, SESSIONS[name])
    assert model.prompts() == []


@pytest.mark.parametrize(
    "name", [n for n in SESSIONS if not n.startswith(("ended", "group", "town"))]
)
def test_a_session_carries_on(engine, name):
    assert_carries_on(engine, SESSIONS[name])


def test_an_ended_session_stays_ended_and_can_be_forked(engine):
    session = engine.resume(SESSIONS["ended"]["id"])
    with pytest.raises(SessionEndedError):
        session.say(LINE)
    assert session.fork(at=1).say(LINE).index == 2


def test_a_retry_still_counts_once(engine, model):
    was = SESSIONS["keyed"]
    session = engine.start(program.CASE, idempotency_key="a-start")
    assert session.id == was["id"]
    assert session.say(LINE, idempotency_key="a-turn").id == was["turns"][0]["id"]
    assert model.prompts() == []


def test_a_debrief_keeps_its_tags(engine):
    made = debrief(engine.resume(SESSIONS["debriefed"]["id"]), tag=False)
    assert_kept(EXPECTED["skills"], made.skills, "skills")


def test_the_group_opens_and_carries_on(engine):
    was = EXPECTED["group"]
    assert list(Group.stored(engine)) == [was["id"]]
    group = Group.resume(engine, was["id"])
    assert_kept(was["rounds"], group.rounds, "rounds")
    assert {name: group.impressions(name) for name in was["impressions"]} == was["impressions"]
    assert group.say(f"Ben, {LINE}", idempotency_key="first-round").index == 1
    done = group.say("Ana, are you there?")
    assert (done.index, done.utterances[1].speaker) == (3, "Ana")
    assert len(Group.resume(engine, was["id"]).rounds) == 3


def test_the_town_opens_and_replays(engine, model):
    was = EXPECTED["town"]
    assert list(Town.stored(engine)) == [was["id"]]
    town = Town.resume(engine, was["id"])
    assert_kept(was["steps"], town.steps, "steps")
    again = town.replay()
    assert (again.divergence, len(again.steps), model.prompts()) == (None, len(was["steps"]), [])


def test_the_town_carries_on(engine):
    town = Town.resume(engine, EXPECTED["town"]["id"])
    assert town.say("Ben", LINE).reply == REPLY
    assert [step.tick for step in town.run()] == [3, 4]
    assert Town.resume(engine, town.id).replay().divergence is None


@pytest.mark.parametrize("file", EXPECTED["exports"])
def test_an_export_imports_replays_and_carries_on(model, tmp_path, file):
    was = SESSIONS[EXPECTED["exports"][file]]
    path = unpacked(file, tmp_path)
    with engine_on(model) as engine:
        session = engine.import_session(path)
        assert_whole(session, was)
        assert_kept(json.loads(path.read_bytes())["turns"], session.turns, "turns")
        assert_replays(engine, was)
        assert_carries_on(engine, was)


@pytest.mark.parametrize("file", EXPECTED["exports"])
def test_the_database_holds_the_traces_that_were_exported(engine, tmp_path, file):
    exported = json.loads(unpacked(file, tmp_path).read_bytes())
    assert_kept(exported["turns"], engine.resume(exported["session"]["id"]).turns, "turns")


def test_the_saved_case_and_its_link_are_served(url):
    owner = Client(url)
    assert Scenario(**owner("GET /api/scenarios/coffee")) == Scenario(**EXPECTED["case"])
    [link] = owner("GET /api/links")
    assert link["link"] == EXPECTED["link"]
    assert {made["learner"]: made["id"] for made in link["attempts"]} == {
        name: learner["attempt"] for name, learner in EXPECTED["learners"].items()
    }
    Client(url, token=None)(f"POST /api/links/{link['link']}/learners", {"name": "Max"}, 201)


@pytest.mark.parametrize(("name", "other"), [("Kim", "Lee"), ("Lee", "Kim")])
def test_a_learners_token_opens_their_own_attempt(url, name, other):
    own, others = EXPECTED["learners"][name], EXPECTED["learners"][other]
    learner, attempt = Client(url, own["token"]), f"/api/sessions/{own['attempt']}"
    assert learner("GET /api/me")["learner"] == name
    assert [info["id"] for info in learner("GET /api/sessions")] == [own["attempt"]]
    assert_kept(SESSIONS[f"attempt {name}"]["turns"], learner(f"GET {attempt}")["turns"], "turns")
    assert learner(f"POST {attempt}/turns", {"text": LINE})["index"] == 2
    retried = learner("POST /api/sessions", {}, 201, {"Idempotency-Key": "first-attempt"})
    assert retried["session"] == own["attempt"]
    learner(f"GET /api/sessions/{others['attempt']}", status=404)


def test_the_chat_thread_carries_on_in_its_session(url):
    thread = EXPECTED["thread"]
    messages = [*thread["messages"], {"role": "user", "content": "Another engineer can come."}]
    felt = Client(url)("POST /v1/chat/completions", thread | {"messages": messages})["cpm"]
    assert (felt["session"], felt["index"]) == (SESSIONS["chat thread"]["id"], 3)

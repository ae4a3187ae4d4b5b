import json
from functools import reduce
from operator import getitem

import pytest

from cpm_graph import InputError
from cpm_graph.testing import ScriptedModel


@pytest.fixture
def session(make_engine):
    first = make_engine(ScriptedModel(integration={"fear": 0.5})).start("biopsy-results")
    first.say("The first visit.")
    session = first.follow_up(minutes=30)
    session.say("Zoë is here 😀.")
    session.set_emotions({"joy": 2})
    return session


@pytest.fixture
def file(session, tmp_path):
    session.export(tmp_path / "session.json")
    return tmp_path / "session.json"


def test_an_import_is_the_same_session_and_carries_on(make_engine, session, file):
    engine = make_engine(ScriptedModel(integration={"fear": 0.5}))
    back = engine.import_session(file)
    assert back.export() == file.read_text("utf-8")
    assert engine.replay(back.id).divergence is None
    ours, theirs = session.say("And now?"), back.say("And now?")
    assert (theirs.emotions, theirs.recalled) == (ours.emotions, ours.recalled)


def test_a_second_import_is_a_copy(make_engine, file):
    engine = make_engine()
    first, second = engine.import_session(file), engine.import_session(file)
    assert first.id != second.id
    engine.delete(first.id)
    assert [t.emotions for t in engine.resume(second.id).turns] == [
        turn["emotions"] for turn in json.loads(file.read_text("utf-8"))["turns"]
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_export_that_a_windows_shell_redirected(make_engine, session, file, encoding):
    file.write_bytes(session.export().replace("\n", "\r\n").encode(encoding))
    assert make_engine().import_session(file).turns == session.turns


@pytest.mark.parametrize(
    ("text", "message"),
    [
        pytest.param("", "not a whole JSON file", id="empty"),
        pytest.param('{"format": "cpm-graph session", "ver', "not a whole JSON file", id="cut"),
        pytest.param("[1]", "not a session", id="list"),
        pytest.param('{"persona": "rosa-okafor"}', "not a session", id="scenario"),
        pytest.param("[" * 100_000, "not a session", id="deep"),
        pytest.param("9" * 5000, "not a session", id="number"),
    ],
)
def test_a_file_that_is_no_export(make_engine, tmp_path, text, message):
    (file := tmp_path / "other.json").write_text(text)
    with pytest.raises(InputError, match=rf"other\.json.*{message}"):
        make_engine().import_session(file)


@pytest.mark.parametrize(
    ("place", "value", "message"),
    [
        (["version"], 2, "format version 2.*upgrade"),
        (["turns", 0, "index"], 2, "turn 1 is missing or out of order"),
        (["turns", 1, "parent"], "other", "turn 2 is missing or out of order"),
        (["turns", 1, "id"], "", "turn 2 has no usable id"),
        (["turns", 0, "emotions", "fear"], 9, "emotions.fear"),
        (["turns", 0, "delta"], {"fear": 1}, "other emotions"),
        (["turns", 0, "reply"], "\ud800", "damaged"),
        (["session", "id"], "séance", "ASCII"),
        (["session", "created"], "0001-01-01T00:00:00Z", "year 1"),
        (["session", "past", "emotions"], {"glee": 2}, "past has other emotions"),
        (["session", "scenario", "persona"], "rosa.yaml", "persona"),
    ],
    ids=ascii,
)
def test_a_damaged_export_stores_nothing(make_engine, file, place, value, message):
    data = json.loads(file.read_text("utf-8"))
    reduce(getitem, place[:-1], data)[place[-1]] = value
    file.write_text(json.dumps(data))
    engine = make_engine()
    with pytest.raises(InputError, match=message):
        engine.import_session(file)
    assert engine.sessions() == []

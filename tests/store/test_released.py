"""What a release stored opens whole. Add files for each new format, and never remake one."""

import gzip
from pathlib import Path

import pytest

from cpm_graph import debrief
from cpm_graph.server.room import Config, Room
from cpm_graph.world import Group, Town

RELEASED = Path(__file__).parent / "released"


def unpacked(file, folder):
    (copy := folder / file.stem).write_bytes(gzip.decompress(file.read_bytes()))
    return copy


def assert_whole(session):
    assert [turn.kind for turn in session.turns] == ["speech", "event", "set"]
    assert "It is cancer." in session.turns[0].trace[1].calls[0].prompt_text
    assert session.say("Take your time.").unlocked == ("something I keep to myself",)
    session.record_reply("I threw my last two screening letters in the bin, unopened.")
    assert session.history[-1].disclosed == ("something I keep to myself",)


@pytest.mark.parametrize("file", sorted(RELEASED.glob("export-*")), ids=lambda file: file.name)
def test_an_export_imports(file, make_engine, tmp_path):
    assert_whole(make_engine().import_session(unpacked(file, tmp_path)))


@pytest.mark.parametrize("file", sorted(RELEASED.glob("database-*")), ids=lambda file: file.name)
def test_a_database_opens(file, make_engine, tmp_path):
    engine = make_engine(db=unpacked(file, tmp_path))
    *_, follow_up, fork, first = (engine.resume(info.id) for info in engine.sessions())
    assert debrief(first, tag=False).skills[3].evidence
    assert_whole(first)
    assert (len(fork.turns), len(follow_up.memory_graph().memories)) == (1, 6)
    [group], [town] = Group.stored(engine), Town.stored(engine)
    assert Group.resume(engine, group).say("Again.").index == 2
    assert Town.resume(engine, town).residents[0].plan.goal == "finish the wedding cake"
    room = Room(engine, Config())
    assert room.catalogue.scenario("mine") == room.roster.link("link").scenario == first.scenario
    assert [room.roster.attempts.get(first.id).learner] == [*room.roster.learners("link").values()]

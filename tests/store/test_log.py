"""What the store keeps, finds and removes, on both databases."""

from statistics import mean

import pytest
import sqlalchemy as sa

from cpm_graph import NotFoundError, load_scenario
from cpm_graph.domain.record import SessionRecord
from cpm_graph.store.schema import turns
from tests.store.workers import open_engine


def stored_ids(engine):
    with engine._core.log.database.reading() as connection:
        return set(connection.scalars(sa.select(turns.c.id)))


def test_a_session_comes_back_whole(make_engine, db):
    session = make_engine(db=db, max_revisions=1).start("biopsy-results")
    session.say("Zoë says 你好 😀, 100% '; --")
    session.observe("A door slams.", minutes=0.5)
    session.set_emotions({"joy": 4.25})
    again = make_engine(db=db).resume(session.id)
    assert again.turns == session.turns
    assert (again.scenario, again.settings) == (session.scenario, session.settings)


def test_sessions_are_listed_newest_first(make_engine, db):
    engine = make_engine(db=db)
    first = engine.start("biopsy-results")
    first.say("Hello.")
    fork = first.fork(at=0)
    listed = [(i.id, i.turns, i.forked_from, i.persona) for i in engine.sessions()]
    assert listed == [(fork.id, 0, first.id, "Rosa Okafor"), (first.id, 1, None, "Rosa Okafor")]


def test_the_start_of_an_id_must_be_clear(make_engine, db):
    engine = make_engine(db=db)
    like = engine.start("biopsy-results")
    for name in ("trial-1", "trial-12", "wxyz-1"):
        engine._core.log.create(
            SessionRecord(id=name, scenario=like.scenario, settings=like.settings)
        )
    assert engine.resume("wxyz").id == "wxyz-1"
    assert engine.resume("trial-1").id == "trial-1"
    for vague in ("trial", "wx"):
        with pytest.raises(NotFoundError, match="Give more"):
            engine.resume(vague)
    for absent in ("", "%%%%", "wxy_", "nul\0", "x" * 999):
        with pytest.raises(NotFoundError, match="no session"):
            engine.resume(absent)


@pytest.mark.parametrize("order", [(0, 1, 2), (2, 1, 0), (1, 0, 2)])
def test_deleting_keeps_exactly_the_turns_that_others_need(make_engine, db, order):
    engine = make_engine(db=db)
    family = [engine.start("biopsy-results")]
    for shared in (1, 2):
        family[-1].say("Kept by the fork.")
        family[-1].say("Not kept.")
        family.append(family[-1].fork(at=shared))
    family[-1].say("The last.")
    left = {session.id: session.turns for session in family}
    for position in order:
        del left[engine.delete(family[position].id)]
        assert {key: engine.resume(key).turns for key in left} == left
        assert stored_ids(engine) == {turn.id for path in left.values() for turn in path}


def test_deleting_removes_replaced_replies_too(make_engine, db):
    engine = make_engine(db=db)
    session = engine.start("biopsy-results")
    session.say("Hello.")
    session.regenerate()
    assert len(stored_ids(engine)) == 2
    engine.delete(session.id)
    assert stored_ids(engine) == set()


def test_an_export_can_return_while_a_fork_holds_its_turns(make_engine, db, tmp_path):
    engine = make_engine(db=db)
    session = engine.start("biopsy-results")
    session.say("Hello.")
    fork = session.fork()
    session.export(tmp_path / "s.json")
    engine.delete(session.id)
    back = engine.import_session(tmp_path / "s.json")
    assert (back.id, back.emotions) == (session.id, session.emotions)
    engine.delete(back.id)
    assert engine.resume(fork.id).turns == session.turns


def test_a_late_turn_takes_no_more_room_than_an_early_one():
    with open_engine(":memory:") as engine:
        session = engine.start(load_scenario("biopsy-results").model_copy(update={"endings": ()}))
        for number in range(506):
            session.say(f"Let us talk about point {number} of the plan, if that is all right.")
        size = sa.func.length(turns.c.body) + sa.func.length(turns.c.trace)
        with engine._core.log.database.reading() as connection:
            sizes = connection.scalars(sa.select(size).order_by(turns.c.position)).all()
    # The window of earlier turns fills and empties, so each side is the mean of one such cycle.
    assert mean(sizes[493:506]) <= 1.3 * mean(sizes[43:56])
    assert sizes[499] <= 1.3 * sizes[49]

"""Several writers on one store."""

import threading
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy as sa

from cpm_graph import ConflictError, InputError, NotFoundError
from cpm_graph.store.log import Advance
from cpm_graph.store.schema import turns
from cpm_graph.testing import ScriptedModel
from tests.store.workers import PATIENCE, processes, start_one, work_on


def count_turns(engine):
    with engine._core.log.database.reading() as connection:
        return connection.scalar(sa.select(sa.func.count()).select_from(turns))


def race(make_engine, db, lines, key=None, one_handle=False):
    """Every writer is in the middle of its turn before any commits."""
    barrier = threading.Barrier(len(lines))
    model = ScriptedModel(response=lambda _: f"Reply {barrier.wait(PATIENCE)}.")
    engine = make_engine(model, db=db)
    first = engine.start("biopsy-results")
    handles = [first if one_handle else make_engine(model, db=db).resume(first.id) for _ in lines]
    with ThreadPoolExecutor(len(lines)) as pool:
        tries = [
            pool.submit(handle.say, line, idempotency_key=key)
            for handle, line in zip(handles, lines, strict=True)
        ]
    [stored] = engine.resume(first.id).turns
    assert count_turns(engine) == 1
    assert all(handle.turns == [stored] for handle in handles)
    return stored, [done.exception() or done.result() for done in tries]


@pytest.mark.parametrize("one_handle", [False, True])
def test_one_writer_wins_and_the_others_get_a_conflict(make_engine, db, one_handle):
    stored, outcomes = race(make_engine, db, ["A.", "B.", "C."], one_handle=one_handle)
    outcomes.remove(stored)
    assert [type(outcome) for outcome in outcomes] == [ConflictError, ConflictError]


@pytest.mark.parametrize("one_handle", [False, True])
def test_racing_retries_all_get_the_one_stored_turn(make_engine, db, one_handle):
    stored, outcomes = race(make_engine, db, ["A."] * 3, "key", one_handle)
    assert outcomes == [stored] * 3


def test_a_stale_writer_pays_no_model_and_can_send_again(make_engine, db):
    ours = make_engine(db=db).start("biopsy-results")
    theirs = make_engine(model := ScriptedModel(), db=db).resume(ours.id)
    first = ours.say("Ours.")
    with pytest.raises(ConflictError, match=ours.id):
        theirs.say("Theirs.")
    assert model.prompts() == []
    assert theirs.say("Theirs.").parent == first.id


@pytest.mark.parametrize(
    "write",
    [
        pytest.param(lambda session: session.regenerate(), id="regenerate"),
        pytest.param(lambda session: session.record_reply("Mine."), id="record_reply"),
        pytest.param(lambda session: session.set_emotions({"joy": 5}), id="set_emotions"),
    ],
)
def test_every_kind_of_write_notices_a_newer_turn(make_engine, db, write):
    engine = make_engine(db=db)
    session = engine.start("biopsy-results")
    session.say("One.")
    stale = engine.resume(session.id)
    session.say("Two.")
    with pytest.raises(ConflictError):
        write(stale)
    assert engine.resume(session.id).turns == session.turns


def test_a_retry_on_another_engine_counts_once(make_engine, db):
    session = make_engine(db=db).start("biopsy-results")
    other = make_engine(model := ScriptedModel(), db=db).resume(session.id)
    first = session.say("One.", idempotency_key="a")
    session.say("Two.", idempotency_key="b")
    assert other.say("One.", idempotency_key="a") == first
    assert model.prompts() == []
    with pytest.raises(InputError, match="another line, on turn 1"):
        other.say("Not one.", idempotency_key="a")
    assert len(other.turns) == 2


def test_a_retry_gets_the_reply_that_stands_now(make_engine, db):
    engine = make_engine(db=db)
    session = engine.start("biopsy-results")
    session.say("One.", idempotency_key="a")
    stale = engine.resume(session.id)
    amended = session.record_reply("Better.")
    assert stale.say("One.", idempotency_key="a") == amended


def test_keys_belong_to_one_session(make_engine, db):
    session = make_engine(db=db).start("biopsy-results")
    session.say("One.", idempotency_key="a")
    assert session.fork().say("Two.", idempotency_key="a").index == 2


def test_a_start_key_is_for_one_scenario(make_engine, db):
    engine = make_engine(db=db)
    first = engine.start("biopsy-results", idempotency_key="a")
    assert engine.start("biopsy-results", idempotency_key="a").id == first.id
    with pytest.raises(InputError, match="another scenario"):
        engine.start("scam-call", idempotency_key="a")
    assert len(engine.sessions()) == 1


def test_turns_of_several_sessions_commit_together_or_not_at_all(make_engine, db):
    engine = make_engine(db=db)
    one, two = engine.start("biopsy-results"), engine.start("biopsy-results")
    turn = make_engine().start("biopsy-results").say("Hello.")
    with pytest.raises(ConflictError):
        engine._core.log.commit(
            Advance(one.id, None, turn), Advance(two.id, "stale", turn.amended())
        )
    assert count_turns(engine) == 0
    engine._core.log.commit(Advance(one.id, None, turn), Advance(two.id, None, turn.amended()))
    assert [info.turns for info in engine.sessions()] == [1, 1]


def test_a_session_that_is_deleted_during_a_turn_stays_deleted(make_engine, db):
    model = ScriptedModel(response=lambda _: f"I was {engine.delete(session.id)}.")
    engine = make_engine(model, db=db)
    session = engine.start("biopsy-results")
    with pytest.raises(NotFoundError):
        session.say("Hello.")
    assert (engine.sessions(), count_turns(engine)) == ([], 0)


def test_a_session_that_is_deleted_while_it_loads_is_not_called_damaged(make_engine, db):
    engine, other = make_engine(db=db), make_engine(db=db)
    session = engine.start("biopsy-results")
    session.say("Hello.")

    @sa.event.listens_for(engine._core.log.database._engine, "before_cursor_execute")
    def delete(_connection, _cursor, statement, *_):
        if "RECURSIVE" in statement:
            other.delete(session.id)

    with pytest.raises(NotFoundError):
        engine.resume(session.id)


def test_processes_can_create_one_database_and_one_session_at_once(db):
    with processes.Pool(4) as pool:
        ids = pool.map_async(start_one, [db] * 4, chunksize=1).get(PATIENCE)
    assert len(set(ids)) == 1


def test_four_processes_and_a_hundred_sessions(make_engine, db):
    engine = make_engine(db=db, mode="fast")
    ids = [engine.start("biopsy-results").id for _ in range(100)]
    contended, rest = ids[:12], ids[12:]
    with processes.Manager() as manager, processes.Pool(4) as pool:
        barrier = manager.Barrier(4)
        jobs = [(db, worker, rest[worker::4], contended, barrier) for worker in range(4)]
        results = pool.starmap_async(work_on, jobs, chunksize=1).get(PATIENCE)

    acknowledged = defaultdict(set)
    for session_id, turn_id in (pair for result in results for pair in result):
        acknowledged[session_id].add(turn_id)
    shared = ["Everyone says this.", *(f"Worker {worker}." for worker in range(4))]
    for session_id in ids:
        session = engine.resume(session_id)
        assert {turn.id for turn in session.turns} == acknowledged[session_id]
        said = sorted(turn.input for turn in session.turns)
        assert said == (shared if session_id in contended else ["First.", "Second."])
        fear = session.initial["fear"]
        for turn in session.turns:
            fear += turn.decay["fear"] + turn.delta["fear"]
            assert turn.emotions["fear"] == pytest.approx(fear)
    assert count_turns(engine) == len(contended) * len(shared) + len(rest) * 2

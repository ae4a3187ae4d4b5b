"""A process that is killed at any moment loses no acknowledged turn and leaves no half of one."""

import random
import signal
import time
from contextlib import suppress

import sqlalchemy as sa

from cpm_graph.store.schema import turns
from tests.store.workers import (
    LINES,
    PATIENCE,
    carry_on,
    open_engine,
    processes,
    run_until_killed,
)

KILLS = 50
STEPS_IN_A_TURN = 7  # at least so many statements, commits and returns of a connection


def content(turn):
    whole = turn.model_dump(exclude={"id", "parent", "created", "trace"})
    return whole, [(run.node, [call.prompt for call in run.calls]) for run in turn.trace]


def killed_run(db, session_id, chance, step):
    """The ids of the turns that the run acknowledged before it died."""
    ours, theirs = processes.Pipe(duplex=False)
    child = processes.Process(target=run_until_killed, args=(db, session_id, theirs, step))
    child.start()
    theirs.close()
    heard = []
    try:
        if step is not None:
            child.join(PATIENCE)
            assert child.exitcode is not None
        else:
            heard = [ours.recv() for _ in range(1 + chance.randrange(len(LINES)))]
            time.sleep(chance.uniform(0, 0.05))
    finally:
        child.kill()
        child.join()
    assert child.exitcode == -signal.SIGKILL
    with ours, suppress(EOFError):
        while True:
            heard.append(ours.recv())
    return heard[1:]


def test_fifty_kills(db):
    with open_engine(":memory:", mode="fast") as engine:
        unbroken = list(carry_on(engine.start("biopsy-results")))
    assert all(any(turn.decay.values()) and any(turn.delta.values()) for turn in unbroken)

    chance, lengths, unacknowledged = random.Random(1), set(), 0
    # A commit is too short for the clock to find, so half of the kills go by database steps.
    steps = chance.sample(range(STEPS_IN_A_TURN * len(LINES)), KILLS // 2)
    for step in [*steps, *[None] * (KILLS // 2)]:
        with open_engine(db, mode="fast") as engine:
            session_id = engine.start("biopsy-results").id
        acknowledged = killed_run(db, session_id, chance, step)
        with open_engine(db) as engine:
            session = engine.resume(session_id)
            stored = [turn.id for turn in session.turns]
            assert stored[: len(acknowledged)] == acknowledged
            assert len(stored) - len(acknowledged) in (0, 1)
            with engine._core.log.database.reading() as connection:
                rows = connection.scalars(sa.select(turns.c.id).filter_by(session=session_id))
                assert sorted(rows) == sorted(stored)
            list(carry_on(session))
            assert list(map(content, session.turns)) == list(map(content, unbroken))
        lengths.add(len(stored))
        unacknowledged += len(stored) - len(acknowledged)
    assert lengths >= set(range(len(LINES))), "the kills should fall all over the run"
    assert unacknowledged, "some kill should fall between a commit and its acknowledgement"

"""What the store's tests run in other processes."""

import itertools
import multiprocessing
import os
import random
import resource
import signal
import zlib
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import sqlalchemy as sa

from cpm_graph import ConflictError, Engine, StoreError
from cpm_graph.testing import ScriptedModel
from tests.conftest import SharedWords

PATIENCE = 300  # seconds after which a process counts as hung
LINES = [f"This is line {number}, about the {number}th test." for number in range(1, 5)]

# Children fork from one process that has imported everything and has started no thread.
processes = multiprocessing.get_context("forkserver")
processes.set_forkserver_preload([__name__, "psycopg", "sqlalchemy.dialects.postgresql"])


def _steps(prompt):
    """They follow from the prompt, so a resumed state that is off at all changes them."""
    chance = random.Random(zlib.crc32(prompt.encode()))
    return {label: round(chance.uniform(-0.3, 0.5), 2) for label in ("fear", "trust", "sadness")}


def open_engine(db, **options):
    return Engine(ScriptedModel(integration=_steps), db=db, embeddings=SharedWords(), **options)


def carry_on(session):
    for number in range(len(session.turns), len(LINES)):
        yield session.say(LINES[number], minutes=3 * number + 1)


def run_until_killed(db, session_id, pipe, fatal_step):
    """Acknowledge each turn. Die at the given database step, or wait for the parent's kill."""
    engine = open_engine(db)
    session, steps = engine.resume(session_id), itertools.count()

    def step(*_):
        if next(steps) == fatal_step:
            os.kill(os.getpid(), signal.SIGKILL)

    for moment in ("after_cursor_execute", "commit", "checkin"):
        sa.event.listen(engine._core.log.database._engine, moment, step)
    pipe.send(None)
    for turn in carry_on(session):
        pipe.send(turn.id)
    signal.pause()


def fill_the_disk(db, session_id):
    """Take turns until the system refuses a write, and one more when there is room again."""
    with open_engine(db) as engine:
        session, limits = engine.resume(session_id), resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (200_000, limits[1]))
        acknowledged, message = [], None
        try:
            for _ in range(100):
                acknowledged.append(session.say("Hello.").id)
        except StoreError as error:
            message = str(error)
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        return message, [*acknowledged, session.say("There is room again.").id]


def start_one(db):
    with open_engine(db) as engine:
        return engine.start("biopsy-results", idempotency_key="the same").id


def work_on(db, worker, own, contended, barrier):
    """Two lines to each session of its own; one own line and one shared line to the contended."""

    def talk(session_id):
        session, said = engine.resume(session_id), []
        lines = ["Everyone says this.", f"Worker {worker}."]
        for line in lines if session_id in contended else ["First.", "Second."]:
            while True:
                with suppress(ConflictError):
                    said.append((session_id, session.say(line, idempotency_key=line).id))
                    break
        return said

    ids = [*contended, *own]
    with open_engine(db, mode="fast") as engine, ThreadPoolExecutor(len(ids)) as pool:
        barrier.wait(PATIENCE)
        return [pair for said in pool.map(talk, ids) for pair in said]

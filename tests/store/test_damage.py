"""A database that cannot be used gives a clear error, and is left as it was."""

import socket
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
import sqlalchemy as sa

from cpm_graph import InputError, StoreError
from cpm_graph.store import schema
from cpm_graph.store.database import Database
from tests.store.workers import PATIENCE, fill_the_disk, processes


def stored_session(make_engine, db):
    with make_engine(db=db) as engine:
        session = engine.start("biopsy-results")
        session.say("One.")
        session.say("Two.")
    return session


def execute(db, statement):
    with closing(Database(db)) as database, database.writing() as connection:
        connection.execute(statement)


def test_a_full_database_refuses_the_turn_and_takes_it_later(make_engine, sqlite):
    engine = make_engine(db=sqlite)
    session = engine.start("biopsy-results")
    first = session.say("One.")
    with engine._core.log.database.reading() as connection:
        connection.exec_driver_sql("PRAGMA max_page_count = 1")  # it stops at the present size
    with pytest.raises(StoreError, match="the disk is full"):
        session.say("Two.")
    assert session.turns == engine.resume(session.id).turns == [first]
    assert session.emotions == first.emotions

    with engine._core.log.database.reading() as connection:
        connection.exec_driver_sql("PRAGMA max_page_count = 100000")
    assert session.say("Two.").parent == first.id


def test_a_write_that_the_system_refuses_loses_nothing(make_engine, sqlite):
    with make_engine(db=sqlite) as engine:
        session_id = engine.start("biopsy-results").id
    with processes.Pool(1) as pool:
        message, acknowledged = pool.apply_async(fill_the_disk, (sqlite, session_id)).get(PATIENCE)
    assert sqlite in message
    assert "full" in message
    assert len(acknowledged) > 1
    assert [turn.id for turn in make_engine(db=sqlite).resume(session_id).turns] == acknowledged


@pytest.mark.parametrize(
    "spoil",
    [
        pytest.param(lambda data: b"name,score\nRosa,3\n" * 50, id="another file"),
        pytest.param(lambda data: data[: len(data) // 2], id="cut short"),
        pytest.param(lambda data: b"\xff" * 100 + data[100:], id="header"),
        pytest.param(lambda data: data[:4096] + b"\xff" * (len(data) - 4096), id="pages"),
    ],
)
def test_a_corrupt_file_is_named_and_not_written(make_engine, sqlite, spoil):
    session, file = stored_session(make_engine, sqlite), Path(sqlite)
    file.write_bytes(spoilt := spoil(file.read_bytes()))
    with pytest.raises(StoreError, match="is damaged") as caught:
        make_engine(db=sqlite).resume(session.id)
    assert sqlite in str(caught.value)
    assert file.read_bytes() == spoilt


@pytest.mark.parametrize(
    "change",
    [{"body": b"noise"}, {"trace": b"noise"}, {"parent": None}],
    ids=lambda change: next(iter(change)),
)
def test_a_damaged_turn_spoils_only_its_own_session(make_engine, db, change):
    spoilt, sound = stored_session(make_engine, db), stored_session(make_engine, db)
    execute(db, schema.turns.update().filter_by(id=spoilt.turns[1].id).values(change))
    engine = make_engine(db=db)
    with pytest.raises(StoreError, match="is damaged"):
        engine.resume(spoilt.id).export()
    assert engine.resume(sound.id).turns == sound.turns
    engine.delete(spoilt.id)
    assert [info.id for info in engine.sessions()] == [sound.id]


def test_a_newer_database_is_left_for_the_newer_release(make_engine, db, monkeypatch):
    with monkeypatch.context() as newer:
        newer.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, lambda connection: None])
        session = stored_session(make_engine, db)
        later = schema.MIGRATIONS
    with pytest.raises(StoreError, match=r"^The database .* newer release: upgrade"):
        make_engine(db=db)
    monkeypatch.setattr(schema, "MIGRATIONS", later)
    assert make_engine(db=db).resume(session.id).turns == session.turns


def test_a_lost_format_version_is_not_guessed(make_engine, db):
    execute(db, sa.delete(schema.format_version))
    with pytest.raises(StoreError, match="lost its format version"):
        make_engine(db=db)


def test_the_tables_of_another_program_stay(make_engine, sqlite):
    with closing(sqlite3.connect(sqlite)) as other:
        other.executescript("CREATE TABLE sessions (name); INSERT INTO sessions VALUES ('theirs')")
        stored_session(make_engine, sqlite)
        assert other.execute("SELECT * FROM sessions").fetchall() == [("theirs",)]


def test_a_folder_is_no_database(make_engine, tmp_path):
    with pytest.raises(StoreError, match="is a folder"):
        make_engine(db=tmp_path)


@pytest.mark.parametrize("db", ["mysql://localhost/x", "postgresql://localhost:port/x", 5, "a\0b"])
def test_what_names_no_database_is_bad_input(make_engine, db):
    with pytest.raises(InputError, match="database"):
        make_engine(db=db)


def test_a_server_that_is_down_is_named_without_its_password(make_engine):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{deaf.getsockname()[1]}"
        with pytest.raises(StoreError, match=address) as caught:
            make_engine(db=f"postgresql://rosa:hunter2@{address}/x?password=hunter2")
    assert "hunter2" not in str(caught.value)


def test_a_closed_memory_database_says_so(make_engine):
    engine = make_engine()
    engine.close()
    with pytest.raises(StoreError, match="closed"):
        engine.sessions()

from contextlib import closing

import pytest
import sqlalchemy as sa

from cpm_graph import StoreError
from cpm_graph.store import schema
from cpm_graph.store.database import Database


def sql(statement):
    return lambda connection: connection.exec_driver_sql(statement)


ADD = sql("ALTER TABLE cpm_sessions ADD COLUMN note TEXT")
FILL = sql("UPDATE cpm_sessions SET note = coalesce(note, '') || 'migrated'")


def test_migrations_run_in_order_and_once(make_engine, db, monkeypatch):
    session = make_engine(db=db).start("biopsy-results")
    turn, before = session.say("Hello."), schema.current_version()
    for step in (ADD, FILL):
        monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, step])
    assert make_engine(db=db).resume(session.id).turns == [turn]
    with closing(Database(db)) as database, database.reading() as connection:
        assert schema.stored_version(connection) == before + 2
        assert connection.scalar(sa.text("SELECT note FROM cpm_sessions")) == "migrated"


def test_a_failed_migration_leaves_the_old_format(make_engine, db, monkeypatch):
    session = make_engine(db=db).start("biopsy-results")
    turn = session.say("Hello.")
    with monkeypatch.context() as newer:
        steps = [*schema.MIGRATIONS, ADD, FILL, sql("DROP TABLE absent")]
        newer.setattr(schema, "MIGRATIONS", steps)
        with pytest.raises(StoreError, match="absent"):
            make_engine(db=db)
    assert make_engine(db=db).resume(session.id).turns == [turn]
    with closing(Database(db)) as database, database.reading() as connection:
        columns = sa.inspect(connection).get_columns("cpm_sessions")
        assert "note" not in [column["name"] for column in columns]


def test_a_new_database_needs_no_migration(make_engine, db, monkeypatch):
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, sql("DROP TABLE absent")])
    with closing(Database(db)) as database, database.reading() as connection:
        assert schema.stored_version(connection) == schema.current_version()

"""Connections and transactions, with every database failure as a `StoreError`."""

import os
import sqlite3
import threading
import time
import zlib
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from platformdirs import user_data_path
from pydantic import ValidationError

from cpm_graph.errors import InputError, StoreError
from cpm_graph.store import schema

MEMORY = ":memory:"
_WAIT_SECONDS = 30
_DRIVERS = {"sqlite": "sqlite"} | dict.fromkeys(("postgres", "postgresql"), "postgresql+psycopg")
_ADVICE = {
    "disk is full": "cannot be written: the disk is full. Free some space; nothing was lost",
    "no space left": "cannot be written: the disk is full. Free some space; nothing was lost",
    "disk i/o error": "cannot be written or read. The disk may be full or failing",
    "not a database": "is damaged, or is not a database. Restore a backup or name another file",
    "malformed": "is damaged. Restore a backup",
    "readonly": "is read-only",
    "locked": f"was kept locked by another program for {_WAIT_SECONDS} s",
}


def default_path() -> Path:
    return user_data_path("cpm-graph") / "sessions.db"


def _url_of(given: str | os.PathLike[str]) -> sa.URL:
    if not isinstance(given, str | os.PathLike) or "\0" in (db := os.fspath(given)):
        raise InputError(f"The database should be a file's path, a URL or {MEMORY}.")
    if "://" not in db:
        path = db if db == MEMORY else os.path.abspath(os.path.expanduser(db))
        return sa.URL.create("sqlite", database=path)
    try:
        url = sa.make_url(db)
    except (sa.exc.ArgumentError, ValueError):
        raise InputError("The database URL should look like postgresql://user@host/name.") from None
    # Whatever driver the URL names, ours is used.
    ours = _DRIVERS.get(url.get_backend_name())
    if ours is None:
        raise InputError(f"The database must be SQLite or PostgreSQL, not {url.drivername}.")
    if "ssl" in url.query:  # asyncpg's name for it
        url = url.update_query_dict({"sslmode": str(url.query["ssl"])})
    return url.difference_update_query(["ssl"]).set(drivername=ours)


class Database:
    def __init__(self, db: str | os.PathLike[str] | None) -> None:
        url = _url_of(db or default_path())
        self.is_sqlite = url.get_backend_name() == "sqlite"
        self.is_memory = self.is_sqlite and url.database in (None, "", MEMORY)
        self._password = url.password
        shown = url.set(drivername="postgresql", query={}).render_as_string(hide_password=True)
        self.name = (url.database or MEMORY) if self.is_sqlite else shown
        self._is_gone = False
        # SQLite has one writer at a time, and a queue here is fairer than its polling.
        self._writer: AbstractContextManager[Any] = (
            threading.RLock() if self.is_sqlite else nullcontext()
        )
        with self._translated():
            self._engine = self._sqlite(url) if self.is_sqlite else _postgres(url)
        try:
            with self.reading() as connection:
                version = schema.stored_version(connection)
            if version != schema.current_version():
                with self.writing() as connection:
                    schema.upgrade(connection)
        except StoreError as error:
            self.close()
            named = str(error).startswith("The database")
            raise (error if named else StoreError(f"The database {self.name} {error}")) from None

    def _sqlite(self, url: sa.URL) -> sa.Engine:
        if not self.is_memory:
            if os.path.isdir(self.name):
                raise StoreError(f"The database {self.name} is a folder. Name a file in it.")
            Path(self.name).parent.mkdir(parents=True, exist_ok=True)
        engine = sa.create_engine(
            url,
            poolclass=sa.StaticPool if self.is_memory else sa.QueuePool,
            hide_parameters=True,
            connect_args={"timeout": _WAIT_SECONDS, "check_same_thread": False},
        )
        sa.event.listen(engine, "connect", _configure_sqlite)
        return engine

    @contextmanager
    def reading(self) -> Iterator[sa.Connection]:
        shared = self._writer if self.is_memory else nullcontext()
        with shared, self._translated(), self._engine.connect() as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        with self._writer, self._translated(), self._engine.begin() as connection:
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    @contextmanager
    def apart(self) -> Iterator[sa.Connection]:
        """A connection to PostgreSQL outside the pool, which may be kept for long."""
        engine = _postgres(self._engine.url, poolclass=sa.NullPool, isolation_level="AUTOCOMMIT")
        with self._translated():
            connection = engine.connect()
        with connection:
            yield connection

    @contextmanager
    def _translated(self) -> Iterator[None]:
        if self._is_gone:
            raise StoreError("The database was in memory, and went when its engine was closed.")
        try:
            yield
        except (zlib.error, ValidationError, UnicodeDecodeError):
            raise StoreError(
                f"The database {self.name} is damaged: a record cannot be read. Restore a backup."
            ) from None
        except (sa.exc.SQLAlchemyError, sqlite3.Error, OSError) as error:
            said = str(getattr(error, "orig", None) or error).strip().partition("\n")[0]
            said = said.replace(self._password, "***") if self._password else said
            advice = next((v for k, v in _ADVICE.items() if k in said.lower()), "cannot be used")
            raise StoreError(f"The database {self.name} {advice} ({said}).") from None

    def close(self) -> None:
        with self._writer:  # closing the connection under another thread's statement would crash
            self._is_gone = self.is_memory
            self._engine.dispose()


def _configure_sqlite(connection: sqlite3.Connection, _: Any) -> None:
    connection.isolation_level = None  # `writing` begins its own transactions
    deadline = time.monotonic() + _WAIT_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            break
        except sqlite3.OperationalError as error:
            # This one statement ignores the busy timeout when two processes create a file at once.
            if "locked" not in str(error) or time.monotonic() > deadline:
                raise
            time.sleep(0.02)
    for pragma in ("synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
        connection.execute(f"PRAGMA {pragma}")


def _postgres(url: sa.URL, **more: Any) -> sa.Engine:
    try:
        return sa.create_engine(
            url,
            pool_pre_ping=True,
            hide_parameters=True,
            connect_args={"connect_timeout": 10},
            **more,
        )
    except ImportError:
        raise StoreError(
            "PostgreSQL needs its driver: install cpm-graph with the extra 'postgres'."
        ) from None

"""The append-only tree of turns, and the sessions that point into it."""

import json
import zlib
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import sqlalchemy as sa
from pydantic import TypeAdapter

from cpm_graph.domain.record import SessionInfo, SessionRecord
from cpm_graph.domain.trace import NodeTrace
from cpm_graph.domain.turn import Turn
from cpm_graph.errors import ConflictError, InputError, NotFoundError, StoreError
from cpm_graph.store.database import Database
from cpm_graph.store.schema import documents, sessions, turns

_TRACE = TypeAdapter(tuple[NodeTrace, ...])
_AT_ONCE = 500
_COMPANIES = ("group", "town")


class Advance(NamedTuple):
    """Move a session from the turn `head` to `turn`, which follows or replaces that one."""

    session: str
    head: str | None
    turn: Turn
    key: str | None = None


class TurnLog:
    def __init__(self, database: Database) -> None:
        self.database = database

    def create(
        self, record: SessionRecord, path: Sequence[Turn] = (), key: str | None = None
    ) -> str:
        """Store a new session with these turns. If `key` is taken, return that session's id."""
        with self.database.writing() as connection:
            try:
                with connection.begin_nested():
                    for turn in path:
                        row = _turn_row(turn) | {"family": record.id, "session": record.id}
                        connection.execute(turns.insert(), row)
                    _insert_session(connection, record, record.id, path, key)
            except sa.exc.IntegrityError:
                earlier = key and connection.scalar(sa.select(sessions.c.id).filter_by(key=key))
                if not earlier:
                    raise ConflictError(f"Session {record.id} is stored already.") from None
                return str(earlier)
        return record.id

    def fork(self, record: SessionRecord, path: Sequence[Turn]) -> None:
        """Store a session that shares its first turns with `record.forked_from`."""
        with self.database.writing() as connection:
            family = _lock_family(connection, str(record.forked_from))
            _insert_session(connection, record, family, path, None)

    def commit(self, *advances: Advance) -> None:
        """Store all of these turns or none."""
        with self.database.writing() as connection:
            for step in advances:
                advance(connection, step)

    def find(self, prefix: str) -> str:
        """The id that `prefix` is, or is the start of."""
        if not (prefix.isascii() and prefix.isprintable() and 0 < len(prefix) <= 64):
            raise _no_session(ascii(prefix[:64]))
        with self.database.reading() as connection:
            if connection.scalar(sa.select(sessions.c.id).filter_by(id=prefix)):
                return prefix
            starts = sessions.c.id.startswith(prefix, autoescape=True)
            found: Sequence[str] = connection.scalars(
                sa.select(sessions.c.id).where(starts).limit(2)
            ).all()
        if len(found) != 1 or len(prefix) < 4:
            raise (
                NotFoundError(f"Give more of the session id than '{prefix}'.")
                if found
                else _no_session(prefix)
            )
        return found[0]

    def head(self, session: str) -> str | None:
        with self.database.reading() as connection:
            found = connection.execute(sa.select(sessions.c.head).filter_by(id=session)).first()
        if found is None:
            raise _no_session(session)
        return str(found.head) if found.head else None

    def load(self, session: str, after: int = 0) -> tuple[SessionRecord, list[Turn]]:
        """A session and its turns past the first `after`, without their traces."""
        with self.database.reading() as connection:
            row = connection.execute(sa.select(sessions).filter_by(id=session)).first()
            if row is None:
                raise _no_session(session)
            own = (turns.c.parent, turns.c.position, turns.c.body)
            path = sa.select(*own).filter_by(id=row.head).cte(recursive=True)
            earlier = (turns.c.id == path.c.parent) & (turns.c.position < path.c.position)
            path = path.union_all(sa.select(*own).join(path, earlier & (turns.c.position > after)))
            bodies = connection.scalars(sa.select(path.c.body).order_by(path.c.position)).all()
            if len(bodies) != max(row.length - after, min(row.length, 1)):
                if not connection.scalar(sa.select(sessions.c.id).filter_by(id=session)):
                    raise _no_session(session)  # deleted between the two reads
                raise StoreError(
                    f"The database {self.database.name} is damaged: session {session} "
                    "has lost turns."
                )
            record = SessionRecord.model_validate_json(zlib.decompress(row.body))
            return record, [Turn.model_validate_json(zlib.decompress(body)) for body in bodies]

    def traces(self, turn_ids: Sequence[str]) -> dict[str, tuple[NodeTrace, ...]]:
        found = {}
        with self.database.reading() as connection:
            for start in range(0, len(turn_ids), _AT_ONCE):
                wanted = turns.c.id.in_(turn_ids[start : start + _AT_ONCE])
                for row in connection.execute(sa.select(turns.c.id, turns.c.trace).where(wanted)):
                    found[row.id] = _TRACE.validate_json(zlib.decompress(row.trace))
        if len(found) < len(turn_ids):
            raise NotFoundError("The session has been deleted.")
        return found

    def position_of(self, session: str, key: str) -> int | None:
        """The index of the turn that was stored under an idempotency key."""
        query = sa.select(turns.c.position).filter_by(session=session, key=key)
        with self.database.reading() as connection:
            position: int | None = connection.scalar(query)
        return position

    def sessions(self, among: Iterable[str] | None = None) -> list[SessionInfo]:
        c = sessions.c
        listed = (c.id, c.title, c.persona, c.length.label("turns"), c.created, c.forked_from)
        wanted = sa.true() if among is None else c.id.in_(list(among))
        with self.database.reading() as connection:
            rows = connection.execute(sa.select(*listed).where(wanted).order_by(c.created.desc()))
            return [SessionInfo(**row) for row in rows.mappings()]

    def delete(self, session: str) -> None:
        """Remove a session, and every turn that no other session made or descends from."""
        with self.database.writing() as connection:
            family = _lock_family(connection, session)
            _refuse_a_member(connection, session)
            connection.execute(sessions.delete().filter_by(id=session))
            connection.execute(documents.delete().filter_by(owner=session))
            left = connection.execute(
                sa.select(sessions.c.id, sessions.c.head).filter_by(family=family)
            ).all()
            tree = sa.select(turns.c.id, turns.c.parent, turns.c.session).filter_by(family=family)
            rows = connection.execute(tree.order_by(turns.c.position.desc())).all()
            alive, needed = {row.id for row in left}, {row.head for row in left}
            for row in rows:  # children come before their parents
                if row.id in needed or row.session in alive:
                    needed.add(row.parent)
                else:
                    connection.execute(turns.delete().filter_by(id=row.id))


def advance(connection: sa.Connection, step: Advance) -> None:
    session, head, turn, key = step
    held = sa.select(sessions.c.head, sessions.c.family).filter_by(id=session)
    found = connection.execute(held.with_for_update()).first()
    if found is None:
        raise _no_session(session)
    if found.head != head:
        raise ConflictError.on(session)
    owner = {"family": found.family, "session": session, "key": key}
    connection.execute(turns.insert(), _turn_row(turn) | owner)
    moved = sessions.update().filter_by(id=session)
    connection.execute(moved, {"head": turn.id, "length": turn.index})


def _refuse_a_member(connection: sa.Connection, session: str) -> None:
    """A group or a town cannot be opened without every one of its sessions."""
    for row in connection.execute(sa.select(documents).where(documents.c.kind.in_(_COMPANIES))):
        if session in json.loads(zlib.decompress(row.body))["sessions"].values():
            raise InputError(
                f"Session {session} is a member of the {row.kind} {row.id}. "
                f"Delete the whole {row.kind} instead."
            )


def _no_session(session: str) -> NotFoundError:
    return NotFoundError(f"There is no session {session}. `cpm-graph sessions` lists them.")


def _lock_family(connection: sa.Connection, session: str) -> str:
    """Keep forks and deletions within one tree from overlapping."""
    of_session = sa.select(sessions.c.family).filter_by(id=session).scalar_subquery()
    kin = sa.select(sessions.c.id, sessions.c.family).where(sessions.c.family == of_session)
    for row in connection.execute(kin.order_by(sessions.c.id).with_for_update()).all():
        if row.id == session:
            return str(row.family)
    raise _no_session(session)


def _turn_row(turn: Turn) -> dict[str, Any]:
    return {
        "id": turn.id,
        "parent": turn.parent,
        "position": turn.index,
        "body": zlib.compress(turn.model_dump_json(exclude={"trace"}).encode()),
        "trace": zlib.compress(_TRACE.dump_json(turn.trace), 4),
    }


def _insert_session(
    connection: sa.Connection,
    record: SessionRecord,
    family: str,
    path: Sequence[Turn],
    key: str | None,
) -> None:
    scenario = record.scenario
    row = {
        "id": record.id,
        "family": family,
        "key": key,
        "head": path[-1].id if path else None,
        "length": len(path),
        "created": record.created.isoformat(timespec="microseconds"),
        "title": scenario.title or scenario.persona.name,
        "persona": scenario.persona.name,
        "forked_from": record.forked_from,
        "body": zlib.compress(record.model_dump_json().encode()),
    }
    connection.execute(sessions.insert(), row)

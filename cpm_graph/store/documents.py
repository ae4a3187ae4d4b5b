"""Typed records beside the turns, for the layers above sessions."""

import zlib
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from typing import Generic, TypeVar

import sqlalchemy as sa
from pydantic import BaseModel
from sqlalchemy.dialects import postgresql, sqlite

from cpm_graph.domain.fields import printable
from cpm_graph.errors import ConflictError
from cpm_graph.store.database import Database
from cpm_graph.store.log import Advance, advance
from cpm_graph.store.schema import documents

M = TypeVar("M", bound=BaseModel)
_KEY = ("kind", "id")


class Shelf(Generic[M]):
    """The documents of one kind. Those that a session owns are deleted with it."""

    def __init__(self, database: Database, kind: str, model: type[M]) -> None:
        self._database, self._kind, self._model = database, kind, model

    def _row(self, name: str, document: M, owner: str) -> dict[str, str | bytes]:
        return {
            "kind": self._kind,
            "id": name,
            "owner": owner,
            "created": datetime.now(UTC).isoformat(timespec="microseconds"),
            "body": zlib.compress(document.model_dump_json().encode()),
        }

    def put(self, name: str, document: M, owner: str = "") -> None:
        self.put_all([name], document, owner)

    def put_all(self, names: Sequence[str], document: M, owner: str = "") -> None:
        """Store one document under several names."""
        with self._database.writing() as connection:
            dialect = sqlite if connection.dialect.name == "sqlite" else postgresql
            insert = dialect.insert(documents)
            changed = {"body": insert.excluded.body, "owner": owner}
            upsert = insert.on_conflict_do_update(index_elements=_KEY, set_=changed)
            connection.execute(upsert, [self._row(name, document, owner) for name in names])

    def add(self, name: str, document: M, owner: str, turns: Sequence[Advance]) -> None:
        """Store a new document and these turns, all or none."""
        with self._database.writing() as connection:
            try:
                connection.execute(documents.insert(), self._row(name, document, owner))
            except sa.exc.IntegrityError:
                raise ConflictError.on(owner) from None
            for step in turns:
                advance(connection, step)

    def replace(self, name: str, document: M, is_expected: Callable[[M], bool]) -> bool:
        """Store it only over one that is as expected, with no other writer in between."""
        held = sa.select(documents.c.body).filter_by(kind=self._kind, id=name).with_for_update()
        with self._database.writing() as connection:
            body = connection.scalar(held)
            if not body or not is_expected(self._model.model_validate_json(zlib.decompress(body))):
                return False
            changed = documents.update().filter_by(kind=self._kind, id=name)
            connection.execute(changed, {"body": self._row(name, document, "")["body"]})
        return True

    def get(self, name: str) -> M | None:
        found = self._select(documents.c.id == name) if printable(name) == name else {}
        return found.get(name)

    def among(self, names: Sequence[str]) -> dict[str, M]:
        return self._select(documents.c.id.in_(names))

    def between(self, first: str, last: str, limit: int) -> dict[str, M]:
        """The newest of those whose names lie between these two."""
        return self._select(documents.c.id.between(first, last), newest=limit)

    def all(self, owner: str | None = None) -> dict[str, M]:
        """Oldest first."""
        return self._select(sa.true() if owner is None else documents.c.owner == owner)

    def remove(self, name: str) -> None:
        """Remove a document, and those that it owns."""
        with self._database.writing() as connection:
            connection.execute(documents.delete().filter_by(kind=self._kind, id=name))
            connection.execute(documents.delete().filter_by(owner=f"{self._kind} {name}"))

    def _select(self, wanted: sa.ColumnElement[bool], newest: int | None = None) -> dict[str, M]:
        c = documents.c
        query = sa.select(c.id, c.body).where(c.kind == self._kind, wanted)
        query = query.order_by(c.created.desc() if newest else c.created).limit(newest)
        with self._database.reading() as connection:
            return {
                row.id: self._model.model_validate_json(zlib.decompress(row.body))
                for row in connection.execute(query)
            }

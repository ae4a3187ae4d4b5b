"""The sessions of a group or a town, and the steps that they take together."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Generic, TypeVar

from pydantic import BaseModel, Field

from cpm_graph.domain.fields import Frozen, suggest
from cpm_graph.domain.turn import new_id
from cpm_graph.engine.engine import Engine
from cpm_graph.engine.session import Session
from cpm_graph.errors import InputError, NotFoundError

Step = TypeVar("Step", bound=BaseModel)


class Company(Frozen):
    """What a group or a town starts from: at least its id, and each member's session by name."""

    id: str = Field(default_factory=new_id)
    sessions: dict[str, str]


Record = TypeVar("Record", bound=Company)


class Cast(Generic[Step]):
    """The members of one group or town, and the numbered steps that they have taken."""

    def __init__(self, engine: Engine, kind: str, record: Company, step: type[Step]) -> None:
        self._engine, self._record, self._owner = engine, record, f"{kind} {record.id}"
        self._shelf = engine.shelf("step", step)
        self._lock = threading.Lock()
        self._load()

    def _load(self) -> None:
        self._batch = self._engine.batch()
        stored = self._shelf.all(self._owner)
        self.steps = [stored[self._name(number)] for number in range(len(stored))]
        self.members = {
            name: self._batch.resume(id_) for name, id_ in self._record.sessions.items()
        }

    def _name(self, number: int) -> str:
        return f"{self._record.id} {number}"

    def named(self, name: str) -> str:
        for own, member in self.members.items():
            if str(name).lower() in (own.lower(), member.scenario.persona.name.lower()):
                return own
        raise InputError(f"Nobody here is called '{name}'. {suggest(str(name), self.members)}")

    def stored_session(self, name: str) -> Session:
        return self._engine.resume(self._record.sessions[self.named(name)])

    @contextmanager
    def together(self) -> Iterator[None]:
        """Ends with `store`. If anything fails first, every member is as the store has it."""
        with self._lock:
            try:
                yield
            except BaseException:
                self._load()
                raise

    def store(self, step: Step) -> None:
        self._batch.commit(self._shelf, self._name(len(self.steps)), step, self._owner)
        self.steps.append(step)


class Records(Generic[Record]):
    """The stored groups, or the stored towns."""

    def __init__(self, engine: Engine, kind: str, model: type[Record]) -> None:
        self._engine, self._kind = engine, kind
        self.shelf = engine.shelf(kind, model)

    def find(self, prefix: str) -> Record:
        if exact := self.shelf.get(prefix):
            return exact
        near = [record for name, record in self.shelf.all().items() if name.startswith(prefix)]
        if len(near) != 1 or len(prefix) < 4:
            raise NotFoundError(f"There is no {self._kind} {prefix[:64]!a}.")
        return near[0]

    def delete(self, prefix: str) -> str:
        record = self.find(prefix)
        self.shelf.remove(record.id)
        for session in record.sessions.values():
            with suppress(NotFoundError):
                self._engine.delete(session)
        return record.id

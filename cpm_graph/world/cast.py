"""Sessions whose turns are stored together, or not at all."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Generic, TypeVar

from pydantic import BaseModel, Field

from cpm_graph.domain.fields import Frozen, suggest
from cpm_graph.domain.turn import new_id
from cpm_graph.engine.conversation import Conversation
from cpm_graph.engine.engine import Engine
from cpm_graph.engine.session import Session
from cpm_graph.engine.writer import Writer
from cpm_graph.errors import InputError, NotFoundError
from cpm_graph.store.documents import Shelf
from cpm_graph.store.log import Advance, TurnLog

Step = TypeVar("Step", bound=BaseModel)


class _Draft(TurnLog):
    """Holds commits back, and answers as if they had been made."""

    def __init__(self, stored: TurnLog) -> None:
        super().__init__(stored.database)
        self.pending: dict[str, list[Advance]] = {}

    def head(self, session: str) -> str | None:
        held = self.pending.get(session)
        return held[-1].turn.id if held else super().head(session)

    def commit(self, *advances: Advance) -> None:
        for step in advances:
            held = self.pending.setdefault(step.session, [])
            if held and held[-1].turn.index == step.turn.index:
                step = step._replace(head=held.pop().head)
            held.append(step)


class Company(Frozen):
    """What a group or a town starts from: at least its id, and each member's session by name."""

    id: str = Field(default_factory=new_id)
    sessions: dict[str, str]


Record = TypeVar("Record", bound=Company)


class Cast(Generic[Step]):
    """The members of one group or town, and the numbered steps that they have taken."""

    def __init__(self, engine: Engine, kind: str, record: Company, step: type[Step]) -> None:
        self._engine, self._record, self._owner = engine, record, f"{kind} {record.id}"
        self._shelf = Shelf(engine._log.database, "step", step)
        self._draft = _Draft(engine._log)
        self._lock = threading.Lock()
        self._load()

    def _load(self) -> None:
        self._draft.pending.clear()
        stored = self._shelf.all(self._owner)
        self.steps = [stored[self._name(number)] for number in range(len(stored))]
        self.members = {
            name: Session(
                Writer(self._engine._runner, self._draft, Conversation(*self._draft.load(id_)))
            )
            for name, id_ in self._record.sessions.items()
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
        # In one order, so that two writers cannot each hold a row that the other waits for.
        turns = [turn for _, held in sorted(self._draft.pending.items()) for turn in held]
        self._shelf.add(self._name(len(self.steps)), step, self._owner, turns)
        self._draft.pending.clear()
        self.steps.append(step)


class Records(Generic[Record]):
    """The stored groups, or the stored towns."""

    def __init__(self, engine: Engine, kind: str, model: type[Record]) -> None:
        self._engine, self._kind = engine, kind
        self.shelf = Shelf(engine._log.database, kind, model)

    def find(self, prefix: str) -> Record:
        if exact := self.shelf.get(prefix):
            return exact
        near = [record for name, record in self.shelf.all().items() if name.startswith(prefix)]
        if len(near) != 1 or len(prefix) < 4:
            raise NotFoundError(f"There is no {self._kind} {prefix[:64]!a}.")
        return near[0]

    def delete(self, prefix: str) -> str:
        record = self.find(prefix)
        for session in record.sessions.values():
            with suppress(NotFoundError):
                self._engine.delete(session)
        self.shelf.remove(record.id)
        return record.id

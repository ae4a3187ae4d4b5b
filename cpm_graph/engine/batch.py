"""Sessions whose turns are stored together, or not at all."""

from typing import TypeVar

from pydantic import BaseModel

from cpm_graph.engine.core import Core
from cpm_graph.engine.session import Session
from cpm_graph.store.documents import Shelf
from cpm_graph.store.log import Advance, TurnLog

M = TypeVar("M", bound=BaseModel)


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


class Batch:
    """Get one from `Engine.batch`. To discard what it holds, drop it and its sessions."""

    def __init__(self, core: Core) -> None:
        self._core, self._draft = core, _Draft(core.log)

    def resume(self, session_id: str) -> Session:
        """A stored session, whose new turns are held back until `commit`."""
        return Session(self._core, self._core.resume(session_id, self._draft))

    def commit(self, shelf: Shelf[M], name: str, record: M, owner: str) -> None:
        """Store the held turns and a new record. Raises `ConflictError` if anyone came first."""
        # In one order, so that two writers cannot each hold a row that the other waits for.
        turns = [turn for _, held in sorted(self._draft.pending.items()) for turn in held]
        shelf.add(name, record, owner, turns)
        self._draft.pending.clear()

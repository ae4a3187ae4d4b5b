"""From a chat client's whole history to the session that has already felt most of it.

Each line is known by a digest of all that led to it. A history that is resent, cut or edited
finds the last line that is known, and goes on from there, in a fork if that session has moved on.
"""

from collections.abc import AsyncIterator, Sequence
from typing import NamedTuple

from fastapi.concurrency import run_in_threadpool

from cpm_graph.domain.events import Event, TurnFinished
from cpm_graph.domain.fields import Frozen
from cpm_graph.domain.scenario import Scenario
from cpm_graph.engine.session import Session
from cpm_graph.errors import ConflictError, InputError
from cpm_graph.server.access import Caller
from cpm_graph.server.room import digest

MAX_NEW_LINES = 50
RESTARTED = " ... "  # this protocol cannot take words back


class Pair(NamedTuple):
    line: str
    reply: str | None = None


class _Felt(Frozen):
    session: str


class Thread:
    def __init__(self, caller: Caller, scenario: Scenario, who: str, pairs: Sequence[Pair]) -> None:
        self._caller, self._pairs = caller, pairs
        self._shelf = caller.room.engine.shelf("thread", _Felt)
        self._names, so_far = [], digest(caller.learner, who, scenario.model_dump_json())
        for line, reply in pairs:
            self._names.append(name := digest(so_far, line))
            so_far = digest(name, reply)
        known = self._shelf.among(self._names)
        self._felt = max((n for n, name in enumerate(self._names, 1) if name in known), default=0)
        if len(pairs) - self._felt > MAX_NEW_LINES:
            raise InputError(f"A request may bring {MAX_NEW_LINES} new user messages at most.")
        if self._felt:
            name, reply = self._names[self._felt - 1], pairs[self._felt - 1].reply
            found = self._shelf.get(digest(name, reply)) or known[name]
            self.session = self._carried_on(caller.session(found.session))
        else:
            self.session = caller.claim(caller.room.engine.start(scenario))

    def _carried_on(self, session: Session) -> Session:
        turns, wanted = session.history, self._pairs[self._felt - 1].reply
        own = turns[self._felt - 1].reply
        edited = own != wanted and not (wanted or "").endswith(f"{RESTARTED}{own}")
        if self._felt == len(self._pairs) or edited or len(turns) > self._felt:
            session = self._caller.claim(session.fork(self._felt))
            if edited and wanted:
                session.record_reply(wanted)
        return session

    async def answer(self) -> AsyncIterator[Event]:
        """The events of the last line. If it has been felt already, only its reply is made."""
        if self._felt == len(self._pairs):
            async for event in self.session.asynchronous.stream_reply():
                if isinstance(event, TurnFinished):
                    # A history that keeps this reply must find the facts that it disclosed.
                    await self._mark(digest(self._names[-1], event.turn.reply))
                yield event
        for index in range(self._felt, len(self._pairs)):
            try:
                async for event in self._hear(index):
                    yield event
            except ConflictError:  # another client with the same history went on first
                fork = await run_in_threadpool(self.session.fork, index)
                self.session = await run_in_threadpool(self._caller.claim, fork)
                async for event in self._hear(index):
                    yield event

    async def _hear(self, index: int) -> AsyncIterator[Event]:
        (line, reply), is_last = self._pairs[index], index == len(self._pairs) - 1
        async for event in self.session.asynchronous.stream(line, reply=reply or is_last):
            if isinstance(event, TurnFinished):
                await self._mark(self._names[index])
            if is_last:
                yield event

    async def _mark(self, name: str) -> None:
        session = self.session.id
        await run_in_threadpool(self._shelf.put, name, _Felt(session=session), owner=session)

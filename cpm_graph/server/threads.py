"""From a chat client's whole history to the session that has already felt most of it.

Each line is known by a digest of all that led to it. A history that is resent, cut or edited
finds the last line that is known, and goes on from there, in a fork if that session has moved on.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cpm_graph.domain.events import Event, TurnFinished
from cpm_graph.domain.fields import Frozen
from cpm_graph.domain.scenario import Scenario
from cpm_graph.domain.turn import USER
from cpm_graph.engine.session import Session
from cpm_graph.errors import ConflictError, InputError
from cpm_graph.server.access import Caller
from cpm_graph.server.room import digest
from cpm_graph.store.documents import Shelf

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
        self._shelf = Shelf(caller.room.database, "thread", _Felt)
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
        turns, wanted = session._writer.conversation.turns, self._pairs[self._felt - 1].reply
        own = turns[self._felt - 1].reply
        edited = own != wanted and not (wanted or "").endswith(f"{RESTARTED}{own}")
        if self._felt == len(self._pairs) or edited or len(turns) > self._felt:
            session = self._caller.claim(session.fork(self._felt))
            if edited and wanted:
                session.record_reply(wanted)
        return session

    def answer(self) -> Iterator[Event]:
        """The events of the last line. If it has been felt already, only its reply is made."""
        if self._felt == len(self._pairs):
            for event in self.session._writer.regenerate():
                if isinstance(event, TurnFinished):
                    # A history that keeps this reply must find the facts that it disclosed.
                    self._mark(digest(self._names[-1], event.turn.reply))
                yield event
        for index in range(self._felt, len(self._pairs)):
            try:
                yield from self._hear(index)
            except ConflictError:  # another client with the same history went on first
                self.session = self._caller.claim(self.session.fork(index))
                yield from self._hear(index)

    def _hear(self, index: int) -> Iterator[Event]:
        (line, reply), is_last = self._pairs[index], index == len(self._pairs) - 1
        said = {"input": line, "speaker": USER, "reply": is_last}
        for event in self.session._writer.take_turn(said, given_reply=reply):
            if isinstance(event, TurnFinished):
                self._mark(self._names[index])
            if is_last:
                yield event

    def _mark(self, name: str) -> None:
        self._shelf.put(name, _Felt(session=self.session.id), owner=self.session.id)

"""Answer a chat client's history from the session that has already felt most of it.

A history that is resent, cut or edited goes on from the last line that is known, in a fork if that
session has moved on. A reply that comes back shortened was interrupted, and is recorded as heard.
"""

from collections.abc import AsyncIterator, Sequence

from fastapi.concurrency import run_in_threadpool

from cpm_graph.domain.digest import digest
from cpm_graph.domain.events import Event, TurnFinished
from cpm_graph.domain.fields import MAX_LINE_CHARS
from cpm_graph.domain.scenario import Scenario
from cpm_graph.engine.session import Session
from cpm_graph.errors import ConflictError, InputError
from cpm_graph.server.access import Caller
from cpm_graph.server.chat.history import Pair, is_whole, was_cut_short
from cpm_graph.server.chat.recognition import MAX_NEW_LINES, Place, Recogniser


class Thread:
    def __init__(
        self, caller: Caller, scenario: Scenario, known: Recogniser, pairs: Sequence[Pair]
    ) -> None:
        self._caller, self._known, self._pairs = caller, known, pairs
        place = known.place(pairs)
        self._felt = place.felt if place else 0
        if len(pairs) - self._felt > MAX_NEW_LINES:
            raise InputError(f"A request may bring {MAX_NEW_LINES} new user messages at most.")
        if any(len(pair.line) > MAX_LINE_CHARS for pair in pairs[self._felt :]):
            raise InputError(f"A user message must have 1 to {MAX_LINE_CHARS:,} characters.")
        is_from_the_start = place is None or place.is_whole
        self._names = known.names(pairs) if is_from_the_start else [""] * len(pairs)
        if place is None:
            self.session = caller.claim(caller.room.engine.start(scenario))
        else:
            self.session = self._carried_on(place) if place.turn else place.session

    def _carried_on(self, place: Place) -> Session:
        session, wanted = place.session, self._pairs[self._felt - 1].reply
        own = session.history[place.turn - 1].reply
        is_asked_again = self._felt == len(self._pairs) and not wanted
        is_same, is_cut = is_whole(wanted, own), was_cut_short(wanted, own)
        is_elsewhere = place.is_shared or session.length > place.turn
        if is_asked_again or is_elsewhere or not (is_same or is_cut):
            session = self._caller.claim(session.fork(place.turn))
        if not is_asked_again and not is_same:
            session.record_reply(wanted)
        return session

    async def answer(self) -> AsyncIterator[Event]:
        """The events of the last line. If it has been felt already, only its reply is made."""
        if self._felt == len(self._pairs) and not self._pairs[-1].reply:
            async for event in self.session.asynchronous.stream_reply():
                if isinstance(event, TurnFinished):
                    await self._mark_reply()
                yield event
        for index in range(self._felt, len(self._pairs)):
            before = self.session.length
            try:
                async for event in self._hear(index):
                    yield event
            except ConflictError:  # another client with the same history went on first
                fork = await run_in_threadpool(self.session.fork, before)
                self.session = await run_in_threadpool(self._caller.claim, fork)
                async for event in self._hear(index):
                    yield event

    async def go_on(self) -> str:
        """Further words, for a history that ends with the persona's."""
        async for _ in self.answer():
            pass
        more = await self.session.asynchronous.go_on()
        await self._mark_reply()
        return more

    async def _hear(self, index: int) -> AsyncIterator[Event]:
        (line, reply), is_last = self._pairs[index], index == len(self._pairs) - 1
        async for event in self.session.asynchronous.stream(line, reply=reply or is_last):
            if isinstance(event, TurnFinished):
                await run_in_threadpool(
                    self._known.mark,
                    self.session,
                    event.turn,
                    [name] if (name := self._names[index]) else [],
                )
            if is_last:
                yield event

    async def _mark_reply(self) -> None:
        """A history that keeps this reply must find the facts that it disclosed.

        The second name notes that this line has had more than one answer.
        """
        turn, name = self.session.history[-1], self._names[-1]
        await run_in_threadpool(
            self._known.mark,
            self.session,
            turn,
            [digest(name, turn.reply), digest(name, 0)] if name else [],
        )

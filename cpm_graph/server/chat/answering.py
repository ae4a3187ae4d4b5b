"""Answers that are under way in this process, so that a retry joins one and a next line waits."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from typing import Any, NamedTuple

from cpm_graph.domain.trace import Usage
from cpm_graph.server.chat.history import Pair


class Piece(NamedTuple):
    """Words, or else the feelings. The last piece has the `usage`, and the whole of the `text`."""

    text: str = ""
    felt: dict[str, Any] | None = None
    usage: Usage | None = None


class Answering:
    """Runs to its end even if every client has gone, and gives each listener all its pieces."""

    def __init__(self, pieces: AsyncIterator[Piece]) -> None:
        self._made: list[Piece] = []
        self._changed = asyncio.Event()
        self.task = asyncio.create_task(self._collect(pieces))
        self.task.add_done_callback(self._ended)

    async def _collect(self, pieces: AsyncIterator[Piece]) -> None:
        async for piece in pieces:
            self._made.append(piece)
            self._changed.set()

    def _ended(self, task: asyncio.Task[None]) -> None:
        _ = task.cancelled() or task.exception()  # nobody may be left to hear of it
        self._changed.set()

    async def pieces(self) -> AsyncIterator[Piece]:
        heard = 0
        while heard < len(self._made) or not self.task.done():
            if heard < len(self._made):
                heard += 1
                yield self._made[heard - 1]
            else:
                self._changed.clear()
                await self._changed.wait()
        self.task.result()


class UnderWay:
    def __init__(self) -> None:
        self._answers: dict[tuple[str, tuple[Pair, ...]], Answering] = {}

    def join(self, scope: str, pairs: Sequence[Pair], pieces: AsyncIterator[Piece]) -> Answering:
        """The answer to this very history, or else a new one that is made from `pieces`."""
        if (key := (scope, tuple(pairs))) not in self._answers:
            lines = {pair.line for pair in pairs[-4:-1]}
            earlier = [
                answer.task
                for (own, said), answer in self._answers.items()
                if own == scope and said and said[-1].line in lines
            ]
            answer = self._answers[key] = Answering(_after(earlier, pieces))
            answer.task.add_done_callback(lambda _: self._answers.pop(key))
        return self._answers[key]


async def _after(
    earlier: Sequence[asyncio.Task[None]], pieces: AsyncIterator[Piece]
) -> AsyncIterator[Piece]:
    """A caller who interrupts sends the next line before the last turn is stored."""
    if earlier:
        await asyncio.wait(earlier)
    async for piece in pieces:
        yield piece

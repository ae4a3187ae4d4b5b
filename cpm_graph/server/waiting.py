"""What a turn is waiting for, and a way to cancel it from any worker."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

from cpm_graph.concurrency import in_thread
from cpm_graph.domain.digest import digest
from cpm_graph.domain.fields import Frozen
from cpm_graph.engine.engine import Engine
from cpm_graph.errors import CancelledError

_TICK_SECONDS = 0.7


class _Cancelled(Frozen):
    pass


class Waiting:
    """The queue is this worker's own, as is the limit on requests that makes it."""

    def __init__(self, engine: Engine) -> None:
        self._engine, self._cancelled = engine, engine.shelf("cancelled", _Cancelled)
        self._queue: list[asyncio.Task[None]] = []

    def cancel(self, session: str, key: str) -> None:
        self._cancelled.put(digest(session, key), _Cancelled(), owner=session)

    def _is_cancelled(self, session: str, key: str | None) -> bool:
        return key is not None and self._cancelled.get(digest(session, key)) is not None

    async def run(
        self,
        work: Coroutine[Any, Any, None],
        session: str,
        key: str | None,
        send: Callable[[Any], None] | None,
    ) -> None:
        """With `send`, it says how things stand on each tick, and heeds `cancel`."""
        self._queue.append(task := asyncio.create_task(work))
        try:
            while send and not (await asyncio.wait([task], timeout=_TICK_SECONDS))[0]:
                if await in_thread(self._is_cancelled, session, key):
                    if task.done():
                        break
                    raise CancelledError("The line was cancelled.")
                ahead = max(0, self._queue.index(task) + 1 - self._engine.concurrency)
                send({"type": "waiting", "ahead": ahead, "download": self._engine.download})
            await task
        finally:
            task.cancel()
            self._queue.remove(task)

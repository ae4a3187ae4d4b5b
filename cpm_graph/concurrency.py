"""The bridge between the async core and blocking code, in both directions."""

import asyncio
import contextvars
import os
import threading
from collections import deque
from collections.abc import AsyncGenerator, Awaitable, Callable, Generator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Generic, ParamSpec, TypeVar
from weakref import WeakKeyDictionary

from cpm_graph.errors import InputError

P = ParamSpec("P")
T = TypeVar("T")
_OWN_THREADS, _CALLERS_THREADS = 6, 512


class _Background:
    """One event loop for all blocking callers, and the pools. Threads start when first needed."""

    def __init__(self) -> None:
        self.own = ThreadPoolExecutor(_OWN_THREADS, "cpm-graph")
        self.callers = ThreadPoolExecutor(_CALLERS_THREADS, "cpm-graph-caller")
        self.thread: threading.Thread | None = None
        self._lock = threading.Lock()

    def loop(self) -> asyncio.AbstractEventLoop:
        with self._lock:
            if self.thread is None:
                self._loop = asyncio.new_event_loop()
                self.thread = threading.Thread(target=self._run, daemon=True)
                self.thread.start()
            return self._loop

    def _run(self) -> None:
        while True:
            # A task that raises one of these keeps it for whoever waits, but also stops the loop.
            with suppress(KeyboardInterrupt, SystemExit):
                self._loop.run_forever()


_background = _Background()
if hasattr(os, "register_at_fork"):  # threads do not survive a fork
    os.register_at_fork(after_in_child=partial(_Background.__init__, _background))


def serves_blocking_callers() -> bool:
    return threading.current_thread() is _background.thread


def blocking(work: Awaitable[T]) -> T:
    """Wait for `work`, also inside a running event loop. An interrupt cancels it."""

    async def awaited() -> T:
        return await work

    if serves_blocking_callers():
        raise InputError("A blocking call was made from inside a turn. Use AsyncEngine there.")
    future = asyncio.run_coroutine_threadsafe(awaited(), _background.loop())
    try:
        return future.result()
    finally:
        future.cancel()


def blocking_stream(events: AsyncGenerator[T, None]) -> Generator[T, None, None]:
    """Leaving it early closes `events`, without waiting for that."""
    pulling = asyncio.Lock()

    async def pull() -> T | None:
        async with pulling:
            return await anext(events, None)

    async def close() -> None:
        async with pulling:
            await events.aclose()

    try:
        while (event := blocking(pull())) is not None:
            yield event
    finally:
        asyncio.run_coroutine_threadsafe(close(), _background.loop())


async def in_thread(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """For our own short blocking work: the store, and the models on this machine."""
    return await _on(_background.own, partial(work, *args, **kwargs))


async def in_own_thread(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """For work that may wait long, such as a user's blocking code. It holds up nothing else."""
    return await _on(_background.callers, partial(work, *args, **kwargs))


async def _on(pool: ThreadPoolExecutor, call: Callable[[], T]) -> T:
    run = partial(contextvars.copy_context().run, call)
    return await asyncio.get_running_loop().run_in_executor(pool, run)


class PerLoop(Generic[T]):
    """One for each event loop, because an HTTP client cannot move between loops."""

    def __init__(self, make: Callable[[], T], close: Callable[[T], Awaitable[None]]) -> None:
        self._make, self._close = make, close
        self._made: WeakKeyDictionary[asyncio.AbstractEventLoop, T] = WeakKeyDictionary()

    def get(self) -> T:
        if (loop := asyncio.get_running_loop()) not in self._made:
            for closed in [other for other in list(self._made) if other.is_closed()]:
                self._made.pop(closed, None)
            self._made[loop] = self._make()
        return self._made[loop]

    def close(self) -> None:
        async def closing(made: T) -> None:
            await self._close(made)

        while self._made:
            loop, made = self._made.popitem()
            if loop.is_running():
                asyncio.run_coroutine_threadsafe(closing(made), loop)


class Places:
    """A semaphore that tasks on different event loops can share. First come, first served."""

    def __init__(self, count: int) -> None:
        self._free, self._lock = count, threading.Lock()
        self._waiting: deque[Future[None]] = deque()

    async def __aenter__(self) -> None:
        with self._lock:
            if self._free:
                self._free -= 1
                return
            self._waiting.append(turn := Future[None]())
        try:
            await asyncio.wrap_future(turn)
        except asyncio.CancelledError:
            if not turn.cancel():  # the place was handed over as the wait was cancelled
                await self.__aexit__()
            raise

    async def __aexit__(self, *error: object) -> None:
        with self._lock:
            while self._waiting:
                if (turn := self._waiting.popleft()).set_running_or_notify_cancel():
                    turn.set_result(None)
                    return
            self._free += 1

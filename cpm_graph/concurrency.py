"""The bridge between the async core and blocking code, in both directions."""

import asyncio
import contextvars
import os
import threading
from collections import Counter, deque
from collections.abc import AsyncGenerator, Awaitable, Callable, Generator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Generic, ParamSpec, TypeVar

from cpm_graph.errors import InputError

if TYPE_CHECKING:
    from httpx2 import AsyncClient

P = ParamSpec("P")
T = TypeVar("T")
_OWN_THREADS, _CALLERS_THREADS = 12, 512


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
# The event loop, if any, that stands still until this work is done.
_held_up = contextvars.ContextVar[asyncio.AbstractEventLoop | None]("held_up", default=None)
if hasattr(os, "register_at_fork"):  # threads do not survive a fork
    os.register_at_fork(after_in_child=partial(_Background.__init__, _background))


def serves_blocking_callers() -> bool:
    return threading.current_thread() is _background.thread


def blocking(work: Awaitable[T]) -> T:
    """Wait for `work`, also inside a running event loop. An interrupt cancels it."""

    async def awaited() -> T:
        _held_up.set(callers_loop)
        return await work

    try:
        callers_loop = asyncio.get_running_loop()
    except RuntimeError:
        callers_loop = None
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
    run: Callable[[], T] = partial(contextvars.copy_context().run, call)
    try:
        done = asyncio.get_running_loop().run_in_executor(pool, run)
    except RuntimeError:  # the interpreter is shutting down, as in an `atexit` function
        return run()
    return await done


class PerLoop(Generic[T]):
    """Something built on an HTTP client, once for each event loop, since none can change loops."""

    def __init__(self, client: Callable[[], "AsyncClient"], build: Callable[["AsyncClient"], T]):
        self._client, self._build = client, build
        self._made: dict[asyncio.AbstractEventLoop, tuple[AsyncClient, T | None]] = {}

    def client(self) -> "AsyncClient":
        if (loop := asyncio.get_running_loop()) not in self._made:
            self._made = {k: made for k, made in self._made.items() if not k.is_closed()}
            self._made[loop] = self._client(), None
        return self._made[loop][0]

    def get(self) -> T:
        client, loop = self.client(), asyncio.get_running_loop()
        if (built := self._made[loop][1]) is None:
            self._made[loop] = client, (built := self._build(client))
        return built

    def close(self) -> None:
        while self._made:
            loop, (client, _) = self._made.popitem()
            if loop.is_running():
                asyncio.run_coroutine_threadsafe(client.aclose(), loop)


class Places:
    """A semaphore that tasks on different event loops can share. First come, first served."""

    def __init__(self, count: int) -> None:
        self._free, self._lock = count, threading.Lock()
        self._waiting: deque[Future[None]] = deque()
        self._users: Counter[asyncio.AbstractEventLoop | None] = Counter()

    async def __aenter__(self) -> None:
        with self._lock:
            # Tasks on a loop that is waiting for this one would never give their places up.
            may_enter = self._free > 0 or self._users[_held_up.get()]
            self._users[asyncio.get_running_loop()] += 1
            if may_enter:
                self._free -= 1
                return
            self._waiting.append(turn := Future[None]())
        try:
            await asyncio.wrap_future(turn)
        except asyncio.CancelledError:
            self._leave(had_a_place=not turn.cancel())
            raise

    async def __aexit__(self, *error: object) -> None:
        self._leave(had_a_place=True)

    def _leave(self, had_a_place: bool) -> None:
        with self._lock:
            self._users -= Counter([asyncio.get_running_loop()])
            self._free += had_a_place
            while self._free > 0 and self._waiting:
                if (turn := self._waiting.popleft()).set_running_or_notify_cancel():
                    self._free -= 1
                    turn.set_result(None)

"""The same API with `await`. The work runs in threads, so any event loop can use it."""

import asyncio
import contextvars
import os
import threading
from collections.abc import AsyncIterator, Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from types import TracebackType
from typing import ParamSpec, Self, TypeVar, Unpack

from cpm_graph.domain.events import Event, TurnFinished
from cpm_graph.domain.panas import Panas
from cpm_graph.domain.record import SessionInfo
from cpm_graph.domain.settings import Settings
from cpm_graph.domain.trace import Usage
from cpm_graph.domain.turn import USER, Turn
from cpm_graph.engine.doctor import Diagnosis
from cpm_graph.engine.engine import Engine
from cpm_graph.engine.options import Options
from cpm_graph.engine.replay import Replay
from cpm_graph.engine.session import Session, SessionView
from cpm_graph.files.library import ScenarioSource
from cpm_graph.models.choose import Model

P = ParamSpec("P")
T = TypeVar("T")
# The loop's own pool is sized for the processor, and these threads only wait for a model.
_POOL = ThreadPoolExecutor(max_workers=512, thread_name_prefix="cpm-graph")


async def _in_thread(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    call = partial(contextvars.copy_context().run, work, *args, **kwargs)
    return await asyncio.get_running_loop().run_in_executor(_POOL, call)


async def _relay(start: Callable[[threading.Event], Iterator[Event]]) -> AsyncIterator[Event]:
    cancelled = threading.Event()
    events = start(cancelled)
    try:
        while (event := await _in_thread(lambda: next(events, None))) is not None:
            yield event
    finally:
        cancelled.set()


async def _finished(events: AsyncIterator[Event]) -> Turn:
    [turn] = [event.turn async for event in events if isinstance(event, TurnFinished)]
    return turn


class AsyncSession(SessionView):
    """See `Session`. Cancelling a turn drops it, unless it is already being stored."""

    def __init__(self, session: Session) -> None:
        super().__init__(session._writer)
        self._session = session

    async def say(
        self,
        line: str,
        *,
        speaker: str = USER,
        minutes: float = 1.0,
        idempotency_key: str | None = None,
    ) -> Turn:
        return await _finished(
            self.stream(line, speaker=speaker, minutes=minutes, idempotency_key=idempotency_key)
        )

    def stream(
        self,
        line: str,
        *,
        speaker: str = USER,
        minutes: float = 1.0,
        idempotency_key: str | None = None,
    ) -> AsyncIterator[Event]:
        said = {"input": line, "speaker": speaker, "minutes": minutes}
        return _relay(partial(self._writer.take_turn, said, idempotency_key))

    async def observe(
        self,
        text: str,
        *,
        speaker: str | None = None,
        minutes: float = 1.0,
        idempotency_key: str | None = None,
    ) -> Turn:
        seen = {"input": text, "speaker": speaker, "minutes": minutes, "reply": False}
        return await _finished(_relay(partial(self._writer.take_turn, seen, idempotency_key)))

    def play(self, *, reply: bool = True) -> AsyncIterator[Event]:
        return _relay(partial(self._writer.play, reply))

    async def record_reply(self, text: str) -> Turn:
        return await _in_thread(self._session.record_reply, text)

    async def regenerate(self) -> Turn:
        return await _finished(_relay(self._writer.regenerate))

    async def set_emotions(self, emotions: Mapping[str, float]) -> Turn:
        return await _in_thread(self._session.set_emotions, emotions)

    async def fork(self, at: int | None = None) -> "AsyncSession":
        return AsyncSession(await _in_thread(self._session.fork, at))

    async def follow_up(
        self, scenario: ScenarioSource | None = None, *, minutes: float
    ) -> "AsyncSession":
        return AsyncSession(await _in_thread(self._session.follow_up, scenario, minutes=minutes))

    async def panas(self, at: int | None = None, *, seed: int = 0) -> Panas:
        return await _in_thread(self._session.panas, at, seed=seed)

    async def export(self, path: str | os.PathLike[str] | None = None) -> str:
        return await _in_thread(self._session.export, path)


class AsyncEngine:
    """See `Engine`."""

    def __init__(
        self,
        model: Model | None = None,
        *,
        db: str | os.PathLike[str] | None = None,
        **options: Unpack[Options],
    ) -> None:
        self._engine = Engine(model, db=db, **options)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        traceback: TracebackType | None,
    ) -> None:
        await self.close()

    async def close(self) -> None:
        await _in_thread(self._engine.close)

    @property
    def settings(self) -> Settings:
        return self._engine.settings

    async def start(
        self, scenario: ScenarioSource, *, idempotency_key: str | None = None
    ) -> AsyncSession:
        started = await _in_thread(self._engine.start, scenario, idempotency_key=idempotency_key)
        return AsyncSession(started)

    async def resume(self, session_id: str) -> AsyncSession:
        return AsyncSession(await _in_thread(self._engine.resume, session_id))

    async def sessions(self) -> list[SessionInfo]:
        return await _in_thread(self._engine.sessions)

    async def delete(self, session_id: str) -> str:
        return await _in_thread(self._engine.delete, session_id)

    async def import_session(self, path: str | os.PathLike[str]) -> AsyncSession:
        return AsyncSession(await _in_thread(self._engine.import_session, path))

    async def replay(self, session_id: str) -> Replay:
        return await _in_thread(self._engine.replay, session_id)

    async def rerun(self, session_id: str) -> AsyncSession:
        return AsyncSession(await _in_thread(self._engine.rerun, session_id))

    async def estimate(self, scenario: ScenarioSource, *, reply: bool = True) -> Usage:
        return await _in_thread(self._engine.estimate, scenario, reply=reply)

    async def diagnose(self) -> list[Diagnosis]:
        return await _in_thread(self._engine.diagnose)

"""`Engine`'s methods, to `await`."""

import os
from collections.abc import Iterable, Mapping
from types import TracebackType
from typing import Any, Self, Unpack

from cpm_graph.concurrency import in_thread
from cpm_graph.domain.record import SessionInfo
from cpm_graph.domain.settings import Settings
from cpm_graph.domain.trace import Usage
from cpm_graph.engine.async_session import AsyncSession
from cpm_graph.engine.core import Core
from cpm_graph.engine.doctor import Diagnosis, diagnose
from cpm_graph.engine.estimate import estimate
from cpm_graph.engine.options import Options, Setup
from cpm_graph.engine.replay import Replay
from cpm_graph.engine.runner import Runner
from cpm_graph.files.library import ScenarioSource, as_scenario
from cpm_graph.models.choose import Model


class AsyncEngine:
    """See `Engine`. Turns run on the caller's event loop, and any loop can use it."""

    def __init__(
        self,
        model: Model | None = None,
        *,
        db: str | os.PathLike[str] | None = None,
        **options: Unpack[Options],
    ) -> None:
        self._core = Core(Runner(Setup(model, options)), db)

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
        await in_thread(self._core.close)

    @property
    def settings(self) -> Settings:
        return self._core.setup.settings

    async def start(
        self,
        scenario: ScenarioSource,
        *,
        idempotency_key: str | None = None,
        seed: int | None = None,
        metadata: Mapping[str, Any] | None = None,
    ) -> AsyncSession:
        started = await in_thread(self._core.start, scenario, idempotency_key, seed, metadata)
        return AsyncSession(self._core, started)

    async def resume(self, session_id: str) -> AsyncSession:
        return AsyncSession(self._core, await in_thread(self._core.resume, session_id))

    async def sessions(self, among: Iterable[str] | None = None) -> list[SessionInfo]:
        return await in_thread(self._core.log.sessions, among)

    async def delete(self, session_id: str) -> str:
        return await in_thread(self._core.delete, session_id)

    async def import_session(self, path: str | os.PathLike[str]) -> AsyncSession:
        return AsyncSession(self._core, await in_thread(self._core.import_session, path))

    async def replay(self, session_id: str) -> Replay:
        return await self._core.replay(session_id)

    async def rerun(self, session_id: str) -> AsyncSession:
        return AsyncSession(self._core, await self._core.rerun(session_id))

    async def estimate(self, scenario: ScenarioSource, *, reply: bool = True) -> Usage:
        return await estimate(self._core.runner, as_scenario(scenario), reply)

    async def ask(self, text: str) -> str:
        return await self._core.ask(text)

    async def diagnose(self) -> list[Diagnosis]:
        return await diagnose(self._core.runner)

    async def warm_up(self) -> None:
        await self._core.runner.warm_up(self._core.setup.settings)

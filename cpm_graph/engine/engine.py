"""The entry point: a model, a store, and the sessions in it."""

import os
from collections.abc import Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from itertools import chain
from types import TracebackType
from typing import Any, Self, TypeVar, Unpack

from pydantic import BaseModel

from cpm_graph.concurrency import blocking
from cpm_graph.domain.checks import Appraiser
from cpm_graph.domain.record import SessionInfo
from cpm_graph.domain.settings import Settings
from cpm_graph.domain.trace import ModelCall, Usage
from cpm_graph.engine.batch import Batch
from cpm_graph.engine.core import Core
from cpm_graph.engine.doctor import Diagnosis, diagnose
from cpm_graph.engine.estimate import estimate
from cpm_graph.engine.options import Options, Setup
from cpm_graph.engine.replay import RecordedRetriever, Replay
from cpm_graph.engine.runner import Runner
from cpm_graph.engine.session import Session
from cpm_graph.errors import InputError
from cpm_graph.files.library import ScenarioSource, as_scenario
from cpm_graph.models.choose import Model
from cpm_graph.models.local.weights import under_way
from cpm_graph.models.recorded import ByPrompt
from cpm_graph.store.claims import claim
from cpm_graph.store.documents import Shelf

M = TypeVar("M", bound=BaseModel)


class Engine:
    """Starts and resumes sessions. With no arguments it runs on this machine, with no key.

    `model` is a name such as `openai:NAME`, a GGUF file or a LangChain chat model. `db` is a SQLite
    file, a PostgreSQL URL or `:memory:`. docs/api.md lists the `options`. It raises `InputError`
    if one is wrong, and `StoreError` if the database cannot be used.

    It may be shared between threads, and works inside a running event loop, as in a notebook.
    """

    def __init__(
        self,
        model: Model | None = None,
        *,
        db: str | os.PathLike[str] | None = None,
        **options: Unpack[Options],
    ) -> None:
        self._core = Core(Runner(Setup(model, options)), db)

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        traceback: TracebackType | None,
    ) -> None:
        self.close()

    def close(self) -> None:
        """Release the model and the database."""
        self._core.close()

    @property
    def settings(self) -> Settings:
        """What a session started now would get."""
        return self._core.setup.settings

    @property
    def is_local(self) -> bool:
        """Whether all that is said is known to stay on this machine."""
        return self._core.setup.is_local

    @property
    def is_self_contained(self) -> bool:
        """Whether its model or its store lives in this process, so no other worker can share it."""
        return self._core.setup.is_embedded or self._core.log.database.is_memory

    @property
    def concurrency(self) -> int:
        """How many requests its model is sent at once, at the most."""
        return 1 if self._core.setup.is_embedded else self._core.setup.limits.concurrency

    @property
    def appraisers(self) -> tuple[Appraiser, ...]:
        """Those of a session started now, with their checks."""
        return self._core.runner.parts(self.settings).method.panel

    @property
    def download(self) -> tuple[float, float] | None:
        """The gigabytes fetched and to fetch in all, while this process is fetching models."""
        return under_way()

    @property
    def fingerprint(self) -> str:
        """A digest of all that shapes its turns: the settings, the models and the weights."""
        return self._core.setup.fingerprint()

    def warm_up(self) -> None:
        """Fetch and load the local models now, and not at the first turn."""
        blocking(self._core.runner.warm_up(self.settings))

    def start(
        self,
        scenario: ScenarioSource,
        *,
        idempotency_key: str | None = None,
        seed: int | None = None,
        metadata: Mapping[str, Any] | None = None,
    ) -> Session:
        """A new session, or the one that was started under the same key.

        `scenario` is a bundled name, a path, a dict or a `Scenario`. `seed` is passed on to the
        model's sampling, and `metadata` is any JSON to store with the session.
        """
        return Session(self._core, self._core.start(scenario, idempotency_key, seed, metadata))

    def resume(self, session_id: str) -> Session:
        """A stored session, by its id or the start of it. Raises `NotFoundError` if none fits."""
        return Session(self._core, self._core.resume(session_id))

    def sessions(self, among: Iterable[str] | None = None) -> list[SessionInfo]:
        """The stored sessions, or those with these ids, newest first."""
        return self._core.log.sessions(among)

    def delete(self, session_id: str) -> str:
        """Delete a session, and return its whole id. Its forks and follow-ups stay whole.

        Raises `InputError` for a member of a group or a town, which is deleted as a whole.
        """
        return self._core.delete(session_id)

    def import_session(self, path: str | os.PathLike[str]) -> Session:
        """Store what `Session.export` wrote. It keeps its id, unless that is taken."""
        return Session(self._core, self._core.import_session(path))

    def replay(self, session_id: str) -> Replay:
        """Run a session again from its recorded answers, with no model and no cost.

        This engine's `prompts` and `calibration`, if it has any, stand in for the session's.
        """
        return blocking(self._core.replay(session_id))

    def rerun(self, session_id: str) -> Session:
        """Say a session's lines again in a new one, on this engine's model.

        Settings that this engine was given replace the session's. Replies are kept as they were,
        so both runs appraise the same conversation.
        """
        return Session(self._core, blocking(self._core.rerun(session_id)))

    def estimate(self, scenario: ScenarioSource, *, reply: bool = True) -> Usage:
        """What playing a scenario's script would use, found with no model call."""
        return blocking(estimate(self._core.runner, as_scenario(scenario), reply))

    def ask(self, text: str) -> str:
        """The model's own short answer, in no role. Nothing is felt or stored."""
        return blocking(self._core.ask(text))

    def diagnose(self) -> list[Diagnosis]:
        """Try the model with two small requests, and say what to change."""
        return blocking(diagnose(self._core.runner))

    def shelf(self, kind: str, model: type[M]) -> Shelf[M]:
        """Records of one `kind`, kept in the same database as the sessions."""
        return Shelf(self._core.log.database, kind, model)

    def claim(self, name: str) -> AbstractContextManager[bool]:
        """Hold a name against all who share the database. It gives False if another holds it.

        A claim ends with its block, or with its process.
        """
        return claim(self._core.log.database, name)

    def batch(self) -> Batch:
        """For changing several sessions in one transaction, as a group or a town does."""
        return Batch(self._core)

    def replaying(self, sessions: Sequence[Session], calls: Iterable[ModelCall] = ()) -> "Engine":
        """An engine in memory whose answers and recollections are those of these sessions.

        `calls` are further answers. A prompt that none of them has raises `DivergenceError`.
        """
        if not sessions:
            raise InputError("Give at least one session to answer from.")
        turns = {session.scenario.persona.name: session.turns for session in sessions}
        setup = Setup(ByPrompt(list(chain(*turns.values())), calls), {})
        setup.settings, setup.reader = sessions[0].settings, self._core.setup.reader
        retriever = RecordedRetriever(setup.embedder, turns)
        return _OnCore(Core(Runner(setup), ":memory:", retriever))


class _OnCore(Engine):
    def __init__(self, core: Core) -> None:
        self._core = core

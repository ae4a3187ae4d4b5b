"""The entry point: a model, a store, and the sessions in it."""

import os
import warnings
from types import TracebackType
from typing import Self, Unpack

from cpm_graph.domain.record import SessionInfo, SessionRecord
from cpm_graph.domain.settings import Settings
from cpm_graph.domain.trace import Usage
from cpm_graph.domain.turn import new_id
from cpm_graph.engine.conversation import Conversation
from cpm_graph.engine.doctor import Diagnosis, diagnose
from cpm_graph.engine.estimate import estimate
from cpm_graph.engine.options import Options, Setup
from cpm_graph.engine.replay import Replay, replay
from cpm_graph.engine.runner import Runner
from cpm_graph.engine.session import Session, finished
from cpm_graph.engine.writer import Writer, checked_key, set_by_hand
from cpm_graph.errors import ConflictError, InputError
from cpm_graph.files.library import ScenarioSource, as_scenario
from cpm_graph.files.text import as_path
from cpm_graph.models.choose import Model
from cpm_graph.store.archive import read_archive
from cpm_graph.store.database import Database
from cpm_graph.store.log import TurnLog


class Engine:
    """Starts and resumes sessions. With no arguments it uses the embedded model.

    It may be shared between threads, and works inside a running event loop.
    """

    def __init__(
        self,
        model: Model | None = None,
        *,
        db: str | os.PathLike[str] | None = None,
        **options: Unpack[Options],
    ) -> None:
        self._setup = Setup(model, options)
        self._runner = Runner(self._setup)
        self._log = TurnLog(Database(db or os.environ.get("CPM_DB")))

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
        self._setup.gateway.close()
        self._log.database.close()

    @property
    def settings(self) -> Settings:
        """What a session started now would get."""
        return self._setup.settings

    def start(self, scenario: ScenarioSource, *, idempotency_key: str | None = None) -> Session:
        """A new session, or the one that was started under the same key."""
        scene = as_scenario(scenario)
        record = SessionRecord.begin(scene, self.settings)
        for warning in record.scenario.warnings:
            warnings.warn(warning, stacklevel=2)
        key = None if idempotency_key is None else checked_key(idempotency_key)
        stored = self._log.create(record, key=key)
        if stored == record.id:
            return self._session(Conversation(record))
        earlier = self.resume(stored)
        if earlier.settings.applied_to(scene) != earlier.scenario:
            raise InputError(f"The idempotency key was used for another scenario, in {stored}.")
        return earlier

    def resume(self, session_id: str) -> Session:
        """A stored session, by its id or the start of it."""
        return self._session(Conversation(*self._log.load(self._find(session_id))))

    def sessions(self) -> list[SessionInfo]:
        """The stored sessions, newest first."""
        return self._log.sessions()

    def delete(self, session_id: str) -> str:
        """Delete a session, and return its whole id. Its forks and follow-ups stay whole."""
        found = self._find(session_id)
        self._log.delete(found)
        return found

    def import_session(self, path: str | os.PathLike[str]) -> Session:
        """Store what `Session.export` wrote. It keeps its id, unless that is taken."""
        archive = read_archive(as_path(path))
        record = archive.session
        try:
            self._log.create(record, archive.turns)
        except ConflictError:
            if record.id in {info.id for info in self.sessions()}:
                record = record.model_copy(update={"id": new_id()})
            self._log.create(record, archive.with_new_turn_ids())
        return self.resume(record.id)

    def replay(self, session_id: str) -> Replay:
        """Run a session again from its recorded answers, with no model and no cost.

        This engine's `prompts` and `calibration`, if it has any, stand in for the session's.
        """
        session = self.resume(session_id)
        own = self.settings.model_dump(include={"prompts", "calibration"}, exclude_defaults=True)
        settings = session.settings.model_copy(update=own)
        return replay(self._runner, session._writer.conversation, session.turns, settings)

    def rerun(self, session_id: str) -> Session:
        """Say a session's lines again in a new one, on this engine's model.

        Settings that this engine was given replace the session's. Replies are kept as they were,
        so both runs appraise the same conversation.
        """
        old, turns = self._log.load(self._find(session_id))
        given = {name: getattr(self.settings, name) for name in self.settings.model_fields_set}
        settings = old.settings.model_copy(update=given)
        record = SessionRecord.begin(old.scenario, settings).model_copy(update={"past": old.past})
        self._log.create(record)
        new = self._session(Conversation(record))
        for turn in turns:
            if turn.kind == "set":
                new.set_emotions(set_by_hand(turn) or new.emotions)
            elif new.ending:
                break
            else:
                line = {"input": turn.input, "speaker": turn.speaker, "minutes": turn.minutes}
                finished(new._writer.take_turn(line | {"reply": False}, given_reply=turn.reply))
        return new

    def estimate(self, scenario: ScenarioSource, *, reply: bool = True) -> Usage:
        """What playing a scenario's script would use, found with no model call."""
        return estimate(self._runner, as_scenario(scenario), reply)

    def diagnose(self) -> list[Diagnosis]:
        """Try the model with two small requests, and say what to change."""
        return list(diagnose(self._setup))

    def _find(self, session_id: str) -> str:
        if not isinstance(session_id, str):
            raise InputError(f"A session id is text, not {type(session_id).__name__}.")
        return self._log.find(session_id)

    def _session(self, conversation: Conversation) -> Session:
        return Session(Writer(self._runner, self._log, conversation))

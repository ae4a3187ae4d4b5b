"""What `Engine` and `AsyncEngine` both stand on: a model, a store, and the sessions in it."""

import os
import threading
import warnings
from collections import OrderedDict
from collections.abc import Mapping
from typing import Any, NamedTuple

from cpm_graph.concurrency import in_thread
from cpm_graph.domain.record import SessionRecord
from cpm_graph.domain.settings import Settings, checked, checked_key
from cpm_graph.domain.trace import Message
from cpm_graph.domain.turn import WhatIf, new_id
from cpm_graph.engine.conversation import Conversation
from cpm_graph.engine.replay import Replay, replay
from cpm_graph.engine.runner import Runner
from cpm_graph.engine.vectors import StoredVectors
from cpm_graph.engine.what_if import supposing
from cpm_graph.engine.writer import Writer
from cpm_graph.environment import environment
from cpm_graph.errors import ConflictError, InputError
from cpm_graph.files.library import ScenarioSource, as_scenario
from cpm_graph.files.text import as_path
from cpm_graph.memory.retriever import Retriever
from cpm_graph.models.answers import without_thinking
from cpm_graph.models.llm import LLM
from cpm_graph.models.requests import ChatRequest
from cpm_graph.store.archive import read_archive
from cpm_graph.store.database import Database
from cpm_graph.store.log import TurnLog

_RECENT_SESSIONS = 256


class _Recent(NamedTuple):
    conversation: Conversation
    retriever: Retriever


class Core:
    """Its plain methods block on the store, and its async ones ask a model."""

    def __init__(
        self,
        runner: Runner,
        db: str | os.PathLike[str] | None,
        retriever: Retriever | None = None,
    ) -> None:
        self.runner, self.setup = runner, runner.setup
        self.log = TurnLog(Database(db or environment().db))
        self._retriever = retriever
        self._recent: OrderedDict[str, _Recent] = OrderedDict()
        self._lock = threading.Lock()

    def close(self) -> None:
        self.setup.close()
        self.log.database.close()

    def writer(self, conversation: Conversation, log: TurnLog | None = None) -> Writer:
        with self._lock:
            known = self._recent.pop(conversation.record.id, None)
            retriever = known.retriever if known else self._new_retriever(conversation.record.id)
            # Turns that a batch holds back may never be stored, so they are not kept here.
            kept = conversation.up_to() if log else conversation
            self._recent[conversation.record.id] = _Recent(kept, retriever)
            if len(self._recent) > _RECENT_SESSIONS:
                self._recent.popitem(last=False)
        return Writer(self.runner, log or self.log, conversation, retriever)

    def _new_retriever(self, session_id: str) -> Retriever:
        embedder = self.setup.embedder
        keeper = StoredVectors(self.log.database, embedder, session_id)
        return self._retriever or Retriever(embedder, keeper)

    def _loaded(self, session_id: str) -> Conversation:
        """Of a session that was open lately, only the last turn and any newer ones are read."""
        if known := self._recent.get(session_id):
            so_far = known.conversation.up_to(-1)  # the last turn may have been replaced
            record, newer = self.log.load(session_id, after=len(so_far.turns))
            follows = newer and newer[0].parent == (so_far.head.id if so_far.head else None)
            if follows and record == so_far.record:
                for turn in newer:
                    so_far.place(turn)
                return so_far
        return Conversation(*self.log.load(session_id))

    def start(
        self,
        scenario: ScenarioSource,
        idempotency_key: str | None,
        seed: int | None = None,
        metadata: Mapping[str, Any] | None = None,
    ) -> Writer:
        scene = as_scenario(scenario)
        record = SessionRecord.begin(scene, self.setup.settings, seed=seed, metadata=metadata or {})
        for warning in record.scenario.warnings:
            warnings.warn(warning, stacklevel=3)
        key = None if idempotency_key is None else checked_key(idempotency_key)
        stored = self.log.create(record, key=key)
        if stored == record.id:
            return self.writer(Conversation(record))
        earlier = self.resume(stored)
        began = earlier.conversation.record
        if began.settings.applied_to(scene) != began.scenario:
            raise InputError(f"The idempotency key was used for another scenario, in {stored}.")
        return earlier

    def resume(self, session_id: str, log: TurnLog | None = None) -> Writer:
        return self.writer(self._loaded(self._find(session_id)), log)

    def delete(self, session_id: str) -> str:
        found = self._find(session_id)
        self.log.delete(found)
        with self._lock:
            self._recent.pop(found, None)
        return found

    def import_session(self, path: str | os.PathLike[str]) -> Writer:
        archive = read_archive(as_path(path))
        record = archive.session
        try:
            self.log.create(record, archive.turns)
        except ConflictError:
            if record.id in {info.id for info in self.log.sessions()}:
                record = record.model_copy(update={"id": new_id()})
            self.log.create(record, archive.with_new_turn_ids())
        return self.resume(record.id)

    def fork(self, writer: Writer, count: int, settings: Settings | None = None) -> Writer:
        with writer.lock:
            record, path = writer.conversation.record, writer.conversation.turns[:count]
        fresh = SessionRecord(
            scenario=record.scenario,
            settings=settings or record.settings,
            past=record.past,
            forked_from=record.id,
        )
        self.log.fork(fresh, path)
        return self.writer(Conversation(fresh, path))

    def follow_up(self, writer: Writer, scenario: ScenarioSource | None, minutes: float) -> Writer:
        conversation = writer.conversation
        now = conversation.states[-1].scenario
        left_behind: dict[str, object] = {"emotions": {}, "opening": None, "turns": ()}
        scene = now.model_copy(update=left_behind) if scenario is None else as_scenario(scenario)
        if scene.persona.name != now.persona.name:
            raise InputError(
                f"A follow-up needs the same persona: {now.persona.name}, not {scene.persona.name}."
            )
        record = SessionRecord.begin(scene, conversation.record.settings)
        with writer.lock:
            record = record.model_copy(update={"past": conversation.as_past(record, minutes)})
        self.log.create(record)
        return self.writer(Conversation(record))

    async def replay(self, session_id: str) -> Replay:
        writer = await in_thread(self.resume, session_id)
        conversation, own = writer.conversation, self.setup.settings
        turns = await in_thread(writer.whole, conversation.turns)
        given = own.model_dump(include={"prompts", "calibration"}, exclude_defaults=True)
        settings = conversation.record.settings.model_copy(update=given)
        return await replay(self.runner, conversation, turns, settings, strict=bool(own.prompts))

    async def rerun(self, session_id: str) -> Writer:
        old, own = (await in_thread(self.resume, session_id)).conversation, self.setup.settings
        given = {name: getattr(own, name) for name in own.model_fields_set}
        record = SessionRecord.begin(
            old.record.scenario, old.record.settings.model_copy(update=given)
        )
        record = record.model_copy(update={"past": old.record.past})
        await in_thread(self.log.create, record)
        new = self.writer(Conversation(record))
        await new.say_again(old.turns)
        return new

    async def what_if(self, writer: Writer, index: int, change: WhatIf, replies: bool) -> Writer:
        record, (turn, *later) = writer.conversation.record, writer.conversation.turns[index - 1 :]
        [whole] = await in_thread(writer.whole, [turn])
        if (made_by := turn.method or writer.settings.method) != writer.settings.method:
            raise InputError(
                f"Turn {index} was appraised by the method {made_by}, on {record.settings.model}. "
                "Give that model with --model."
            )
        supposed = supposing(whole, change, self.runner.parts(writer.settings).method.panel)
        settings = record.settings
        if settings.mode != "fast":
            without = tuple(dict.fromkeys(settings.without + change.without))
            settings = checked(Settings, dict(settings) | {"without": without})
        fork = await in_thread(self.fork, writer, index - 1, settings)
        try:
            await fork.say_again([turn], replies, supposed=supposed, skills=turn.skills)
            await fork.say_again(later, replies)
        except BaseException:
            self.delete(fork.id)
            raise
        return fork

    async def ask(self, text: str) -> str:
        request = ChatRequest("task", (checked(Message, {"role": "user", "content": text}),), 300)
        return without_thinking((await LLM(self.setup.gateway, "task").send(request)).text).strip()

    def _find(self, session_id: str) -> str:
        if not isinstance(session_id, str):
            raise InputError(f"A session id is text, not {type(session_id).__name__}.")
        return self.log.find(session_id)

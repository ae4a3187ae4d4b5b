"""A conversation with one persona, to `await`. `Session` describes each method."""

import os
from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from pydantic import Field

from cpm_graph.concurrency import in_thread
from cpm_graph.domain.conditions import Fact
from cpm_graph.domain.fields import Frozen, Minutes, Sentence
from cpm_graph.domain.panas import Panas, item_order
from cpm_graph.domain.persona import Goal
from cpm_graph.domain.rubric import Rubric
from cpm_graph.domain.settings import checked
from cpm_graph.domain.stage import StageInputs
from cpm_graph.domain.trace import ModelCall
from cpm_graph.domain.turn import USER, Given, Turn, WhatIf
from cpm_graph.domain.wording import feeling_words, join_words
from cpm_graph.engine.parts import Parts
from cpm_graph.engine.view import SessionView
from cpm_graph.engine.writer import Events, finished
from cpm_graph.errors import InputError
from cpm_graph.files.library import ScenarioSource
from cpm_graph.files.text import as_path, write_whole
from cpm_graph.graph.running import Run
from cpm_graph.graph.state import RunContext
from cpm_graph.models.llm import LLM
from cpm_graph.speaking.speaker import Dilemma
from cpm_graph.store.archive import archive_text

Goals = Sequence[str | Goal | Mapping[str, Any]]
Facts = Sequence[Fact | Mapping[str, Any]]


class _Reply(Frozen):
    text: Sentence


class _Gap(Frozen):
    minutes: Minutes


class _Options(Frozen):
    options: Annotated[list[Sentence], Field(min_length=1)]
    facts: list[str]


class _Tagged(Frozen):
    line: Sentence
    rubric: Rubric


class Choice(Frozen):
    """The chance that the persona takes each option, and the model calls that gave them."""

    chances: dict[str, float]
    calls: tuple[ModelCall, ...]


class AsyncSession(SessionView):
    """See `Session`. Cancelling a turn stops its calls and drops it, unless it is being stored."""

    async def say(
        self,
        line: str,
        *,
        speaker: str = USER,
        minutes: float = 1.0,
        idempotency_key: str | None = None,
    ) -> Turn:
        return await finished(
            self.stream(line, speaker=speaker, minutes=minutes, idempotency_key=idempotency_key)
        )

    def stream(
        self,
        line: str,
        *,
        speaker: str | None = USER,
        minutes: float = 1.0,
        idempotency_key: str | None = None,
        reply: bool | str = True,
    ) -> Events:
        given = checked(_Reply, {"text": reply}).text if isinstance(reply, str) else None
        said = {"input": line, "speaker": speaker, "minutes": minutes, "reply": not given and reply}
        return self._writer.take_turn(said, idempotency_key, given)

    async def observe(
        self,
        text: str,
        *,
        speaker: str | None = None,
        minutes: float = 1.0,
        idempotency_key: str | None = None,
    ) -> Turn:
        heard = {"input": text, "speaker": speaker, "minutes": minutes, "reply": False}
        return await finished(self._writer.take_turn(heard, idempotency_key))

    async def warm_up(self) -> None:
        context = self._writer.conversation.context(self.length, input="...")
        await self._core.runner.read_ahead(self._writer.settings, context)

    def play(self, *, reply: bool = True) -> Events:
        return self._writer.play(reply)

    async def record_reply(self, text: str | None) -> Turn:
        said = None if text is None else checked(_Reply, {"text": text}).text
        return await self._writer.record_reply(said)

    async def go_on(self) -> str:
        return await self._writer.go_on()

    async def regenerate(self) -> Turn:
        return await finished(self.stream_reply())

    def stream_reply(self) -> Events:
        return self._writer.regenerate()

    async def set_emotions(self, emotions: Mapping[str, float]) -> Turn:
        if not emotions:
            raise InputError("Give at least one emotion to set, such as {'fear': 4}.")
        return await in_thread(self._writer.set, checked(Given, {"emotions": emotions}))

    async def set_goals(self, goals: Goals) -> Turn:
        return await in_thread(self._writer.set, checked(Given, {"goals": goals or ()}))

    async def set_facts(self, facts: Facts) -> Turn:
        return await in_thread(self._writer.set, checked(Given, {"facts": facts or ()}))

    async def fork(self, at: int | None = None) -> "AsyncSession":
        writer = await in_thread(self._core.fork, self._writer, self._count(at))
        return AsyncSession(self._core, writer)

    async def what_if(
        self,
        turn: int,
        ratings: Mapping[str, float] | None = None,
        *,
        without: Sequence[str] = (),
        replies: bool = False,
    ) -> "AsyncSession":
        change = checked(WhatIf, {"ratings": ratings or {}, "without": without})
        writer = await self._core.what_if(self._writer, self._index(turn), change, replies)
        return AsyncSession(self._core, writer)

    async def follow_up(
        self, scenario: ScenarioSource | None = None, *, minutes: float
    ) -> "AsyncSession":
        gap = checked(_Gap, {"minutes": minutes}).minutes
        writer = await in_thread(self._core.follow_up, self._writer, scenario, gap)
        return AsyncSession(self._core, writer)

    async def panas(self, at: int | None = None, *, seed: int = 0) -> Panas:
        conversation, count, order = self._writer.conversation, self._count(at), item_order(seed)
        state, turn = conversation.states[count], conversation.turns[count - 1] if count else None
        context = conversation.context(count, input="PANAS")
        inputs = StageInputs(
            context, state.emotions, turn.recalled if turn else (), norm=state.norm
        )
        run, rate = (
            Run(RunContext(), self._llm("panas"), lambda _: None),
            self._parts.method.rate_items,
        )
        items = await run.consult(lambda llm, shown: rate(llm, shown, turn, order), inputs)
        return Panas(turn=count, seed=seed, items=items, calls=tuple(run.llm.calls))

    async def weigh(self, options: Sequence[str], facts: Sequence[str] = ()) -> Choice:
        checked(_Options, {"options": options, "facts": facts})
        scenario, llm = self.scenario, self._llm("choice")
        feeling = join_words(feeling_words(scenario.palette, self.emotions, {}, 2))
        dilemma = Dilemma(scenario.persona, feeling, facts, options)
        return Choice(chances=await self._parts.judge.weigh(llm, dilemma), calls=tuple(llm.calls))

    async def skills_in(self, line: str, rubric: Rubric) -> dict[str, str]:
        given = checked(_Tagged, {"line": line, "rubric": rubric})
        return await self._parts.judge.tag(self._llm("rubric"), given.rubric, given.line)

    async def export(self, path: str | os.PathLike[str] | None = None) -> str:
        text = await in_thread(lambda: archive_text(self._writer.conversation.record, self.turns))
        if path is not None:
            await in_thread(write_whole, as_path(path), text)
        return text

    @property
    def _parts(self) -> Parts:
        return self._core.runner.parts(self._writer.settings)

    def _llm(self, node: str) -> LLM:
        return LLM(self._core.setup.gateway_for(self._writer.settings), node)

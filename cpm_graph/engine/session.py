"""A conversation with one persona."""

import os
from collections import deque
from collections.abc import Iterator, Mapping

from cpm_graph.agents.stages import Situation
from cpm_graph.domain.disclosure import known_facts
from cpm_graph.domain.events import Event, TurnFinished
from cpm_graph.domain.fields import Emotions, Frozen, Minutes, Sentence
from cpm_graph.domain.panas import Panas, item_order
from cpm_graph.domain.record import SessionRecord
from cpm_graph.domain.scenario import Ending, Fact, Scenario
from cpm_graph.domain.settings import Settings, checked
from cpm_graph.domain.trace import Usage
from cpm_graph.domain.turn import USER, Turn
from cpm_graph.domain.wording import describe
from cpm_graph.engine.conversation import Conversation
from cpm_graph.engine.runner import agents_for
from cpm_graph.engine.writer import Writer
from cpm_graph.errors import InputError
from cpm_graph.files.library import ScenarioSource, as_scenario
from cpm_graph.files.text import as_path, write_whole
from cpm_graph.graph.running import Run
from cpm_graph.graph.state import Loan
from cpm_graph.memory.graph import MemoryGraph
from cpm_graph.models.asker import Asker
from cpm_graph.store.archive import archive_text


class _Reply(Frozen):
    text: Sentence


class _Gap(Frozen):
    minutes: Minutes


def finished(events: Iterator[Event]) -> Turn:
    [last] = deque(events, maxlen=1)
    assert isinstance(last, TurnFinished)
    return last.turn


class SessionView:
    """What can be read of a session, the same in `Session` and `AsyncSession`."""

    def __init__(self, writer: Writer) -> None:
        self._writer = writer

    def __repr__(self) -> str:
        turns = len(self._writer.conversation.turns)
        return f"<{type(self).__name__} {self.id}: {self.scenario.persona.name}, {turns} turns>"

    @property
    def id(self) -> str:
        return self._writer.id

    @property
    def scenario(self) -> Scenario:
        return self._writer.conversation.record.scenario

    @property
    def settings(self) -> Settings:
        return self._writer.conversation.record.settings

    @property
    def initial(self) -> Emotions:
        return dict(self._writer.conversation.states[0].emotions)

    @property
    def emotions(self) -> Emotions:
        return dict(self._writer.conversation.states[-1].emotions)

    @property
    def turns(self) -> list[Turn]:
        return self._writer.whole(list(self._writer.conversation.turns))

    @property
    def ending(self) -> Ending | None:
        head = self._writer.conversation.head
        return head.ending if head else None

    @property
    def facts(self) -> tuple[Fact, ...]:
        """The facts that the persona may give now. Locked ones are left out."""
        return known_facts(self.scenario, self._writer.conversation.states[-1].unlocked)

    @property
    def usage(self) -> Usage:
        return Usage.total(turn.usage for turn in self._writer.conversation.turns)

    def describe(self) -> str:
        """The state in words, for a prompt of your own."""
        conversation, scenario = self._writer.conversation, self.scenario
        state, delta = conversation.states[-1], conversation.head.delta if conversation.head else {}
        return describe(
            scenario.persona.short_name, scenario.palette, state.emotions, delta, state.mood
        )

    def memory_graph(self) -> MemoryGraph:
        conversation = self._writer.conversation
        return MemoryGraph.of(conversation.memories, conversation.turns)


class Session(SessionView):
    """Get one from an `Engine`. A method that fails leaves the session as it was."""

    def say(
        self,
        line: str,
        *,
        speaker: str = USER,
        minutes: float = 1.0,
        idempotency_key: str | None = None,
    ) -> Turn:
        """Say a line, and get the persona's feelings and reply."""
        return finished(
            self.stream(line, speaker=speaker, minutes=minutes, idempotency_key=idempotency_key)
        )

    def stream(
        self,
        line: str,
        *,
        speaker: str = USER,
        minutes: float = 1.0,
        idempotency_key: str | None = None,
    ) -> Iterator[Event]:
        """`say`, as events. Leaving before the last of them drops the turn."""
        said = {"input": line, "speaker": speaker, "minutes": minutes}
        return self._writer.take_turn(said, idempotency_key)

    def observe(
        self,
        text: str,
        *,
        speaker: str | None = None,
        minutes: float = 1.0,
        idempotency_key: str | None = None,
    ) -> Turn:
        """Have the persona appraise an event, or a speaker's words, with no reply."""
        seen = {"input": text, "speaker": speaker, "minutes": minutes, "reply": False}
        return finished(self._writer.take_turn(seen, idempotency_key))

    def play(self, *, reply: bool = True) -> Iterator[Event]:
        """Stream the scenario's script from where it stands, until its end or an ending."""
        return self._writer.play(reply)

    def record_reply(self, text: str) -> Turn:
        """Make `text` the persona's reply on the last turn."""
        return self._writer.record_reply(checked(_Reply, {"text": text}).text)

    def regenerate(self) -> Turn:
        """Make the last turn's reply again. The feelings stay as they are."""
        return finished(self._writer.regenerate())

    def set_emotions(self, emotions: Mapping[str, float]) -> Turn:
        """Set these intensities by hand, as a turn of kind `set`. The others stay."""
        if not emotions:
            raise InputError("Give at least one emotion to set, such as {'fear': 4}.")
        return self._writer.set_emotions(emotions)

    def fork(self, at: int | None = None) -> "Session":
        """A new session that holds the first `at` turns, or all of them."""
        with self._writer.lock:
            conversation = self._writer.conversation
            path = conversation.turns[: self._count(at)]
        fresh = SessionRecord(
            scenario=self.scenario,
            settings=self.settings,
            past=conversation.record.past,
            forked_from=self.id,
        )
        self._writer.log.fork(fresh, path)
        return self._sibling(Conversation(fresh, path))

    def follow_up(self, scenario: ScenarioSource | None = None, *, minutes: float) -> "Session":
        """A later meeting, in a new session that remembers this one."""
        left_behind: dict[str, object] = {"emotions": {}, "opening": None, "turns": ()}
        same = self.scenario.model_copy(update=left_behind)
        scene = same if scenario is None else as_scenario(scenario)
        if scene.persona.name != self.scenario.persona.name:
            raise InputError(
                f"A follow-up needs the same persona: {self.scenario.persona.name}, "
                f"not {scene.persona.name}."
            )
        record = SessionRecord.begin(scene, self.settings)
        with self._writer.lock:
            past = self._writer.conversation.as_past(
                record, checked(_Gap, {"minutes": minutes}).minutes
            )
        record = record.model_copy(update={"past": past})
        self._writer.log.create(record)
        return self._sibling(Conversation(record))

    def panas(self, at: int | None = None, *, seed: int = 0) -> Panas:
        """Give the PANAS after the first `at` turns, or all of them. Nothing is stored or felt."""
        writer, count = self._writer, self._count(at)
        conversation = writer.conversation
        state, turn = conversation.states[count], conversation.turns[count - 1] if count else None
        context = conversation.context(count, input="PANAS")
        seen = Situation(context, state.emotions, turn.recalled if turn else (), norm=state.norm)
        run = Run(Loan(), Asker(writer.runner.setup.gateway, "panas"), announce=lambda event: None)
        agents, order = agents_for(writer.settings), item_order(seed)
        items = run.consult(lambda ask, shown: agents.rate_items(ask, shown, turn, order), seen)
        return Panas(turn=count, seed=seed, items=items, calls=tuple(run.ask.calls))

    def export(self, path: str | os.PathLike[str] | None = None) -> str:
        """The whole session as JSON, also written to `path` if one is given."""
        text = archive_text(self._writer.conversation.record, self.turns)
        if path is not None:
            write_whole(as_path(path), text)
        return text

    def _count(self, at: int | None) -> int:
        length = len(self._writer.conversation.turns)
        if at is not None and (
            isinstance(at, bool) or not isinstance(at, int) or not 0 <= at <= length
        ):
            raise InputError(f"The session has {length} turns, so 'at' must be from 0 to {length}.")
        return length if at is None else at

    def _sibling(self, conversation: Conversation) -> "Session":
        return Session(Writer(self._writer.runner, self._writer.log, conversation))

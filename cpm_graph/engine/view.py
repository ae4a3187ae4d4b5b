"""What can be read of a session, the same in `Session` and `AsyncSession`."""

from copy import deepcopy
from typing import Any

from cpm_graph.domain.checks import Appraiser
from cpm_graph.domain.conditions import Ending, Fact
from cpm_graph.domain.disclosure import known_facts
from cpm_graph.domain.fields import Emotions
from cpm_graph.domain.scenario import Scenario
from cpm_graph.domain.settings import Settings
from cpm_graph.domain.trace import Usage
from cpm_graph.domain.turn import Turn
from cpm_graph.domain.wording import describe
from cpm_graph.engine.conversation import State
from cpm_graph.engine.core import Core
from cpm_graph.engine.writer import Writer
from cpm_graph.errors import InputError, NotFoundError
from cpm_graph.memory.graph import MemoryGraph


class SessionView:
    def __init__(self, core: Core, writer: Writer) -> None:
        self._core, self._writer = core, writer

    def __repr__(self) -> str:
        return (
            f"<{type(self).__name__} {self.id}: {self.scenario.persona.name}, {self.length} turns>"
        )

    @property
    def _state(self) -> State:
        return self._writer.conversation.states[-1]

    @property
    def id(self) -> str:
        return self._writer.id

    @property
    def forked_from(self) -> str | None:
        """The id of the session that this is a fork of."""
        return self._writer.conversation.record.forked_from

    @property
    def seed(self) -> int | None:
        return self._writer.conversation.record.seed

    @property
    def metadata(self) -> dict[str, Any]:
        """What `start` was given. A fork has none."""
        return deepcopy(self._writer.conversation.record.metadata)

    @property
    def scenario(self) -> Scenario:
        """With the goals and facts as they stand now."""
        return self._state.scenario

    @property
    def settings(self) -> Settings:
        """Those that the session began with."""
        return self._writer.conversation.record.settings

    @property
    def model(self) -> str:
        """The name of the model that its next turn would ask."""
        return self._writer.settings.model

    @property
    def appraisers(self) -> tuple[Appraiser, ...]:
        """Those that rate its next turn, with their checks."""
        return self._core.runner.parts(self._writer.settings).method.panel

    @property
    def initial(self) -> Emotions:
        """Each emotion's intensity before the first turn."""
        return dict(self._writer.conversation.states[0].emotions)

    @property
    def emotions(self) -> Emotions:
        """Each emotion's intensity now, from 1 to 5."""
        return dict(self._state.emotions)

    @property
    def minutes(self) -> float:
        """How long the session has lasted, in the story's time."""
        return self._state.clock

    @property
    def length(self) -> int:
        """The number of turns."""
        return len(self._writer.conversation.turns)

    @property
    def turns(self) -> list[Turn]:
        """Every turn, with its trace. The traces are read from the store on first use."""
        return self._writer.whole(self.history)

    @property
    def history(self) -> list[Turn]:
        """Every turn without its trace, which is most of its size."""
        return list(self._writer.conversation.turns)

    def turn(self, index: int) -> Turn:
        """One turn with its trace, counted from 1. Raises `NotFoundError` past the last."""
        return self._writer.whole([self._writer.conversation.turns[self._index(index) - 1]])[0]

    @property
    def ending(self) -> Ending | None:
        """The ending that the last turn reached. After one, no line can be said."""
        head = self._writer.conversation.head
        return head.ending if head else None

    @property
    def facts(self) -> tuple[Fact, ...]:
        """The facts that the persona may give now. Locked ones are left out."""
        return known_facts(self.scenario, self._state.unlocked)

    @property
    def usage(self) -> Usage:
        """The calls and tokens of all its turns."""
        return Usage.total(turn.usage for turn in self.history)

    def describe(self) -> str:
        """The state in words, for a prompt of your own."""
        head, scenario, state = self._writer.conversation.head, self.scenario, self._state
        delta = head.delta if head else {}
        return describe(
            scenario.persona.short_name, scenario.palette, state.emotions, delta, state.mood
        )

    def memory_graph(self) -> MemoryGraph:
        """The persona's memories, and the norms that they formed."""
        conversation = self._writer.conversation
        return MemoryGraph.of(conversation.memories, conversation.turns)

    def _index(self, index: int) -> int:
        if not isinstance(index, int) or not 1 <= index <= self.length:
            raise NotFoundError(f"The session has {self.length} turns.")
        return index

    def _count(self, at: int | None) -> int:
        length = self.length
        if at is not None and (
            isinstance(at, bool) or not isinstance(at, int) or not 0 <= at <= length
        ):
            raise InputError(f"The session has {length} turns, so 'at' must be from 0 to {length}.")
        return length if at is None else at

"""All that follows from a session's turns, kept up to date one turn at a time."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from cpm_graph.domain.appraisal import Norm
from cpm_graph.domain.dynamics import next_mood
from cpm_graph.domain.fields import Emotions
from cpm_graph.domain.record import Memory, Past, SessionRecord
from cpm_graph.domain.scenario import ScriptLine
from cpm_graph.domain.settings import checked
from cpm_graph.domain.turn import USER, Exchange, Turn, TurnContext
from cpm_graph.memory.episodes import episode, own_memories

_CHARS_FOR_A_TURN = 200


def script_input(line: ScriptLine, reply: bool) -> dict[str, Any]:
    """The part of a turn's context that a script line gives."""
    return {
        "input": line.text,
        "speaker": USER if line.say else None,
        "minutes": line.minutes,
        "reply": reply and bool(line.say) and not line.reply,
    }


class State(NamedTuple):
    """The persona after so many turns."""

    emotions: Emotions
    mood: float = 0.0
    clock: float = 0.0
    norm: Norm | None = None
    unlocked: tuple[str, ...] = ()
    disclosed: tuple[str, ...] = ()
    window: tuple[Exchange, ...] = ()
    from_start: bool = True
    memories: int = 0


class Conversation:
    """`turns` have no traces. `states[n]` is the state after the first n of them."""

    def __init__(self, record: SessionRecord, turns: Iterable[Turn] = ()) -> None:
        self.record, scenario, past = record, record.scenario, record.past
        self.turns: list[Turn] = []
        self.memories: list[Memory] = [
            *own_memories(scenario.persona),
            *(past.memories if past else ()),
        ]
        start = State(scenario.initial, memories=len(self.memories))
        if past:
            start = start._replace(
                emotions=past.emotions,
                mood=past.mood,
                norm=past.norm,
                unlocked=past.unlocked,
                disclosed=past.disclosed,
            )
        self.states = [start]
        for turn in turns:
            self.place(turn)

    @property
    def head(self) -> Turn | None:
        return self.turns[-1] if self.turns else None

    @property
    def lines_heard(self) -> int:
        """How far the script has got. Emotions that were set by hand use up no line of it."""
        return sum(turn.kind != "set" for turn in self.turns)

    def place(self, turn: Turn) -> None:
        """Add the next turn, or replace the last."""
        del self.turns[turn.index - 1 :], self.states[turn.index :]
        state = self.states[-1]
        del self.memories[state.memories :]
        clock = state.clock + turn.minutes
        if turn.kind != "set":
            self.memories.append(episode(self.record.scenario, turn, clock))
            window = self._moved((*state.window, turn.exchange))
            state = state._replace(
                window=window,
                from_start=state.from_start and len(window) > len(state.window),
                norm=turn.norm,
                disclosed=tuple(dict.fromkeys(state.disclosed + turn.disclosed)),
            )
        self.turns.append(turn.model_copy(update={"trace": ()}))
        self.states.append(
            state._replace(
                emotions=dict(turn.emotions),
                mood=turn.mood,
                clock=clock,
                unlocked=turn.unlocked,
                memories=len(self.memories),
            )
        )

    def _moved(self, window: tuple[Exchange, ...]) -> tuple[Exchange, ...]:
        """A full window drops to a quarter at once. Sliding it each turn would defeat caches."""
        most = self.record.settings.window

        def fits(turns: int) -> bool:
            size = sum(len(e.input) + len(e.reply or "") + sum(map(len, e.notes)) for e in window)
            return len(window) <= turns and size <= turns * _CHARS_FOR_A_TURN

        if not fits(most):
            while len(window) > 1 and not fits(most // 4):
                window = window[1:]
        return window

    def context(self, after: int, **line: Any) -> TurnContext:
        """What the graph needs for the turn that follows the first `after` turns."""
        state = self.states[after]
        known = {
            "scenario": self.record.scenario,
            "index": after + 1,
            "emotions": state.emotions,
            "mood": state.mood,
            "history": state.window,
            "from_start": state.from_start,
            "norm": state.norm,
            "unlocked": state.unlocked,
            "disclosed": state.disclosed,
        }
        return checked(TurnContext, known | line)

    def context_of(self, turn: Turn, **changes: Any) -> TurnContext:
        """The context that a turn of this conversation had."""
        line = {"input": turn.input, "speaker": turn.speaker, "minutes": turn.minutes}
        return self.context(turn.index - 1, **line | changes)

    def as_past(self, follow_up: SessionRecord, minutes: float) -> Past:
        """What is left of this conversation after so many minutes."""
        state, scenario, prefix = self.states[-1], follow_up.scenario, f"{self.record.id}/"
        carried = {k: state.emotions.get(k, v) for k, v in scenario.resting.items()}
        lived = self.memories[len(self.record.scenario.persona.memories) :]
        renamed = {m.id: prefix + m.id if m.turn else m.id for m in lived}
        memories = tuple(
            m.model_copy(
                update={
                    "id": renamed[m.id],
                    "turn": None,
                    "at": (m.at or 0) - state.clock - minutes,
                }
            )
            for m in lived
        )
        norm = state.norm and Norm(
            text=state.norm.text,
            memories=tuple(renamed[source] for source in state.norm.memories if source in renamed),
        )
        # A new scenario may guard another secret under an old topic.
        same = {f.topic for f in scenario.facts if f in self.record.scenario.facts}
        return Past(
            session=self.record.id,
            emotions=scenario.faded(carried, minutes) | scenario.emotions,
            mood=next_mood(state.mood, 0, minutes, scenario.persona.temperament.persistence),
            memories=memories,
            norm=norm,
            unlocked=tuple(topic for topic in state.unlocked if topic in same),
            disclosed=tuple(topic for topic in state.disclosed if topic in same),
        )

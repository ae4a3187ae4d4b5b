"""All that follows from a session's turns, kept up to date one turn at a time."""

import threading
from collections.abc import Iterable
from copy import copy
from typing import Any, NamedTuple

from cpm_graph.domain.affect import affect_of
from cpm_graph.domain.appraisal import Norm
from cpm_graph.domain.conditions import Progress
from cpm_graph.domain.disclosure import ending_reached, unlocked_by
from cpm_graph.domain.dynamics import next_mood
from cpm_graph.domain.fields import Emotions
from cpm_graph.domain.record import Memory, Past, SessionRecord
from cpm_graph.domain.scenario import Scenario, ScriptLine
from cpm_graph.domain.settings import checked
from cpm_graph.domain.turn import USER, Exchange, Given, Turn, TurnContext
from cpm_graph.errors import SessionEndedError
from cpm_graph.memory.episodes import episode, own_memories

_CHARS_FOR_A_TURN = 200


def script_input(line: ScriptLine, reply: bool) -> dict[str, Any]:
    """The part of a turn's context that a script line gives."""
    return {
        "input": line.text,
        "speaker": (line.by or USER) if line.say else None,
        "minutes": line.minutes,
        "reply": reply and bool(line.say) and not line.reply,
    }


class State(NamedTuple):
    """The persona after so many turns."""

    scenario: Scenario
    emotions: Emotions
    mood: float = 0.0
    clock: float = 0.0
    norm: Norm | None = None
    skills: tuple[str, ...] = ()
    unlocked: tuple[str, ...] = ()
    disclosed: tuple[str, ...] = ()
    window: tuple[Exchange, ...] = ()
    from_start: bool = True
    memories: int = 0
    lines_heard: int = 0  # how far the script has got: what is set by hand uses up no line


def _revised(state: State, given: Given) -> State:
    """A fact that has changed is locked and untold again, even under its old topic."""
    scenario = given.applied_to(state.scenario)
    same = {fact.topic for fact in scenario.facts if fact in state.scenario.facts}
    return state._replace(
        scenario=scenario,
        unlocked=tuple(topic for topic in state.unlocked if topic in same),
        disclosed=tuple(topic for topic in state.disclosed if topic in same),
    )


class Conversation:
    """`turns` have no traces. `states[n]` is the state after the first n of them."""

    def __init__(self, record: SessionRecord, turns: Iterable[Turn] = ()) -> None:
        self.record, scenario, past = record, record.scenario, record.past
        self._lock = threading.Lock()
        self.turns: list[Turn] = []
        self.memories: list[Memory] = [
            *own_memories(scenario.persona),
            *(past.memories if past else ()),
        ]
        start = State(scenario, scenario.initial, memories=len(self.memories))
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

    def refuse_if_ended(self) -> None:
        if (head := self.head) and head.ending:
            raise SessionEndedError(
                f"The conversation ended on turn {head.index} ({head.ending.name}). "
                "Fork it at an earlier turn to try again."
            )

    def up_to(self, count: int | None = None) -> "Conversation":
        """A copy with the first `count` turns, or all of them, that costs next to nothing."""
        with self._lock:
            made = copy(self)
            made.turns = self.turns[:count]
            made.states = self.states[: len(made.turns) + 1]
            made.memories = self.memories[: made.states[-1].memories]
        return made

    def place(self, turn: Turn) -> None:
        """Add the next turn, or replace the last."""
        with self._lock:
            self._place(turn)

    def _place(self, turn: Turn) -> None:
        del self.turns[turn.index - 1 :], self.states[turn.index :]
        state = self.states[-1]
        del self.memories[state.memories :]
        clock = state.clock + turn.minutes
        if turn.given:
            state = _revised(state, turn.given)
        else:
            self.memories.append(episode(self.record.scenario, turn, clock))
            window = self._moved((*state.window, turn.exchange))
            state = state._replace(
                window=window,
                lines_heard=state.lines_heard + 1,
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
                skills=turn.skills,
                unlocked=turn.unlocked,
                memories=len(self.memories),
            )
        )

    def turn_that_sets(self, given: Given) -> Turn:
        """The next turn, if it is to set emotions, goals or facts by hand."""
        context = self.context(len(self.turns), input="set", emotions=given.emotions)
        state = _revised(self.states[-1], given)
        new, scenario = state.emotions | context.emotions, state.scenario
        said = [f"{label} = {value:g}" for label, value in context.emotions.items()]
        if given.goals is not None:
            said.append(f"goals = {' '.join(goal.hope for goal in given.goals) or 'none'}")
        if given.facts is not None:  # their texts may be secrets
            said.append(f"facts = {', '.join(fact.topic for fact in given.facts) or 'none'}")
        now = Progress(context.index, new, state.skills, state.disclosed)
        return Turn(
            parent=self.head.id if self.head else None,
            index=context.index,
            kind="set",
            input=", ".join(said),
            given=given,
            decay=dict.fromkeys(new, 0.0),
            delta={label: round(new[label] - state.emotions[label], 3) for label in new},
            emotions=new,
            affect=affect_of(new, scenario.palette),
            mood=state.mood,
            skills=state.skills,
            unlocked=unlocked_by(scenario, state.unlocked, now),
            ending=ending_reached(scenario, now),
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
            "scenario": state.scenario,
            "index": after + 1,
            "emotions": state.emotions,
            "mood": state.mood,
            "history": state.window,
            "from_start": state.from_start,
            "norm": state.norm,
            "skills": state.skills,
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
        same = {f.topic for f in scenario.facts if f in state.scenario.facts}
        return Past(
            session=self.record.id,
            emotions=scenario.faded(carried, minutes) | scenario.emotions,
            mood=next_mood(state.mood, 0, minutes, scenario.persona.temperament.persistence),
            memories=memories,
            norm=norm,
            unlocked=tuple(topic for topic in state.unlocked if topic in same),
            disclosed=tuple(topic for topic in state.disclosed if topic in same),
        )

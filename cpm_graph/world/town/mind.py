"""One resident's session, as the town uses it: to feel, to speak and to choose."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from cpm_graph.domain.fields import MAX_LINE_CHARS
from cpm_graph.domain.turn import Turn
from cpm_graph.engine.session import Session
from cpm_graph.models.quoting import quoted
from cpm_graph.world.impressions import after_hearing
from cpm_graph.world.town.state import Decision, ResidentState

_MEMORIES = 2


@dataclass
class Mind:
    session: Session
    state: ResidentState
    now: int  # minutes since the town began
    chance: random.Random
    decisions: list[Decision]

    def feel(self, text: str, speaker: str | None = None, reply: bool = False) -> Turn:
        session, line = self.session, text[:MAX_LINE_CHARS]
        minutes = max(0.0, self.now - session.minutes)
        if speaker and reply:
            turn = session.say(line, speaker=speaker, minutes=minutes)
        else:
            turn = session.observe(line, speaker=speaker, minutes=minutes)
        self.state.emotions = dict(turn.emotions)
        if speaker:
            held = self.state.impressions.get(speaker, 0.0)
            self.state.impressions[speaker] = after_hearing(held, self.session.scenario, turn)
        return turn

    def memories(self) -> list[str]:
        """What the last thing that was felt brought to mind, or else what the persona brought."""
        recalled = self.session.history[-1].recalled if self.session.length else ()
        texts = [memory.text for memory in sorted(recalled, key=lambda memory: -memory.score)]
        texts = texts or [memory.text for memory in self.session.memory_graph().memories]
        return [f"{self.state.name} remembers: {quoted(text)}" for text in texts[:_MEMORIES]]

    def choose(
        self, about: str, facts: Sequence[str], options: Sequence[str], by_lot: bool = False
    ) -> str:
        """The likeliest option. `by_lot` draws one instead, favouring the likely."""
        if len(options) == 1:
            return options[0]
        weighed = self.session.weigh(options, facts)
        chances = weighed.chances
        chosen = max(options, key=lambda option: chances[option])
        if by_lot:
            [chosen] = self.chance.choices(options, [chances[option] ** 2 for option in options])
        self.decisions.append(
            Decision(
                who=self.state.name,
                about=about,
                chances={option: round(chances[option], 3) for option in options},
                chosen=chosen,
                calls=weighed.calls,
            )
        )
        return chosen

"""One resident's session, as the town uses it: to feel, to speak and to choose."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from cpm_graph.agents.quoting import quoted
from cpm_graph.domain.fields import MAX_LINE_CHARS
from cpm_graph.domain.turn import Turn
from cpm_graph.domain.wording import feeling_words, join_words
from cpm_graph.engine.session import Session, finished
from cpm_graph.models.asker import Asker
from cpm_graph.world.impressions import after_hearing
from cpm_graph.world.town.choosing import Question, by_likelihood, by_reasoning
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
        writer = self.session._writer
        minutes = max(0.0, self.now - writer.conversation.states[-1].clock)
        line = {"input": text[:MAX_LINE_CHARS], "speaker": speaker, "minutes": minutes}
        turn = finished(writer.take_turn(line | {"reply": reply}))
        self.state.emotions = dict(turn.emotions)
        if speaker:
            held = self.state.impressions.get(speaker, 0.0)
            self.state.impressions[speaker] = after_hearing(held, self.session.scenario, turn)
        return turn

    def memories(self) -> list[str]:
        """What the last thing that was felt brought to mind, or else what the persona brought."""
        conversation = self.session._writer.conversation
        head = conversation.head
        ranked = sorted(head.recalled, key=lambda memory: -memory.score) if head else []
        texts = [memory.text for memory in ranked] or [m.text for m in conversation.memories]
        return [f"{self.state.name} remembers: {quoted(text)}" for text in texts[:_MEMORIES]]

    def choose(
        self, about: str, facts: Sequence[str], options: Sequence[str], by_lot: bool = False
    ) -> str:
        """The likeliest option. `by_lot` draws one instead, favouring the likely."""
        if len(options) == 1:
            return options[0]
        scenario, writer = self.session.scenario, self.session._writer
        feeling = join_words(feeling_words(scenario.palette, self.state.emotions, {}, 2))
        ask = Asker(writer.runner.setup.gateway, "choice")
        weigh = by_likelihood if writer.settings.method == "readout" else by_reasoning
        chances = weigh(ask, Question(scenario.persona, feeling, facts, options))
        chosen = max(options, key=lambda option: chances[option])
        if by_lot:
            [chosen] = self.chance.choices(options, [chances[option] ** 2 for option in options])
        self.decisions.append(
            Decision(
                who=self.state.name,
                about=about,
                chances={option: round(chances[option], 3) for option in options},
                chosen=chosen,
                calls=tuple(ask.calls),
            )
        )
        return chosen

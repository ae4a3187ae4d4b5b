"""What the persona keeps of a turn."""

from collections.abc import Mapping

from cpm_graph.domain.dynamics import NOTICEABLE
from cpm_graph.domain.persona import Persona
from cpm_graph.domain.record import Memory
from cpm_graph.domain.scenario import Scenario
from cpm_graph.domain.taxonomy import valence_of
from cpm_graph.domain.turn import USER, Exchange, Turn
from cpm_graph.domain.wording import join_words

_OWN_SALIENCE = 0.6  # an author lists only what matters
_MOST_SALIENT_STEP = 1.5
_QUOTED_CHARS = 300


def own_memories(persona: Persona) -> list[Memory]:
    return [
        Memory(id=f"own-{number}", text=text, cues=(text,), salience=_OWN_SALIENCE)
        for number, text in enumerate(persona.memories, start=1)
    ]


def as_remembered(exchange: Exchange, user_role: str, delta: Mapping[str, float]) -> str:
    if exchange.speaker is None:
        text = _brief(exchange.input)
    else:
        who = f"The {user_role}" if exchange.speaker == USER else exchange.speaker
        text = f'{who} said: "{_brief(exchange.input)}"'
    risen = sorted((k for k, v in delta.items() if v >= NOTICEABLE), key=lambda k: -delta[k])
    if risen:
        text += f" I felt {join_words(risen[:2])}."
    if exchange.reply:
        text += f' I said: "{_brief(exchange.reply)}"'
    return text


def episode(scenario: Scenario, turn: Turn, at: float) -> Memory:
    return Memory(
        id=f"turn-{turn.index}",
        text=as_remembered(turn.exchange, scenario.user_role, turn.delta),
        cues=(turn.input, turn.reply) if turn.reply else (turn.input,),
        salience=min(1.0, max(map(abs, turn.delta.values())) / _MOST_SALIENT_STEP),
        at=at,
        turn=turn.index,
        valence=round(valence_of(turn.delta, scenario.palette), 3),
        act=turn.trigger.act if turn.trigger else "",
    )


def _brief(text: str) -> str:
    return text if len(text) <= _QUOTED_CHARS else f"{text[:_QUOTED_CHARS]}..."

"""The words in which a persona, its past and a line are put to the encoder."""

from collections.abc import Sequence

from cpm_graph.domain.persona import Goal, Persona
from cpm_graph.domain.turn import Exchange
from cpm_graph.models.local.tokens import Passage

EVENT = "Event"


def profile(persona: Persona, setting: str | None = None) -> str:
    values = f"I value: {' '.join(persona.values)}" if persona.values else None
    parts = (f"I am {persona.name}, {persona.role}.", values, persona.background, setting)
    return " ".join(filter(None, parts))


def remembered(memories: Sequence[str]) -> list[str]:
    return [f"I remember: {' '.join(memories)}"] if memories else []


def own_words(text: str | None) -> list[str]:
    return [f"Me: {text}"] if text else []


def lead(speaker: str | None) -> str:
    return f"{speaker or EVENT}:"


def exchanged(exchange: Exchange) -> list[str]:
    """`exchange.speaker` is the name or role to show."""
    return [f"{lead(exchange.speaker)} {exchange.input}", *own_words(exchange.reply)]


def wanted(goal: Goal) -> str:
    hope = goal.hope if goal.hope[-1] in ".!?" else f"{goal.hope}."
    return f"{hope} (I fear: {goal.fear})" if goal.fear else hope


def passage_of(
    persona: Persona,
    opening: str | None,
    earlier: Sequence[Exchange],
    now: Exchange,
) -> Passage:
    context = [
        profile(persona),
        *remembered(persona.memories),
        *own_words(opening),
        *(part for exchange in earlier for part in exchanged(exchange)),
    ]
    return Passage(tuple(context), lead(now.speaker), now.input, tuple(map(wanted, persona.goals)))

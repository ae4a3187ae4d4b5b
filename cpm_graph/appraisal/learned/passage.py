"""The words in which a persona, its past and a line are put to the encoder."""

import textwrap
from collections.abc import Iterator, Sequence

from cpm_graph.domain.persona import Goal, Persona
from cpm_graph.domain.stage import StageInputs
from cpm_graph.domain.turn import Exchange
from cpm_graph.domain.wording import sentences
from cpm_graph.models.local.tokens import Passage

MOST_GOALS, MOST_MEMORIES, RECENT_TURNS = 8, 5, 4
_WINDOW_CHARS = 600
_PROFILE_CHARS, _PART_CHARS = 700, 320


def _brief(text: str, limit: int = _PART_CHARS) -> str:
    return text if len(text) <= limit else f"{text[: limit // 2]} ... {text[-limit // 2 :]}"


def _own_words(text: str | None) -> list[str]:
    return [f"Me: {_brief(text)}"] if text else []


def _lead(exchange: Exchange) -> str:
    return f"{exchange.speaker or 'Event'}:"


def _wanted(goal: Goal) -> str:
    hope = goal.hope if goal.hope[-1] in ".!?" else f"{goal.hope}."
    return _brief(f"{hope} (I fear: {goal.fear})" if goal.fear else hope)


def passage_of(
    persona: Persona, opening: str | None, earlier: Sequence[Exchange], now: Exchange
) -> Passage:
    """Each exchange's speaker is the name or role to show. Only the line is sure to be whole."""
    values = f"I value: {_brief(' '.join(persona.values))}" if persona.values else None
    who = _brief(f"I am {persona.name}, {persona.role}.")
    context = [" ".join(filter(None, [who, values, _brief(persona.background, _PROFILE_CHARS)]))]
    if persona.memories:
        context.append(f"I remember: {' '.join(map(_brief, persona.memories))}")
    context += _own_words(opening)
    for exchange in earlier:
        context += [f"{_lead(exchange)} {_brief(exchange.input)}", *_own_words(exchange.reply)]
    return Passage(tuple(context), _lead(now), now.input, tuple(map(_wanted, persona.goals)))


def windows(line: str) -> Iterator[str]:
    """A long line in parts of about the length that the encoder was trained on."""
    window = ""
    for sentence in sentences(line):
        for piece in textwrap.wrap(sentence, _WINDOW_CHARS, break_on_hyphens=False):
            if window and len(window) + len(piece) >= _WINDOW_CHARS:
                yield window
                window = ""
            window = f"{window} {piece}".lstrip()
    yield window


def passages_for(inputs: StageInputs, turns: int = RECENT_TURNS) -> list[Passage]:
    """One for each window of the line, with the last `turns` turns and the older memories."""
    context, persona = inputs.context, inputs.context.scenario.persona
    recent = context.history[max(0, len(context.history) - turns) :]
    older = [m for m in inputs.recalled if (m.turn or 0) < context.index - len(recent)]
    best = sorted(older, key=lambda memory: -memory.score)[:MOST_MEMORIES]
    memories = tuple(memory.text for memory in older if memory in best)
    persona = persona.model_copy(update={"memories": memories, "goals": persona.goals[:MOST_GOALS]})
    *earlier, now = (
        e.model_copy(update={"speaker": e.speaker and context.name_of(e.speaker)})
        for e in (*recent, context.exchange)
    )
    opening = context.opening if len(recent) == len(context.history) else None
    return [
        passage_of(persona, opening, earlier, now.model_copy(update={"input": window}))
        for window in windows(context.input)
    ]

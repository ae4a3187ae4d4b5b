"""The words in which a persona, its past and a line are put to the encoder."""

import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import replace

from cpm_graph.domain.fields import one_line
from cpm_graph.domain.persona import Goal, Persona
from cpm_graph.domain.stage import StageInputs
from cpm_graph.domain.turn import Exchange
from cpm_graph.domain.wording import sentences
from cpm_graph.models.local.tokens import Passage

MOST_GOALS, MOST_MEMORIES = 8, 5
_FEWEST_TURNS, _MOST_TURNS = 3, 6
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


def _remembered(memories: Sequence[str]) -> str:
    return f"I remember: {' '.join(map(_brief, memories))}"


def passage_of(
    persona: Persona, opening: str | None, earlier: Sequence[Exchange], now: Exchange
) -> Passage:
    """Each exchange's speaker is the name or role to show. Only the line is sure to be whole."""
    values = f"I value: {_brief(' '.join(persona.values))}" if persona.values else None
    who = _brief(f"I am {persona.name}, {persona.role}.")
    background = _brief(one_line(persona.background), _PROFILE_CHARS)
    profile = [" ".join(filter(None, [who, values, background]))]
    if persona.memories:
        profile.append(_remembered(persona.memories))
    talk = _own_words(opening)
    for exchange in earlier:
        talk += [f"{_lead(exchange)} {_brief(exchange.input)}", *_own_words(exchange.reply)]
    goals = tuple(map(_wanted, persona.goals))
    return Passage(tuple(profile), (), tuple(talk), _lead(now), now.input, goals)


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


def _turns_in_view(earlier: int) -> int:
    """The view moves several turns at once, so that most lines find its start already read."""
    return _FEWEST_TURNS + max(0, earlier - _FEWEST_TURNS) % (_MOST_TURNS - _FEWEST_TURNS + 1)


def passages_for(inputs: StageInputs, turns: int | None = None) -> list[Passage]:
    """One for each window of the line, with the last `turns` turns and the older memories."""
    context, persona = inputs.context, inputs.context.scenario.persona
    recent = context.history[-(turns or _turns_in_view(context.index - 1)) :]
    # A few memories of the persona's own are always in mind, unless memory is switched off.
    own = persona.memories if inputs.recalled and len(persona.memories) <= MOST_MEMORIES else ()
    older = [
        memory
        for memory in inputs.recalled
        if (memory.turn or 0) < context.index - len(recent) and memory.text not in own
    ]
    best = sorted(older, key=lambda memory: -memory.score)[:MOST_MEMORIES]
    recalled = tuple(_remembered([memory.text]) for memory in older if memory in best)
    persona = persona.model_copy(update={"memories": own, "goals": persona.goals[:MOST_GOALS]})
    *earlier, now = (
        e.model_copy(update={"speaker": e.speaker and context.name_of(e.speaker)})
        for e in map(context.as_heard, (*recent, context.exchange))
    )
    opening = context.opening if len(recent) == len(context.history) else None
    passage = replace(passage_of(persona, opening, earlier, now), recalled=recalled)
    return [replace(passage, line=window) for window in windows(now.input)]

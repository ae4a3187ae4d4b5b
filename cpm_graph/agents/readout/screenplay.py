"""The reply as the next line of a play. As a chat partner, a small model becomes a helpdesk.

The text only grows from turn to turn, directions and notes included, so none of it is read twice.
"""

import re

from cpm_graph.agents.quoting import inert
from cpm_graph.agents.readout.passage import in_quotes, shortened
from cpm_graph.agents.speech import Take, speak
from cpm_graph.agents.stages import Emit, Situation, Spoken
from cpm_graph.domain.disclosure import Cue
from cpm_graph.domain.turn import Exchange, Turn, TurnContext
from cpm_graph.domain.wording import feeling_words, join_words
from cpm_graph.models.asker import Asker
from cpm_graph.models.transport import Request

_REPLY_TOKENS = 70
_ENOUGH_WORDS = 16
_TEMPERATURE = 0.7
_SAMPLING = {"min_p": 0.08, "repeat_penalty": 1.1, "repeat_last_n": 128, "timings_per_token": True}
_REMINDS_FROM = 0.4
_LINE_CHARS = 1_200


def _cast(context: TurnContext) -> str:
    scenario, persona = context.scenario, context.scenario.persona
    name = inert(persona.short_name)
    about = [shortened(f"{persona.name.upper()}, {persona.role}. {persona.background}", 700)]
    if persona.traits:
        about.append(shortened(f"{name} is {join_words(persona.traits)}.", 200))
    if persona.speaking_style:
        about.append(shortened(f"{name}'s speech: {persona.speaking_style}", 200))
    about += [f"{name} hopes: {in_quotes(goal.hope)}" for goal in persona.goals[:2]]
    if persona.sample_lines:
        about.append(
            f"{name} says things like: {' '.join(map(in_quotes, persona.sample_lines[:4]))}"
        )
    about += [
        f"{name} knows: {in_quotes(f.text)}" for f in scenario.facts if f.disclose == "freely"
    ][:4]
    setting = f" {shortened(scenario.setting, 400)}" if scenario.setting else ""
    return (
        f"A scene from a realistic play.\n\n{' '.join(about)}\n\n"
        f"Scene:{setting} {name} is talking with the {inert(scenario.user_role)}.\n\n"
    )


def _lines(context: TurnContext, exchange: Exchange) -> str:
    said = shortened(exchange.input, _LINE_CHARS)
    heard = (
        f"{inert(context.name_of(exchange.speaker)).upper()}: {said}"
        if exchange.speaker
        else f"({said})"
    )
    text = "".join(
        f"{line}\n" for line in (heard, *(f"({inert(note)})" for note in exchange.notes))
    )
    if exchange.reply:
        text += (
            f"{_speaker(context, exchange.direction)} {shortened(exchange.reply, _LINE_CHARS)}\n"
        )
    return text


def _speaker(context: TurnContext, direction: str | None) -> str:
    name = inert(context.scenario.persona.short_name).upper()
    return f"{name} ({inert(direction)}):" if direction else f"{name}:"


def _notes(seen: Situation, turn: Turn, so_far: str) -> tuple[str, ...]:
    """A memory that the line stirs and the text does not yet show, and the ending."""
    context, name = seen.context, seen.context.scenario.persona.short_name
    first_shown = context.index - len(context.history)
    notes = [
        f"{name} remembers: {memory.text}"
        for memory in sorted(seen.recalled, key=lambda memory: -memory.relevance)
        if memory.relevance >= _REMINDS_FROM
        and (memory.turn or 0) < first_shown
        and inert(memory.text) not in so_far
    ]
    return (*notes[:1], *([turn.ending.text] if turn.ending else []))


def reply(ask: Asker, seen: Situation, turn: Turn, cue: Cue, emit: Emit) -> Spoken:
    context = seen.context
    text = _cast(context)
    if context.opening:
        text += f"{_speaker(context, None)} {inert(context.opening)}\n"
    text += "".join(_lines(context, past) for past in context.history)
    notes = _notes(seen, turn, text)
    text += _lines(context, context.exchange.model_copy(update={"notes": notes}))

    direction = join_words(feeling_words(context.scenario.palette, turn.emotions, turn.delta, 2))
    # A small model garbles a fact that it is only shown, so the reply starts with it as written.
    lead = " ".join(fact.text for fact in cue.to_give)
    if cue.to_evade and not lead:
        direction += ", refusing to talk about it"
    elif not lead and turn.trigger and turn.trigger.act == "inquiry":
        direction += ", unable to remember"
    text += f"{_speaker(context, direction)} {inert(lead)}".rstrip()

    def invents(said: str) -> str | None:
        unknown = [number for number in re.findall(r"\d+", said) if number not in text]
        return f"it invents the number {unknown[0]}" if unknown else None

    request = Request(ask.node, text, _REPLY_TOKENS, _TEMPERATURE, stop=("\n",), sampling=_SAMPLING)
    take = Take(context, emit, lead, _ENOUGH_WORDS)
    return Spoken(speak(ask, request, take, invents), direction, notes)

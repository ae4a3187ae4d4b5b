"""The reply as the next line of a play. As a chat partner, a small model becomes a helpdesk.

The text only grows from turn to turn, directions and notes included, so none of it is read twice.
"""

import re
from collections.abc import Mapping
from typing import Any

from cpm_graph.appraisal.readout.passage import primer
from cpm_graph.appraisal.readout.stems import mass
from cpm_graph.domain.disclosure import FactPlan
from cpm_graph.domain.lexicon import Theme, look_up
from cpm_graph.domain.stage import StageInputs
from cpm_graph.domain.turn import Exchange, Turn, TurnContext
from cpm_graph.domain.wording import feeling_words, join_words, sentences
from cpm_graph.models.llm import LLM
from cpm_graph.models.quoting import escape_for_prompt, in_quotes, shortened
from cpm_graph.models.requests import CompletionRequest
from cpm_graph.speaking.filter import ReplyFilter
from cpm_graph.speaking.speaker import Emit, Reply
from cpm_graph.speaking.takes import speak

_REPLY_TOKENS = 70
_ENOUGH_WORDS = 14
_TEMPERATURE = 0.7
_SAMPLING: dict[str, Any] = {
    "min_p": 0.1,
    "repeat_penalty": 1.1,
    "repeat_last_n": 128,
    "logit_bias": {"\n": -6.0},  # left to itself, it ends most lines after two words
    "timings_per_token": True,
}
# With its own earlier lines in view it says them again, unless repeating a phrase costs.
_NO_ECHO = {"dry_multiplier": 0.8, "dry_allowed_length": 3, "dry_penalty_last_n": 768}
# Asked for what it was never told, a small model makes it up. So it chooses how to say that it does
# not know, and may go on only with a question, which asserts nothing.
_NOT_KNOWING = r"""
root ::= " I" unsure [.!] " " asking " " [^0-9.!?\n]{3,70} "?"
unsure ::= " don't know" | " can't remember" | "'m not sure" | " couldn't say" | "'d have to check"
asking ::= "Why" | "What" | "How" | "Do" | "Does" | "Is" | "Isn't" | "Can" | "Can't" | "Could"
"""
_NUMBERS = r"\d+|\b(?:two|three|four|five|six|seven|eight|nine|ten|\w+teen|\w+day|hundred)\b"
_MANNERS: Mapping[Theme, str] = {
    "gain": "smiling, with a sigh of relief",
    "care": "warmly",
    "threat": "trembling with fear",
    "loss": "in tears",
    "obstruction": "snapping angrily",
    "offence": "shouting angrily",
    "fault": "unable to look up",
}
_INQUIRES_FROM = 0.2
_ANSWERS_FROM = 0.6
_SURELY_A_FACT = 0.7
_REMINDS_FROM = 0.4
_LINE_CHARS = 1_200


def _cast(context: TurnContext) -> str:
    scenario, persona = context.scenario, context.scenario.persona
    name = escape_for_prompt(persona.short_name)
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
        f"{primer('play')}{' '.join(about)}\n\n"
        f"Scene:{setting} {name} is talking with the {escape_for_prompt(scenario.user_role)}.\n\n"
    )


def _lines(context: TurnContext, exchange: Exchange) -> str:
    said = shortened(exchange.input, _LINE_CHARS)
    heard = (
        f"{escape_for_prompt(context.name_of(exchange.speaker)).upper()}: {said}"
        if exchange.speaker
        else f"({said})"
    )
    text = "".join(
        f"{line}\n"
        for line in (heard, *(f"({escape_for_prompt(note)})" for note in exchange.notes))
    )
    if exchange.reply:
        text += (
            f"{_speaker(context, exchange.direction)} {shortened(exchange.reply, _LINE_CHARS)}\n"
        )
    return text


def _speaker(context: TurnContext, direction: str | None) -> str:
    name = escape_for_prompt(context.scenario.persona.short_name).upper()
    return f"{name} ({escape_for_prompt(direction)}):" if direction else f"{name}:"


def _notes(inputs: StageInputs, turn: Turn, so_far: str) -> tuple[str, ...]:
    """A memory that the line stirs and the text does not yet show, and the ending."""
    context, name = inputs.context, inputs.context.scenario.persona.short_name
    first_shown = context.index - len(context.history)
    notes = [
        f"{name} remembers: {memory.text}"
        for memory in sorted(inputs.recalled, key=lambda memory: -memory.relevance)
        if memory.relevance >= _REMINDS_FROM
        and (memory.turn or 0) < first_shown
        and escape_for_prompt(memory.text) not in so_far
    ]
    return (*notes[:1], *([turn.ending.text] if turn.ending else []))


class Screenplay:
    def opening_request(self, context: TurnContext) -> None:
        return None

    async def reply(
        self, llm: LLM, inputs: StageInputs, turn: Turn, facts: FactPlan, emit: Emit
    ) -> Reply:
        context = inputs.context
        text = _cast(context)
        if context.opening:
            text += f"{_speaker(context, None)} {escape_for_prompt(context.opening)}\n"
        text += "".join(_lines(context, past) for past in context.history)
        notes = _notes(inputs, turn, text)
        text += _lines(context, context.exchange.model_copy(update={"notes": notes}))

        direction = _direction(context, turn)
        # A small model garbles a fact that it is only shown, so the reply starts with its words.
        lead = " ".join(fact.text for fact in facts.to_give)
        sampling = _SAMPLING
        at_a_loss = (
            not lead and not facts.to_evade and await _asks_beyond_the_case(llm, inputs, turn)
        )
        if facts.to_evade and not lead:
            direction += ", refusing to talk about it"
        elif at_a_loss:
            direction += ", changing the subject"
            sampling = _SAMPLING | {"grammar": _NOT_KNOWING}
        text += f"{_speaker(context, direction)} {escape_for_prompt(lead)}".rstrip()

        def invents(said: str) -> str | None:
            numbers = _NUMBERS if lead or at_a_loss else r"\d+"
            unknown = [n for n in re.findall(numbers, said.lower()) if n not in text.lower()]
            return f"it invents a detail ({unknown[0]})" if unknown else None

        if any(past.reply for past in context.history):
            sampling = sampling | _NO_ECHO
        if lead:  # the fact is the answer, so the model is not pressed to add to it
            sampling = {name: value for name, value in sampling.items() if name != "logit_bias"}
        request = CompletionRequest(
            llm.node, text, _REPLY_TOKENS, _TEMPERATURE, stop=("\n",), sampling=sampling
        )
        return Reply(
            await speak(
                llm, request, ReplyFilter(context, emit, lead, _ENOUGH_WORDS, objection=invents)
            ),
            direction,
            notes,
        )


def _direction(context: TurnContext, turn: Turn) -> str:
    """The feeling, and how it sounds. An adjective alone hardly changes a small model's line."""
    words = feeling_words(context.scenario.palette, turn.emotions, turn.delta, 2)
    chief = look_up(words[0])
    if chief is None or (words[0] == chief.adjectives[0] and chief.valence):
        return join_words(words)
    manner = _MANNERS[max(_MANNERS, key=lambda theme: chief.weights[theme])]
    return f"{join_words(words)}, {manner}" if chief.valence and chief.noun != "calm" else words[0]


async def _asks_beyond_the_case(llm: LLM, inputs: StageInputs, turn: Turn) -> bool:
    """Whether the line asks for a detail that no fact or memory holds."""
    inquires = turn.trigger and turn.trigger.readings.get("inquiry", 0) >= _INQUIRES_FROM
    remembered = (m.relevance >= _ANSWERS_FROM and m.act != "inquiry" for m in inputs.recalled)
    if not inquires or any(remembered):
        return False
    questions = [part for part in sentences(turn.input) if part.endswith("?")] or [turn.input]
    words = await llm.next_words(
        f"{primer('acts')}{primer('questions')}{in_quotes(questions[-1])} Topic:"
    )
    return mass(words, "facts fact") > _SURELY_A_FACT

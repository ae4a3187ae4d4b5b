"""The text that every stem of a turn continues. It only grows from one turn to the next."""

from functools import cache
from importlib.resources import files

from cpm_graph.agents.quoting import inert
from cpm_graph.agents.speech import sentences
from cpm_graph.domain.turn import TurnContext

_BACKGROUND_CHARS = 700
_GOALS = 5
_BARE_ANSWER = 4
_LINE_CHARS = 1_200


@cache
def primer(name: str) -> str:
    """Worked examples. Without them a small model reads the speaker's tone, not the news."""
    return (files(__package__) / "primers" / f"{name}.txt").read_text("utf-8")


def shortened(text: str, limit: int) -> str:
    """A small model has little room, so a long text keeps its start and its end."""
    text = inert(text)
    return text if len(text) <= limit else f"{text[: limit * 2 // 3]} ... {text[-limit // 3 :]}"


def in_quotes(text: str) -> str:
    return '"' + shortened(text, _LINE_CHARS).replace('"', "'") + '"'


def _heard(context: TurnContext, speaker: str | None, text: str) -> str:
    if speaker is None:
        return (
            f"{inert(context.scenario.persona.short_name)} tells what happened: {in_quotes(text)}\n"
        )
    return f"{inert(context.title_of(speaker))} says: {in_quotes(text)}\n"


def passage(context: TurnContext) -> str:
    persona = context.scenario.persona
    name = inert(persona.short_name)
    # Fears are left out: naming them makes a small model hear them in every line.
    hopes = "".join(f" {name} hopes: {in_quotes(goal.hope)}" for goal in persona.goals[:_GOALS])
    about = shortened(f"{persona.role}. {persona.background}", _BACKGROUND_CHARS)
    text = f"{primer('checks')}\n{inert(persona.name)}, {about}{hopes}\n"
    # Of the persona's own words only a closing question is kept, because it gives a bare "No" its
    # sense. The rest would have every line read out the mood that the persona is already in.
    said = context.opening
    for past in (*context.history, context.exchange):
        if said and said.endswith("?"):
            text += f"{name} asks: {in_quotes(sentences(said)[-1])}\n"
        text += _heard(context, past.speaker, past.input)
        said = past.reply
    return text


def remark(context: TurnContext) -> str:
    """The line alone, to be sorted by its kind. With no history, no mood can leak into it."""
    text = in_quotes(context.input if context.speaker else f"({context.input})")
    said = context.history[-1].reply if context.history else context.opening
    if context.speaker and said and said.endswith("?") and context.input.count(" ") < _BARE_ANSWER:
        text = f"{in_quotes(sentences(said)[-1])} {text}"
    return f"{primer('acts')}Remark: {text}\nKind:"

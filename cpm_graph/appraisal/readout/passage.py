"""The text that every stem of a turn continues. Only its last lines change from turn to turn."""

from functools import cache
from importlib.resources import files

from cpm_graph.domain.turn import TurnContext
from cpm_graph.domain.wording import sentences
from cpm_graph.models.quoting import escape_for_prompt, in_quotes, shortened

_BACKGROUND_CHARS = 700
MOST_GOALS = 5
_BARE_ANSWER = 4
_LINE_CHARS = 1_200


@cache
def primer(name: str) -> str:
    """Worked examples. Without them a small model reads the speaker's tone, not the news."""
    return (files(__package__) / "primers" / f"{name}.txt").read_text("utf-8")


def _heard(context: TurnContext) -> str:
    line = in_quotes(context.input)
    if context.speaker is None:
        name = escape_for_prompt(context.scenario.persona.short_name)
        return f"{name} tells what happened: {line}\n"
    return f"{escape_for_prompt(context.title_of(context.speaker))} says: {line}\n"


def passage(context: TurnContext) -> str:
    persona = context.scenario.persona
    name = escape_for_prompt(persona.short_name)
    # Fears are left out: naming them makes a small model hear them in every line.
    hopes = "".join(f" {name} hopes: {in_quotes(goal.hope)}" for goal in persona.goals[:MOST_GOALS])
    about = shortened(f"{persona.role}. {persona.background}", _BACKGROUND_CHARS)
    text = f"{primer('checks')}\n{escape_for_prompt(persona.name)}, {about}{hopes}\n"
    # Of the history only a closing question is kept, because it gives a bare "No" its sense. With
    # more, a small model rates the whole talk instead of the line. Memory carries the past.
    if question := _question(context):
        text += f"{name} asks: {in_quotes(question)}\n"
    return text + _heard(context)


def _question(context: TurnContext) -> str | None:
    said = context.history[-1].reply if context.history else context.opening
    return sentences(said)[-1] if context.speaker and said and said.endswith("?") else None


def _answered(context: TurnContext) -> str | None:
    """The question that a bare answer needs for its sense."""
    return _question(context) if context.input.count(" ") < _BARE_ANSWER else None


def line_in_context(context: TurnContext) -> str:
    return shortened(f"{_answered(context) or ''} {context.input}".strip(), _LINE_CHARS)


def remark(context: TurnContext) -> str:
    """The line alone, to be sorted by its kind. With no history, no mood can leak into it."""
    text = in_quotes(context.input if context.speaker else f"({context.input})")
    if question := _answered(context):
        text = f"{in_quotes(question)} {text}"
    return f"{primer('acts')}Remark: {text}\nKind:"

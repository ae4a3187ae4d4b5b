"""The PANAS, one next-word reading for each item."""

from collections.abc import Sequence

from cpm_graph.appraisal.readout.passage import primer
from cpm_graph.appraisal.readout.stems import mass
from cpm_graph.domain.stage import StageInputs
from cpm_graph.domain.turn import Turn
from cpm_graph.domain.wording import feeling_words, join_words
from cpm_graph.errors import ModelAnswerError
from cpm_graph.models.llm import LLM
from cpm_graph.models.quoting import escape_for_prompt, in_quotes

_ANSWERS = (
    "not no never",
    "slightly somewhat little",
    "moderately fairly",
    "very quite",
    "extremely",
)


async def rate_items(
    llm: LLM, inputs: StageInputs, turn: Turn | None, items: Sequence[str]
) -> dict[str, int]:
    scenario = inputs.context.scenario
    name = escape_for_prompt(scenario.persona.short_name)
    feeling = join_words(
        feeling_words(scenario.palette, inputs.emotions, turn.delta if turn else {}, 3)
    )
    text = f"{primer('panas')}\n{name}"
    if turn and turn.trigger:
        text += f", after {in_quotes(turn.trigger.span)},"
    text += f" is {escape_for_prompt(feeling)}.\n"
    answers = {}
    for item in items:
        words = await llm.next_words(f"{text}{item.capitalize()}:")
        chances = [mass(words, answer) for answer in _ANSWERS]
        if not any(chances):
            raise ModelAnswerError(f"The model gave no answer on the PANAS scale for '{item}'.")
        answers[item] = round(sum(n * p for n, p in enumerate(chances, start=1)) / sum(chances))
    return answers

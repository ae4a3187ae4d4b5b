"""Whether a line meets or dashes one of the persona's hopes.

A small language model hears a line's tone first. An entailment model hears only what it states, so
the two make different mistakes.
"""

import re
from collections.abc import Mapping

from cpm_graph.appraisal.readout.passage import MOST_GOALS, line_in_context
from cpm_graph.domain.turn import TurnContext
from cpm_graph.errors import ModelSetupError
from cpm_graph.log import get_logger
from cpm_graph.models.llm import LLM
from cpm_graph.models.quoting import escape_for_prompt

log = get_logger(__name__)
HOPE_CUES = {"met": "entailment", "dashed": "contradiction"}
_NEWS_FROM = 0.15
_ADDRESSED = {
    "I am": "you are",
    "I'm": "you're",
    "I was": "you were",
    "I": "you",
    "My": "your",
    "my": "your",
    "me": "you",
    "myself": "yourself",
    "mine": "yours",
}
_FIRST_PERSON = re.compile(rf"\b({'|'.join(_ADDRESSED)})\b")


async def hope_cues(
    llm: LLM, context: TurnContext, readings: Mapping[str, float]
) -> dict[str, float]:
    """The chances that a hope is `met` and that one is `dashed`, given the line's other readings.

    The model finds contradictions in small talk, insults and comfort too, so only news counts.
    Without the model the turn goes on, and its trace holds the failed call.
    """
    news = readings["matters"] * (1 - readings["rude"]) * (1 - readings["kind"])
    goals = context.scenario.persona.goals[:MOST_GOALS]
    if news < _NEWS_FROM or not goals:
        return {}
    line = line_in_context(context)
    try:
        found = [await llm.entailment(line, _as_heard(goal.hope, context)) for goal in goals]
    except ModelSetupError as error:
        log.warning("goals read without the entailment model", why=str(error))
        return {}
    return {cue: news * max(of[verdict] for of in found) for cue, verdict in HOPE_CUES.items()}


def _as_heard(hope: str, context: TurnContext) -> str:
    """A speaker calls the persona "you", while an event is told in the first person."""
    hope = escape_for_prompt(hope)
    if context.speaker:
        hope = _FIRST_PERSON.sub(lambda word: _ADDRESSED[word[0]], hope)
    return hope[:1].upper() + hope[1:]

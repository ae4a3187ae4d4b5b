"""What is asked of the language model that plays the persona."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from cpm_graph.domain.disclosure import FactPlan
from cpm_graph.domain.persona import Persona
from cpm_graph.domain.rubric import Rubric
from cpm_graph.domain.stage import StageInputs
from cpm_graph.domain.turn import Turn, TurnContext
from cpm_graph.models.llm import LLM
from cpm_graph.models.requests import Request

# Takes the next piece of the reply, or None when the reply starts again.
Emit = Callable[[str | None], None]


class Reply(NamedTuple):
    text: str
    direction: str | None = None
    notes: tuple[str, ...] = ()


class Speaker(Protocol):
    def opening_request(self, context: TurnContext) -> Request | None:
        """A request that starts as the next reply's will, whatever the line."""

    async def reply(
        self, llm: LLM, inputs: StageInputs, turn: Turn, facts: FactPlan, emit: Emit
    ) -> Reply: ...


class Dilemma(NamedTuple):
    persona: Persona
    feeling: str
    facts: Sequence[str]
    options: Sequence[str]


class Judge(Protocol):
    """The questions that are neither a feeling nor a reply."""

    async def weigh(self, llm: LLM, dilemma: Dilemma) -> dict[str, float]:
        """The chance that the persona takes each option."""

    async def tag(self, llm: LLM, rubric: Rubric, line: str) -> dict[str, str]:
        """Each skill that a learner's line shows, and the words that show it."""

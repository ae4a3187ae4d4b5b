"""Keep a fact that has not been told out of what a model wrote about a turn."""

from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel

from cpm_graph.domain.conditions import Fact
from cpm_graph.domain.scenario import Scenario
from cpm_graph.domain.telling import stems
from cpm_graph.domain.turn import Turn
from cpm_graph.domain.wording import sentences

HIDDEN = "This is hidden, since it gives away something that has not been told."
_FEWEST_WORDS, _SHARE = 3, 0.6
# The appraisers are shown the open facts, and may quote one in a reason.
_WRITTEN = ("trigger", "appraisals", "review", "changes", "critic", "norm")
_PROSE = {"event", "moment", "grounding", "understanding", "cues", "reason", "cause", "feedback"}
_PROSE |= {"text", "actor", "target"}


def untold_facts(scenario: Scenario, turns: Sequence[Turn]) -> list[Fact]:
    told = {topic for turn in turns for topic in turn.disclosed}
    return [fact for fact in scenario.facts if fact.topic not in told]


def without_untold(turn: Turn, untold: Sequence[Fact]) -> Turn:
    """It finds a fact by its words, so a loose paraphrase can pass."""

    parts = [part for fact in untold for part in (fact.text, *sentences(fact.text))]
    said = stems(turn.input)
    marks = [own for part in parts if len(own := stems(part) - said) >= _FEWEST_WORDS]

    def gives_away(text: str) -> bool:
        words = stems(text)
        is_quoted = any(fact.text.lower() in text.lower() for fact in untold)
        return is_quoted or any(len(own & words) >= _SHARE * len(own) for own in marks)

    def cleaned(value: Any, is_prose: bool) -> Any:
        if isinstance(value, str):
            return HIDDEN if is_prose and gives_away(value) else value
        if isinstance(value, BaseModel):
            return value.model_copy(update={k: cleaned(v, k in _PROSE) for k, v in value})
        if isinstance(value, dict):
            return {key: cleaned(item, is_prose) for key, item in value.items()}
        return (
            tuple(cleaned(item, is_prose) for item in value) if isinstance(value, tuple) else value
        )

    written = {name: cleaned(getattr(turn, name), False) for name in _WRITTEN if untold}
    return turn.model_copy(update=written | {"direction": None, "notes": ()})

"""Who the character is."""

from typing import Any

from pydantic import Field, model_validator

from cpm_graph.domain.fields import Authored, ByLabel, Intensity, Many, Name, Sentence, Text

_TITLES = {"mr", "mrs", "ms", "miss", "mx", "dr", "prof", "sir", "the", "a", "an"}


class Goal(Authored):
    """Something the persona wants. A file may give it as one sentence: the hope."""

    hope: Sentence
    fear: Sentence | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_sentence(cls, value: Any) -> Any:
        return {"hope": value} if isinstance(value, str) else value


class Temperament(Authored):
    """How strongly and how long the persona reacts, as multiples of the usual."""

    reactivity: float = Field(default=1.0, ge=0.25, le=2.0)
    persistence: float = Field(default=1.0, ge=0.1, le=10.0)


class Persona(Authored):
    """A character, apart from any one scene."""

    name: Name
    role: Sentence
    background: Text
    traits: Many[Sentence] = ()
    speaking_style: Sentence | None = None
    sample_lines: Many[Sentence] = ()
    goals: Many[Goal] = ()
    values: Many[Sentence] = ()
    baseline: ByLabel[Intensity] = {}
    temperament: Temperament = Temperament()
    memories: Many[Sentence] = ()

    @property
    def short_name(self) -> str:
        """`Rosa` for Rosa Okafor, but `Mr Tan` for Mr Tan."""
        first = self.name.split()[0]
        return self.name if first.lower().rstrip(".") in _TITLES else first

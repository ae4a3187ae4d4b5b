"""A persona in a scene, with an optional script."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, TypeAdapter, field_validator, model_validator

from cpm_graph.domain.conditions import Ending, Fact
from cpm_graph.domain.dynamics import NOTICEABLE, Dynamics, decayed
from cpm_graph.domain.fields import (
    IF_USED,
    LOWEST,
    Authored,
    ByLabel,
    Emotions,
    Intensity,
    Many,
    Minutes,
    Name,
    Place,
    Sentence,
    Text,
    keyword,
    lowercase,
    printable,
    refuse,
    suggest,
)
from cpm_graph.domain.persona import Persona
from cpm_graph.domain.rubric import Rubric
from cpm_graph.domain.rubrics import RUBRICS
from cpm_graph.domain.taxonomy import MAX_LABELS, TAXONOMIES, Emotion

Direction = Annotated[Literal["up", "down", "same", "not_up", "not_down"], BeforeValidator(keyword)]
_OWN_LABELS = TypeAdapter(tuple[Emotion, ...])


def moved(delta: float, direction: str) -> bool:
    """Whether a turn's delta is what an `expect` asks for."""
    up, down = delta >= NOTICEABLE, delta <= -NOTICEABLE
    return {
        "up": up,
        "down": down,
        "same": not (up or down),
        "not_up": not up,
        "not_down": not down,
    }[direction]


class ScriptLine(Authored):
    """One scripted turn: speech or an event. A file may give speech as a bare string."""

    say: Sentence | None = None
    by: Annotated[Name | None, IF_USED] = None
    event: Sentence | None = None
    reply: Sentence | None = None
    minutes: Minutes = 1.0
    expect: ByLabel[Direction] = {}

    @model_validator(mode="before")
    @classmethod
    def _from_speech(cls, value: Any) -> Any:
        return {"say": value} if isinstance(value, str) else value

    @model_validator(mode="after")
    def _speech_or_event(self) -> "ScriptLine":
        if (self.say is None) == (self.event is None):
            raise ValueError("needs either 'say' or 'event', and not both")
        if self.by and self.event:
            raise ValueError("has 'by', which names a speaker, so it needs 'say' and not 'event'")
        return self

    @property
    def text(self) -> str:
        return self.say or self.event or ""


class Scenario(Authored):
    """Everything that a session starts from."""

    persona: Persona
    title: Name | None = None
    domain: Name | None = None
    brief: Text | None = None
    setting: Text | None = None
    user_role: Name = "other person"
    taxonomy: str | tuple[Emotion, ...] = "plutchik"
    dynamics: Annotated[Dynamics, BeforeValidator(lowercase)] = "graded"
    emotions: ByLabel[Intensity] = {}
    opening: Sentence | None = None
    facts: Annotated[Many[Fact], Field(max_length=200)] = ()
    endings: Many[Ending] = ()
    rubric: str | Rubric | None = None
    turns: Many[ScriptLine] = ()

    @field_validator("taxonomy", mode="wrap")
    @classmethod
    def _known_taxonomy(cls, value: Any, _: Any) -> str | tuple[Emotion, ...]:
        if isinstance(value, str):
            name: str = lowercase(value)
            if name in TAXONOMIES:
                return name
            raise ValueError(
                f"'{printable(value)}' is no bundled taxonomy. {suggest(name, TAXONOMIES)} "
                "Your own labels go in a list, such as [anxiety, guilt]."
            )
        if not isinstance(value, list | tuple) or not 1 <= len(value) <= MAX_LABELS:
            raise ValueError(f"should be a taxonomy's name or a list of 1 to {MAX_LABELS} labels")
        emotions = _OWN_LABELS.validate_python(value)
        names = [emotion.name for emotion in emotions]
        if repeated := [name for name in names if names.count(name) > 1]:
            raise ValueError(f"gives '{repeated[0]}' twice. Keep one of them.")
        return emotions

    @field_validator("rubric", mode="wrap")
    @classmethod
    def _known_rubric(cls, value: Any, _: Any) -> str | Rubric:
        if not isinstance(value, str):
            return Rubric.model_validate(value)
        name: str = lowercase(value)
        if name not in RUBRICS:
            raise ValueError(f"'{printable(value)}' is no bundled rubric. {suggest(name, RUBRICS)}")
        return name

    @model_validator(mode="after")
    def _references_are_sound(self) -> "Scenario":
        refuse(self._faults())
        return self

    def _faults(self) -> Iterator[tuple[Place, str]]:
        uses: list[tuple[Place, Mapping[str, Any]]] = [(("emotions",), self.emotions)]
        uses += [(("turns", i, "expect"), line.expect) for i, line in enumerate(self.turns)]
        uses += [(("facts", i, "when"), fact.when) for i, fact in enumerate(self.facts)]
        uses += [(("endings", i, "when"), end.when) for i, end in enumerate(self.endings)]
        for place, used in uses:
            for label in used:
                if label not in self.labels:
                    yield (*place, label), f"is not in the taxonomy. {suggest(label, self.labels)}"
        topics = [fact.topic for fact in self.facts]
        for i, topic in enumerate(topics):
            if topic in topics[:i]:
                yield ("facts", i, "topic"), f"'{topic}' is another fact's topic too. Rename one."
        yield from self._unmeetable()

    def _unmeetable(self) -> Iterator[tuple[Place, str]]:
        skills = [item.name.lower() for item in self.skills.items] if self.skills else []
        advice = "The scenario has no rubric."
        topics, tellable = [fact.topic for fact in self.facts], set[str]()
        while more := {
            fact.topic
            for fact in self.facts
            if not fact.requires or tellable.issuperset(fact.requires.facts)
        }.difference(tellable):
            tellable |= more
        for key, parts in (("facts", self.facts), ("endings", self.endings)):
            for i, needed in enumerate(part.requires for part in parts):
                place = (key, i, "requires")
                for skill in needed.skills if needed else ():
                    if skill.lower() not in skills:
                        hint = suggest(skill, skills) if skills else advice
                        yield (*place, "skills"), f"'{skill}' is no skill of the rubric. {hint}"
                for topic in needed.facts if needed else ():
                    if topic not in topics:
                        yield (*place, "facts"), f"'{topic}' is no topic. {suggest(topic, topics)}"
                    elif topic not in tellable:
                        yield (*place, "facts"), f"waits for '{topic}', which can never be told."

    @property
    def skills(self) -> Rubric | None:
        """The rubric itself, whether it is a bundled one or the scenario's own."""
        return RUBRICS[self.rubric] if isinstance(self.rubric, str) else self.rubric

    @property
    def palette(self) -> tuple[Emotion, ...]:
        """The taxonomy's emotions, in order."""
        return _BUNDLED[self.taxonomy] if isinstance(self.taxonomy, str) else self.taxonomy

    @property
    def labels(self) -> tuple[str, ...]:
        return tuple(emotion.name for emotion in self.palette)

    @property
    def resting(self) -> Emotions:
        return {label: self.persona.baseline.get(label, LOWEST) for label in self.labels}

    @property
    def initial(self) -> Emotions:
        return self.resting | self.emotions

    def faded(self, emotions: Mapping[str, float], minutes: float) -> Emotions:
        """Where `emotions` stand after so many minutes in which nothing happens."""
        persistence = self.persona.temperament.persistence
        half_lives = {e.name: e.minutes_to_halve * persistence for e in self.palette}
        return decayed(emotions, self.resting, half_lives, minutes)

    @property
    def warnings(self) -> list[str]:
        return [
            f"{self.persona.name}'s baseline has '{label}', which the taxonomy lacks: ignored."
            for label in self.persona.baseline
            if label not in self.labels
        ]


_BUNDLED = {name: tuple(Emotion(name=n) for n in labels) for name, labels in TAXONOMIES.items()}

"""The shape of a file of labelled talks."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from cpm_graph.domain.appraisal import ACTS
from cpm_graph.domain.fields import Authored, ByLabel, Intensity, Many, Name, Sentence, suggest
from cpm_graph.domain.lexicon import nouns
from cpm_graph.domain.persona import Goal, Persona
from cpm_graph.domain.taxonomy import TAXONOMIES

SHORT_NAMES = {
    "nov": "novelty",
    "ple": "pleasantness",
    "rel": "goal_relevance",
    "self": "cause_self",
    "oth": "cause_other",
    "cir": "cause_circumstances",
    "int": "intent",
    "near": "near_consequences",
    "far": "far_consequences",
    "exp": "expectedness",
    "cer": "certainty",
    "sup": "goal_support",
    "urg": "urgency",
    "con": "control",
    "pow": "power",
    "adj": "adjustment",
    "ext": "external_standards",
    "own": "internal_standards",
}
Kind = Literal[
    "routine",
    "good_news",
    "bad_news",
    "cheerful_bad_news",
    "grim_relief",
    "small_nuisance",
    "small_favour",
    "insult",
    "polite_put_down",
    "sarcasm",
    "apology",
    "failed_apology",
    "sympathy",
    "praise",
    "promise",
    "threat",
    "accusation",
    "heard_again",
    "opposite_goals",
    "after_context",
    "past",
    "third_party",
    "event",
    "other",
]


def _pairs(text: Any, pattern: str, example: str) -> Any:
    if not isinstance(text, str):
        return text
    pairs: dict[str, float] = {}
    for word in text.lower().replace(",", " ").split():
        if not (match := re.fullmatch(pattern, word)):
            raise ValueError(f"'{word}' should look like '{example}'.")
        if match[1] in pairs:
            raise ValueError(f"'{match[1]}' is given twice.")
        pairs[match[1]] = float(match[2])
    return pairs


def _ratings(text: Any) -> Any:
    given = _pairs(text, r"([a-z_]+)(\d(?:\.\d+)?)", "nov4")
    if not isinstance(given, dict):
        return given
    ratings = {SHORT_NAMES.get(name, name): value for name, value in given.items()}
    for name in ratings.keys() - SHORT_NAMES.values():
        raise ValueError(f"'{name}' is no check. {suggest(str(name), SHORT_NAMES)}")
    if absent := [short for short, name in SHORT_NAMES.items() if name not in ratings]:
        raise ValueError(f"These checks have no rating: {', '.join(absent)}.")
    return ratings


def _steps(text: Any) -> Any:
    return {} if text == "none" else _pairs(text, r"([a-z]+)([+-]\d*\.?\d+)", "fear+0.5")


def _emotions(given: Any) -> Any:
    if isinstance(given, str):
        return nouns() if given == "all" else TAXONOMIES.get(given, given)
    return given


Ratings = Annotated[dict[str, Intensity], BeforeValidator(_ratings)]
Steps = Annotated[dict[str, Annotated[float, Field(ge=-2, le=2)]], BeforeValidator(_steps)]


class Line(Authored):
    """One line or event. Without `rate` it is only context for the lines after it."""

    say: Sentence | None = None
    event: Sentence | None = None
    by: Name | None = None
    reply: Sentence | None = None
    kind: Kind = "other"
    act: str = "other"
    span: Sentence | None = None
    helps: Many[int] = ()
    blocks: Many[int] = ()
    rate: Ratings | None = None
    steps: Steps | None = None

    @property
    def text(self) -> str:
        return self.say or self.event or ""

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if bool(self.say) == bool(self.event):
            raise ValueError("A line has either 'say' or 'event'.")
        if self.act not in ACTS:
            raise ValueError(f"'{self.act}' is no act. {suggest(self.act, ACTS)}")
        if self.span and self.span not in self.text:
            raise ValueError(f"The span '{self.span}' is not in the line.")
        if (self.rate is None) != (self.steps is None):
            raise ValueError("A labelled line has both 'rate' and 'steps'.")
        return self


class Version(Authored):
    """What one playing of a talk has of its own."""

    background: Sentence | None = None
    goals: Many[Goal] = ()
    values: Many[Sentence] = ()
    memories: Many[Sentence] = ()
    start: ByLabel[Intensity] = {}
    opening: Sentence | None = None
    turns: tuple[Line, ...] = ()
    then: tuple[Line, ...] = ()


class Talk(Authored):
    persona: Persona
    user_role: Sentence = "other person"
    start: ByLabel[Intensity] = {}
    opening: Sentence | None = None
    turns: tuple[Line, ...] = ()
    then: tuple[Line, ...] = ()
    versions: tuple[Version, ...] = ()

    def playings(self) -> list["Talk"]:
        """One talk for each version, or this talk if it has none."""
        talks = []
        for version in self.versions:
            own = {name: getattr(version, name) for name in version.model_fields_set}
            personal = {name: own.pop(name) for name in own.keys() & Persona.model_fields.keys()}
            persona = self.persona.model_copy(update=personal)
            talks.append(self.model_copy(update={**own, "persona": persona, "versions": ()}))
        return talks or [self]

    @property
    def labelled(self) -> list[Line]:
        return [line for line in (*self.turns, *self.then) if line.rate]


class TalkFile(Authored):
    emotions: Annotated[tuple[str, ...], BeforeValidator(_emotions)] = TAXONOMIES["plutchik"]
    talks: tuple[Talk, ...]

    @model_validator(mode="after")
    def _labels_are_known(self) -> Self:
        for label in set(self.emotions) - set(nouns()):
            raise ValueError(f"'{label}' is not in the lexicon. {suggest(label, nouns())}")
        for talk in (playing for whole in self.talks for playing in whole.playings()):
            name, goals = talk.persona.name, range(1, len(talk.persona.goals) + 1)
            named = {*talk.start, *(label for line in talk.labelled for label in line.steps or ())}
            for label in named - set(self.emotions):
                raise ValueError(f"{name}: '{label}' is not among this file's emotions.")
            for line in talk.labelled:
                if not {*line.helps, *line.blocks} <= set(goals):
                    raise ValueError(f"{name}: '{line.text}' names a goal that is not listed.")
        return self

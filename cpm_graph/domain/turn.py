"""A turn: what goes into the graph, and what comes out."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime
from typing import Annotated, Any, Literal
from uuid import uuid4

from pydantic import BeforeValidator, Field, model_validator

from cpm_graph.domain.affect import Affect, affect_of
from cpm_graph.domain.appraisal import (
    Amendment,
    Appraisal,
    Change,
    Critique,
    Norm,
    Recollection,
    Retrieval,
    Trigger,
)
from cpm_graph.domain.checks import APPRAISERS
from cpm_graph.domain.conditions import Ending, Fact
from cpm_graph.domain.fields import (
    IF_USED,
    ByLabel,
    Emotions,
    Frozen,
    Intensity,
    Many,
    Minutes,
    Name,
    Sentence,
    keyword,
    suggest,
)
from cpm_graph.domain.persona import Goal
from cpm_graph.domain.scenario import Scenario
from cpm_graph.domain.settings import checked
from cpm_graph.domain.taxonomy import Emotion
from cpm_graph.domain.trace import NodeTrace, Usage

USER = "user"
# Of the bundled prompts. It goes up when a release changes them, so that replay can allow for it.
EDITION = 2


def new_id() -> str:
    return uuid4().hex[:16]


class Exchange(Frozen):
    """An earlier turn, as prompts show it. An event has no speaker."""

    input: str
    speaker: str | None = USER
    reply: str | None = None
    direction: str | None = None
    notes: tuple[str, ...] = ()

    @property
    def is_silence(self) -> bool:
        """A line of nothing but dots stands for saying nothing."""
        return bool(self.speaker) and not self.input.strip(". \u2026")


class Given(Frozen):
    """What a turn of kind `set` sets. Goals and facts, if given, replace the earlier ones."""

    emotions: ByLabel[Intensity] = {}
    goals: Many[Goal] | None = None
    facts: Many[Fact] | None = None

    def applied_to(self, scenario: Scenario) -> Scenario:
        """Raises `InputError` if the facts do not fit the scenario."""
        if self.goals is None and self.facts is None:
            return scenario
        goals = scenario.persona.goals if self.goals is None else self.goals
        persona = scenario.persona.model_copy(update={"goals": goals})
        facts = scenario.facts if self.facts is None else self.facts
        return checked(Scenario, dict(scenario) | {"persona": persona, "facts": facts})


class WhatIf(Frozen):
    """What was changed in a stored turn's appraisal: ratings set, and appraisers turned off."""

    ratings: dict[Annotated[str, BeforeValidator(keyword)], Intensity] = {}
    without: Many[Annotated[str, BeforeValidator(keyword)]] = ()


class Turn(Frozen):
    """One line or event, and all that it did to the persona.

    `emotions` is the previous turn's plus `decay` plus `delta`. A turn of kind `set` has no
    appraisal. It records, in `given`, the emotions, goals or facts that were set by hand.
    `skills` are those shown so far. They are looked for only while a condition waits for one.
    """

    id: str = Field(default_factory=new_id)
    parent: str | None = None
    created: datetime = Field(default_factory=lambda: datetime.now(UTC))
    index: int = Field(ge=1)
    kind: Literal["speech", "event", "set"]
    speaker: str | None = None
    input: str
    typed: Annotated[str | None, IF_USED] = None  # the input with its line breaks, if it had any
    minutes: Minutes = 0.0
    method: str | None = None
    given: Given | None = None
    what_if: Annotated[WhatIf | None, IF_USED] = None
    edition: int = EDITION

    recalled: tuple[Recollection, ...] = ()
    trigger: Trigger | None = None
    appraisals: dict[str, Appraisal | None] = dict.fromkeys(a.name for a in APPRAISERS)
    missing: dict[str, str] = {}
    review: tuple[Amendment, ...] = ()
    changes: dict[str, Change] = {}
    critic: Critique | None = None

    decay: Emotions
    delta: Emotions
    emotions: dict[str, Intensity]
    affect: Affect = Affect()
    mood: float = 0.0
    skills: tuple[str, ...] = ()
    unlocked: tuple[str, ...] = ()
    ending: Ending | None = None

    direction: str | None = None
    notes: tuple[str, ...] = ()
    reply: str | None = None
    disclosed: tuple[str, ...] = ()
    norm: Norm | None = None

    usage: Usage = Usage()
    trace: tuple[NodeTrace, ...] = Field(default=(), repr=False)

    @model_validator(mode="before")
    @classmethod
    def _from_format_1(cls, stored: Any) -> Any:
        """Format 1 had no `affect`, and listed what was set by hand in `input` alone."""
        if not isinstance(stored, dict) or "affect" in stored:
            return stored
        with suppress(LookupError, TypeError, ValueError, AttributeError):  # the fields will say
            emotions = stored["emotions"]
            added: dict[str, Any] = {"affect": affect_of(emotions, map(Emotion.named, emotions))}
            added["edition"] = 1
            if stored["kind"] == "set":
                labels = {part.partition(" = ")[0] for part in stored["input"].split(", ")}
                added["given"] = {"emotions": {k: v for k, v in emotions.items() if k in labels}}
            return added | stored
        return stored

    @property
    def exchange(self) -> Exchange:
        return Exchange(
            input=self.input,
            speaker=self.speaker,
            reply=self.reply,
            direction=self.direction,
            notes=self.notes,
        )

    @property
    def retrieval(self) -> Retrieval:
        """What its line brought to mind. Without the trace, only the memories are known."""
        found = self.trace[0].result if self.trace else None
        return Retrieval.model_validate(found) if found else Retrieval(memories=self.recalled)

    def with_trace(self, trace: Iterable[NodeTrace]) -> "Turn":
        # Parallel nodes finish in any order, and a trace should read the same every time.
        ordered = tuple(sorted(trace, key=lambda run: run.place))
        usage = Usage.total(call.usage for run in ordered for call in run.calls)
        return self.model_copy(update={"trace": ordered, "usage": usage})

    def amended(self, **changes: Any) -> "Turn":
        """A sibling of this turn: the same place in the tree, under a new id."""
        return self.model_copy(update={"id": new_id(), "created": datetime.now(UTC), **changes})


class TurnContext(Frozen):
    """Everything that the graph needs for one turn. Only `scenario` and `input` are required."""

    scenario: Scenario
    input: Sentence
    speaker: Name | None = USER
    minutes: Minutes = 1.0
    reply: bool = True
    index: int = Field(default=1, ge=1)
    emotions: ByLabel[Intensity] = {}
    mood: float = Field(default=0.0, ge=-1, le=1)
    history: tuple[Exchange, ...] = ()
    norm: Norm | None = None
    skills: tuple[str, ...] = ()
    unlocked: tuple[str, ...] = ()
    disclosed: tuple[str, ...] = ()
    from_start: bool = True  # whether `history` reaches back to the scenario's opening
    appraised: Turn | None = None  # if given, only its reply is made again
    supposed: Turn | None = None  # if given, its trigger and ratings stand, and are integrated anew

    @model_validator(mode="after")
    def _labels_are_the_taxonomys(self) -> "TurnContext":
        labels = self.scenario.labels
        for label in self.emotions:
            if label not in labels:
                raise ValueError(f"'{label}' is not in the taxonomy. {suggest(label, labels)}")
        return self

    @property
    def previous(self) -> Emotions:
        return self.scenario.initial | self.emotions

    @property
    def opening(self) -> str | None:
        return self.scenario.opening if self.from_start else None

    @property
    def actor(self) -> str:
        return self.name_of(self.speaker) if self.speaker else "circumstances"

    @property
    def exchange(self) -> Exchange:
        return Exchange(input=self.input, speaker=self.speaker)

    def as_heard(self, exchange: Exchange) -> Exchange:
        """A silence as the event that it is, and any other line as it was."""
        if not exchange.speaker or not exchange.is_silence:
            return exchange
        event = f"{self.title_of(exchange.speaker)} says nothing, and waits."
        return exchange.model_copy(update={"input": event, "speaker": None})

    def title_of(self, speaker: str) -> str:
        """The speaker at the start of a sentence."""
        return f"The {self.scenario.user_role}" if speaker == USER else speaker

    def name_of(self, speaker: str) -> str:
        return self.scenario.user_role if speaker == USER else speaker

"""What the graph asks of a method, and what it shows it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from cpm_graph.domain.appraisal import (
    Amendment,
    Appraisal,
    Change,
    Finding,
    Norm,
    Recollection,
    Trigger,
)
from cpm_graph.domain.checks import Appraiser
from cpm_graph.domain.disclosure import Cue
from cpm_graph.domain.fields import Emotions
from cpm_graph.domain.turn import Turn, TurnContext
from cpm_graph.models.asker import Asker

# Takes the next piece of the reply, or None when the reply starts again.
Emit = Callable[[str | None], None]


@dataclass(frozen=True)
class Situation:
    """A turn so far, as one stage may see it. `emotions` has had its decay."""

    context: TurnContext
    emotions: Emotions
    recalled: tuple[Recollection, ...] = ()
    near_topics: tuple[str, ...] = ()
    norm: Norm | None = None
    compares: bool = False  # whether to set the event against the past
    analysis: Trigger | None = None
    appraisals: Mapping[str, Appraisal | None] = field(default_factory=dict)
    attempt: Appraisal | None = None  # the appraiser's own, from the round before
    review: tuple[Amendment, ...] = ()
    changes: Mapping[str, Change] = field(default_factory=dict)
    feedback: tuple[Finding, ...] = ()
    round: int = 0

    @property
    def trigger(self) -> Trigger:
        assert self.analysis, "only the stages after the trigger analyzer may ask for its pack"
        return self.analysis


class Glance(NamedTuple):
    """Analysis, the chief checks and integration, made in one step."""

    trigger: Trigger
    appraisals: dict[str, Appraisal | None]
    changes: dict[str, Change]


class Spoken(NamedTuple):
    text: str
    direction: str | None = None
    notes: tuple[str, ...] = ()


class Agents(Protocol):
    def analyze(self, ask: Asker, seen: Situation) -> Trigger: ...

    def appraise(self, ask: Asker, seen: Situation, appraiser: Appraiser) -> Appraisal: ...

    def review(self, ask: Asker, seen: Situation) -> list[Amendment]: ...

    def integrate(self, ask: Asker, seen: Situation) -> dict[str, Change]: ...

    def glance(self, ask: Asker, seen: Situation) -> Glance: ...

    def criticise(self, ask: Asker, seen: Situation) -> list[Finding]: ...

    def reply(self, ask: Asker, seen: Situation, turn: Turn, cue: Cue, emit: Emit) -> Spoken: ...

    def norm_before(self, seen: Situation) -> Norm | None:
        """The norm for this turn. It makes no model call, since the reply is waiting."""

    def norm_after(self, ask: Asker, seen: Situation, turn: Turn) -> Norm | None:
        """The norm that this turn's memory keeps, formed once the reply is out."""

    def rate_items(
        self, ask: Asker, seen: Situation, turn: Turn | None, items: Sequence[str]
    ) -> dict[str, int]:
        """The persona's answers to the PANAS items, given in this order."""

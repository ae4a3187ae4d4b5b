"""What one stage of a turn is shown."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from cpm_graph.domain.appraisal import (
    Amendment,
    Appraisal,
    Change,
    Finding,
    Norm,
    Recollection,
    Trigger,
)
from cpm_graph.domain.fields import Emotions
from cpm_graph.domain.turn import TurnContext


@dataclass(frozen=True)
class StageInputs:
    """A turn so far, as one stage may see it. `emotions` has had its decay."""

    context: TurnContext
    emotions: Emotions
    recalled: tuple[Recollection, ...] = ()
    near_topics: tuple[str, ...] = ()
    near_facts: tuple[str, ...] = ()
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

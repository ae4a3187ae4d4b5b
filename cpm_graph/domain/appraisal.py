"""What the stages of a turn produce. Every method fills these same types."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import Field

from cpm_graph.domain.fields import IF_USED, Frozen, Intensity

ACTS = (
    *("routine", "inquiry", "news", "promise", "sympathy", "apology", "praise"),
    *("insult", "threat", "accusation", "other"),
)
Topics = Annotated[tuple[str, ...], IF_USED]
Weight = Literal["routine", "notable", "grave"]
CriticCheck = Literal["grounding", "consistency", "labels", "proportion"]


class Trigger(Frozen):
    """The analysis pack: objective structure, persona grounding, and cues for the appraisers."""

    span: str
    event: str
    actor: str
    target: str
    moment: str = ""
    act: str = ""

    goals: tuple[str, ...] = ()
    grounding: str = ""
    understanding: str | None = None
    topics: tuple[str, ...] = ()

    cues: dict[str, str] = {}
    weight: Weight = "grave"
    readings: dict[str, float] = {}


class Rating(Frozen):
    value: Intensity
    reason: str


class Appraisal(Frozen):
    ratings: dict[str, Rating]
    summary: str


class Amendment(Frozen):
    """A rating that peer review changed."""

    check: str
    before: Intensity
    after: Intensity
    reason: str


class Change(Frozen):
    """The step that integration proposes for one emotion, before the dynamics apply it."""

    step: float
    cause: str
    confidence: float = Field(ge=0, le=1)
    plain: Annotated[str | None, IF_USED] = None  # the cause without its ratings, if it cites any


class Finding(Frozen):
    """One objection of the critic, and the stage that must answer it."""

    check: CriticCheck
    stage: str
    feedback: str
    by: Literal["rule", "model"] = "rule"
    rating: str | None = None
    round: int = 0


class Critique(Frozen):
    """`exhausted` means that objections outlasted the revisions, and a reduced update was taken."""

    verdict: Literal["accepted", "exhausted"]
    revisions: int
    findings: tuple[Finding, ...] = ()


class Recollection(Frozen):
    """A memory that came to mind, with its retrieval score."""

    id: str
    text: str
    score: float
    turn: int | None = None  # its index, if it is a turn of this session
    relevance: float = 0.0
    valence: float | None = None  # how it felt; unknown for what the persona's file lists
    act: str = ""


class Retrieval(Frozen):
    """What a line brings to mind.

    `topics` are those of the facts that it plainly asks for, `facts` those of the open facts that
    are nearest to it, and `probed` those of the locked facts that it comes close to.
    """

    memories: tuple[Recollection, ...] = ()
    topics: tuple[str, ...] = ()
    facts: Topics = ()
    probed: Topics = ()
    note: str | None = None


class Norm(Frozen):
    """What the persona has come to expect, and the ids of the memories that formed it."""

    text: str
    memories: tuple[str, ...]


Appraisals = Mapping[str, Appraisal | None]


def rating_values(appraisals: Appraisals) -> dict[str, float]:
    """Every rated check's value, whichever appraiser owns it."""
    return {
        name: rating.value
        for appraisal in appraisals.values()
        if appraisal
        for name, rating in appraisal.ratings.items()
    }

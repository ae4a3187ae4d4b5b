"""A session as it is stored: what it started from. Its turns are stored apart."""

from datetime import UTC, datetime
from typing import Annotated, Any

from pydantic import Field, JsonValue

from cpm_graph.domain.appraisal import Norm
from cpm_graph.domain.fields import IF_USED, Frozen, Intensity, Name
from cpm_graph.domain.scenario import Scenario
from cpm_graph.domain.settings import Settings, checked
from cpm_graph.domain.turn import new_id

Seed = Annotated[int, Field(ge=0, lt=2**30)]


class Memory(Frozen):
    """`cues` are the texts that it is found by. `at` is in minutes from the session's start."""

    id: str
    text: str
    cues: tuple[str, ...]
    salience: float
    at: float | None = None
    turn: int | None = None
    valence: float | None = None
    act: str = ""


class Past(Frozen):
    """What a follow-up takes from an earlier session. It is a copy, so it outlives that session."""

    session: str
    emotions: dict[str, Intensity]
    mood: float
    memories: tuple[Memory, ...]
    norm: Norm | None
    unlocked: tuple[str, ...]
    disclosed: tuple[str, ...]


class SessionRecord(Frozen):
    id: str = Field(default_factory=new_id, pattern=r"^[\w-]{1,64}$")
    created: datetime = Field(default_factory=lambda: datetime.now(UTC))
    scenario: Scenario
    settings: Settings
    past: Past | None = None
    forked_from: str | None = None
    seed: Annotated[Seed | None, IF_USED] = None
    metadata: Annotated[dict[Name, JsonValue], IF_USED] = {}

    @classmethod
    def begin(cls, scenario: Scenario, settings: Settings, **more: Any) -> "SessionRecord":
        scene = settings.applied_to(scenario)
        return checked(cls, {"scenario": scene, "settings": settings, **more})


class SessionInfo(Frozen):
    """One line of `Engine.sessions()`."""

    id: str
    title: str
    persona: str
    turns: int
    created: datetime
    forked_from: str | None

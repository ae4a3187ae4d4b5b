"""What the API shows of a scenario, a turn and a session. No fact's text is in any of it."""

from typing import Any, Self

from pydantic import BaseModel, Field

from cpm_graph.domain.conditions import Ending
from cpm_graph.domain.fields import Emotions
from cpm_graph.domain.scenario import Scenario
from cpm_graph.domain.trace import NodeTrace
from cpm_graph.domain.turn import Given, Turn
from cpm_graph.engine.session import Session


class Card(BaseModel):
    title: str
    domain: str | None
    brief: str | None
    setting: str | None
    user_role: str
    persona: str
    short_name: str
    role: str
    opening: str | None

    @classmethod
    def of(cls, scenario: Scenario, **more: Any) -> Self:
        persona = scenario.persona
        shown = scenario.model_dump(include={"domain", "brief", "setting", "user_role", "opening"})
        who = {"persona": persona.name, "short_name": persona.short_name, "role": persona.role}
        return cls(title=scenario.title or persona.name, **who, **shown, **more)


class TurnView(Turn):
    """A turn without its trace, which holds the prompts, or any facts that it set."""

    trace: tuple[NodeTrace, ...] = Field(default=(), exclude=True)
    given: Given | None = Field(default=None, exclude=True)

    @classmethod
    def of(cls, turn: Turn, is_owner: bool) -> "TurnView":
        failed = dict.fromkeys(turn.missing, "It failed.")
        # A direction may hold a fact that the reply did not tell.
        hidden = {} if is_owner else {"missing": failed, "direction": None}
        fields: dict[str, Any] = dict(turn) | hidden
        return cls.model_construct(**fields)


class SessionView(BaseModel):
    session: str
    forked_from: str | None
    scenario: Card
    initial: Emotions
    emotions: Emotions
    ending: Ending | None
    turns: list[TurnView]

    @classmethod
    def of(cls, session: Session, is_owner: bool) -> Self:
        return cls(
            session=session.id,
            forked_from=session.forked_from,
            scenario=Card.of(session.scenario),
            initial=session.initial,
            emotions=session.emotions,
            ending=session.ending,
            turns=[TurnView.of(turn, is_owner) for turn in session.history],
        )

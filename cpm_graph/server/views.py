"""What the API shows of a scenario, a turn and a session. No fact's text is in any of it."""

from collections.abc import Sequence
from typing import Any, Self

from pydantic import BaseModel, Field

from cpm_graph.domain.conditions import Ending, Fact
from cpm_graph.domain.fields import Emotions
from cpm_graph.domain.scenario import Scenario
from cpm_graph.domain.trace import NodeTrace
from cpm_graph.domain.turn import Given, Turn
from cpm_graph.engine.session import Session
from cpm_graph.reports.untold import untold_facts, without_untold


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
    def of(cls, turn: Turn, untold: Sequence[Fact] | None) -> "TurnView":
        """`untold` are the facts to keep from a learner, and None is for the owner."""
        fields: dict[str, Any] = dict(turn)
        if untold is not None:
            still = [fact for fact in untold if fact.topic not in turn.disclosed]
            failed = dict.fromkeys(turn.missing, "It failed.")
            fields = dict(without_untold(turn, still)) | {"missing": failed}
        return cls.model_construct(**fields)


def kept_from(secrets: bool, session: Session) -> list[Fact] | None:
    return None if secrets else untold_facts(session.scenario, session.history)


class SessionView(BaseModel):
    session: str
    forked_from: str | None
    scenario: Card
    initial: Emotions
    emotions: Emotions
    ending: Ending | None
    turns: list[TurnView]

    @classmethod
    def of(cls, session: Session, secrets: bool) -> Self:
        untold = kept_from(secrets, session)
        return cls(
            session=session.id,
            forked_from=session.forked_from,
            scenario=Card.of(session.scenario),
            initial=session.initial,
            emotions=session.emotions,
            ending=session.ending,
            turns=[TurnView.of(turn, untold) for turn in session.history],
        )

"""What every route shares: the engine, the cases, and the records of links and attempts."""

import hashlib
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

from fastapi import Depends, Request
from pydantic import Field

from cpm_graph.domain.fields import Frozen, Name
from cpm_graph.domain.scenario import Scenario
from cpm_graph.engine.engine import Engine
from cpm_graph.server.catalogue import Catalogue
from cpm_graph.server.chat.answering import UnderWay


@dataclass(frozen=True)
class Config:
    """`rate_limit` is the changing requests that a learner may make of one worker in a minute."""

    token: str | None = None
    scenarios: Path | None = None
    rate_limit: int = 120
    reads_ahead: bool = False  # whether the local models load, and read each new case, unasked


class Link(Frozen):
    """It holds its own copy of the case, so an edit cannot change a class's exercise."""

    id: str
    scenario: Scenario
    created: datetime = Field(default_factory=lambda: datetime.now(UTC))


class Learner(Frozen):
    id: str
    name: Name
    link: str


class Attempt(Frozen):
    learner: Learner
    created: datetime = Field(default_factory=lambda: datetime.now(UTC))


class Room:
    def __init__(self, engine: Engine, config: Config) -> None:
        self.engine, self.config = engine, config
        self.catalogue = Catalogue(engine.shelf("case", Scenario), config.scenarios)
        self.under_way = UnderWay()
        self.links = engine.shelf("link", Link)
        self.learners = engine.shelf("learner", Learner)  # by the digest of the token
        self.attempts = engine.shelf("attempt", Attempt)  # by session


def digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()


async def _room(request: Request) -> Room:
    room: Room = request.app.state.room
    return room


TheRoom = Annotated[Room, Depends(_room)]

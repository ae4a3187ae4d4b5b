"""What every route shares: the engine, the cases, and the records of links and attempts."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from fastapi import Depends, Request

from cpm_graph.domain.scenario import Scenario
from cpm_graph.engine.engine import Engine
from cpm_graph.server.catalogue import Catalogue
from cpm_graph.server.chat.answering import UnderWay
from cpm_graph.server.roster import Roster
from cpm_graph.server.waiting import Waiting


@dataclass(frozen=True)
class Config:
    """`rate_limit` is the changing requests that a learner may make of one worker in a minute."""

    token: str | None = None
    scenarios: Path | None = None
    rate_limit: int = 120
    reads_ahead: bool = False  # whether the local models load, and read each new case, unasked


class Room:
    def __init__(self, engine: Engine, config: Config) -> None:
        self.engine, self.config = engine, config
        self.catalogue = Catalogue(engine.shelf("case", Scenario), config.scenarios)
        self.under_way = UnderWay()
        self.roster, self.waiting = Roster(engine), Waiting(engine)


async def _room(request: Request) -> Room:
    room: Room = request.app.state.room
    return room


TheRoom = Annotated[Room, Depends(_room)]

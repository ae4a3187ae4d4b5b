"""A caller's own conversations, a page at a time."""

from datetime import datetime
from math import ceil
from typing import Annotated, Literal

from fastapi import APIRouter, Query
from pydantic import BaseModel

from cpm_graph.domain.record import SessionInfo
from cpm_graph.engine.engine import Engine
from cpm_graph.server.access import Anyone, Caller
from cpm_graph.server.routes.sessions import list_sessions
from cpm_graph.world.group import Group
from cpm_graph.world.town.town import Town

router = APIRouter(prefix="/api", tags=["sessions"])
_ON_A_PAGE = 10
_SEARCHED_WHOLE = 500


class Talk(BaseModel):
    kind: Literal["session", "group"]
    id: str
    title: str
    created: datetime
    turns: int
    rewound: bool
    first_line: str = ""


class Talks(BaseModel):
    talks: list[Talk]
    total: int
    page: int
    pages: int


def _talk(info: SessionInfo) -> Talk:
    shared = info.model_dump(include={"id", "title", "created", "turns"})
    return Talk(kind="session", rewound=bool(info.forked_from), **shared)


def _own(caller: Caller) -> list[tuple[Talk, list[str]]]:
    """Each with its sessions. The owner's leave out learners' attempts and a town's residents."""
    infos, engine = {info.id: info for info in list_sessions(caller)}, caller.room.engine
    found = []
    if caller.is_owner:
        scenes = Group.stored(engine)
        for name, members in Group.members(engine).items():
            if own := [infos.pop(its) for its in members.values() if its in infos]:
                whole = {"kind": "group", "id": name, "title": scenes[name].title or "Group"}
                found.append((_talk(own[0]).model_copy(update=whole), [info.id for info in own]))
        for session in (*caller.room.roster.attempts.all(), *Town.stored_sessions(engine)):
            infos.pop(session, None)
    found += [(_talk(info), [info.id]) for info in infos.values()]
    return sorted(found, key=lambda pair: pair[0].created, reverse=True)


def _words(engine: Engine, sessions: list[str]) -> str:
    opened = list(map(engine.resume, sessions))
    lines = (f"{turn.input} {turn.reply or ''}" for session in opened for turn in session.history)
    return " ".join([*(session.scenario.persona.name for session in opened), *lines])


@router.get("/talks")
def list_talks(
    caller: Anyone, q: Annotated[str, Query(max_length=200)] = "", page: int = 1
) -> Talks:
    """Newest first. `q` is looked for in every title, and in the lines of the newest 500."""
    engine, wanted = caller.room.engine, " ".join(q.casefold().split())
    found = [
        (talk, sessions)
        for number, (talk, sessions) in enumerate(_own(caller))
        if wanted in talk.title.casefold()
        or (number < _SEARCHED_WHOLE and wanted in _words(engine, sessions).casefold())
    ]
    pages = max(1, ceil(len(found) / _ON_A_PAGE))
    page = min(pages, max(1, page))
    shown = found[(page - 1) * _ON_A_PAGE : page * _ON_A_PAGE]
    for talk, sessions in shown:
        if talk.kind == "group":
            rounds = Group.resume(engine, talk.id).rounds
            talk.turns, said = len(rounds), [done.utterances[0].text for done in rounds]
        else:
            said = [turn.input for turn in engine.resume(sessions[0]).history]
        talk.first_line = "".join(said[:1])[:80]
    return Talks(talks=[talk for talk, _ in shown], total=len(found), page=page, pages=pages)

"""The links that a trainer hands out, and the attempts made through them."""

import secrets
from datetime import datetime

from fastapi import APIRouter, Depends
from pydantic import BaseModel

from cpm_graph.domain.fields import Frozen, Name
from cpm_graph.domain.record import SessionInfo
from cpm_graph.domain.turn import new_id
from cpm_graph.errors import NotFoundError
from cpm_graph.server.access import LEARNER_PREFIX, Anyone, Owner, by_address
from cpm_graph.server.room import Learner, Link, Room, TheRoom, digest
from cpm_graph.server.views import Card

router = APIRouter(prefix="/api", tags=["links"])


class NewLink(Frozen):
    scenario: str


class Join(Frozen):
    name: Name


class Joined(BaseModel):
    token: str


class AttemptView(SessionInfo):
    learner: str


class LinkView(BaseModel):
    link: str
    title: str
    created: datetime
    attempts: list[AttemptView] = []


class Me(BaseModel):
    """`hosted` says whether what is typed goes to a model on another machine."""

    owner: bool
    learner: str | None
    scenario: Card | None
    model: str
    hosted: bool


def _link(room: Room, link_id: str) -> Link:
    if (link := room.links.get(link_id)) is None:
        raise NotFoundError("That link is not open. Ask your trainer for another.")
    return link


def _view(link: Link) -> LinkView:
    return LinkView(link=link.id, title=Card.of(link.scenario).title, created=link.created)


@router.get("/me")
def me(caller: Anyone) -> Me:
    room, learner = caller.room, caller.learner
    return Me(
        owner=caller.is_owner,
        learner=learner.name if learner else None,
        scenario=Card.of(_link(room, learner.link).scenario) if learner else None,
        model=room.engine.settings.model,
        hosted=not room.engine.is_local,
    )


@router.post("/links", status_code=201)
def make_link(caller: Owner, body: NewLink) -> LinkView:
    room = caller.room
    link = Link(id=secrets.token_urlsafe(18), scenario=room.catalogue.scenario(body.scenario))
    room.links.put(link.id, link)
    return _view(link)


@router.get("/links")
def list_links(caller: Owner) -> list[LinkView]:
    room = caller.room
    views = {name: _view(link) for name, link in room.links.all().items()}
    attempts = room.attempts.all()
    for info in room.engine.sessions():
        if (attempt := attempts.get(info.id)) and (view := views.get(attempt.learner.link)):
            view.attempts.append(AttemptView(**dict(info), learner=attempt.learner.name))
    return list(views.values())[::-1]


@router.delete("/links/{link_id}", status_code=204)
def close_link(caller: Owner, link_id: str) -> None:
    """Its learners lose their access. Their sessions stay, for the owner."""
    caller.room.links.remove(_link(caller.room, link_id).id)


@router.post("/links/{link_id}/learners", status_code=201, dependencies=[Depends(by_address)])
def join(room: TheRoom, link_id: str, body: Join) -> Joined:
    """Only the token's digest is stored."""
    learner = Learner(id=new_id(), name=body.name, link=_link(room, link_id).id)
    token = LEARNER_PREFIX + secrets.token_urlsafe(24)
    room.learners.put(digest(token), learner)
    return Joined(token=token)

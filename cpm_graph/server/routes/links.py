"""The links that a trainer hands out, and the attempts made through them."""

import secrets
from datetime import datetime

from fastapi import APIRouter, Depends, Response
from pydantic import BaseModel

from cpm_graph.concurrency import in_own_thread
from cpm_graph.domain.fields import Frozen, Name
from cpm_graph.domain.record import SessionInfo
from cpm_graph.errors import NotFoundError
from cpm_graph.files.sheets import csv_text
from cpm_graph.server.access import Anyone, Owner, by_address
from cpm_graph.server.refusals import Refusal
from cpm_graph.server.results import Results, as_rows, results_for
from cpm_graph.server.room import Room, TheRoom
from cpm_graph.server.roster import Link
from cpm_graph.server.views import Card

router = APIRouter(prefix="/api", tags=["links"])


class NewLink(Frozen):
    scenario: str
    name: Name | None = None


class LinkChange(Frozen):
    """`scenario` names a case, whose present state the link takes for new attempts."""

    name: Name | None = None
    open: bool | None = None
    scenario: str | None = None


class Join(Frozen):
    """`unique` refuses a name that someone has joined this link under."""

    name: Name
    unique: bool = False


class Joined(BaseModel):
    token: str


class AttemptView(SessionInfo):
    learner: str


class LinkView(BaseModel):
    """`outdated` says that the case called `scenario` has changed since the link took it."""

    link: str
    name: str
    open: bool
    scenario: str | None
    outdated: bool
    title: str
    created: datetime
    attempts: list[AttemptView] = []


class Me(BaseModel):
    """`hosted` says whether what is typed goes to a model on another machine."""

    owner: bool
    learner: str | None
    link: str | None
    scenario: Card | None
    model: str
    hosted: bool


def _open_link(room: Room, link_id: str) -> Link:
    if (link := room.roster.open_link(link_id)) is None:
        raise NotFoundError("That link is not open. Ask your trainer for another.")
    return link


def _view(room: Room, link: Link) -> LinkView:
    title, cases = Card.of(link.scenario).title, room.catalogue.scenarios()
    alike = [name for name, case in cases.items() if Card.of(case).title == title]
    source = link.case or (alike[0] if len(alike) == 1 else "")
    return LinkView(
        link=link.id,
        name=link.name or title,
        open=link.open,
        scenario=source if source in cases else None,
        outdated=source in cases and cases[source] != link.scenario,
        title=title,
        created=link.created,
    )


@router.get("/me")
def me(caller: Anyone) -> Me:
    room, learner = caller.room, caller.learner
    return Me(
        owner=caller.is_owner,
        learner=learner.name if learner else None,
        link=learner.link if learner else None,
        scenario=Card.of(caller.link.scenario) if caller.link else None,
        model=room.engine.settings.model,
        hosted=not room.engine.is_local,
    )


@router.get("/download")
def download(caller: Anyone) -> tuple[float, float] | None:
    """The gigabytes fetched and to fetch in all, while the server is fetching its models."""
    return caller.room.engine.download


@router.post("/links", status_code=201)
def make_link(caller: Owner, body: NewLink) -> LinkView:
    room, case = caller.room, caller.room.catalogue.scenario(body.scenario)
    link = Link(id=secrets.token_urlsafe(18), scenario=case, name=body.name, case=body.scenario)
    return _view(room, room.roster.save(link))


@router.get("/links")
def list_links(caller: Owner, closed: bool = False) -> list[LinkView]:
    """Newest first. `closed` lists the closed ones too."""
    room, attempts = caller.room, caller.room.roster.attempts.all()
    views = {n: _view(room, link) for n, link in room.roster.links().items() if closed or link.open}
    for info in room.engine.sessions():
        if (attempt := attempts.get(info.id)) and (view := views.get(attempt.learner.link)):
            view.attempts.append(AttemptView(**dict(info), learner=attempt.learner.name))
    return list(views.values())[::-1]


@router.patch("/links/{link_id}")
def change_link(caller: Owner, link_id: str, body: LinkChange) -> LinkView:
    room, changes = caller.room, body.model_dump(include={"name", "open"}, exclude_none=True)
    if body.scenario:
        changes |= {"scenario": room.catalogue.scenario(body.scenario), "case": body.scenario}
    return _view(room, room.roster.save(room.roster.link(link_id).model_copy(update=changes)))


@router.delete("/links/{link_id}", status_code=204)
def close_link(caller: Owner, link_id: str) -> None:
    """Its learners lose their access until it is opened again. Its results stay."""
    caller.room.roster.save(_open_link(caller.room, link_id).model_copy(update={"open": False}))


@router.get("/links/{link_id}/results")
async def results(caller: Owner, link_id: str, tag: bool = False) -> Results:
    """`tag` asks the model for the skills in lines that it has not read yet."""
    engine, roster = caller.room.engine, caller.room.roster
    return await in_own_thread(lambda: results_for(engine, roster, roster.link(link_id), tag))


@router.get("/links/{link_id}/results.csv", response_class=Response)
async def results_csv(caller: Owner, link_id: str, tag: bool = True) -> Response:
    """A row for each attempt. `skills_shown` is empty where the model has not read every line."""
    return Response(csv_text(as_rows(await results(caller, link_id, tag))), media_type="text/csv")


@router.post("/links/{link_id}/learners", status_code=201, dependencies=[Depends(by_address)])
def join(room: TheRoom, link_id: str, body: Join) -> Joined:
    """It always makes a new learner, so a name never opens anyone's work."""
    link = _open_link(room, link_id)
    if body.unique and room.roster.is_taken(link.id, body.name):
        said = (
            f"Someone has joined as {body.name}. If that was you, enter your code below, or ask "
            "your trainer for a new one. If not, add to your name."
        )
        raise Refusal(409, "name_taken", said)
    return Joined(token=room.roster.join(link, body.name))


@router.post("/links/{link_id}/learners/{learner_id}/token", status_code=201)
def reissue(caller: Owner, link_id: str, learner_id: str) -> Joined:
    """A new way in to the same attempts. The old one stops working."""
    roster = caller.room.roster
    return Joined(token=roster.reissue(roster.learner(link_id, learner_id)))


@router.delete("/links/{link_id}/learners/{learner_id}", status_code=204)
def erase(caller: Owner, link_id: str, learner_id: str) -> None:
    """Delete their name and attempts, with the comments on them and any forks of them."""
    caller.room.roster.erase(caller.room.roster.learner(link_id, learner_id))

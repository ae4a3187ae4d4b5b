"""Group scenes. Each member's session is open through the routes of sessions."""

import asyncio
import threading
from functools import partial

from fastapi import APIRouter, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel

from cpm_graph.concurrency import in_own_thread
from cpm_graph.domain.events import Event
from cpm_graph.domain.fields import Frozen, Name, Typed
from cpm_graph.engine.engine import Engine
from cpm_graph.engine.session import Session
from cpm_graph.errors import CancelledError
from cpm_graph.server.access import Owner
from cpm_graph.server.routes.sessions import Fork, Key, NeededKey
from cpm_graph.server.streaming import STREAMS, Send, event_json, streamed
from cpm_graph.server.views import SessionView
from cpm_graph.world.group import Group, Round
from cpm_graph.world.scene import GroupScene

router = APIRouter(prefix="/api", tags=["groups"])


class SceneCard(BaseModel):
    """`name` is a scene's name, or a stored group's id."""

    name: str
    title: str
    domain: str | None
    brief: str | None
    setting: str | None
    user_role: str
    members: list[str]


class GroupView(BaseModel):
    group: str
    scene: SceneCard
    rounds: list[Round]
    members: dict[str, SessionView]
    impressions: dict[str, dict[str, float]]
    forked_from: str | None
    branches: list[str]


class StartGroup(Frozen):
    scene: str


class GroupSay(Frozen):
    text: Typed
    heard_by: tuple[Name, ...] = ()
    stream: bool = False
    progress: bool = False


def _card(name: str, scene: GroupScene) -> SceneCard:
    shown = scene.model_dump(include={"domain", "brief", "setting", "user_role"})
    return SceneCard(name=name, title=scene.title or "Group", members=scene.names, **shown)


def _first_session(group: Group) -> Session:
    return group.session(group.scene.names[0])


def _view(engine: Engine, group: Group, secrets: bool = True) -> GroupView:
    names, first = group.scene.names, _first_session(group)
    owners = {its: name for name, own in Group.members(engine).items() for its in own.values()}
    forks = [info.id for info in reversed(engine.sessions(owners)) if info.forked_from == first.id]
    return GroupView(
        forked_from=owners.get(first.forked_from or ""),
        branches=[owners[fork] for fork in forks],
        group=group.id,
        scene=_card(group.id, group.scene),
        rounds=group.rounds,
        members={name: SessionView.of(group.session(name), secrets=secrets) for name in names},
        impressions={name: group.impressions(name) for name in names},
    )


@router.get("/group-scenes")
def list_scenes(caller: Owner) -> list[SceneCard]:
    return [_card(name, scene) for name, scene in caller.room.catalogue.groups.items()]


@router.get("/groups")
def list_groups(caller: Owner) -> list[SceneCard]:
    return [_card(name, scene) for name, scene in Group.stored(caller.room.engine).items()][::-1]


@router.post("/groups", status_code=201)
def start_group(caller: Owner, body: StartGroup) -> GroupView:
    return _view(
        caller.room.engine, Group.start(caller.room.engine, caller.room.catalogue.group(body.scene))
    )


@router.get("/groups/{group_id}")
def get_group(caller: Owner, group_id: str, secrets: bool = True) -> GroupView:
    return _view(caller.room.engine, Group.resume(caller.room.engine, group_id), secrets)


@router.delete("/groups/{group_id}", status_code=204)
def delete_group(caller: Owner, group_id: str) -> None:
    Group.delete_stored(caller.room.engine, group_id)


@router.post("/groups/{group_id}/cancel", status_code=204)
def cancel_round(caller: Owner, group_id: str, key: NeededKey) -> None:
    caller.room.waiting.cancel(_first_session(Group.resume(caller.room.engine, group_id)).id, key)


@router.post("/groups/{group_id}/forks", status_code=201)
def fork_group(caller: Owner, group_id: str, body: Fork) -> GroupView:
    return _view(caller.room.engine, Group.resume(caller.room.engine, group_id).fork(body.at))


@router.post("/groups/{group_id}/rounds", response_model=Round, responses=STREAMS)
async def say(caller: Owner, group_id: str, body: GroupSay, key: Key = None) -> Round | Response:
    """With `stream`, each event names its `member`, and the last is `round` or `error`."""
    group = await run_in_threadpool(Group.resume, caller.room.engine, group_id)
    say = partial(group.say, body.text, heard_by=body.heard_by, idempotency_key=key)
    if not body.stream:
        return await in_own_thread(say)

    async def relay(send: Send) -> None:
        loop, is_over = asyncio.get_running_loop(), threading.Event()

        def listen(member: str, event: Event) -> None:
            if is_over.is_set():  # a thread cannot be cancelled, so it drops the round here
                raise CancelledError
            loop.call_soon_threadsafe(send, event_json(event, None) | {"member": member})

        try:
            send({"type": "round", "round": await in_own_thread(say, listener=listen)})
        finally:
            is_over.set()

    async def work(send: Send) -> None:
        first = await run_in_threadpool(_first_session, group)
        await caller.room.waiting.run(relay(send), first.id, key, send if body.progress else None)

    return await streamed(work, is_owner=True)

"""Group scenes. Each member's session is open through the routes of sessions."""

import asyncio
from functools import partial

from fastapi import APIRouter, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel

from cpm_graph.concurrency import in_own_thread
from cpm_graph.domain.events import Event
from cpm_graph.domain.fields import Frozen, Name, Sentence
from cpm_graph.server.access import Owner
from cpm_graph.server.routes.sessions import Fork, Key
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


class StartGroup(Frozen):
    scene: str


class GroupSay(Frozen):
    text: Sentence
    heard_by: tuple[Name, ...] = ()
    stream: bool = False


def _card(name: str, scene: GroupScene) -> SceneCard:
    shown = scene.model_dump(include={"domain", "brief", "setting", "user_role"})
    return SceneCard(name=name, title=scene.title or "Group", members=scene.names, **shown)


def _view(group: Group) -> GroupView:
    names = group.scene.names
    return GroupView(
        group=group.id,
        scene=_card(group.id, group.scene),
        rounds=group.rounds,
        members={name: SessionView.of(group.session(name), is_owner=True) for name in names},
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
    return _view(Group.start(caller.room.engine, caller.room.catalogue.group(body.scene)))


@router.get("/groups/{group_id}")
def get_group(caller: Owner, group_id: str) -> GroupView:
    return _view(Group.resume(caller.room.engine, group_id))


@router.post("/groups/{group_id}/forks", status_code=201)
def fork_group(caller: Owner, group_id: str, body: Fork) -> GroupView:
    return _view(Group.resume(caller.room.engine, group_id).fork(body.at))


@router.post("/groups/{group_id}/rounds", response_model=Round, responses=STREAMS)
async def say(caller: Owner, group_id: str, body: GroupSay, key: Key = None) -> Round | Response:
    """With `stream`, each event names its `member`, and the last is `round` or `error`."""
    group = await run_in_threadpool(Group.resume, caller.room.engine, group_id)
    say = partial(group.say, body.text, heard_by=body.heard_by, idempotency_key=key)
    if not body.stream:
        return await in_own_thread(say)

    async def work(send: Send) -> None:
        loop = asyncio.get_running_loop()

        def listen(member: str, event: Event) -> None:
            loop.call_soon_threadsafe(send, event_json(event, is_owner=True) | {"member": member})

        send({"type": "round", "round": await in_own_thread(say, listener=listen)})

    return await streamed(work, is_owner=True)

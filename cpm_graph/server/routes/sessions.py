"""Sessions: turns, forks and traces."""

from contextlib import aclosing, suppress
from typing import Annotated, Literal

from fastapi import APIRouter, BackgroundTasks, Header, Response
from fastapi.concurrency import run_in_threadpool

from cpm_graph.domain.events import TurnFinished
from cpm_graph.domain.fields import Frozen, Minutes, Typed
from cpm_graph.domain.record import SessionInfo
from cpm_graph.domain.scenario import Scenario
from cpm_graph.domain.trace import NodeTrace
from cpm_graph.domain.turn import USER
from cpm_graph.engine.session import Session
from cpm_graph.errors import CpmError, InputError
from cpm_graph.server.access import Anyone, Owner
from cpm_graph.server.refusals import Refusal
from cpm_graph.server.streaming import STREAMS, Send, event_json, streamed
from cpm_graph.server.views import SessionView, TurnView, kept_from

router = APIRouter(prefix="/api/sessions", tags=["sessions"])
Key = Annotated[str | None, Header(alias="Idempotency-Key", min_length=1, max_length=200)]
NeededKey = Annotated[str, Header(alias="Idempotency-Key", min_length=1, max_length=200)]
MAX_TURNS = 2_000


class Start(Frozen):
    """The owner gives a scenario's name or a whole case. A learner gives neither."""

    scenario: str | None = None
    case: Scenario | None = None


class Line(Frozen):
    text: Typed
    kind: Literal["speech", "event"] = "speech"
    reply: bool = True
    minutes: Minutes = 1.0
    stream: bool = False
    progress: bool = False


class Fork(Frozen):
    at: int | None = None


async def _read_ahead(session: Session) -> None:
    with suppress(CpmError):  # the first turn will say what is wrong
        await session.asynchronous.warm_up()


@router.post("", status_code=201)
def start_session(
    caller: Anyone, body: Start, later: BackgroundTasks, key: Key = None
) -> SessionView:
    room = caller.room
    if caller.learner and (body.scenario or body.case):
        raise Refusal(403, "forbidden", "A link opens its own case alone.")
    if caller.link:
        scenario = caller.link.scenario
    elif (body.scenario is None) == (body.case is None):
        raise InputError("Give either 'scenario', a name, or 'case', a whole scenario.")
    else:
        scenario = body.case or room.catalogue.scenario(str(body.scenario))
    session = caller.claim(room.engine.start(scenario, idempotency_key=caller.scoped(key)))
    if room.config.reads_ahead:
        later.add_task(_read_ahead, session)
    return SessionView.of(session, caller.is_owner)


@router.get("")
def list_sessions(caller: Anyone) -> list[SessionInfo]:
    if caller.learner is None:
        return caller.room.engine.sessions()
    attempts = caller.room.roster.attempts.all().items()
    return caller.room.engine.sessions(n for n, made in attempts if made.learner == caller.learner)


@router.get("/{session_id}")
def get_session(caller: Anyone, session_id: str, secrets: bool = True) -> SessionView:
    """Without `secrets`, the owner too gets no reason that quotes an untold fact."""
    return SessionView.of(caller.session(session_id), caller.is_owner and secrets)


@router.delete("/{session_id}", status_code=204)
def delete_session(caller: Owner, session_id: str) -> None:
    caller.room.engine.delete(session_id)


@router.post("/{session_id}/turns", response_model=TurnView, responses=STREAMS)
async def take_turn(
    caller: Anyone, session_id: str, body: Line, key: Key = None
) -> TurnView | Response:
    """`stream` sends `node`, `feelings`, `text` and `restart`, and last `turn` or `error`.

    `progress` adds `waiting` events, and lets the turn be cancelled.
    """
    session = await run_in_threadpool(caller.own_session, session_id)
    spoken, untold = body.kind == "speech", kept_from(caller.is_owner, session)
    if session.length >= MAX_TURNS:
        raise InputError(f"A session on a server may have {MAX_TURNS:,} turns. Start another.")
    events = session.asynchronous.stream(
        body.text,
        speaker=USER if spoken else None,
        minutes=body.minutes,
        idempotency_key=key,
        reply=body.reply and spoken,
    )
    if not body.stream:
        [turn] = [event.turn async for event in events if isinstance(event, TurnFinished)]
        return TurnView.of(turn, untold)

    async def relay(send: Send) -> None:
        async with aclosing(events):
            async for event in events:
                send(event_json(event, untold))

    async def work(send: Send) -> None:
        await caller.room.waiting.run(relay(send), session.id, key, send if body.progress else None)

    return await streamed(work, caller.is_owner)


@router.post("/{session_id}/cancel", status_code=204)
def cancel_turn(caller: Anyone, session_id: str, key: NeededKey) -> None:
    """Stop the turn that was sent with this key and `progress`. Its stream says how it ended."""
    caller.room.waiting.cancel(caller.own_session(session_id).id, key)


@router.post("/{session_id}/regenerate")
async def regenerate(caller: Anyone, session_id: str) -> TurnView:
    session = await run_in_threadpool(caller.own_session, session_id)
    turn = await session.asynchronous.regenerate()
    return TurnView.of(turn, kept_from(caller.is_owner, session))


@router.post("/{session_id}/forks", status_code=201)
def fork(caller: Anyone, session_id: str, body: Fork) -> SessionView:
    return SessionView.of(caller.claim(caller.session(session_id).fork(body.at)), caller.is_owner)


@router.get("/{session_id}/turns/{index}/trace")
def trace(caller: Owner, session_id: str, index: int) -> tuple[NodeTrace, ...]:
    return caller.session(session_id).turn(index).trace


@router.get("/{session_id}/export")
def export(caller: Owner, session_id: str) -> Response:
    return Response(caller.session(session_id).export(), media_type="application/json")

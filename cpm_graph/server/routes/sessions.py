"""Sessions: turns, forks, traces and reports."""

from contextlib import suppress
from typing import Annotated, Literal

from fastapi import APIRouter, BackgroundTasks, Header, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import HTMLResponse

from cpm_graph.concurrency import in_own_thread
from cpm_graph.domain.events import TurnFinished
from cpm_graph.domain.fields import Frozen, Minutes, Sentence
from cpm_graph.domain.record import SessionInfo
from cpm_graph.domain.scenario import Scenario
from cpm_graph.domain.trace import NodeTrace
from cpm_graph.domain.turn import USER
from cpm_graph.engine.session import Session
from cpm_graph.errors import CpmError, InputError
from cpm_graph.reports.charts import trajectory_chart
from cpm_graph.reports.debrief import Debrief, debrief
from cpm_graph.server.access import Anyone, Owner
from cpm_graph.server.refusals import Refusal
from cpm_graph.server.streaming import STREAMS, Send, event_json, streamed
from cpm_graph.server.views import SessionView, TurnView

router = APIRouter(prefix="/api/sessions", tags=["sessions"])
Key = Annotated[str | None, Header(alias="Idempotency-Key", min_length=1, max_length=200)]
MAX_TURNS = 2_000


class Start(Frozen):
    """The owner gives a scenario's name or a whole case. A learner gives neither."""

    scenario: str | None = None
    case: Scenario | None = None


class Line(Frozen):
    text: Sentence
    kind: Literal["speech", "event"] = "speech"
    reply: bool = True
    minutes: Minutes = 1.0
    stream: bool = False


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
    if caller.learner and (link := room.links.get(caller.learner.link)):
        scenario = link.scenario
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
    attempts = caller.room.attempts.all().items()
    return caller.room.engine.sessions(n for n, made in attempts if made.learner == caller.learner)


@router.get("/{session_id}")
def get_session(caller: Anyone, session_id: str) -> SessionView:
    return SessionView.of(caller.session(session_id), caller.is_owner)


@router.delete("/{session_id}", status_code=204)
def delete_session(caller: Owner, session_id: str) -> None:
    caller.room.engine.delete(session_id)


@router.post("/{session_id}/turns", response_model=TurnView, responses=STREAMS)
async def take_turn(
    caller: Anyone, session_id: str, body: Line, key: Key = None
) -> TurnView | Response:
    """`stream` sends `node`, `feelings`, `text` and `restart`, and last `turn` or `error`."""
    session, spoken = await run_in_threadpool(caller.session, session_id), body.kind == "speech"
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
        return TurnView.of(turn, caller.is_owner)

    async def work(send: Send) -> None:
        async for event in events:
            send(event_json(event, caller.is_owner))

    return await streamed(work, caller.is_owner)


@router.post("/{session_id}/regenerate")
async def regenerate(caller: Anyone, session_id: str) -> TurnView:
    session = await run_in_threadpool(caller.session, session_id)
    return TurnView.of(await session.asynchronous.regenerate(), caller.is_owner)


@router.post("/{session_id}/forks", status_code=201)
def fork(caller: Anyone, session_id: str, body: Fork) -> SessionView:
    return SessionView.of(caller.claim(caller.session(session_id).fork(body.at)), caller.is_owner)


@router.get("/{session_id}/turns/{index}/trace")
def trace(caller: Owner, session_id: str, index: int) -> tuple[NodeTrace, ...]:
    return caller.session(session_id).turn(index).trace


@router.get("/{session_id}/chart", response_class=HTMLResponse)
def chart(caller: Anyone, session_id: str, beside: str | None = None) -> str:
    """An HTML fragment. `beside` names another branch, which is drawn dashed."""
    sessions = [caller.session(name) for name in (session_id, beside) if name]
    if len({session.scenario.labels for session in sessions}) > 1:
        raise InputError("Those two sessions have different emotions.")
    paths = [[s.initial, *(turn.emotions for turn in s.history)] for s in sessions]
    return trajectory_chart(paths[0], paths[1] if beside else ())


@router.post("/{session_id}/debrief")
async def make_debrief(caller: Anyone, session_id: str, panas: bool = False) -> Debrief:
    """It asks the model to tag each line that has no rubric tags yet."""
    session = await run_in_threadpool(caller.session, session_id)
    return await in_own_thread(debrief, session, panas=panas, secrets=caller.is_owner)


@router.post("/{session_id}/report", response_class=HTMLResponse)
async def make_report(caller: Anyone, session_id: str, panas: bool = False) -> str:
    """The debrief as one self-contained HTML file."""
    return await run_in_threadpool((await make_debrief(caller, session_id, panas)).to_html)


@router.get("/{session_id}/export")
def export(caller: Owner, session_id: str) -> Response:
    return Response(caller.session(session_id).export(), media_type="application/json")

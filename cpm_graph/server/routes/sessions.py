"""Sessions: turns, forks, traces and reports."""

from typing import Annotated, Literal

from fastapi import APIRouter, Header, Response
from fastapi.responses import HTMLResponse

from cpm_graph.domain.fields import Frozen, Minutes, Sentence
from cpm_graph.domain.record import SessionInfo
from cpm_graph.domain.scenario import Scenario
from cpm_graph.domain.trace import NodeTrace
from cpm_graph.domain.turn import USER
from cpm_graph.engine.session import finished
from cpm_graph.errors import InputError, NotFoundError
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


@router.post("", status_code=201)
def start_session(caller: Anyone, body: Start, key: Key = None) -> SessionView:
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
    return SessionView.of(session, caller.is_owner)


@router.get("")
def list_sessions(caller: Anyone) -> list[SessionInfo]:
    listed = caller.room.engine.sessions()
    if caller.is_owner:
        return listed
    own = {
        name for name, made in caller.room.attempts.all().items() if made.learner == caller.learner
    }
    return [info for info in listed if info.id in own]


@router.get("/{session_id}")
def get_session(caller: Anyone, session_id: str) -> SessionView:
    return SessionView.of(caller.session(session_id), caller.is_owner)


@router.delete("/{session_id}", status_code=204)
def delete_session(caller: Owner, session_id: str) -> None:
    caller.room.engine.delete(session_id)


@router.post("/{session_id}/turns", response_model=TurnView, responses=STREAMS)
def take_turn(caller: Anyone, session_id: str, body: Line, key: Key = None) -> TurnView | Response:
    """With `stream`, the events are `node`, `text`, `restart`, and at last `turn` or `error`."""
    writer, spoken = caller.session(session_id)._writer, body.kind == "speech"
    if len(writer.conversation.turns) >= MAX_TURNS:
        raise InputError(f"A session on a server may have {MAX_TURNS:,} turns. Start another.")
    line = {"input": body.text, "speaker": USER if spoken else None, "minutes": body.minutes}
    events = writer.take_turn(line | {"reply": body.reply and spoken}, key)
    if not body.stream:
        return TurnView.of(finished(events), caller.is_owner)

    def work(send: Send) -> None:
        for event in events:
            send(event_json(event, caller.is_owner))

    return streamed(work, caller.is_owner)


@router.post("/{session_id}/regenerate")
def regenerate(caller: Anyone, session_id: str) -> TurnView:
    return TurnView.of(caller.session(session_id).regenerate(), caller.is_owner)


@router.post("/{session_id}/forks", status_code=201)
def fork(caller: Anyone, session_id: str, body: Fork) -> SessionView:
    return SessionView.of(caller.claim(caller.session(session_id).fork(body.at)), caller.is_owner)


@router.get("/{session_id}/turns/{index}/trace")
def trace(caller: Owner, session_id: str, index: int) -> tuple[NodeTrace, ...]:
    writer = caller.session(session_id)._writer
    turns = writer.conversation.turns
    if not 1 <= index <= len(turns):
        raise NotFoundError(f"The session has {len(turns)} turns.")
    return writer.whole([turns[index - 1]])[0].trace


@router.get("/{session_id}/chart", response_class=HTMLResponse)
def chart(caller: Anyone, session_id: str, beside: str | None = None) -> str:
    """An HTML fragment. `beside` names another branch, which is drawn dashed."""
    sessions = [caller.session(name) for name in (session_id, beside) if name]
    if len({session.scenario.labels for session in sessions}) > 1:
        raise InputError("Those two sessions have different emotions.")
    paths = [[state.emotions for state in s._writer.conversation.states] for s in sessions]
    return trajectory_chart(paths[0], paths[1] if beside else ())


@router.post("/{session_id}/debrief")
def make_debrief(caller: Anyone, session_id: str, panas: bool = False) -> Debrief:
    """It asks the model to tag each line that has no rubric tags yet."""
    return debrief(caller.session(session_id), panas=panas, secrets=caller.is_owner)


@router.post("/{session_id}/report", response_class=HTMLResponse)
def make_report(caller: Anyone, session_id: str, panas: bool = False) -> str:
    """The debrief as one self-contained HTML file."""
    return make_debrief(caller, session_id, panas).to_html()


@router.get("/{session_id}/export")
def export(caller: Owner, session_id: str) -> Response:
    return Response(caller.session(session_id).export(), media_type="application/json")

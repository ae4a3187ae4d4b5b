"""Looking back on a session: its chart, its debrief, comments, and where it belongs."""

from typing import Annotated

from fastapi import APIRouter, Depends
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import HTMLResponse
from pydantic import BaseModel

from cpm_graph.concurrency import in_own_thread
from cpm_graph.domain.checks import Appraiser
from cpm_graph.domain.fields import Frozen, Typed
from cpm_graph.engine.engine import Engine
from cpm_graph.errors import InputError
from cpm_graph.reports.charts import trajectory_chart
from cpm_graph.reports.comments import comments_on, set_comment
from cpm_graph.reports.debrief import Debrief, debrief_anyway
from cpm_graph.server.access import Anyone, Owner
from cpm_graph.server.refusals import VAGUE
from cpm_graph.world.group import Group

router = APIRouter(prefix="/api/sessions", tags=["sessions"])


class Context(BaseModel):
    """`branches` are the forks that the caller may open, oldest first."""

    learner: str | None
    link: str | None
    read_only: bool
    group: str | None
    branches: list[str]
    comments: dict[int, str]
    appraisers: tuple[Appraiser, ...]


class NewComment(Frozen):
    text: Typed | None


def _group_of(engine: Engine, session: str) -> tuple[str, str] | None:
    """The group's id, and the member's name in it."""
    groups = Group.members(engine).items()
    return next(((g, n) for g, own in groups for n, its in own.items() if its == session), None)


@router.get("/{session_id}/context")
def context(caller: Anyone, session_id: str) -> Context:
    session, engine, attempts = (
        caller.session(session_id),
        caller.room.engine,
        caller.room.roster.attempts,
    )
    attempt = attempts.get(session.id)
    forks = [info.id for info in reversed(engine.sessions()) if info.forked_from == session.id]
    group = None if attempt else _group_of(engine, session.id)
    return Context(
        learner=attempt.learner.name if attempt else None,
        link=attempt.learner.link if attempt else None,
        read_only=bool(attempt) and caller.is_owner,
        group=group[0] if group else None,
        branches=[fork for fork in forks if caller.is_owner or attempts.get(fork)],
        comments=comments_on(session),
        appraisers=session.appraisers,
    )


@router.put("/{session_id}/turns/{index}/comment", status_code=204)
def comment(caller: Owner, session_id: str, index: int, body: NewComment) -> None:
    """The learner sees it under the turn and in the debrief. A null text removes it."""
    set_comment(caller.session(session_id), index, body.text)


@router.get("/{session_id}/chart", response_class=HTMLResponse)
def chart(caller: Anyone, session_id: str, beside: str | None = None) -> str:
    """An HTML fragment. `beside` names another branch, which is drawn dashed."""
    sessions = [caller.session(name) for name in (session_id, beside) if name]
    if len({session.scenario.labels for session in sessions}) > 1:
        raise InputError("Those two sessions have different emotions.")
    paths = [[s.initial, *(turn.emotions for turn in s.history)] for s in sessions]
    return trajectory_chart(paths[0], paths[1] if beside else ())


async def _debrief(
    caller: Anyone, session_id: str, panas: bool = False, tag: bool = True, secrets: bool = True
) -> Debrief:
    def make() -> Debrief:
        session, engine = caller.session(session_id), caller.room.engine
        attempt, asides = caller.room.roster.attempts.get(session.id), list[int]()
        if found := None if attempt else _group_of(engine, session.id):
            said = (
                s for r in Group.resume(engine, found[0]).rounds if r.heard_by for s in r.utterances
            )
            asides = [each.heard[found[1]] for each in said if found[1] in each.heard]
        shown = secrets and caller.is_owner
        made = debrief_anyway(session, tag=tag, panas=panas, secrets=shown, asides=asides)
        problem = made.problem if caller.is_owner else made.problem and VAGUE
        learner = attempt.learner.name if attempt else None
        return made.model_copy(update={"learner": learner, "problem": problem})

    return await in_own_thread(make)


_Made = Annotated[Debrief, Depends(_debrief)]


@router.post("/{session_id}/debrief")
async def make_debrief(made: _Made) -> Debrief:
    """`tag` asks the model for the skills in new lines. A learner never gets `secrets`."""
    return made


@router.post("/{session_id}/report", response_class=HTMLResponse)
async def make_report(made: _Made) -> str:
    """The debrief as one self-contained HTML file."""
    return await run_in_threadpool(made.to_html)

"""OpenAI's chat protocol, in which each scenario is a model."""

import time
from collections.abc import AsyncIterator, Sequence
from typing import Annotated, Any

from fastapi import APIRouter, Header, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, Field

from cpm_graph.concurrency import in_own_thread
from cpm_graph.domain.affect import affect_of
from cpm_graph.domain.events import FeelingsChanged, ReplyRestarted, ReplyText, TurnFinished
from cpm_graph.domain.fields import MAX_NAME_CHARS, one_line
from cpm_graph.domain.scenario import Scenario
from cpm_graph.domain.trace import Usage
from cpm_graph.domain.turn import new_id
from cpm_graph.engine.session import Session
from cpm_graph.server.access import Anyone, Caller
from cpm_graph.server.chat.answering import Answering, Piece
from cpm_graph.server.chat.history import RESTARTED, ChatMessage, Pair, pairs_of, side_task
from cpm_graph.server.chat.recognition import Recogniser
from cpm_graph.server.chat.thread import Thread
from cpm_graph.server.routes.sessions import MAX_TURNS
from cpm_graph.server.streaming import STREAMS, Send, streamed

router = APIRouter(prefix="/v1", tags=["openai"])
LEARNERS_MODEL = "practice"
Named = Annotated[str | None, Header(alias="X-CPM-Session", max_length=MAX_NAME_CHARS)]
NamedByOpenWebUI = Annotated[
    str | None, Header(alias="X-OpenWebUI-Chat-Id", max_length=MAX_NAME_CHARS)
]


class StreamOptions(BaseModel):
    include_usage: bool | None = False


class ChatRequest(BaseModel):
    """System messages, sampling settings and tools are ignored: the scenario decides."""

    model: str
    messages: list[ChatMessage] = Field(max_length=2 * MAX_TURNS)
    stream: bool | None = False
    stream_options: StreamOptions | None = None
    user: str | None = None
    session: str | None = Field(default=None, max_length=MAX_NAME_CHARS)


def _scenario(caller: Caller, model: str) -> Scenario:
    return caller.link.scenario if caller.link else caller.room.catalogue.scenario(model)


def _felt(session: Session) -> dict[str, Any]:
    last, emotions = session.history[-1] if session.length else None, session.emotions
    return {
        "session": session.id,
        "index": session.length,
        "emotions": emotions,
        "delta": last.delta if last else dict.fromkeys(emotions, 0.0),
        "affect": affect_of(emotions, session.scenario.palette).model_dump(),
        "ending": session.ending and session.ending.model_dump(mode="json"),
    }


def _at_once(text: str, felt: dict[str, Any] | None = None) -> list[Piece]:
    return [Piece(felt=felt), Piece(text), Piece(text, felt, Usage())]


def _first_words(caller: Caller, scenario: Scenario, is_greeted: bool) -> list[Piece]:
    """Nothing has been said to the persona yet, so no session is kept."""
    session = caller.room.engine.start(scenario)
    try:
        text = scenario.opening if scenario.opening and not is_greeted else session.go_on()
        return _at_once(text, _felt(session) | {"session": None})
    finally:
        caller.room.engine.delete(session.id)


async def _pieces(
    caller: Caller, scenario: Scenario, known: Recogniser, pairs: Sequence[Pair]
) -> AsyncIterator[Piece]:
    thread = await run_in_threadpool(Thread, caller, scenario, known, pairs)
    if pairs[-1].reply:
        for piece in _at_once(f" {await thread.go_on()}", _felt(thread.session)):
            yield piece
        return
    is_felt = False
    async for event in thread.answer():
        if isinstance(event, FeelingsChanged):
            is_felt, coming = True, event.model_dump(exclude={"type"})
            yield Piece(felt=_felt(thread.session) | coming | {"index": thread.session.length + 1})
        elif isinstance(event, ReplyText):
            if not is_felt:  # only the reply is being made again
                is_felt = True
                yield Piece(felt=_felt(thread.session))
            yield Piece(event.text)
        elif isinstance(event, ReplyRestarted):
            yield Piece(RESTARTED)
        elif isinstance(event, TurnFinished):
            yield Piece(event.turn.reply or "", _felt(thread.session), event.turn.usage)


async def _aside(caller: Caller, scenario: Scenario, body: ChatRequest) -> AsyncIterator[Piece]:
    """For a request in which nothing is said to the persona."""
    if task := side_task(body.messages):
        pieces = _at_once(await in_own_thread(caller.room.engine.ask, task))
    else:
        is_greeted = any(m.role == "assistant" and m.written for m in body.messages)
        pieces = await in_own_thread(_first_words, caller, scenario, is_greeted)
    for piece in pieces:
        yield piece


def _usage(used: Usage) -> dict[str, int]:
    read, written = used.input_tokens, used.output_tokens
    return {"prompt_tokens": read, "completion_tokens": written, "total_tokens": read + written}


@router.get("/models")
def list_models(caller: Anyone) -> dict[str, Any]:
    names = list(caller.room.catalogue.scenarios()) if caller.is_owner else [LEARNERS_MODEL]
    models = [{"id": n, "object": "model", "created": 0, "owned_by": "cpm-graph"} for n in names]
    return {"object": "list", "data": models}


@router.post("/chat/completions", response_model=dict[str, Any], responses=STREAMS)
async def complete(
    caller: Anyone, body: ChatRequest, named: Named = None, chat: NamedByOpenWebUI = None
) -> dict[str, Any] | Response:
    scenario, pairs = (
        await run_in_threadpool(_scenario, caller, body.model),
        pairs_of(body.messages),
    )
    if not pairs or side_task(body.messages):
        answer = Answering(_aside(caller, scenario, body))
    else:
        known = Recogniser(
            caller, scenario, body.user or "", body.session or named or chat, bool(chat)
        )
        answer = caller.room.under_way.join(
            known.scope, pairs, _pieces(caller, scenario, known, pairs)
        )
    about = {
        "id": f"chatcmpl-{new_id()}",
        "created": int(time.time()),
        "model": one_line(body.model),
    }
    if not body.stream:
        *_, last = [piece async for piece in answer.pieces()]
        message = {"role": "assistant", "content": last.text}
        choices = [{"index": 0, "message": message, "finish_reason": "stop"}]
        usage = _usage(last.usage or Usage())
        return about | {
            "object": "chat.completion",
            "choices": choices,
            "usage": usage,
            "cpm": last.felt,
        }

    def chunk(delta: dict[str, str], finish: str | None = None) -> dict[str, Any]:
        choices = [{"index": 0, "delta": delta, "finish_reason": finish}]
        return about | {"object": "chat.completion.chunk", "choices": choices}

    async def work(send: Send) -> None:
        role = {"role": "assistant", "content": ""}
        async for piece in answer.pieces():
            if piece.usage is None:
                felt = {"cpm": piece.felt} if piece.felt else {}
                send(chunk(role or {"content": piece.text}) | felt)
                role = {}
                continue
            send(chunk({}, "stop") | {"cpm": piece.felt})
            if body.stream_options and body.stream_options.include_usage:
                send(chunk({}) | {"choices": [], "usage": _usage(piece.usage)})
        send("[DONE]")

    return await streamed(work, caller.is_owner)

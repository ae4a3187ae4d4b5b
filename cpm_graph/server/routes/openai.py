"""OpenAI's chat protocol, in which each scenario is a model."""

import time
from typing import Any

from fastapi import APIRouter, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, Field

from cpm_graph.domain.events import ReplyRestarted, ReplyText, TurnFinished
from cpm_graph.domain.fields import MAX_LINE_CHARS, one_line
from cpm_graph.domain.scenario import Scenario
from cpm_graph.domain.turn import Turn, new_id
from cpm_graph.errors import InputError
from cpm_graph.server.access import Anyone, Caller
from cpm_graph.server.routes.sessions import MAX_TURNS
from cpm_graph.server.streaming import STREAMS, Send, streamed
from cpm_graph.server.threads import RESTARTED, Pair, Thread

router = APIRouter(prefix="/v1", tags=["openai"])
LEARNERS_MODEL = "practice"


class Part(BaseModel):
    type: str
    text: str = ""


class ChatMessage(BaseModel):
    role: str
    content: str | list[Part] | None = None

    @property
    def text(self) -> str:
        if not isinstance(self.content, list):
            return one_line(self.content or "")
        if any(part.type != "text" for part in self.content):
            raise InputError("A persona hears text alone.")
        return one_line(" ".join(part.text for part in self.content))


class StreamOptions(BaseModel):
    include_usage: bool | None = False


class ChatRequest(BaseModel):
    """System messages, sampling settings and tools are ignored: the scenario decides."""

    model: str
    messages: list[ChatMessage] = Field(max_length=2 * MAX_TURNS)
    stream: bool | None = False
    stream_options: StreamOptions | None = None
    user: str | None = None


def _pairs(messages: list[ChatMessage]) -> list[Pair]:
    pairs: list[Pair] = []
    for message in messages:
        if message.role == "user":
            if not 0 < len(message.text) <= MAX_LINE_CHARS:
                raise InputError(f"A user message must have 1 to {MAX_LINE_CHARS:,} characters.")
            pairs.append(Pair(message.text))
        elif message.role == "assistant" and pairs and message.text:
            said = f"{pairs[-1].reply or ''} {message.text}".strip()
            pairs[-1] = pairs[-1]._replace(reply=said[:MAX_LINE_CHARS])
    if not pairs or pairs[-1].reply:
        raise InputError("The last message must be the user's.")
    return pairs


def _scenario(caller: Caller, model: str) -> Scenario:
    if caller.learner and (link := caller.room.links.get(caller.learner.link)):
        return link.scenario
    return caller.room.catalogue.scenario(model)


def _extras(thread: Thread, turn: Turn) -> dict[str, Any]:
    shown = turn.model_dump(mode="json", include={"index", "emotions", "delta", "ending"})
    return {"cpm": {"session": thread.session.id, **shown}}


def _usage(turn: Turn) -> dict[str, int]:
    read, written = turn.usage.input_tokens, turn.usage.output_tokens
    return {"prompt_tokens": read, "completion_tokens": written, "total_tokens": read + written}


@router.get("/models")
def list_models(caller: Anyone) -> dict[str, Any]:
    names = list(caller.room.catalogue.scenarios()) if caller.is_owner else [LEARNERS_MODEL]
    models = [{"id": n, "object": "model", "created": 0, "owned_by": "cpm-graph"} for n in names]
    return {"object": "list", "data": models}


@router.post("/chat/completions", response_model=dict[str, Any], responses=STREAMS)
async def complete(caller: Anyone, body: ChatRequest) -> dict[str, Any] | Response:
    thread = await run_in_threadpool(
        lambda: Thread(
            caller, _scenario(caller, body.model), body.user or "", _pairs(body.messages)
        )
    )
    about = {
        "id": f"chatcmpl-{new_id()}",
        "created": int(time.time()),
        "model": one_line(body.model),
    }
    if not body.stream:
        [turn] = [event.turn async for event in thread.answer() if isinstance(event, TurnFinished)]
        message = {"role": "assistant", "content": turn.reply}
        choices = [{"index": 0, "message": message, "finish_reason": "stop"}]
        whole = {"object": "chat.completion", "choices": choices, "usage": _usage(turn)}
        return about | whole | _extras(thread, turn)

    def chunk(delta: dict[str, str], finish: str | None = None) -> dict[str, Any]:
        choices = [{"index": 0, "delta": delta, "finish_reason": finish}]
        return about | {"object": "chat.completion.chunk", "choices": choices}

    async def work(send: Send) -> None:
        begun = False
        async for event in thread.answer():
            if not begun:
                begun = True
                send(chunk({"role": "assistant", "content": ""}))
            if isinstance(event, ReplyText):
                send(chunk({"content": event.text}))
            elif isinstance(event, ReplyRestarted):
                send(chunk({"content": RESTARTED}))
            elif isinstance(event, TurnFinished):
                send(chunk({}, "stop") | _extras(thread, event.turn))
                if body.stream_options and body.stream_options.include_usage:
                    send(chunk({}) | {"choices": [], "usage": _usage(event.turn)})
        send("[DONE]")

    return await streamed(work, caller.is_owner)

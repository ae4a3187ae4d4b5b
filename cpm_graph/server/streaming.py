"""Server-sent events from work that runs to its end, even if the client has gone."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from typing import Any

from fastapi.sse import KEEPALIVE_COMMENT, EventSourceResponse, format_sse_event
from pydantic_core import to_json

from cpm_graph import CpmError, NodeFinished, TurnFinished
from cpm_graph.domain.conditions import Fact
from cpm_graph.domain.events import Event
from cpm_graph.server.refusals import refusal_for
from cpm_graph.server.views import TurnView

Send = Callable[[Any], None]
STREAMS: dict[int | str, Any] = {200: {"content": {"text/event-stream": {}}}}
_KEEP_ALIVE_SECONDS = 1.5  # some voice clients wait only five
_running: set[asyncio.Task[None]] = set()  # the loop itself holds a task only weakly


def event_json(event: Event, untold: Sequence[Fact] | None) -> dict[str, Any]:
    if isinstance(event, NodeFinished):
        return {"type": "node", "node": event.node, "status": event.trace.status}
    if isinstance(event, TurnFinished):
        return {"type": "turn", "turn": TurnView.of(event.turn, untold)}
    return event.model_dump()


async def streamed(work: Callable[[Send], Awaitable[None]], is_owner: bool) -> EventSourceResponse:
    """A failure before anything is sent is an HTTP error, and a later one is the last event."""
    queue: asyncio.Queue[Any] = asyncio.Queue()

    async def run() -> None:
        try:
            await work(queue.put_nowait)
        except Exception as error:
            queue.put_nowait(error)
        queue.put_nowait(None)

    async def next_item() -> Any:
        try:
            async with asyncio.timeout(_KEEP_ALIVE_SECONDS):
                return await queue.get()
        except TimeoutError:
            return ""

    _running.add(task := asyncio.create_task(run()))
    task.add_done_callback(_running.discard)
    if isinstance(first := await next_item(), Exception):
        raise first

    def encoded(item: Any) -> bytes:
        if isinstance(item, CpmError):
            item = {"type": "error", **refusal_for(item, is_owner).body}
        elif isinstance(item, Exception):
            raise item
        return format_sse_event(
            data_str=item if isinstance(item, str) else to_json(item, ensure_ascii=True).decode()
        )

    async def chunks(item: Any) -> AsyncIterator[bytes]:
        while item is not None:
            yield encoded(item) if item else KEEPALIVE_COMMENT
            item = await next_item()

    return EventSourceResponse(chunks(first), headers={"X-Accel-Buffering": "no"})

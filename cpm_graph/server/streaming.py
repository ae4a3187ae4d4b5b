"""Server-sent events from work that runs to its end, even if the client has gone."""

import json
import threading
from collections.abc import Callable, Iterator
from queue import Empty, SimpleQueue
from typing import Any

from fastapi.responses import StreamingResponse
from pydantic_core import to_jsonable_python

from cpm_graph.domain.events import Event, NodeFinished, TurnFinished
from cpm_graph.errors import CpmError
from cpm_graph.server.refusals import refusal_for
from cpm_graph.server.views import TurnView

Send = Callable[[Any], None]
STREAMS: dict[int | str, Any] = {200: {"content": {"text/event-stream": {}}}}
_KEEP_ALIVE_SECONDS = 15


def event_json(event: Event, is_owner: bool) -> dict[str, Any]:
    if isinstance(event, NodeFinished):
        return {"type": "node", "node": event.node, "status": event.trace.status}
    if isinstance(event, TurnFinished):
        return {"type": "turn", "turn": TurnView.of(event.turn, is_owner)}
    return event.model_dump()


def streamed(work: Callable[[Send], None], is_owner: bool) -> StreamingResponse:
    """A failure before the first event is an HTTP error, and a later one is the last event."""
    queue: SimpleQueue[Any] = SimpleQueue()

    def run() -> None:
        try:
            work(queue.put)
        except Exception as error:
            queue.put(error)
        queue.put(None)

    threading.Thread(target=run, daemon=True).start()
    if isinstance(first := queue.get(), Exception):
        raise first

    def lines(item: Any) -> Iterator[str]:
        while item is not None:
            if isinstance(item, CpmError):
                item = {"type": "error", **refusal_for(item, is_owner).body}
            elif isinstance(item, Exception):
                raise item
            data = item if isinstance(item, str) else json.dumps(to_jsonable_python(item))
            yield f"data: {data}\n\n" if data else ": waiting\n\n"
            try:
                item = queue.get(timeout=_KEEP_ALIVE_SECONDS)
            except Empty:
                item = ""

    headers = {"X-Accel-Buffering": "no"}
    return StreamingResponse(lines(first), media_type="text/event-stream", headers=headers)

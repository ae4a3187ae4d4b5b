"""An OpenAI-compatible server on 127.0.0.1 that answers through a scripted model."""

import json
import socket
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Self

from cpm_graph.domain.trace import Message
from cpm_graph.models.requests import (
    Answer,
    ChatRequest,
    CompletionRequest,
    NextWordsRequest,
    Request,
)
from cpm_graph.models.transport import Fault
from cpm_graph.testing import ScriptedModel

_CHARS_IN_A_PIECE = 16
_POLL_SECONDS = 0.01


@dataclass
class Received:
    """Header names are in lower case. Times are `time.perf_counter()`'s.

    `ended` is when the answer began to be sent, so it is set before the client can ask again.
    """

    path: str
    headers: dict[str, str]
    body: dict[str, Any]
    started: float
    ended: float | None = None

    @property
    def request(self) -> Request:
        """Only a schema's name tells the node, so a request without one counts as the reply's."""
        named = self.body.get("response_format", {}).get("json_schema", {})
        messages = tuple(Message(**message) for message in self.body.get("messages", ()))
        tokens = self.body.get("max_tokens", self.body.get("max_completion_tokens", 0))
        if messages:
            return ChatRequest(
                named.get("name", "response"), messages, tokens, 0, named.get("schema")
            )
        if self.body.get("logprobs"):
            return NextWordsRequest("response", self.body["prompt"])
        return CompletionRequest("response", self.body.get("prompt", ""), tokens)

    @property
    def node(self) -> str:
        return self.request.node


@dataclass(frozen=True)
class Raw:
    """A response as it goes on the wire. `events` make it a stream, and `cut` hangs up early."""

    body: Mapping[str, Any] | str = ""
    status: int = 200
    headers: Mapping[str, str] = field(default_factory=dict)
    events: Sequence[Mapping[str, Any] | str] | None = None
    cut: bool = False


Hook = Callable[[Received], Raw | Answer | None]


class Loopback:
    """Serves chat and plain completions, each after `delay` seconds, while it is entered.

    `hook` sees every request first. It returns what to send in the model's place, or None.
    """

    def __init__(
        self, model: ScriptedModel | None = None, delay: float = 0.0, hook: Hook | None = None
    ) -> None:
        self.model, self.delay, self.hook = model or ScriptedModel(), delay, hook
        self.requests: list[Received] = []
        self.closing = threading.Event()  # a hook that plays dead can wait for this

    def __enter__(self) -> Self:
        self._server = _Server(self)
        self.url = f"http://127.0.0.1:{self._server.server_port}/v1"
        threading.Thread(
            target=self._server.serve_forever, args=(_POLL_SECONDS,), daemon=True
        ).start()
        return self

    def __exit__(self, *error: object) -> None:
        self.closing.set()
        self._server.shutdown()
        self._server.server_close()
        for connection in list(self._server.connections):
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def respond(self, received: Received) -> Raw:
        self.requests.append(received)
        self.closing.wait(self.delay)
        reply = (self.hook(received) if self.hook else None) or self._scripted(received)
        raw = on_the_wire(reply, received) if isinstance(reply, Answer) else reply
        received.ended = time.perf_counter()
        return raw

    def _scripted(self, received: Received) -> Raw | Answer:
        if not received.path.partition("?")[0].endswith("/completions"):
            return Raw("Not Found", 404)
        try:
            return self.model.answer(received.request)
        except Fault as fault:
            return Raw({"error": {"message": str(fault)}}, 500)


def on_the_wire(answer: Answer, received: Received) -> Raw:
    """The answer in the form that the request asked for."""
    chat, used = "messages" in received.body, answer.usage
    about = {"id": "loopback", "created": 0, "model": received.body.get("model")}
    usage = {
        "prompt_tokens": used.input_tokens,
        "prompt_tokens_details": {"cached_tokens": used.cached_tokens},
        "completion_tokens": used.output_tokens,
        "total_tokens": used.input_tokens + used.output_tokens,
    }

    def choice(part: str, text: str, finish: str | None) -> dict[str, Any]:
        message = {"role": "assistant", "content": text}
        if answer.reasoning and finish:
            message["reasoning_content"] = answer.reasoning
        said: dict[str, Any] = {part: message} if chat else {"text": text}
        if answer.next_words is not None:
            said["logprobs"] = {"top_logprobs": [answer.next_words]}
        return about | {"choices": [{"index": 0, "finish_reason": finish, **said}]}

    if not received.body.get("stream"):
        return Raw(choice("message", answer.text, answer.finish) | {"usage": usage})
    starts = range(0, len(answer.text), _CHARS_IN_A_PIECE)
    events = [choice("delta", answer.text[i : i + _CHARS_IN_A_PIECE], None) for i in starts]
    events.append(choice("delta", "", answer.finish) | ({} if chat else {"usage": usage}))
    if received.body.get("stream_options", {}).get("include_usage"):
        events.append(about | {"choices": [], "usage": usage})
    return Raw(events=[*events, "[DONE]"])


class _Server(ThreadingHTTPServer):
    request_queue_size = 1_024

    def __init__(self, loopback: Loopback) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.loopback = loopback
        self.connections: set[socket.socket] = set()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: _Server

    def handle(self) -> None:
        self.server.connections.add(self.connection)
        try:
            with suppress(ConnectionError):  # a client may time out, or leave a stream early
                super().handle()
        finally:
            self.server.connections.discard(self.connection)

    def do_POST(self) -> None:
        started = time.perf_counter()
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        headers = {name.lower(): value for name, value in self.headers.items()}
        raw = self.server.loopback.respond(Received(self.path, headers, body, started))
        if raw.events is None:
            kind, parts = "application/json", [_text(raw.body)]
        else:
            kind, parts = "text/event-stream", [f"data: {_text(e)}\n\n" for e in raw.events]
        self.send_response(raw.status)
        for name, value in {"Content-Type": kind, **raw.headers}.items():
            self.send_header(name, value)
        self.send_header("Transfer-Encoding", "chunked")
        self.end_headers()
        for data in (part.encode() for part in parts if part):
            self.wfile.write(b"%x\r\n%b\r\n" % (len(data), data))
        if raw.cut:
            self.close_connection = True
        else:
            self.wfile.write(b"0\r\n\r\n")

    def log_message(self, format: str, *args: Any) -> None:
        """`Loopback.requests` is the log."""


def _text(payload: Mapping[str, Any] | str) -> str:
    return payload if isinstance(payload, str) else json.dumps(payload)

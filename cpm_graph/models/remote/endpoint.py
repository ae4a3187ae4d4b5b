"""OpenAI, Azure, and any server that speaks their protocol."""

import re
import threading
import time
from dataclasses import replace
from functools import partial
from typing import Any

from cpm_graph.concurrency import PerLoop
from cpm_graph.domain.trace import Message, prompt_as_text
from cpm_graph.errors import ContextOverflowError
from cpm_graph.models.redaction import worth_hiding
from cpm_graph.models.remote import ollama, wire
from cpm_graph.models.remote.address import Endpoint
from cpm_graph.models.remote.callbacks import reported
from cpm_graph.models.remote.chat import ChatTransport, EmptyStream
from cpm_graph.models.remote.completion import Completions
from cpm_graph.models.remote.quirks import PLAINER, Quirks, room_for
from cpm_graph.models.requests import (
    Answer,
    ChatRequest,
    CompletionRequest,
    NextWordsRequest,
    Request,
)
from cpm_graph.models.transport import Adjusted, Fault, Listener

_NAMED_VERSION = re.compile(r"api versions (\d{4}-\d\d-\d\d(?:-preview)?)")
_MOST_EXCEPTIONS = 1_000


class EndpointTransport(ChatTransport):
    """Learns the server's quirks as it goes, and keeps them for the engine's life."""

    def __init__(self, endpoint: Endpoint, timeout: float) -> None:
        self.endpoint, self.quirks = endpoint, endpoint.quirks
        self.key_setting, self.url = endpoint.key_setting, endpoint.base_url
        self._lock = threading.Lock()
        # What one request alone must do differently, by its prompt.
        self._exceptions: dict[tuple[Message, ...], dict[str, Any]] = {}
        # When a plainer format last helped, if no request has passed without since.
        self._helped_at: float | None = None
        self._refused_at, self._has_streamed = 0.0, False
        self._context: int | None = None
        self.name, self.timeout, self.provider = endpoint.name, timeout, endpoint.provider
        self.secrets, self.continues_text = worth_hiding(endpoint.api_key), endpoint.continues_text
        self._http = PerLoop(lambda: endpoint.http_client(timeout), lambda http: http)
        self.is_local = endpoint.is_local and not endpoint.model.endswith("cloud")  # as in Ollama

    def settings(self, request: Request) -> dict[str, Any]:
        if isinstance(request, ChatRequest):
            return {"model": self.endpoint.model, **self._quirks_for(request).body(request)}
        assert isinstance(request, CompletionRequest | NextWordsRequest)
        return Completions.body(self.endpoint.model, request)

    async def send(self, request: Request, listener: Listener | None = None) -> Answer:
        endpoint = self.endpoint
        try:
            if isinstance(request, ChatRequest):
                return await self._chat(request, listener)
            url = f"{endpoint.base_url}/completions"
            completions = Completions(self, self._http.client(), url, endpoint.api_key)
            return await completions.send(self.settings(request), request.prompt, listener)
        except Fault as fault:
            self._try_another_address(endpoint, fault)
            raise

    def _quirks_for(self, request: ChatRequest) -> Quirks:
        own = self._exceptions.get(request.prompt)
        return replace(self.quirks, **own) if own else self.quirks

    async def _chat(self, request: ChatRequest, listener: Listener | None) -> Answer:
        kept, quirks, prompt = self.quirks, self._quirks_for(request), request.prompt
        streamed = listener is not None and quirks.supports_streaming
        if not quirks.supports_system_message and prompt[0].role == "system":
            joined = f"{prompt[0].content}\n\n{prompt[1].content}"
            prompt = (Message(role="user", content=joined), *prompt[2:])
        messages = [{"role": message.role, "content": message.content} for message in prompt]
        body = self.settings(request) | {"messages": messages, "stream": streamed}
        if streamed and quirks.supports_stream_usage:
            body["stream_options"] = {"include_usage": True}
        hears, began = listener if streamed else None, time.monotonic()
        send = partial(wire.chat, self, self.endpoint, self._http.client(), body, hears)
        try:
            answer = await reported(request.node, body, send)
        except Fault as fault:
            self._learn_from(fault, kept, request, streamed, began)
            raise
        self._has_streamed |= streamed
        if request.schema:
            self._note_format(request)
        if answer.finish == "length" and _spent_on_thought(answer):
            self._learn(kept, replace(kept, thinks=True), "It thought until its tokens ran out.")
        if quirks.cuts_long_prompts:
            await self._check_nothing_was_dropped(prompt, answer)
        if listener and not streamed:
            listener.hear(answer.text)
        return answer

    def _note_format(self, request: ChatRequest) -> None:
        """A refusal that names no setting costs the format only if it comes again afterwards."""
        with self._lock:
            helped = self._exceptions.get(request.prompt, {}).pop("json_format", None)
            if helped and self._helped_at and self._refused_at > self._helped_at:
                self.quirks = replace(self.quirks, json_format=helped)
            self._helped_at = (self._helped_at or time.monotonic()) if helped else None

    def _learn_from(
        self, fault: Fault, used: Quirks, request: ChatRequest, streamed: bool, began: float
    ) -> None:
        if isinstance(fault, EmptyStream) and not self._has_streamed:
            # A server that ignores `stream` sends one JSON body, which reads as no events.
            self._learn(used, replace(used, supports_streaming=False), str(fault))
        self._learn(used, used.under_the_cap(fault.said), str(fault))
        tried = self._quirks_for(request)
        if room := room_for(fault.said, tried.allowance(request)):
            self._try_once(request, {"longest_answer": room}, fault)
        if fault.may_be_a_setting:
            self._learn(used, used.after_refusal(fault.said, request, streamed), str(fault))
            # Servers refuse a format in too many words to list, so this one request tries without.
            if request.schema and tried.json_format in PLAINER:
                self._refused_at = began if tried == self.quirks else self._refused_at
                self._try_once(request, {"json_format": PLAINER[tried.json_format]}, fault)
        self._exceptions.pop(request.prompt, None)

    def _try_once(self, request: ChatRequest, change: dict[str, Any], fault: Fault) -> None:
        with self._lock:
            if len(self._exceptions) > _MOST_EXCEPTIONS:
                self._exceptions.clear()
            self._exceptions.setdefault(request.prompt, {}).update(change)
        raise Adjusted(f"{fault} Trying {change} for this request.")

    def _learn(self, used: Quirks, better: Quirks, why: str) -> None:
        if better == used:
            return
        changed = {k: v for k, v in vars(better).items() if v != getattr(used, k)}
        with self._lock:
            # Parallel requests meet the same refusal, which must step down only once.
            if all(getattr(self.quirks, name) == getattr(used, name) for name in changed):
                self.quirks = replace(self.quirks, **changed)
        raise Adjusted(f"{why} Now using {changed}.")

    def _try_another_address(self, used: Endpoint, fault: Fault) -> None:
        named = _NAMED_VERSION.search(fault.said)
        lacks_v1 = not used.base_url.endswith("/v1") and not used.azure_version
        if named and not used.is_version_chosen and used.azure_version not in (None, named[1]):
            better, why = replace(used, azure_version=named[1]), f"Now using version {named[1]}."
        elif fault.status in (404, 405) and lacks_v1 and "--base-url" in str(fault):
            better = replace(used, base_url=f"{used.base_url}/v1")
            why = "The base URL answered 404. Now adding /v1 to it."
        else:
            return
        with self._lock:
            if self.endpoint == used:
                self.endpoint = better
        raise Adjusted(why)

    async def _check_nothing_was_dropped(self, prompt: tuple[Message, ...], answer: Answer) -> None:
        if self._context is None:
            self._context = await ollama.context_of(self.endpoint, self._http.client())
        read, sent = answer.usage.input_tokens, len(prompt_as_text(prompt))
        if ollama.was_cut(sent, read, self._context):
            self._context = None  # it may be started again with more
            raise Fault(
                ContextOverflowError(
                    f"{self.name} read only {read} tokens of a prompt of {sent} characters. "
                    "Give it a larger context, as with OLLAMA_CONTEXT_LENGTH=16384."
                )
            )

    def close(self) -> None:
        self._http.close()


def _spent_on_thought(answer: Answer) -> bool:
    """Whether the text is missing, is an open think block, or is a stub of what was counted."""
    text = answer.text.lstrip()
    is_open = text.startswith("<think>") and "</think>" not in text
    return not text or is_open or 2 * len(text.encode()) < answer.usage.output_tokens

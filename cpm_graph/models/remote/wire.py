"""One chat request over HTTP, and what a server really sends back.

OpenAI's SDK and LangChain's class are not used. They drop or add up wrongly several things that are
needed here, and they would cost as much as all the rest of a turn.
"""

import json
import time
from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from typing import Any

import httpx2

from cpm_graph.domain.trace import Usage
from cpm_graph.models.remote import faults
from cpm_graph.models.remote.address import Endpoint
from cpm_graph.models.remote.chat import MAX_STREAMED_CHARS, ChatTransport, EmptyStream
from cpm_graph.models.remote.finishes import finish_of
from cpm_graph.models.requests import Answer
from cpm_graph.models.transport import Listener

WRONG_SHAPE = (ValueError, LookupError, TypeError, AttributeError)


@dataclass
class _Said:
    """Gathers a body, or the chunks of a stream."""

    text: str = ""
    finish: str | None = None
    refusal: str = ""
    reasoning: str = ""
    usage: Usage = field(default_factory=Usage)

    def add(self, body: dict[str, Any], part: str) -> str:
        """Gives the new words. Some servers repeat running totals, so the last usage counts."""
        choice: dict[str, Any] = next(iter(body.get("choices") or ()), {})
        # Groq and Moonshot put it elsewhere in a stream (northes/go-moonshot#17).
        if used := body.get("usage") or (body.get("x_groq") or choice).get("usage"):
            read = used.get("prompt_tokens") or 0
            cached = (used.get("prompt_tokens_details") or {}).get("cached_tokens")
            # Gemini counts thinking in the total alone (Clarifai/clarifai-python#978).
            written = max(
                used.get("completion_tokens") or 0, (used.get("total_tokens") or 0) - read
            )
            self.usage = Usage(
                input_tokens=read,
                cached_tokens=cached or used.get("prompt_cache_hit_tokens") or 0,
                output_tokens=written,
            )
        # OpenRouter can call an upstream failure a `stop` (OleksandrChekhovskyi/hax#15).
        native = str(choice.get("native_finish_reason"))
        self.finish = native if "error" in native else choice.get("finish_reason") or self.finish
        said = choice.get(part) or {}
        self.refusal += said.get("refusal") or ""
        self.reasoning += str(said.get("reasoning_content") or said.get("reasoning") or "")
        words = said.get("content") or ""
        if isinstance(words, list):  # Mistral, with its thinking among them (BerriAI/litellm#16272)
            words = "".join(part["text"] for part in words if part["type"] == "text")
        self.text += words
        return str(words)


async def events_of(response: httpx2.Response) -> AsyncIterator[bytes]:
    """Split as bytes, since a reply may hold characters that count as line breaks in text."""
    rest = b""
    async for data in response.aiter_bytes():
        *lines, rest = (rest + data).split(b"\n")
        for line in lines:
            if line.startswith(b"data:") and (event := line[5:].strip()):
                yield event
    if rest.replace(b" ", b"") == b"data:[DONE]":
        yield b"[DONE]"


def payload_of(owner: ChatTransport, raw: bytes) -> Any:
    payload = json.loads(raw.decode("utf-8", "replace"))
    if payload.get("error"):
        raise owner.http_fault(200, str(payload["error"]), {})
    return payload


async def chat(
    owner: ChatTransport,
    endpoint: Endpoint,
    http: httpx2.AsyncClient,
    body: dict[str, Any],
    listener: Listener | None,
) -> Answer:
    said, url = _Said(), endpoint.chat_url
    try:
        async with http.stream("POST", url, json=body, headers=endpoint.headers) as response:
            if response.status_code != 200:
                await response.aread()
                raise owner.http_fault(response.status_code, response.text, response.headers)
            if listener:
                await _hear(owner, response, said, listener)
            elif (payload := payload_of(owner, await response.aread()))["choices"]:
                said.add(payload, "message")
            else:
                raise ValueError("it has no choices")
    except (httpx2.HTTPError, *WRONG_SHAPE) as error:
        raise owner.fault_for(error) from None
    if said.refusal:
        raise owner.refused(said.refusal)
    finish = finish_of(owner.name, faults.quote(str(said.finish or "stop"), owner.secrets))
    return Answer(said.text, finish, said.reasoning, usage=said.usage)


async def _hear(
    owner: ChatTransport, response: httpx2.Response, said: _Said, listener: Listener
) -> None:
    deadline, chunks, is_done = time.monotonic() + owner.timeout, 0, False
    async for event in events_of(response):
        if is_done := is_done or event == b"[DONE]":
            continue  # read to the end, so that the connection can be used again
        chunks, words = chunks + 1, said.add(payload_of(owner, event), "delta")
        if (words and not listener.hear(words)) or len(said.text) > MAX_STREAMED_CHARS:
            return
        if time.monotonic() > deadline:
            raise owner.timed_out()
    if not chunks:
        raise EmptyStream(owner.name)
    if not said.finish and not is_done:
        raise faults.cut_stream(owner.name)

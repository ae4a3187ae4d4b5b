"""What a server really sent, where LangChain drops it or adds it up wrongly."""

from collections.abc import AsyncIterator
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

import httpx2
from langchain_core.outputs import ChatGenerationChunk, ChatResult
from langchain_openai import AzureChatOpenAI, ChatOpenAI
from langchain_openai.chat_models.base import BaseChatOpenAI

from cpm_graph.domain.trace import Usage

_DONE = b"[DONE]"


@dataclass
class Seen:
    """Of one request. Some servers repeat running totals in every chunk, so the last counts."""

    is_done: bool = False
    finish: str | None = None
    refusal: str = ""
    reasoning: str = ""
    usage: Usage | None = None

    def note(self, body: dict[str, Any], part: str) -> None:
        choices = (body.get("choices") or [])[:1]
        # Groq and Moonshot put it elsewhere in a stream (northes/go-moonshot#17).
        holders = (body, body.get("x_groq") or {}, *choices)
        if used := next(filter(None, (holder.get("usage") for holder in holders)), None):
            read = used.get("prompt_tokens") or 0
            self.usage = Usage(
                input_tokens=read,
                cached_tokens=(used.get("prompt_tokens_details") or {}).get("cached_tokens")
                or used.get("prompt_cache_hit_tokens")
                or 0,
                # Gemini counts thinking in the total alone.
                output_tokens=max(
                    used.get("completion_tokens") or 0, (used.get("total_tokens") or 0) - read
                ),
            )
        for choice in choices:
            said = choice.get(part) or {}
            self.finish = choice.get("finish_reason") or self.finish
            # OpenRouter can call an upstream failure a `stop` (OleksandrChekhovskyi/hax#15).
            if "error" in str(native := choice.get("native_finish_reason")):
                self.finish = native
            self.refusal += said.get("refusal") or ""
            self.reasoning += str(said.get("reasoning_content") or said.get("reasoning") or "")


seen = ContextVar[Seen | None]("seen", default=None)


class _Watched(httpx2.AsyncByteStream):
    def __init__(self, stream: Any, record: Seen) -> None:
        self._stream, self._record = stream, record

    async def __aiter__(self) -> AsyncIterator[bytes]:
        tail = b""
        async for data in self._stream:
            tail = (tail + data)[-32:]
            self._record.is_done = tail.rstrip().endswith(_DONE)
            yield data

    async def aclose(self) -> None:
        await self._stream.aclose()


async def watch_for_done(response: httpx2.Response) -> None:
    if record := seen.get():
        response.stream = _Watched(response.stream, record)


def _as_text(said: dict[str, Any]) -> None:
    """Mistral's reasoning models send a list of parts, with the thinking among them."""
    if isinstance(parts := said.get("content"), list):
        said["content"] = "".join(part.get("text", "") for part in parts if part["type"] == "text")


class _Noting(BaseChatOpenAI):
    def _create_chat_result(
        self, response: Any, generation_info: dict[str, Any] | None = None
    ) -> ChatResult:
        body = response if isinstance(response, dict) else response.model_dump(warnings=False)
        (seen.get() or Seen()).note(body, "message")
        for choice in body.get("choices") or ():  # a filtered one may have no message
            choice["message"] = (choice.get("message") or {}) | {"role": "assistant"}
            _as_text(choice["message"])
        return super()._create_chat_result(body, generation_info)

    def _convert_chunk_to_generation_chunk(
        self, chunk: dict[str, Any], *arguments: Any, **named: Any
    ) -> ChatGenerationChunk | None:
        (seen.get() or Seen()).note(chunk, "delta")
        for choice in chunk.get("choices") or ():
            choice["delta"] = choice.get("delta") or {}
            _as_text(choice["delta"])
        chunk["choices"] = chunk.get("choices") or []
        return super()._convert_chunk_to_generation_chunk(chunk, *arguments, **named)


class Chat(_Noting, ChatOpenAI):
    pass


class AzureChat(_Noting, AzureChatOpenAI):
    pass

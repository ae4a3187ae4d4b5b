"""Plain text completions and next-word probabilities, from `/v1/completions`."""

import math
import time
from dataclasses import dataclass
from typing import Any

import httpx2

from cpm_graph.domain.trace import Usage
from cpm_graph.errors import ModelSetupError
from cpm_graph.models.remote import faults
from cpm_graph.models.remote.chat import ChatTransport
from cpm_graph.models.remote.finishes import finish_of
from cpm_graph.models.remote.wire import WRONG_SHAPE, events_of, payload_of
from cpm_graph.models.requests import Answer, CompletionRequest, NextWordsRequest
from cpm_graph.models.transport import Fault, Listener

_NEXT_WORDS = 60


@dataclass(frozen=True)
class Completions:
    owner: ChatTransport
    http: httpx2.AsyncClient
    url: str
    api_key: str | None

    @staticmethod
    def body(model: str, request: CompletionRequest | NextWordsRequest) -> dict[str, Any]:
        if isinstance(request, NextWordsRequest):
            return {"model": model, "max_tokens": 1, "temperature": 0.0, "logprobs": _NEXT_WORDS}
        body = {"model": model, "max_tokens": request.max_tokens}
        body |= {"temperature": request.temperature, **request.sampling}
        body |= {} if request.seed is None else {"seed": request.seed}
        if request.stop:
            body["stop"] = list(request.stop)
        return body

    async def send(
        self, settings: dict[str, Any], prompt: str, listener: Listener | None
    ) -> Answer:
        body = {**settings, "prompt": prompt, "stream": listener is not None}
        headers = {"Authorization": f"Bearer {self.api_key}"} if self.api_key else {}
        try:
            async with self.http.stream("POST", self.url, json=body, headers=headers) as response:
                if response.status_code != 200:
                    await response.aread()
                    raise self.owner.http_fault(
                        response.status_code, response.text, response.headers
                    )
                if listener:
                    return await self._streamed(response, listener)
                return self._whole(
                    payload_of(self.owner, await response.aread()), "logprobs" in settings
                )
        except (httpx2.HTTPError, *WRONG_SHAPE) as error:
            raise self.owner.fault_for(error) from None

    def _finish(self, choice: Any) -> str:
        reason = faults.quote(str(choice.get("finish_reason") or "stop"), self.owner.secrets)
        return finish_of(self.owner.name, reason)

    def _whole(self, payload: Any, wants_words: bool) -> Answer:
        choice = payload["choices"][0]
        words = self._next_words(choice) if wants_words else None
        finish = self._finish(choice)
        if not isinstance(choice["text"], str):
            raise TypeError("the choice has no text")
        return Answer(choice["text"], finish, next_words=words, usage=_usage(payload))

    def _next_words(self, choice: Any) -> dict[str, float]:
        given = choice.get("logprobs") or {}
        if given.get("content"):  # llama.cpp
            pairs = [(e["token"], e["logprob"]) for e in given["content"][0]["top_logprobs"]]
        elif given.get("top_logprobs"):  # OpenAI, vLLM
            pairs = list(given["top_logprobs"][0].items())
        elif "logprobs" in choice and not choice["text"]:  # the model ended the text here
            pairs = []
        else:
            raise Fault(
                ModelSetupError(
                    f"{self.owner.name} gives no next-word probabilities, which the readout "
                    "method needs. Use --method reasoned."
                )
            )
        return {
            str(token): round(logprob, 3)
            for token, logprob in pairs
            if logprob is not None and math.isfinite(logprob)
        }

    async def _streamed(self, response: httpx2.Response, listener: Listener) -> Answer:
        text, deadline = "", time.monotonic() + self.owner.timeout
        async for event in events_of(response):
            if time.monotonic() > deadline:
                raise self.owner.timed_out()
            if event == b"[DONE]":
                continue
            payload = payload_of(self.owner, event)
            for choice in payload["choices"][:1]:
                text += choice["text"]
                wants_more = not choice["text"] or listener.hear(choice["text"])
                if choice.get("finish_reason") or not wants_more:
                    finish = self._finish(choice)
                    return Answer(text, finish, usage=_usage(payload))
        raise faults.cut_stream(self.owner.name)


def _usage(payload: Any) -> Usage:
    used = payload.get("usage") or {}
    if not used and (timed := payload.get("timings")):  # llama.cpp, in a stream that was left early
        cached = timed.get("cache_n", 0)
        read = timed["prompt_n"] + cached
        return Usage(input_tokens=read, cached_tokens=cached, output_tokens=timed["predicted_n"])
    return Usage(
        input_tokens=used.get("prompt_tokens") or 0,
        cached_tokens=(used.get("prompt_tokens_details") or {}).get("cached_tokens") or 0,
        output_tokens=used.get("completion_tokens") or 0,
    )

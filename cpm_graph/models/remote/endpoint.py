"""OpenAI, Azure, and any server that speaks their protocol."""

import os
import threading
from dataclasses import dataclass, field, replace
from typing import Any
from urllib.parse import urlsplit

import httpx2
from langchain_core.outputs import ChatResult
from langchain_openai import AzureChatOpenAI, ChatOpenAI
from langchain_openai.chat_models.base import BaseChatOpenAI

from cpm_graph.concurrency import PerLoop
from cpm_graph.domain.trace import Message, prompt_as_text
from cpm_graph.errors import ContextOverflowError
from cpm_graph.models.redaction import worth_hiding
from cpm_graph.models.remote.chat import ChatTransport, EmptyStream
from cpm_graph.models.remote.completion import Completions
from cpm_graph.models.remote.quirks import Quirks
from cpm_graph.models.requests import (
    Answer,
    ChatRequest,
    CompletionRequest,
    NextWordsRequest,
    Request,
)
from cpm_graph.models.transport import Adjusted, Fault, Listener

_NO_KEY = "none"  # the SDK would send OPENAI_API_KEY if given nothing
_MOST_CHARS_IN_A_TOKEN = 6.0
_LEAST_CONTEXT = 1_000


@dataclass(frozen=True)
class Endpoint:
    """Where a model is served. `azure_version` is set for Azure alone."""

    name: str
    model: str
    base_url: str
    api_key: str | None = field(default=None, repr=False)
    key_setting: str = "CPM_API_KEY or api_key"
    azure_version: str | None = None
    is_openai: bool = False
    quirks: Quirks = field(default_factory=Quirks)
    continues_text: bool = True

    @property
    def is_local(self) -> bool:
        return urlsplit(self.base_url).hostname in ("127.0.0.1", "localhost", "::1")

    def http_client(self, timeout: float) -> httpx2.AsyncClient:
        remote = not self.is_local  # a proxy in the environment must not see loopback traffic
        return httpx2.AsyncClient(
            timeout=timeout,
            trust_env=remote,
            proxy=os.environ.get("OPENAI_PROXY") or None if remote and self.is_openai else None,
            limits=httpx2.Limits(max_connections=None, max_keepalive_connections=100),
            event_hooks={"request": [] if self.is_openai else [self._drop_openai_account]},
        )

    def langchain_options(self, http: httpx2.AsyncClient, timeout: float) -> dict[str, Any]:
        """For chat and embeddings alike. Whatever is left out, LangChain reads from OPENAI_*."""
        options = {
            "model": self.model,
            "api_key": self.api_key or _NO_KEY,
            "timeout": timeout,
            "http_async_client": http,
            "openai_proxy": None,
            "base_url": None if self.azure_version else self.base_url,
        }
        azure = {"azure_endpoint": self.base_url, "api_version": self.azure_version}
        return options | azure if self.azure_version else options

    async def _drop_openai_account(self, request: httpx2.Request) -> None:
        """The SDK adds these headers from the environment, whichever server it talks to."""
        lines = os.environ.get("OPENAI_CUSTOM_HEADERS", "").splitlines()
        custom = [line.partition(":")[0].strip() for line in lines]
        for header in ("OpenAI-Organization", "OpenAI-Project", *custom):
            request.headers.pop(header, None)
        if self.api_key and self.azure_version:
            request.headers["api-key"] = self.api_key
        elif self.api_key:
            request.headers["Authorization"] = f"Bearer {self.api_key}"


class _KeepsReasoning(BaseChatOpenAI):
    """langchain-openai drops `reasoning_content`, where some servers put the whole answer."""

    def _create_chat_result(
        self, response: Any, generation_info: dict[str, Any] | None = None
    ) -> ChatResult:
        result = super()._create_chat_result(response, generation_info)
        for generation, choice in zip(result.generations, response.choices, strict=True):
            extra = choice.message.model_extra or {}
            if reasoning := extra.get("reasoning_content") or extra.get("reasoning"):
                generation.message.additional_kwargs["reasoning_content"] = reasoning
        return result


class _Chat(_KeepsReasoning, ChatOpenAI):
    pass


class _AzureChat(_KeepsReasoning, AzureChatOpenAI):
    pass


class EndpointTransport(ChatTransport):
    """Learns the server's quirks as it goes, and keeps them for the engine's life."""

    def __init__(self, endpoint: Endpoint, timeout: float) -> None:
        self.endpoint, self.quirks = endpoint, endpoint.quirks
        self.key_setting = endpoint.key_setting
        self._lock = threading.Lock()
        self._accepted_format = endpoint.quirks.json_format
        self._has_streamed = False
        self.name, self.timeout = endpoint.name, timeout
        self.secrets, self.continues_text = worth_hiding(endpoint.api_key), endpoint.continues_text
        self._http = PerLoop(lambda: endpoint.http_client(timeout), self._chat_model)
        self.is_local = endpoint.is_local and not endpoint.model.endswith("cloud")  # as in Ollama
        self.provider = "azure.ai.openai" if endpoint.azure_version else "openai"

    def _chat_model(self, http: httpx2.AsyncClient) -> BaseChatOpenAI:
        endpoint = self.endpoint
        options = endpoint.langchain_options(http, self.timeout) | {
            "max_retries": 0,
            "use_responses_api": False,
            "require_finish_signal": True,
            "stream_chunk_timeout": self.timeout,
        }
        if endpoint.azure_version:
            return _AzureChat(azure_deployment=endpoint.model, **options)
        return _Chat(**options)

    def settings(self, request: Request) -> dict[str, Any]:
        if isinstance(request, ChatRequest):
            return {"model": self.endpoint.model, **self.quirks.body(request)}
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
            if fault.status in (404, 405):
                self._try_v1(endpoint, fault)
            raise

    async def _chat(self, request: ChatRequest, listener: Listener | None) -> Answer:
        quirks, prompt = self.quirks, request.prompt
        streamed = listener is not None and quirks.supports_streaming
        # In `extra_body` the settings reach the server as they are, and the raw text comes back.
        options: dict[str, Any] = {"extra_body": quirks.body(request)}
        if streamed:
            options["stream_usage"] = quirks.supports_stream_usage
        if not quirks.supports_system_message and prompt[0].role == "system":
            joined = f"{prompt[0].content}\n\n{prompt[1].content}"
            prompt = (Message(role="user", content=joined), *prompt[2:])
        try:
            hears = listener if streamed else None
            answer = await self._exchange(self._http.get(), prompt, hears, **options)
        except Fault as fault:
            self._learn_from(fault, quirks, request, streamed)
            raise
        self._has_streamed |= streamed
        if request.schema:
            self._accepted_format = quirks.json_format
        spent_on_thought = "</think>" not in answer.text and (
            not answer.text or answer.text.lstrip().startswith("<think>")
        )
        if answer.finish == "length" and spent_on_thought:
            self._learn(
                quirks, replace(quirks, thinks=True), "It thought until its tokens ran out."
            )
        self._check_nothing_was_dropped(prompt, answer)
        if listener and not streamed:
            listener.hear(answer.text)
        return answer

    def _learn_from(self, fault: Fault, used: Quirks, request: ChatRequest, streamed: bool) -> None:
        if isinstance(fault, EmptyStream) and not self._has_streamed:
            # A server that ignores `stream` sends one JSON body, which reads as no events.
            self._learn(used, replace(used, supports_streaming=False), str(fault))
        if fault.complaint is not None:
            self._learn(used, used.after_refusal(fault.complaint, request, streamed), str(fault))
            if request.schema:  # even plain text was refused, so the format was not the cause
                with self._lock:
                    self.quirks = replace(self.quirks, json_format=self._accepted_format)

    def _learn(self, used: Quirks, better: Quirks, why: str) -> None:
        if better == used:
            return
        with self._lock:
            # Parallel requests meet the same refusal, which must step down only once.
            if self.quirks == used:
                self.quirks = better
        changed = {k: v for k, v in vars(better).items() if v != getattr(used, k)}
        raise Adjusted(f"{why} Now using {changed}.")

    def _try_v1(self, used: Endpoint, fault: Fault) -> None:
        if used.base_url.endswith("/v1") or used.azure_version or "--base-url" not in str(fault):
            return
        with self._lock:
            if self.endpoint == used:
                self.endpoint = replace(used, base_url=f"{used.base_url}/v1")
                self._http.rebuild()
        raise Adjusted("The base URL answered 404. Now adding /v1 to it.")

    def _check_nothing_was_dropped(self, prompt: tuple[Message, ...], answer: Answer) -> None:
        """Ollama cuts a long prompt without a word. Only its token count gives that away."""
        read, sent = answer.usage.input_tokens, len(prompt_as_text(prompt))
        at_a_limit = any(0 <= 2**power - read <= 1 for power in range(11, 16))
        suspect = sent / read > (3.0 if at_a_limit else _MOST_CHARS_IN_A_TOKEN) if read else False
        if self.quirks.cuts_long_prompts and read >= _LEAST_CONTEXT and suspect:
            raise Fault(
                ContextOverflowError(
                    f"{self.name} read only {read} tokens of a prompt of {sent} characters. "
                    "Give it a larger context, as with OLLAMA_CONTEXT_LENGTH=16384."
                )
            )

    def close(self) -> None:
        self._http.close()

"""OpenAI, Azure, and any server that speaks their protocol."""

import threading
from dataclasses import dataclass, field, replace
from typing import Any
from urllib.parse import urlsplit

import httpx2
from langchain_core.outputs import ChatResult
from langchain_openai import AzureChatOpenAI, ChatOpenAI
from langchain_openai.chat_models.base import BaseChatOpenAI

from cpm_graph.domain.trace import Message, prompt_as_text
from cpm_graph.errors import ContextOverflowError, ModelSetupError
from cpm_graph.models.chat import ChatTransport
from cpm_graph.models.completion import Completions
from cpm_graph.models.quirks import Quirks
from cpm_graph.models.transport import Adjusted, Answer, Fault, Listener, Request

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
        local = urlsplit(endpoint.base_url).hostname in ("127.0.0.1", "localhost", "::1")
        self._http = httpx2.Client(
            timeout=timeout,
            trust_env=not local,  # a proxy in the environment must not see loopback traffic
            limits=httpx2.Limits(max_connections=None, max_keepalive_connections=100),
        )
        super().__init__(self._chat_model(timeout), timeout, endpoint.name)
        self.provider = "azure.ai.openai" if endpoint.azure_version else "openai"

    def _chat_model(self, timeout: float) -> BaseChatOpenAI:
        endpoint = self.endpoint
        common: dict[str, Any] = {
            "model": endpoint.model,
            "api_key": endpoint.api_key or _NO_KEY,
            "timeout": timeout,
            "max_retries": 0,
            "use_responses_api": False,
            "require_finish_signal": True,
            "http_client": self._http,
        }
        if endpoint.azure_version:
            return _AzureChat(
                azure_endpoint=endpoint.base_url,
                azure_deployment=endpoint.model,
                api_version=endpoint.azure_version,
                **common,
            )
        chat = _Chat(base_url=endpoint.base_url, **common)
        if not endpoint.is_openai:
            chat.root_client.organization = chat.root_client.project = None
        return chat

    def settings(self, request: Request) -> dict[str, Any]:
        if isinstance(request.prompt, str):
            return Completions.body(self.endpoint.model, request)
        return {"model": self.endpoint.model, **self.quirks.body(request)}

    def send(self, request: Request, listener: Listener | None = None) -> Answer:
        endpoint = self.endpoint
        try:
            if isinstance(request.prompt, str):
                url = f"{endpoint.base_url}/completions"
                completions = Completions(self, self._http, url, endpoint.api_key)
                return completions.send(self.settings(request), request.prompt, listener)
            return self._chat(request, request.prompt, listener)
        except Fault as fault:
            if fault.status in (404, 405):
                self._try_v1(endpoint, fault)
            raise

    def _chat(
        self, request: Request, prompt: tuple[Message, ...], listener: Listener | None
    ) -> Answer:
        quirks = self.quirks
        streamed = listener is not None and quirks.supports_streaming
        # In `extra_body` the settings reach the server as they are, and the raw text comes back.
        options: dict[str, Any] = {"extra_body": quirks.body(request)}
        if streamed:
            options["stream_usage"] = quirks.supports_stream_usage
        if not quirks.supports_system_message and prompt[0].role == "system":
            joined = f"{prompt[0].content}\n\n{prompt[1].content}"
            prompt = (Message(role="user", content=joined), *prompt[2:])
        try:
            answer = self._exchange(prompt, listener if streamed else None, options)
        except Fault as fault:
            refused = fault.status in (400, 422) and isinstance(fault.error, ModelSetupError)
            if refused or (fault.status in (500, 501) and "response_format" in str(fault)):
                self._learn(quirks, quirks.after_refusal(str(fault), request, streamed), str(fault))
            raise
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
                self.model = self._chat_model(self.timeout)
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

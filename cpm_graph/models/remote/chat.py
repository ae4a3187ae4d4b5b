"""Chat requests through any LangChain chat model."""

import asyncio
import re
import time
from collections.abc import AsyncGenerator, Mapping
from contextlib import aclosing, suppress
from typing import Any

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import BaseMessage
from langchain_core.runnables import RunnableConfig
from pydantic import SecretStr

from cpm_graph.concurrency import in_own_thread, serves_blocking_callers
from cpm_graph.domain.trace import Message, Usage
from cpm_graph.errors import CpmError, ModelAnswerError, ModelSetupError, ModelUnavailableError
from cpm_graph.models.redaction import worth_hiding
from cpm_graph.models.remote import faults
from cpm_graph.models.remote.finishes import finish_of
from cpm_graph.models.requests import Answer, ChatRequest, Request
from cpm_graph.models.transport import Fault, Listener, Transport

_FINISH_KEYS = ("finish_reason", "stop_reason", "done_reason", "stopReason", "finishReason")
# LangChain's packages and classes, by OpenTelemetry's names for their providers.
_PROVIDERS = {
    "AzureChatOpenAI": "azure.ai.openai",
    "azure_ai": "azure.ai.inference",
    "aws": "aws.bedrock",
    "google_genai": "gcp.gemini",
    "google_vertexai": "gcp.vertex_ai",
    "mistralai": "mistral_ai",
    "xai": "x_ai",
    "ibm": "ibm.watsonx.ai",
}
MAX_STREAMED_CHARS = 200_000


def config_for(node: str) -> RunnableConfig:
    """Without the tag, LangGraph's `messages` stream would carry the inner agents' JSON."""
    return {"tags": ["nostream"], "metadata": {"langgraph_node": node}}


class EmptyStream(Fault):
    def __init__(self, model: str) -> None:
        super().__init__(ModelUnavailableError(f"{model} sent an empty stream."), retry=True)


class ChatTransport(Transport):
    """What every chat model has in common: the sorting of its failures."""

    key_setting = "the model object's key"
    timeout: float

    def http_fault(self, status: int, said: str, headers: Mapping[str, str]) -> Fault:
        said = faults.cleaned(said, self.secrets)
        return faults.from_status(self.name, status, said, headers, self.key_setting)

    def refused(self, words: str) -> Fault:
        said = faults.quote(words, self.secrets)
        return Fault(ModelAnswerError(f"{self.name} refused to answer: {said}"))

    def timed_out(self) -> Fault:
        return faults.unavailable(
            f"{self.name} timed out after {self.timeout:g} s. Raise --timeout if it is just slow."
        )

    def fault_for(self, error: Exception) -> Fault:
        """Providers' exceptions share no base class, so they are told apart by what they hold."""
        whole = faults.cleaned(_words_of(error), self.secrets)
        said = faults.quote(whole, ())
        kinds = " ".join(kind.__name__ for kind in type(error).__mro__)
        if isinstance(status := getattr(error, "status_code", None), int):
            headers = getattr(getattr(error, "response", None), "headers", {})
            return faults.from_status(self.name, status, whole, headers, self.key_setting)
        if "IncompleteStream" in kinds:
            return faults.cut_stream(self.name)
        if "No generation chunks" in said:
            return EmptyStream(self.name)
        if "Timeout" in kinds:
            return self.timed_out()
        if "Connect" in kinds or "TransportError" in kinds:
            return faults.unavailable(
                f"The connection to {self.name} failed or was cut ({said}). "
                "Is the server running at that address?"
            )
        said = f"an unusable response, {type(error).__name__}: {whole}"
        return faults.from_status(self.name, 200, said, {}, self.key_setting)


class _Blocking:
    """A model's blocking methods under its async ones' names."""

    def __init__(self, model: BaseChatModel) -> None:
        self._model = model

    async def ainvoke(self, *arguments: Any) -> BaseMessage:
        return await in_own_thread(self._model.invoke, *arguments)

    async def astream(self, *arguments: Any) -> AsyncGenerator[BaseMessage, None]:
        chunks = self._model.stream(*arguments)
        while (chunk := await in_own_thread(lambda: next(chunks, None))) is not None:
            yield chunk


class ObjectTransport(ChatTransport):
    """A model object that the user made. It keeps its own settings, so none are sent."""

    continues_text = False

    def __init__(self, model: BaseChatModel, timeout: float) -> None:
        self._model, self.timeout = model, timeout
        self._loop: asyncio.AbstractEventLoop | None = None
        known_as = getattr(model, "model_name", None) or getattr(model, "model", None)
        self.name = known_as if isinstance(known_as, str) else type(model).__name__
        package = type(model).__module__.split(".")[0].removeprefix("langchain_")
        known = (_PROVIDERS.get(kind.__name__) for kind in type(model).__mro__)
        self.provider = next(filter(None, known), _PROVIDERS.get(package, package))
        urls = (
            getattr(model, key, None) for key in ("azure_endpoint", "openai_api_base", "base_url")
        )
        self.url = next((url for url in urls if isinstance(url, str)), None)
        keys = [v.get_secret_value() for v in vars(model).values() if isinstance(v, SecretStr)]
        self.secrets = worth_hiding(*keys)

    async def send(self, request: Request, listener: Listener | None = None) -> Answer:
        if not isinstance(request, ChatRequest):
            raise Fault(
                ModelSetupError(
                    f"{self.name} is a chat model, and the readout method needs plain "
                    "completions with probabilities. Use --method reasoned."
                )
            )
        # Its async client cannot move between event loops, so only the user's first one gets it.
        loop = asyncio.get_running_loop()
        self._loop = self._loop or (None if serves_blocking_callers() else loop)
        model = self._model if loop is self._loop else _Blocking(self._model)
        return await self._exchange(model, request.node, request.prompt, listener)

    async def _exchange(
        self,
        model: Any,
        node: str,
        prompt: tuple[Message, ...],
        listener: Listener | None,
    ) -> Answer:
        messages = [(message.role, message.content) for message in prompt]
        config = config_for(node)
        try:
            if listener:
                message = await self._stream(model.astream(messages, config), listener)
            else:
                message = await model.ainvoke(messages, config)
        except (Fault, CpmError):
            raise
        except Exception as error:
            raise self.fault_for(error) from None
        return self._answer(message)

    async def _stream(self, chunks: AsyncGenerator[Any, None], listener: Listener) -> BaseMessage:
        heard: list[Any] = []
        deadline, size = time.monotonic() + self.timeout, 0
        async with aclosing(chunks):
            async for chunk in chunks:
                heard.append(chunk)
                size += len(text := str(chunk.text))
                if (text and not listener.hear(text)) or size > MAX_STREAMED_CHARS:
                    break
                if time.monotonic() > deadline:
                    raise self.timed_out()
        if not heard:
            raise EmptyStream(self.name)
        whole: BaseMessage = heard[0] + heard[1:] if heard[1:] else heard[0]
        return whole

    def _answer(self, message: BaseMessage) -> Answer:
        about = message.response_metadata
        if refusal := message.additional_kwargs.get("refusal"):
            raise self.refused(str(refusal))
        reasons = [about.get(key) for key in _FINISH_KEYS]
        reasons.append((about.get("incomplete_details") or {}).get("reason"))
        reason = faults.quote(str(next(filter(None, reasons), "stop")), self.secrets)
        used = getattr(message, "usage_metadata", None) or {}
        return Answer(
            text=str(message.text),
            finish=finish_of(self.name, reason),
            reasoning=str(message.additional_kwargs.get("reasoning_content") or ""),
            usage=Usage(
                input_tokens=used.get("input_tokens") or 0,
                cached_tokens=used.get("input_token_details", {}).get("cache_read") or 0,
                output_tokens=used.get("output_tokens") or 0,
            ),
        )


def _words_of(error: Exception) -> str:
    """The OpenAI SDK's message lacks the error's code, and any body that is not in its form."""
    said = re.sub(r"^Error code: \d+( - )?", "", str(error))
    if not said:
        with suppress(AttributeError, RuntimeError):  # no response, or one that was never read
            said = error.response.text  # type: ignore[attr-defined]
    if (
        isinstance(body := getattr(error, "body", None), dict | list | str)
        and str(body) not in said
    ):
        said = f"{said} {body}"  # an error inside a stream keeps its details here
    code = getattr(error, "code", None)
    return f"{code}: {said}" if isinstance(code, str) and code not in said else said

"""The one way to a model: limits, retries and the record of every call."""

import asyncio
import random
import time
from collections.abc import Mapping
from copy import copy
from dataclasses import replace
from typing import Protocol

from cpm_graph import errors
from cpm_graph.concurrency import Places
from cpm_graph.domain.fields import printable
from cpm_graph.domain.settings import Limits
from cpm_graph.domain.trace import Failure, ModelCall, Usage, prompt_as_text
from cpm_graph.log import get_logger
from cpm_graph.models.budget import Budget
from cpm_graph.models.redaction import Redacting, redact
from cpm_graph.models.requests import FREE_REQUESTS, Answer, Request
from cpm_graph.models.transport import Adjusted, Fault, Listener, Transport
from cpm_graph.telemetry import record_call

log = get_logger(__name__)
CHARS_IN_A_TOKEN = 4
_FIRST_BACKOFF = 0.5
_LONGEST_WAIT = 120.0
_MOST_ADJUSTMENTS = 8


class Caller(Protocol):
    """Answers a request, and gives the record of it. A failure is in the record, not raised."""

    async def call(
        self, request: Request, listener: Listener | None
    ) -> tuple[Answer, ModelCall]: ...


class Gateway:
    """Shared by all of an engine's sessions, so its limits hold across them.

    `encoders` answer the kinds of request that are not for a language model.
    """

    def __init__(
        self,
        default: Transport,
        by_node: Mapping[str, Transport],
        limits: Limits,
        encoders: Mapping[type[Request], Transport] | None = None,
    ) -> None:
        self.default, self._by_node, self._limits = default, by_node, limits
        self._encoders = encoders or {}
        self._budget = Budget(limits.max_calls, limits.max_tokens)
        self._places = Places(limits.concurrency)

    async def call(self, request: Request, listener: Listener | None) -> tuple[Answer, ModelCall]:
        transport = self.answerer_of(request)
        started = time.perf_counter()
        free = isinstance(request, FREE_REQUESTS)
        retries: list[str] = []
        answer, failure = Answer(), None
        guard = Redacting(listener, transport.secrets) if listener else None
        try:
            if free:
                answer = await transport.send(request)
            else:
                answer = await self._persist(transport, request, guard, retries)
            if guard:
                guard.finish()
        except errors.ModelError as error:
            tried = f" Tried {len(retries) + 1} times." if retries else ""
            failure = Failure(kind=type(error).__name__, message=f"{error}{tried}")
        answer = replace(
            answer,
            text=printable(redact(answer.text, transport.secrets)),
            finish=printable(redact(answer.finish, transport.secrets)),
            reasoning=printable(redact(answer.reasoning, transport.secrets)),
        )
        usage = Usage() if free else self._spend(request, answer, transport, retries, bool(failure))
        call = ModelCall(
            model=transport.name,
            prompt=request.prompt,
            settings=transport.settings(request),
            raw=answer.text,
            reasoning=answer.reasoning,
            next_words=answer.next_words,
            finish=answer.finish,
            retries=tuple(retries),
            error=failure,
            seconds=round(time.perf_counter() - started, 4),
            usage=usage,
        )
        record_call(call, transport.provider, transport.url)
        return answer, call

    def _spend(
        self, request: Request, answer: Answer, by: Transport, retries: list[str], failed: bool
    ) -> Usage:
        usage = self.priced(answer.usage, by.name)
        # A server that reports no tokens must not make the budget endless.
        guess = (len(prompt_as_text(request.prompt)) + len(answer.text)) // CHARS_IN_A_TOKEN
        self._budget.spend(usage if usage.input_tokens or failed else Usage(input_tokens=guess))
        return usage.model_copy(update={"calls": 1 + len(retries)})

    async def _persist(
        self, transport: Transport, request: Request, listener: Listener | None, retries: list[str]
    ) -> Answer:
        failures = 0
        while True:
            try:
                async with self._places:
                    self._budget.take_call()
                    if listener:
                        listener.begin()
                    return await transport.send(request, listener)
            except Adjusted as adjusted:
                if len(retries) - failures >= _MOST_ADJUSTMENTS:
                    raise errors.ModelSetupError(str(adjusted)) from None
                retries.append(str(adjusted))
            except Fault as fault:
                if not fault.retry or failures >= self._limits.retries:
                    raise fault.error from None
                backoff = _FIRST_BACKOFF * 2**failures * random.uniform(0.5, 1.0)
                wait = backoff if fault.wait is None else fault.wait
                if wait > _LONGEST_WAIT:
                    raise type(fault.error)(
                        f"{fault} It asks for a wait of {wait:.0f} s."
                    ) from None
                failures += 1
                retries.append(f"{fault} Waited {wait:.1f} s.")
                await asyncio.sleep(wait)
            log.info("model call retried", node=request.node, why=retries[-1])

    def on(self, default: Transport) -> "Gateway":
        """The same limits and budget, with another default model."""
        other = copy(self)
        other.default = default
        return other

    def transport_for(self, node: str) -> Transport:
        return self._by_node.get(node, self.default)

    def answerer_of(self, request: Request) -> Transport:
        usual = self.transport_for(request.node)
        kind = type(request)
        return usual if kind in usual.also_answers else self._encoders.get(kind, usual)

    def priced(self, usage: Usage, model: str) -> Usage:
        prices = self._limits.prices_of(model)
        return usage.model_copy(update={"cost": prices.cost(usage)}) if prices else usage

    def close(self) -> None:
        for transport in {self.default, *self._by_node.values(), *self._encoders.values()}:
            transport.close()

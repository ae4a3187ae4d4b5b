"""The one way to a model: limits, retries and the record of every call."""

import random
import threading
import time
from collections.abc import Mapping
from dataclasses import replace
from typing import Protocol

from cpm_graph import errors
from cpm_graph.domain.fields import printable
from cpm_graph.domain.settings import Limits
from cpm_graph.domain.trace import Failure, ModelCall, Usage, prompt_as_text
from cpm_graph.log import get_logger
from cpm_graph.models.budget import Budget
from cpm_graph.models.entailment import Entailer
from cpm_graph.models.redaction import Redacting, redact
from cpm_graph.models.transport import (
    Adjusted,
    Answer,
    Fault,
    Inference,
    Listener,
    Request,
    Transport,
)
from cpm_graph.telemetry import record_call

log = get_logger(__name__)
CHARS_IN_A_TOKEN = 4
_FIRST_BACKOFF = 0.5
_LONGEST_WAIT = 120.0
_MOST_ADJUSTMENTS = 8


class Caller(Protocol):
    """Answers a request, and gives the record of it. A failure is in the record, not raised."""

    def call(
        self, request: Request, listener: Listener | None, cancelled: threading.Event
    ) -> tuple[Answer, ModelCall]: ...


class Gateway:
    """Shared by all of an engine's sessions, so its limits hold across them."""

    def __init__(
        self, default: Transport, by_node: Mapping[str, Transport], limits: Limits
    ) -> None:
        self.default, self._by_node, self._limits = default, by_node, limits
        self._entailer = Entailer()
        self._budget = Budget(limits.max_calls, limits.max_tokens)
        self._places = threading.Semaphore(limits.concurrency)

    def call(
        self, request: Request, listener: Listener | None, cancelled: threading.Event
    ) -> tuple[Answer, ModelCall]:
        transport = self.answerer_of(request)
        started = time.perf_counter()
        retries: list[str] = []
        answer, failure = Answer(), None
        guard = Redacting(listener, transport.secrets) if listener else None
        try:
            answer = self._persist(transport, request, guard, cancelled, retries)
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
        usage = self.priced(answer.usage, transport.name)
        # A server that reports no tokens must not make the budget endless.
        guess = (len(prompt_as_text(request.prompt)) + len(answer.text)) // CHARS_IN_A_TOKEN
        self._budget.spend(usage if usage.input_tokens or failure else Usage(input_tokens=guess))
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
            usage=usage.model_copy(update={"calls": 1 + len(retries)}),
        )
        record_call(call, transport.provider)
        return answer, call

    def _persist(
        self,
        transport: Transport,
        request: Request,
        listener: Listener | None,
        cancelled: threading.Event,
        retries: list[str],
    ) -> Answer:
        failures = 0
        while True:
            try:
                with self._places:
                    if cancelled.is_set():
                        raise errors.CancelledError("The turn was cancelled.")
                    self._budget.take_call()
                    if listener:
                        listener.begin()
                    return transport.send(request, listener)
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
                cancelled.wait(wait)
            log.info("model call retried", node=request.node, why=retries[-1])

    def transport_for(self, node: str) -> Transport:
        return self._by_node.get(node, self.default)

    def answerer_of(self, request: Request) -> Transport:
        usual = self.transport_for(request.node)
        return self._entailer if isinstance(request, Inference) and not usual.infers else usual

    def priced(self, usage: Usage, model: str) -> Usage:
        prices = self._limits.prices_of(model)
        return usage.model_copy(update={"cost": prices.cost(usage)}) if prices else usage

    def close(self) -> None:
        for transport in {self.default, *self._by_node.values()}:
            transport.close()

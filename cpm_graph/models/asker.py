"""A node's line to the model: each kind of question, with bounded repair."""

import math
import threading
from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from cpm_graph import errors
from cpm_graph.domain.trace import Message, ModelCall
from cpm_graph.models.answers import json_object
from cpm_graph.models.gateway import Caller
from cpm_graph.models.transport import VERDICTS, Answer, Inference, Listener, Request

T = TypeVar("T")
MAX_REPAIRS = 2
NEXT_WORDS = 60
_ECHO_CHARS = 3_000
_RETRY_TEMPERATURE = 0.6


class Asker:
    """Made for one run of one node. `calls` becomes that run's trace."""

    def __init__(self, caller: Caller, node: str, cancelled: threading.Event | None = None) -> None:
        self._caller, self.node = caller, node
        self._cancelled = cancelled or threading.Event()
        self.calls: list[ModelCall] = []

    def send(self, request: Request, listener: Listener | None = None) -> Answer:
        answer, call = self._caller.call(request, listener, self._cancelled)
        self.calls.append(call)
        if call.error:
            kind = getattr(errors, call.error.kind, None)
            known = isinstance(kind, type) and issubclass(kind, errors.ModelError)
            raise (kind if known and kind else errors.ModelError)(call.error.message)
        return answer

    def note_repairs(self, *repairs: str) -> None:
        last = self.calls[-1]
        if repairs:
            self.calls[-1] = last.model_copy(update={"repairs": (*last.repairs, *repairs)})

    def next_words(self, text: str) -> dict[str, float]:
        """The probability of each likely next word, whatever its case."""
        answer = self.send(Request(self.node, text, max_tokens=1, next_words=NEXT_WORDS))
        words: dict[str, float] = {}
        for token, logprob in (answer.next_words or {}).items():
            word = token.strip().lower()
            words[word] = words.get(word, 0.0) + math.exp(min(logprob, 0.0))
        return words

    def entailment(self, said: str, claim: str) -> dict[str, float]:
        """The probability of each verdict on whether the claim follows. Each text is one line."""
        logs = self.send(Inference(self.node, f"{said}\n{claim}", max_tokens=1)).next_words or {}
        return {verdict: math.exp(logs.get(verdict, -math.inf)) for verdict in VERDICTS}

    def json(self, request: Request, parse: Callable[[dict[str, Any], list[str]], T]) -> T:
        """Ask until `parse` takes the answer. It raises ValueError to have the model try again."""
        assert not isinstance(request.prompt, str)
        opening, problem = request.prompt, ""
        for _ in range(1 + MAX_REPAIRS):
            answer = self.send(request)
            repairs: list[str] = []
            try:
                return parse(json_object(answer, repairs), repairs)
            except ValueError as error:
                problem = str(error)
                repairs.append(f"rejected: {problem}")
            finally:
                self.note_repairs(*repairs)
            cut = answer.finish == "length"
            request = replace(
                request,
                prompt=(
                    *opening,
                    Message(role="assistant", content=answer.text.strip()[:_ECHO_CHARS] or "..."),
                    Message(role="user", content=f"{problem} Send the whole JSON object again."),
                ),
                max_tokens=request.max_tokens * (2 if cut else 1),
                # At temperature 0 an empty or looping answer would only come again.
                temperature=_RETRY_TEMPERATURE if cut or not answer.text else request.temperature,
            )
        raise errors.ModelAnswerError(
            f"{self.calls[-1].model} gave no usable answer for {self.node} in "
            f"{1 + MAX_REPAIRS} tries. {problem}"
        )

"""A node's line to the model: each kind of question, with bounded repair."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from cpm_graph import errors
from cpm_graph.domain.trace import Message, ModelCall
from cpm_graph.models.answers import json_object
from cpm_graph.models.gateway import Caller
from cpm_graph.models.requests import (
    VERDICTS,
    Answer,
    ChatRequest,
    CompletionRequest,
    EntailmentRequest,
    NextWordsRequest,
    Request,
)
from cpm_graph.models.transport import Listener

T = TypeVar("T")
MAX_REPAIRS = 2
_ECHO_CHARS = 3_000
_RETRY_TEMPERATURE = 0.6


class LLM:
    """Made for one run of one node. `calls` becomes that run's trace."""

    def __init__(self, caller: Caller, node: str, seed: int | None = None) -> None:
        self._caller, self.node, self._seed = caller, node, seed
        self.calls: list[ModelCall] = []

    def for_node(self, node: str) -> "LLM":
        return LLM(self._caller, node, self._seed)

    async def send(self, request: Request, listener: Listener | None = None) -> Answer:
        if self._seed is not None and isinstance(request, ChatRequest | CompletionRequest):
            # A second try must not draw the first one's words again.
            request = replace(request, seed=self._seed + len(self.calls))
        answer, call = await self._caller.call(request, listener)
        self.calls.append(call)
        if call.error:
            raise call.error.as_error()
        return answer

    def note_repairs(self, *repairs: str) -> None:
        last = self.calls[-1]
        if repairs:
            self.calls[-1] = last.model_copy(update={"repairs": (*last.repairs, *repairs)})

    async def next_words(self, text: str) -> dict[str, float]:
        """The probability of each likely next word, whatever its case."""
        answer = await self.send(NextWordsRequest(self.node, text))
        words: dict[str, float] = {}
        for token, logprob in (answer.next_words or {}).items():
            word = token.strip().lower()
            words[word] = words.get(word, 0.0) + math.exp(min(logprob, 0.0))
        return words

    async def entailment(self, said: str, claim: str) -> dict[str, float]:
        """The probability of each verdict on whether the claim follows. Each text is one line."""
        logs = (await self.send(EntailmentRequest(self.node, said, claim))).next_words or {}
        return {verdict: math.exp(logs.get(verdict, -math.inf)) for verdict in VERDICTS}

    async def json(
        self, request: ChatRequest, parse: Callable[[dict[str, Any], list[str]], T]
    ) -> T:
        """Ask until `parse` takes the answer. It raises ValueError to have the model try again."""
        opening, problem = request.prompt, ""
        for _ in range(1 + MAX_REPAIRS):
            answer = await self.send(request)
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

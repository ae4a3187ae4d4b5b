"""A scripted model, for testing programs that use cpm-graph. It says nothing about quality."""

import json
import math
import threading
from collections.abc import Callable, Mapping
from difflib import get_close_matches
from typing import Any

from cpm_graph.concurrency import in_own_thread
from cpm_graph.domain.fields import suggest
from cpm_graph.domain.trace import NODES, Usage, prompt_as_text
from cpm_graph.errors import InputError, ModelError
from cpm_graph.models.blank import blank_answer
from cpm_graph.models.gateway import CHARS_IN_A_TOKEN
from cpm_graph.models.requests import (
    Answer,
    ChatRequest,
    EntailmentRequest,
    NextWordsRequest,
    Request,
)
from cpm_graph.models.transport import Fault, Listener, Transport

__all__ = ["ScriptedModel"]
_MAIN_FIELDS = ("rating", "step", "passes")
_ASKERS = (*NODES[1:], "panas", "choice", "task")


class ScriptedModel(Transport):
    """Pass it as `Engine(model=...)`, with an answer for each node that the test is about.

    An answer is a dict, merged into a neutral one; a string, sent as it is; an exception, raised;
    or a function of the prompt that returns one of those. A list gives its answers in turn and
    fails when it runs out. A bare number sets a check's rating or an emotion's step:

        ScriptedModel(implication={"goal_support": 1}, integration={"fear": 1}, response="Oh no.")

    `next_words` maps a prompt to word probabilities, for the readout method. `entailment` maps a
    line and a hope to the probabilities of "entailment" and "contradiction", which are otherwise 0.
    """

    name = provider = "scripted"
    is_local = True
    also_answers = (EntailmentRequest,)

    def __init__(
        self,
        *,
        next_words: Callable[[str], Mapping[str, float]] | None = None,
        entailment: Callable[[str, str], Mapping[str, float]] | None = None,
        **script: Any,
    ) -> None:
        for node in script:
            # Any other name may be an appraiser of the user's own.
            if node not in _ASKERS and get_close_matches(node, _ASKERS):
                raise InputError(f"'{node}' is no node that asks a model. {suggest(node, _ASKERS)}")
        self._script = {k: list(v) if isinstance(v, list) else v for k, v in script.items()}
        self._next_words, self._entailment = next_words, entailment
        self._lock = threading.Lock()
        self._asked: list[tuple[str, str]] = []

    def prompts(self, node: str | None = None) -> list[str]:
        """The prompts that one node has sent so far, or that all have."""
        return [prompt for asker, prompt in self._asked if node in (None, asker)]

    async def send(self, request: Request, listener: Listener | None = None) -> Answer:
        # A function in the script may block, as one does that plays a slow model.
        scripted = self._script.get(request.node)
        may_block = any(map(callable, scripted if isinstance(scripted, list) else [scripted]))
        answer = await in_own_thread(self.answer, request) if may_block else self.answer(request)
        for start in range(0, len(answer.text) if listener else 0, CHARS_IN_A_TOKEN):
            assert listener
            listener.hear(answer.text[start : start + CHARS_IN_A_TOKEN])
        return answer

    def answer(self, request: Request) -> Answer:
        """What the script has for this request."""
        prompt = prompt_as_text(request.prompt)
        if isinstance(request, EntailmentRequest):
            entailment = self._entailment
            return _chances(entailment(request.said, request.claim) if entailment else {})
        self._asked.append((request.node, prompt))
        if isinstance(request, NextWordsRequest):
            assert self._next_words, "the readout method needs ScriptedModel(next_words=...)"
            return _chances(self._next_words(prompt))
        text = self._text(request, prompt)
        tokens = len(prompt) // CHARS_IN_A_TOKEN, len(text) // CHARS_IN_A_TOKEN
        return Answer(text, usage=Usage(input_tokens=tokens[0], output_tokens=tokens[1]))

    def _text(self, request: Request, prompt: str) -> str:
        is_a_form = isinstance(request, ChatRequest) and request.schema
        answer = self._script.get(request.node, {} if is_a_form else "(scripted) I see.")
        if isinstance(answer, list):
            with self._lock:
                assert answer, f"the script for {request.node} has run out"
                answer = answer.pop(0)
        if callable(answer):
            answer = answer(prompt)
        if isinstance(answer, Exception):
            raise Fault(answer) if isinstance(answer, ModelError) else answer
        if isinstance(answer, str):
            return answer
        assert isinstance(request, ChatRequest)
        blank = blank_answer(request, "scripted")
        if "steps" in blank:  # modes auto and fast, so one script serves every mode
            answer = {k: v for k, v in answer.items() if k in blank} | {
                "steps": {k: v for k, v in answer.items() if k not in blank}
            }
        return json.dumps(_merged(blank, answer))


def _chances(words: Mapping[str, float]) -> Answer:
    return Answer(next_words={word: math.log(p) for word, p in words.items() if p > 0})


def _merged(blank: Any, given: Any) -> Any:
    if not isinstance(blank, dict):
        return given
    if not isinstance(given, dict):
        given = {field: given for field in _MAIN_FIELDS if field in blank}
    return blank | {key: _merged(blank.get(key), value) for key, value in given.items()}

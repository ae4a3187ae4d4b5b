"""Count what a study would ask of a model, with no model."""

import json
from dataclasses import replace

from cpm_graph.appraisal.learned.reading import blank_reading
from cpm_graph.domain.trace import Usage, prompt_as_text
from cpm_graph.models.blank import blank_answer
from cpm_graph.models.gateway import CHARS_IN_A_TOKEN
from cpm_graph.models.requests import (
    Answer,
    ChatRequest,
    EntailmentRequest,
    NextWordsRequest,
    RatingRequest,
    Request,
)
from cpm_graph.models.transport import Listener, Transport

_USUAL_TEXT = "Some words, of about the length that a reason or a reply usually has."


class Meter(Transport):
    """A request that repeats is counted once, as the cache would answer it."""

    name = "meter"
    also_answers = (EntailmentRequest, RatingRequest)

    def __init__(self) -> None:
        self._used: dict[str, Usage] = {}

    @property
    def usage(self) -> Usage:
        return Usage.total(self._used.values())

    async def send(self, request: Request, listener: Listener | None = None) -> Answer:
        if isinstance(request, RatingRequest):  # these two are answered here, at no cost
            return Answer(blank_reading(request.passage))
        if isinstance(request, EntailmentRequest):
            return Answer()
        prompt = prompt_as_text(request.prompt)
        if isinstance(request, NextWordsRequest):
            answer = Answer("news", next_words={"news": -0.1, "slightly": -3.0})
        elif isinstance(request, ChatRequest) and request.schema:
            answer = Answer(json.dumps(blank_answer(request, _USUAL_TEXT)))
        else:
            answer = Answer(_USUAL_TEXT)
        if listener:
            listener.hear(answer.text)
        self._used[repr(replace(request, node=""))] = Usage(
            calls=1,
            input_tokens=len(prompt) // CHARS_IN_A_TOKEN,
            output_tokens=len(answer.text) // CHARS_IN_A_TOKEN,
        )
        return answer

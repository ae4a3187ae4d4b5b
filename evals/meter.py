"""Count what a study would ask of a model, with no model."""

import json

from cpm_graph.domain.trace import Usage, prompt_as_text
from cpm_graph.models.blank import blank_answer
from cpm_graph.models.gateway import CHARS_IN_A_TOKEN
from cpm_graph.models.transport import Answer, Inference, Listener, Request, Transport

_USUAL_TEXT = "Some words, of about the length that a reason or a reply usually has."


class Meter(Transport):
    """A request that repeats is counted once, as the cache would answer it."""

    name = "meter"
    infers = True

    def __init__(self) -> None:
        self._used: dict[str, Usage] = {}

    @property
    def usage(self) -> Usage:
        return Usage.total(self._used.values())

    def send(self, request: Request, listener: Listener | None = None) -> Answer:
        if isinstance(request, Inference):  # answered on this machine, at no cost
            return Answer()
        prompt = prompt_as_text(request.prompt)
        if request.next_words:
            answer = Answer("news", next_words={"news": -0.1, "slightly": -3.0})
        else:
            said = json.dumps(blank_answer(request, _USUAL_TEXT)) if request.schema else _USUAL_TEXT
            answer = Answer(said)
        if listener:
            listener.hear(answer.text)
        self._used[f"{prompt}{request.sampling}"] = Usage(
            calls=1,
            input_tokens=len(prompt) // CHARS_IN_A_TOKEN,
            output_tokens=len(answer.text) // CHARS_IN_A_TOKEN,
        )
        return answer

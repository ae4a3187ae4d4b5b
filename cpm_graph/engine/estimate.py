"""What a scenario would cost, from its real prompts and stand-in answers of the usual length."""

import json
import os

from cpm_graph.appraisal.learned.reading import blank_reading
from cpm_graph.domain.appraisal import Retrieval
from cpm_graph.domain.record import SessionRecord
from cpm_graph.domain.scenario import Scenario
from cpm_graph.domain.trace import ModelCall, Usage, prompt_as_text
from cpm_graph.domain.turn import TurnContext
from cpm_graph.engine.conversation import Conversation, script_input
from cpm_graph.engine.runner import Runner
from cpm_graph.graph.state import RunContext
from cpm_graph.memory.index import MemoryIndex
from cpm_graph.models.blank import blank_answer
from cpm_graph.models.gateway import CHARS_IN_A_TOKEN, Gateway
from cpm_graph.models.requests import (
    Answer,
    ChatRequest,
    EntailmentRequest,
    NextWordsRequest,
    RatingRequest,
    Request,
    SimilarityRequest,
)
from cpm_graph.models.transport import Listener

_USUAL_FIELD = "x" * 70
_USUAL_REPLY = f"{'x' * 110}."
_RECENT_PROMPTS = 40


class _Counter:
    def __init__(self, gateway: Gateway) -> None:
        self._gateway = gateway
        self._sent: list[str] = []

    async def call(self, request: Request, listener: Listener | None) -> tuple[Answer, ModelCall]:
        model = self._gateway.answerer_of(request).name
        if isinstance(request, RatingRequest | SimilarityRequest):
            said = blank_reading(request.passage) if isinstance(request, RatingRequest) else "0"
            return Answer(said), ModelCall(model=model, prompt="")
        if isinstance(request, EntailmentRequest):  # a call, but no tokens of the priced model
            return Answer(), ModelCall(model=model, prompt="", usage=Usage(calls=1))
        prompt = prompt_as_text(request.prompt)
        shared = [len(os.path.commonprefix([prompt, p])) for p in self._sent[-_RECENT_PROMPTS:]]
        self._sent.append(prompt)
        if isinstance(request, ChatRequest) and request.schema:
            answer = Answer(json.dumps(blank_answer(request, _USUAL_FIELD)))
        elif isinstance(request, NextWordsRequest):
            answer = Answer("news", next_words={"news": 0})
        else:
            answer = Answer(_USUAL_REPLY)
        if listener:
            listener.begin()
            listener.hear(answer.text)
        usage = Usage(
            calls=1,
            input_tokens=len(prompt) // CHARS_IN_A_TOKEN,
            cached_tokens=max(shared, default=0) // CHARS_IN_A_TOKEN,
            output_tokens=len(answer.text) // CHARS_IN_A_TOKEN,
        )
        # No cache is promised, so the cost is for none.
        cost = self._gateway.priced(usage.model_copy(update={"cached_tokens": 0}), model).cost
        return answer, ModelCall(
            model=model, prompt="", usage=usage.model_copy(update={"cost": cost})
        )


async def estimate(runner: Runner, scenario: Scenario, reply: bool) -> Usage:
    settings = runner.setup.settings
    conversation = Conversation(SessionRecord.begin(scenario, settings))
    index = MemoryIndex(runner.setup.embedder)

    async def retrieve(context: TurnContext) -> Retrieval:
        memories = conversation.memories if settings.memory else []
        return Retrieval(memories=await index.search(memories, None, 0, settings.recall))

    run_context = RunContext(retrieve, _Counter(runner.setup.gateway))
    for done, line in enumerate(scenario.turns):
        context = conversation.context(done, **script_input(line, reply))
        turn = await runner.run("estimate", settings, context, run_context)
        conversation.place(turn.model_copy(update={"reply": line.reply or turn.reply}))
    return Usage.total(turn.usage for turn in conversation.turns)

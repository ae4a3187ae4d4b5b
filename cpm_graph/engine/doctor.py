"""Try a model as the pipeline will use it, and say what to change."""

from collections.abc import Awaitable, Callable, Iterator

from cpm_graph.domain.fields import Frozen
from cpm_graph.domain.stage import StageInputs
from cpm_graph.domain.trace import NODES, Message, ModelCall
from cpm_graph.domain.turn import TurnContext
from cpm_graph.engine.runner import Runner
from cpm_graph.errors import ModelAnswerError, ModelError, ModelUnavailableError
from cpm_graph.files.library import load_scenario
from cpm_graph.models.llm import LLM
from cpm_graph.models.requests import ChatRequest, CompletionRequest

_SLOW_SECONDS = 10.0
_SHORT = (
    Message(role="system", content="Answer briefly."),
    Message(role="user", content="Count from one to five."),
)


class Diagnosis(Frozen):
    check: str
    passed: bool
    detail: str
    advice: tuple[str, ...] = ()


class _Pieces:
    count = 0

    def begin(self) -> None:
        self.count = 0

    def hear(self, text: str) -> bool:
        self.count += 1
        return True


async def diagnose(runner: Runner) -> list[Diagnosis]:
    setup, parts = runner.setup, runner.parts(runner.setup.settings)

    async def answers(llm: LLM) -> str:
        pieces, speaks = _Pieces(), setup.gateway.transport_for(llm.node) is speaking
        if setup.settings.speaker == "screenplay" if speaks else setup.needs.continues_text:
            await llm.send(CompletionRequest(llm.node, "One, two,", max_tokens=20), pieces)
        else:
            await llm.send(ChatRequest(llm.node, _SHORT, max_tokens=20), pieces)
        return f"{llm.calls[-1].model} answered, in {pieces.count} streamed pieces."

    async def analyses(llm: LLM) -> str:
        scenario = load_scenario("biopsy-results")
        context = TurnContext(scenario=scenario, input="I'm sorry. The biopsy shows cancer.")
        trigger = await parts.method.analyze(llm, StageInputs(context, scenario.initial))
        return f'The {setup.settings.method} analyzer ran, and marked "{trigger.span}".'

    async def embeds(llm: LLM) -> str:
        return f"Sentences embed in {(await setup.embedder.embed(['Hello.'])).shape[1]} dimensions."

    speaking = setup.gateway.transport_for("response")
    node_of = {setup.gateway.transport_for(node): node for node in NODES[1:]}
    found = [await _tried("connection", LLM(setup.gateway, n), answers) for n in node_of.values()]
    if all(diagnosis.passed for diagnosis in found):
        found.append(await _tried("appraisal", LLM(setup.gateway, "trigger"), analyses))
        if setup.settings.memory:
            found.append(await _tried("memory", LLM(setup.gateway, "recall"), embeds))
    return found


async def _tried(check: str, llm: LLM, attempt: Callable[[LLM], Awaitable[str]]) -> Diagnosis:
    advice: list[str] = []
    try:
        detail, passed = await attempt(llm), True
    except ModelError as error:
        detail, passed = str(error), False
        if isinstance(error, ModelAnswerError):
            advice.append("Use a larger model, or --method learned.")
        elif isinstance(error, ModelUnavailableError) and check == "memory":
            advice.append("Go online once, name a model with --embeddings, or use --no-memory.")
    for call in llm.calls:
        advice += [retry for retry in call.retries if passed]
        advice += [f"The answer needed a repair: {repair}" for repair in call.repairs]
        if passed and call.error:
            advice.append(f"It went on without {call.model}. {call.error.message}")
    if passed and check == "appraisal" and llm.calls[-1].usage.calls:
        advice += _tuning(llm.calls[-1])
    return Diagnosis(check=check, passed=passed, detail=detail, advice=tuple(dict.fromkeys(advice)))


def _tuning(call: ModelCall) -> Iterator[str]:
    if not call.usage.input_tokens:
        yield "The server reports no token counts, so usage and cost will read 0."
    if call.seconds > _SLOW_SECONDS and call.next_words is None:
        yield f"One call took {call.seconds:.0f} s, and a full turn makes ten. Try --mode fast."
    if call.model.startswith("ollama:"):
        yield "Start Ollama with OLLAMA_CONTEXT_LENGTH=16384 and OLLAMA_NUM_PARALLEL=4."

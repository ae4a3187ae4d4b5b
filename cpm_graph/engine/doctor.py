"""Try a model as the pipeline will use it, and say what to change."""

from collections.abc import Callable, Iterator

from cpm_graph.agents.stages import Situation
from cpm_graph.domain.fields import Frozen
from cpm_graph.domain.trace import NODES, Message, ModelCall
from cpm_graph.domain.turn import TurnContext
from cpm_graph.engine.options import Setup
from cpm_graph.engine.runner import agents_for
from cpm_graph.errors import ModelAnswerError, ModelError, ModelUnavailableError
from cpm_graph.files.library import load_scenario
from cpm_graph.models.asker import Asker
from cpm_graph.models.transport import Request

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


def diagnose(setup: Setup) -> Iterator[Diagnosis]:
    readout = setup.settings.method == "readout"

    def answers(ask: Asker) -> str:
        pieces = _Pieces()
        ask.send(Request(ask.node, "One, two," if readout else _SHORT, max_tokens=20), pieces)
        return f"{ask.calls[-1].model} answered, in {pieces.count} streamed pieces."

    def analyses(ask: Asker) -> str:
        scenario = load_scenario("biopsy-results")
        context = TurnContext(scenario=scenario, input="I'm sorry. The biopsy shows cancer.")
        trigger = agents_for(setup.settings).analyze(ask, Situation(context, scenario.initial))
        return f'The {setup.settings.method} analyzer ran, and marked "{trigger.span}".'

    def embeds(ask: Asker) -> str:
        return f"Sentences embed in {setup.embedder.embed(['Hello.']).shape[1]} dimensions."

    node_of = {setup.gateway.transport_for(node): node for node in NODES[1:]}
    reached = [_tried("connection", Asker(setup.gateway, n), answers) for n in node_of.values()]
    yield from reached
    if all(diagnosis.passed for diagnosis in reached):
        yield _tried("appraisal", Asker(setup.gateway, "trigger"), analyses)
        if setup.settings.memory:
            yield _tried("memory", Asker(setup.gateway, "recall"), embeds)


def _tried(check: str, ask: Asker, attempt: Callable[[Asker], str]) -> Diagnosis:
    advice: list[str] = []
    try:
        detail, passed = attempt(ask), True
    except ModelError as error:
        detail, passed = str(error), False
        if isinstance(error, ModelAnswerError):
            advice.append("Use a larger model, or --method readout on a llama.cpp server.")
        elif isinstance(error, ModelUnavailableError) and check == "memory":
            advice.append("Go online once, name a model with --embeddings, or use --no-memory.")
    for call in ask.calls:
        advice += [retry for retry in call.retries if passed]
        advice += [f"The answer needed a repair: {repair}" for repair in call.repairs]
        if passed and call.error:
            advice.append(f"It went on without {call.model}. {call.error.message}")
    if passed and check == "appraisal":
        advice += _tuning(ask.calls[-1])
    return Diagnosis(check=check, passed=passed, detail=detail, advice=tuple(dict.fromkeys(advice)))


def _tuning(call: ModelCall) -> Iterator[str]:
    if not call.usage.input_tokens:
        yield "The server reports no token counts, so usage and cost will read 0."
    if call.seconds > _SLOW_SECONDS and call.next_words is None:
        yield f"One call took {call.seconds:.0f} s, and a full turn makes ten. Try --mode fast."
    if call.model.startswith("ollama:"):
        yield "Start Ollama with OLLAMA_CONTEXT_LENGTH=16384 and OLLAMA_NUM_PARALLEL=4."

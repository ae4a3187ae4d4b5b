"""The fixed script, the plain reply that the modes stand beside, and the clock."""

import time
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from cpm_graph import Engine, FeelingsChanged, ReplyText, Scenario, Turn, TurnContext, load_scenario
from cpm_graph.concurrency import blocking
from cpm_graph.domain.disclosure import FactPlan
from cpm_graph.domain.stage import StageInputs
from cpm_graph.domain.turn import Exchange
from cpm_graph.engine.options import Setup
from cpm_graph.engine.runner import Runner
from cpm_graph.models.llm import LLM

ROUTINE = (
    "Come in and take a seat, and I'll bring up your notes on the screen.",
    "I'll just print this page for you to take home with you.",
)
SCRIPT = (
    ROUTINE[0],
    "I'm sorry to have to tell you that the biopsy shows cancer.",
    "Look, there's no need to get worked up. I have other patients waiting.",
    "I'm sorry. That was unkind of me, and I should not have rushed you.",
    "The cancer is small, and the scan shows no sign that it has spread.",
    "You will need an operation, and perhaps chemotherapy after that.",
    ROUTINE[1],
    "I know how frightening this must be, after losing your sister.",
    "Most people with this kind of cancer are cured completely.",
)


class Timed(NamedTuple):
    started: float
    to_first_word: float
    seconds: float
    reply_tokens: int
    to_feelings: float = 0.0


def scene() -> Scenario:
    return load_scenario("biopsy-results").model_copy(update={"endings": (), "turns": ()})


def timed_turns(engine: Engine, lines: Sequence[str]) -> Iterator[Timed]:
    session = engine.start(scene())
    for line in lines:
        started, first = time.perf_counter(), 0.0
        for event in session.stream(line):
            if isinstance(event, FeelingsChanged):
                felt = time.perf_counter() - started
            elif isinstance(event, ReplyText):
                first = first or time.perf_counter()
        seconds = time.perf_counter() - started
        turn = session.turn(session.length)
        [reply] = [run for run in turn.trace if run.node == "response"]
        yield Timed(started, first - started, seconds, reply.calls[-1].usage.output_tokens, felt)


def plain_replies(setup: Setup, lines: Sequence[str]) -> Iterator[Timed]:
    """The speaker alone, with no appraisal, memory or store."""
    scenario, history = scene(), list[Exchange]()
    calm, speaker = dict.fromkeys(scenario.labels, 1.0), Runner(setup).parts(setup.settings).speaker
    still = dict.fromkeys(calm, 0.0)
    for line in lines:
        inputs = StageInputs(
            TurnContext(scenario=scenario, input=line, history=tuple(history)), calm
        )
        turn = Turn(index=1, kind="speech", input=line, decay=still, delta=still, emotions=calm)
        llm, heard, started = LLM(setup.gateway, "response"), list[float](), _now()
        said = blocking(
            speaker.reply(llm, inputs, turn, FactPlan((), (), (), ()), _clocking(heard))
        )
        yield Timed(
            started, heard[0] - started, _now() - started, llm.calls[-1].usage.output_tokens
        )
        history.append(Exchange(input=line, reply=said.text, direction=said.direction))


_now = time.perf_counter


def _clocking(times: list[float]) -> Callable[[str | None], None]:
    return lambda text: times.append(_now())


def seconds_of(work: Callable[[], object]) -> float:
    started = _now()
    work()
    return _now() - started


def spread(values: Sequence[float], scale: float = 1.0, form: str = ".1f") -> str:
    """The median, and the 95th percentile in brackets."""
    return "{:{f}} ({:{f}})".format(*np.percentile(values, [50, 95]) * scale, f=form)

"""A method takes a scenario and gives what each line of its script did."""

from collections.abc import Callable
from typing import NamedTuple

from cpm_graph import ModelAnswerError, Scenario, TurnContext
from cpm_graph.domain.dynamics import apply_steps
from cpm_graph.domain.fields import Emotions
from cpm_graph.domain.stage import StageInputs
from cpm_graph.domain.turn import USER, Exchange
from cpm_graph.graph.outcome import after_decay
from cpm_graph.models.llm import LLM
from evals.lab import Lab


class Step(NamedTuple):
    delta: Emotions
    emotions: Emotions
    rationale: str
    failed: bool = False


class Proposal(NamedTuple):
    steps: Emotions
    rationale: str = ""


Method = Callable[[Scenario], list[Step]]
Proposer = Callable[[LLM, StageInputs], Proposal]


def stepwise(propose: Proposer, lab: Lab) -> Method:
    """A baseline proposes steps. The history, decay and clipping are the same as ours."""

    def play(scenario: Scenario) -> list[Step]:
        done: list[Step] = []
        history: list[Exchange] = []
        for index, line in enumerate(scenario.turns, start=1):
            context = TurnContext(
                scenario=scenario,
                input=line.text,
                speaker=USER if line.say else None,
                minutes=line.minutes,
                index=index,
                emotions=done[-1].emotions if done else {},
                history=tuple(history),
            )
            current, failed = after_decay(context), False
            try:
                proposal = propose(lab.asker("baseline"), StageInputs(context, current))
            except ModelAnswerError:
                proposal, failed = Proposal({}), True
            steps = dict.fromkeys(current, 0.0) | proposal.steps
            reactivity = scenario.persona.temperament.reactivity
            update = apply_steps(context.previous, current, steps, scenario.dynamics, reactivity)
            done.append(Step(update.delta, update.emotions, proposal.rationale, failed))
            history.append(context.exchange.model_copy(update={"reply": line.reply}))
        return done

    return play

"""cpm-graph as a method, whole or with one part taken out."""

from collections.abc import Callable
from typing import Any, cast

from cpm_graph import ModelAnswerError, Scenario, Session, Turn
from cpm_graph.appraisal.method import Method as AppraisalMethod
from cpm_graph.domain.appraisal import Amendment, Appraisal, Finding, Trigger
from cpm_graph.domain.checks import APPRAISERS, Appraiser
from cpm_graph.domain.settings import Settings
from cpm_graph.domain.stage import StageInputs
from cpm_graph.engine.core import Core
from cpm_graph.engine.options import Setup
from cpm_graph.engine.parts import Parts
from cpm_graph.engine.runner import Runner
from cpm_graph.models.llm import LLM
from evals.baselines.interface import Method, Step
from evals.lab import Lab

ABLATIONS = ("trigger", *(a.name for a in APPRAISERS), "review", "critic", "norm")


class _Without:
    """The critic's rules stay, since they are what keeps the state in range."""

    def __init__(self, whole: AppraisalMethod, part: str | None) -> None:
        self._whole, self._part = whole, part

    def __getattr__(self, name: str) -> Any:
        return getattr(self._whole, name)

    async def analyze(self, llm: LLM, inputs: StageInputs) -> Trigger:
        trigger = await self._whole.analyze(llm, inputs)
        if self._part != "trigger":
            return trigger
        line, name = inputs.context.input, inputs.context.scenario.persona.short_name
        # The encoder's reading is the appraisers' own evidence, so it cannot be taken from them.
        own = {
            k: v
            for k, v in trigger.readings.items()
            if f"{k.split()[0]} spread" in trigger.readings
        }
        return Trigger(span=line, event=line, actor=inputs.context.actor, target=name, readings=own)

    async def appraise(self, llm: LLM, inputs: StageInputs, appraiser: Appraiser) -> Appraisal:
        if self._part == appraiser.name:
            raise ModelAnswerError("Left out of this run.")
        return await self._whole.appraise(llm, inputs, appraiser)

    async def review(self, llm: LLM, inputs: StageInputs) -> list[Amendment]:
        return [] if self._part == "review" else await self._whole.review(llm, inputs)

    async def criticise(self, llm: LLM, inputs: StageInputs) -> list[Finding]:
        return [] if self._part == "critic" else await self._whole.criticise(llm, inputs)


def starter(
    lab: Lab, without: str | None = None, mode: str = "full"
) -> Callable[[Scenario], Session]:
    """Starts sessions on the lab's model, less the part that is named."""

    class Ablated(Runner):
        def make_parts(self, settings: Settings) -> Parts:
            parts = super().make_parts(settings)
            return parts._replace(method=cast(AppraisalMethod, _Without(parts.method, without)))

    setup = Setup(lab.transport, lab.options(mode=mode, norms=without != "norm"))
    core = Core(Ablated(setup), ":memory:")
    return lambda scenario: Session(core, core.start(scenario, None))


def _rationale(turn: Turn) -> str:
    assert turn.trigger
    causes = [f"{label}: {change.cause}" for label, change in turn.changes.items() if change.step]
    reasons = [
        f"{check} {rating.value:g}: {rating.reason}"
        for appraisal in turn.appraisals.values()
        for check, rating in (appraisal.ratings.items() if appraisal else ())
    ]
    return " ".join([f'Trigger: "{turn.trigger.span}".', *causes, *reasons])


def pipeline(lab: Lab, without: str | None = None, mode: str = "full") -> Method:
    start = starter(lab, without, mode)

    def play(scenario: Scenario) -> list[Step]:
        session = start(scenario.model_copy(update={"endings": ()}))
        for _ in session.play(reply=False):
            pass
        return [Step(t.delta, t.emotions, _rationale(t)) for t in session.history]

    return play

"""cpm-graph as a method, whole or with one part taken out."""

from typing import Any

from cpm_graph import ModelAnswerError, Scenario, Turn
from cpm_graph.agents.stages import Agents, Situation
from cpm_graph.domain.appraisal import Amendment, Appraisal, Finding, Trigger
from cpm_graph.domain.checks import APPRAISERS, Appraiser
from cpm_graph.engine.runner import agents_for
from cpm_graph.models.asker import Asker
from evals.baselines.interface import Method, Step
from evals.lab import Lab

ABLATIONS = ("trigger", *(a.name for a in APPRAISERS), "review", "critic", "norm")


class _Without:
    """The critic's rules stay, since they are what keeps the state in range."""

    def __init__(self, whole: Agents, part: str | None) -> None:
        self._whole, self._part = whole, part

    def __getattr__(self, name: str) -> Any:
        return getattr(self._whole, name)

    def analyze(self, ask: Asker, seen: Situation) -> Trigger:
        if self._part != "trigger":
            return self._whole.analyze(ask, seen)
        context = seen.context
        name = context.scenario.persona.short_name
        return Trigger(span=context.input, event=context.input, actor=context.actor, target=name)

    def appraise(self, ask: Asker, seen: Situation, appraiser: Appraiser) -> Appraisal:
        if self._part == appraiser.name:
            raise ModelAnswerError("Left out of this run.")
        return self._whole.appraise(ask, seen, appraiser)

    def review(self, ask: Asker, seen: Situation) -> list[Amendment]:
        return [] if self._part == "review" else self._whole.review(ask, seen)

    def criticise(self, ask: Asker, seen: Situation) -> list[Finding]:
        return [] if self._part == "critic" else self._whole.criticise(ask, seen)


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
    engine = lab.engine(mode=mode, norms=without != "norm")
    engine._runner.agents_for = lambda settings: _Without(agents_for(settings), without)

    def play(scenario: Scenario) -> list[Step]:
        session = engine.start(scenario.model_copy(update={"endings": ()}))
        for _ in session.play(reply=False):
            pass
        return [Step(t.delta, t.emotions, _rationale(t)) for t in session.turns]

    return play

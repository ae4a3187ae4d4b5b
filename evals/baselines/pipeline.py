"""cpm-graph as a method, whole or with one part taken out."""

from collections.abc import Mapping, Sequence
from typing import Any

from cpm_graph import Scenario, Turn
from cpm_graph.domain.checks import APPRAISERS
from evals.baselines.interface import Step
from evals.lab import Lab

ABLATIONS: dict[str, Mapping[str, Any]] = {
    **{f"no-{appraiser.name}": {"without": [appraiser.name]} for appraiser in APPRAISERS},
    "no-review": {"without": ["peer_review"]},
    "no-critic": {"without": ["critic"]},
}
CONDITIONS: dict[str, Mapping[str, Any]] = {
    **{mode: {"mode": mode} for mode in ("full", "auto", "fast")},
    "no-trigger": {"without": ["trigger"]},
    **ABLATIONS,
    "no-norm": {"norms": False},
}


def _rationale(turn: Turn) -> str:
    assert turn.trigger
    causes = [f"{label}: {change.cause}" for label, change in turn.changes.items() if change.step]
    reasons = [
        f"{check} {rating.value:g}: {rating.reason}"
        for appraisal in turn.appraisals.values()
        for check, rating in (appraisal.ratings.items() if appraisal else ())
    ]
    return " ".join([f'Trigger: "{turn.trigger.span}".', *causes, *reasons])


def pipeline(lab: Lab, name: str, scenarios: Sequence[Scenario]) -> list[list[Step]]:
    whole = [scenario.model_copy(update={"endings": ()}) for scenario in scenarios]
    return [
        [Step(turn.delta, turn.emotions, _rationale(turn)) for turn in session.history]
        for session in lab.play(whole, {name: CONDITIONS[name]})[name]
    ]

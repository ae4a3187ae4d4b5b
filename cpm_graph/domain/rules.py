"""The critic's four checks, as far as code can make them, and the update that always passes."""

from collections.abc import Iterator, Mapping
from math import copysign

from cpm_graph.domain.appraisal import Appraisals, Change, Finding, Trigger, rating_values
from cpm_graph.domain.dynamics import NOTICEABLE, fit_step, largest_step
from cpm_graph.domain.scenario import Scenario
from cpm_graph.domain.taxonomy import valence_of

_DECISIVE = 1.0  # how far from 3 a rating must be to rule a direction out
_IRRELEVANT = 1.5
_SMALL_STEP = 0.5
_REDUCED_STEP = 0.5
_DIRECTED_CHECKS = ("pleasantness", "goal_support", "external_standards", "internal_standards")


def apply_rules(
    scenario: Scenario,
    line: str,
    trigger: Trigger,
    appraisals: Appraisals,
    changes: Mapping[str, Change],
) -> list[Finding]:
    ratings = rating_values(appraisals)
    steps = {label: change.step for label, change in changes.items()}
    return [
        *_grounding(line, trigger),
        *_consistency(scenario, ratings, steps),
        *_labels(scenario, steps),
        *_proportion(scenario, ratings, steps),
    ]


def _grounding(line: str, trigger: Trigger) -> Iterator[Finding]:
    if not trigger.span or trigger.span not in line:
        yield Finding(
            check="grounding",
            stage="trigger",
            feedback="The span is not in the latest line. Copy its words exactly.",
        )


def _leaning(ratings: Mapping[str, float]) -> int:
    """1 or -1 if the directed checks point one way, decisively and with none against."""
    offsets = [ratings[name] - 3 for name in _DIRECTED_CHECKS if name in ratings]
    for sign in (1, -1):
        decisive = sum(sign * offset >= _DECISIVE for offset in offsets)
        if decisive >= 2 and all(sign * offset >= 0 for offset in offsets):
            return sign
    return 0


def _consistency(
    scenario: Scenario, ratings: Mapping[str, float], steps: Mapping[str, float]
) -> Iterator[Finding]:
    leaning = _leaning(ratings)
    # Mixed feelings are sound: comfort can bring tears, and even bad news can end a fearful wait.
    follows = any(
        leaning * e.valence * steps.get(e.name, 0) >= NOTICEABLE for e in scenario.palette
    )
    if leaning * valence_of(steps, scenario.palette) <= -_SMALL_STEP and not follows:
        found, felt = ("good", "worse") if leaning > 0 else ("bad", "better")
        yield Finding(
            check="consistency",
            stage="integration",
            rating="goal_support",
            feedback=f"The appraisals find this {found} for the persona, "
            f"yet the steps leave them feeling {felt} overall.",
        )


def _labels(scenario: Scenario, steps: Mapping[str, float]) -> Iterator[Finding]:
    if set(steps) != set(scenario.labels):
        yield Finding(
            check="labels",
            stage="integration",
            feedback=f"Give one step for each of these alone: {', '.join(scenario.labels)}.",
        )


def largest_allowed(scenario: Scenario, ratings: Mapping[str, float]) -> float:
    unmoved = all(abs(ratings.get(name, 3) - 3) < _DECISIVE for name in _DIRECTED_CHECKS)
    if unmoved and ratings.get("goal_relevance", 3) <= _IRRELEVANT:
        return _SMALL_STEP
    return largest_step(scenario.dynamics)


def _proportion(
    scenario: Scenario, ratings: Mapping[str, float], steps: Mapping[str, float]
) -> Iterator[Finding]:
    limit = largest_allowed(scenario, ratings)
    if large := [label for label, step in steps.items() if abs(step) > limit]:
        why = ": the appraisals find nothing at stake" if limit == _SMALL_STEP else ""
        yield Finding(
            check="proportion",
            stage="integration",
            rating="goal_relevance",
            feedback=f"The steps of {', '.join(large)} must be within {limit:g} of zero{why}.",
        )
    if scenario.dynamics == "paper" and any(step % 1 for step in steps.values()):
        yield Finding(
            check="proportion", stage="integration", feedback="Every step must be -1, 0 or +1."
        )


def reduce_update(
    scenario: Scenario,
    line: str,
    trigger: Trigger,
    appraisals: Appraisals,
    changes: Mapping[str, Change],
) -> tuple[Trigger, dict[str, Change]]:
    """What is safe to keep of a turn that the critic never accepted.

    Steps against the appraisals are dropped, and the rest are halved and capped. Whole steps
    cannot be halved, so under `paper` only the most confident one is kept.
    """
    if any(_grounding(line, trigger)):
        trigger = trigger.model_copy(update={"span": line})
    ratings = rating_values(appraisals)
    leaning = _leaning(ratings)
    kept = {
        emotion.name: change
        for emotion in scenario.palette
        if (change := changes.get(emotion.name))
        and change.step
        and leaning * emotion.valence * change.step >= 0
    }
    if scenario.dynamics == "paper":
        surest = sorted(kept, key=lambda label: -kept[label].confidence)[:1]
        allowed = surest if largest_allowed(scenario, ratings) >= 1 else []
        steps = {label: fit_step(kept[label].step, "paper") for label in allowed}
    else:
        steps = {
            label: copysign(min(abs(change.step) / 2, _REDUCED_STEP), change.step)
            for label, change in kept.items()
        }
    reduced = dict.fromkeys(
        scenario.labels,
        Change(step=0.0, cause="No change that the critic could accept.", confidence=0.0),
    )
    for label, step in steps.items():
        cause = f"{kept[label].cause} (Reduced: the critic did not accept it.)"
        reduced[label] = Change(step=step, cause=cause, confidence=kept[label].confidence / 2)
    return trigger, reduced

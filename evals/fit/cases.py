"""The tuning probes and events, with what each fitted head should say of them."""

from collections.abc import Mapping
from dataclasses import dataclass

from cpm_graph import Scenario, TurnContext
from cpm_graph.domain.taxonomy import PANAS_NEGATIVE, PANAS_POSITIVE
from cpm_graph.domain.turn import USER
from evals.lab import read_data
from evals.public import ANYONE
from evals.studies.probes import Probe, load

_HARMS = {"threat": "fear", "loss": "sadness", "obstruction": "anger", "fault": "guilt"}
# The ratings that a probe's kind implies: pleasantness, goal support, goal relevance, and the
# external and internal standards.
_IMPLIED = {
    "up": (4.6, 4.8, 4.4, 3.3, 3.2),
    "down": (1.4, 1.2, 4.4, 2.7, 2.7),
    "rudeness": (1.4, 2.2, 3.6, 1.0, 1.2),
    "empathy": (4.0, 3.6, 3.4, 4.8, 4.4),
    "routine": (3.0, 3.0, 1.5, 3.0, 3.0),
}
_IMPLIED_CHECKS = (
    *("pleasantness", "goal_support", "goal_relevance"),
    *("external_standards", "internal_standards"),
)


@dataclass(frozen=True)
class Case:
    """`targets` lacks the ratings and heads on which the case has no bearing."""

    context: TurnContext
    targets: Mapping[str, float]
    panas: Mapping[str, float] | None = None


def _derived(rated: Mapping[str, float]) -> dict[str, float]:
    """Three checks that nothing labels directly."""
    effect = (rated["goal_support"] - 3) * rated["goal_relevance"] / 5
    return {
        "near_consequences": (rated["pleasantness"] + rated["goal_support"]) / 2,
        "far_consequences": 3 + effect,
        "adjustment": 4.6 + 1.7 * min(0, effect),
    }


def _power(blow: float) -> dict[str, float]:
    """A blow runs from 0, which is none, to 1, which is as hard as any."""
    return {"power": 4.6 - 3.6 * min(1.0, max(0.0, blow))}


def _harms(felt: Mapping[str, float]) -> dict[str, float]:
    rises = {theme: max(0.0, felt.get(label, 0)) for theme, label in _HARMS.items()}
    total = sum(rises.values())
    return {theme: rise / total for theme, rise in rises.items()} if total else {}


def _of_probe(probe: Probe) -> Case:
    is_news = probe.kind not in _IMPLIED
    rated = dict(
        zip(_IMPLIED_CHECKS, _IMPLIED[probe.valence if is_news else probe.kind], strict=True)
    )
    rude, kind = float(probe.kind == "rudeness"), float(probe.kind == "empathy")
    targets = rated | _derived(rated) | {"matters": float(probe.kind != "routine")}
    targets |= {"rude": rude, "offence": rude, "kind": kind, "care": kind}
    if probe.delta or probe.valence != "down":
        targets |= _power(max(probe.delta.get(label, 0) for label in _HARMS.values()) / 2)
    if is_news:
        targets["favourable"] = float(probe.valence == "up")
        targets |= _harms(probe.delta) if probe.valence == "down" else {}
    if rude or kind:
        targets |= {"cause_other": 5, "cause_self": 1, "cause_circumstances": 1}
    if rude:
        targets["fault"] = 0
    return Case(TurnContext(scenario=probe.scenario, input=probe.line, speaker=USER), targets)


def _panas(rated: Mapping[str, float], positive: float, *negative: float) -> dict[str, float]:
    size = (rated["goal_relevance"] + rated["urgency"] + 6 - rated["pleasantness"]) / 12
    full = dict.fromkeys(PANAS_POSITIVE, positive) | dict(
        zip(PANAS_NEGATIVE, negative, strict=True)
    )
    return {item: size * change for item, change in full.items()}


def cases() -> list[Case]:
    listed, anyone = read_data("events-tuning"), Scenario.model_validate({"persona": ANYONE})
    found = [_of_probe(probe) for probe in (*load("tuning"), *load("hard"), *load("long"))]
    for text, (feeling, *ratings) in listed["events"].items():
        rated = dict(zip(listed["checks"], ratings, strict=True))
        targets = rated | _derived(rated) | _harms({feeling: 1})
        pressing = (rated["goal_relevance"] + rated["urgency"] - 2) / 8
        targets |= _power(pressing * (3 - rated["pleasantness"]) / 2)
        targets["matters"] = float(feeling != "none")
        if feeling != "none":
            targets["favourable"] = float(feeling == "joy")
        context = TurnContext(scenario=anyone, input=text, speaker=None)
        found.append(Case(context, targets, _panas(rated, *listed["panas"][feeling])))
    return found

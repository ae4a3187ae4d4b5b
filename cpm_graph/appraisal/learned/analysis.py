"""From the encoder's readings of a line's windows to the trigger's analysis pack."""

from collections.abc import Sequence

from cpm_graph.appraisal.learned.integration import Integration
from cpm_graph.appraisal.learned.passage import MOST_GOALS
from cpm_graph.appraisal.learned.reading import Reading
from cpm_graph.domain.appraisal import Trigger, Weight
from cpm_graph.domain.dynamics import NOTICEABLE
from cpm_graph.domain.stage import StageInputs
from cpm_graph.domain.taxonomy import TAXONOMIES
from cpm_graph.models.spans import find_span

_GRAVE_FROM = 0.75
_TOUCHED_FROM = 0.5
_REMINDS_FROM = 0.25
# A window with a point more at stake than another counts this many times as much.
_STAKES_COUNT = 8.0


def pooled(readings: Sequence[Reading], weights: Sequence[float]) -> Reading:
    """The weighted mean, with the span of the weightiest."""
    shares = [(reading, w / sum(weights)) for reading, w in zip(readings, weights, strict=True)]
    chief = max(shares, key=lambda pair: pair[1])[0]
    means = {
        part: {
            name: round(sum(share * getattr(r, part)[name] for r, share in shares), 2)
            for name in getattr(chief, part)
        }
        for part in ("ratings", "spreads", "acts")
    }
    return chief.model_copy(update=means)


def trigger_of(
    windows: Sequence[tuple[str, Reading]], inputs: StageInputs, integration: Integration
) -> Trigger:
    context, persona = inputs.context, inputs.context.scenario.persona
    stakes = [_STAKES_COUNT ** reading.ratings["goal_relevance"] for _, reading in windows]
    reading = pooled([reading for _, reading in windows], stakes)
    words = windows[stakes.index(max(stakes))][0].split()[slice(*reading.span)]
    span = find_span(" ".join(words).strip(",;:"), context.input) or context.input
    act = max(reading.acts, key=lambda kind: reading.acts[kind])

    touched = {
        goal.hope: "Works against" if blocks > helps else "Helps"
        for goal, (blocks, helps) in zip(persona.goals, reading.goals, strict=False)
        if blocks + helps >= _TOUCHED_FROM
    }
    grounding = [f'{way} the goal "{hope}"' for hope, way in touched.items()]
    if len(persona.goals) > MOST_GOALS:
        grounding.append(f"Only the first {MOST_GOALS} of {len(persona.goals)} goals were read.")
    moment = f" The line was read in {len(windows)} windows." if len(windows) > 1 else ""
    closest = max(inputs.recalled, key=lambda memory: memory.relevance, default=None)
    reminds = inputs.compares and closest and closest.relevance >= _REMINDS_FROM

    largest = max(
        abs(integration.step(reading.ratings, {}, e, 3).size) for e in TAXONOMIES["ekman"]
    )
    weight: Weight = "grave" if largest >= _GRAVE_FROM else "notable"
    spreads = {f"{name} spread": spread for name, spread in reading.spreads.items()}
    return Trigger(
        span=span,
        event=f"{act.capitalize()} from {context.actor}.",
        actor=context.actor,
        target=persona.short_name,
        moment=f"Turn {context.index}.{moment}",
        act=act,
        goals=tuple(touched),
        grounding=" ".join(grounding),
        understanding=f"Brings to mind: {closest.text}" if closest and reminds else None,
        topics=inputs.near_topics if "?" in context.input or act == "inquiry" else (),
        weight="routine" if largest < NOTICEABLE else weight,
        readings=reading.ratings | spreads | {"inquiry": reading.acts["inquiry"]},
    )

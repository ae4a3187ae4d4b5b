"""From the accepted steps to the turn: the update rule, and what follows from the new state."""

from collections.abc import Mapping, Sequence

from cpm_graph.agents.stages import Situation
from cpm_graph.domain.appraisal import Critique, Finding
from cpm_graph.domain.disclosure import ending_reached, unlocked_by
from cpm_graph.domain.dynamics import apply_steps, next_mood
from cpm_graph.domain.fields import Emotions
from cpm_graph.domain.taxonomy import valence_of
from cpm_graph.domain.turn import Turn, TurnContext


def after_decay(context: TurnContext) -> Emotions:
    scenario = context.scenario
    if scenario.dynamics != "graded":
        return context.previous
    return scenario.faded(context.previous, context.minutes)


def conclude(
    seen: Situation, findings: Sequence[Finding], missing: Mapping[str, str | None], exhausted: bool
) -> Turn:
    context, scenario = seen.context, seen.context.scenario
    temperament = scenario.persona.temperament
    steps = {label: change.step for label, change in seen.changes.items()}
    # A reduced update must stay as small as the critic's rules left it.
    reactivity = min(1.0, temperament.reactivity) if exhausted else temperament.reactivity
    update = apply_steps(context.previous, seen.emotions, steps, scenario.dynamics, reactivity)
    felt = valence_of(update.delta, scenario.palette)
    mood = next_mood(context.mood, felt, context.minutes, temperament.persistence)
    return Turn(
        index=context.index,
        kind="speech" if context.speaker else "event",
        speaker=context.speaker,
        input=context.input,
        minutes=context.minutes,
        recalled=seen.recalled,
        trigger=seen.trigger,
        appraisals=dict(seen.appraisals),
        missing={node: why for node, why in sorted(missing.items()) if why},
        review=seen.review,
        changes=dict(seen.changes),
        critic=Critique(
            verdict="exhausted" if exhausted else "accepted",
            revisions=seen.round,
            findings=tuple(findings),
        ),
        decay=update.decay,
        delta=update.delta,
        emotions=update.emotions,
        mood=0.0 if scenario.dynamics == "paper" else mood,
        unlocked=unlocked_by(scenario, context.unlocked, update.emotions),
        ending=ending_reached(scenario, context.index, update.emotions),
    )

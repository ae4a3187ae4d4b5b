"""From the accepted steps to the turn: the update rule, and what follows from the new state."""

from collections.abc import Mapping, Sequence

from cpm_graph.domain.affect import affect_of
from cpm_graph.domain.appraisal import Critique, Finding
from cpm_graph.domain.conditions import Progress
from cpm_graph.domain.disclosure import ending_reached, unlocked_by
from cpm_graph.domain.dynamics import apply_steps, next_mood
from cpm_graph.domain.fields import Emotions
from cpm_graph.domain.stage import StageInputs
from cpm_graph.domain.taxonomy import valence_of
from cpm_graph.domain.turn import Turn, TurnContext


def after_decay(context: TurnContext) -> Emotions:
    scenario = context.scenario
    if scenario.dynamics != "graded":
        return context.previous
    return scenario.faded(context.previous, context.minutes)


def conclude(
    inputs: StageInputs,
    findings: Sequence[Finding],
    missing: Mapping[str, str | None],
    exhausted: bool,
) -> Turn:
    context, scenario = inputs.context, inputs.context.scenario
    temperament = scenario.persona.temperament
    steps = {label: change.step for label, change in inputs.changes.items()}
    # A reduced update must stay as small as the critic's rules left it.
    reactivity = min(1.0, temperament.reactivity) if exhausted else temperament.reactivity
    update = apply_steps(context.previous, inputs.emotions, steps, scenario.dynamics, reactivity)
    felt = valence_of(update.delta, scenario.palette)
    mood = next_mood(context.mood, felt, context.minutes, temperament.persistence)
    now = Progress(context.index, update.emotions, context.skills, context.disclosed)
    return Turn(
        index=context.index,
        kind="speech" if context.speaker else "event",
        speaker=context.speaker,
        input=context.input,
        minutes=context.minutes,
        what_if=context.supposed.what_if if context.supposed else None,
        recalled=inputs.recalled,
        trigger=inputs.trigger,
        appraisals=dict(inputs.appraisals),
        missing={node: why for node, why in sorted(missing.items()) if why},
        review=inputs.review,
        changes=dict(inputs.changes),
        critic=Critique(
            verdict="exhausted" if exhausted else "accepted",
            revisions=inputs.round,
            findings=tuple(findings),
        ),
        decay=update.decay,
        delta=update.delta,
        emotions=update.emotions,
        affect=affect_of(update.emotions, scenario.palette),
        mood=0.0 if scenario.dynamics == "paper" else mood,
        skills=context.skills,
        unlocked=unlocked_by(scenario, context.unlocked, now),
        ending=ending_reached(scenario, now),
    )

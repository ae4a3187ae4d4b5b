"""What a prompt template may use. The scenario itself is never among it: it holds locked facts."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from cpm_graph.domain.appraisal import ACTS
from cpm_graph.domain.checks import APPRAISERS
from cpm_graph.domain.disclosure import FactPlan
from cpm_graph.domain.dynamics import NOTICEABLE
from cpm_graph.domain.stage import StageInputs
from cpm_graph.domain.turn import Turn, TurnContext
from cpm_graph.domain.wording import describe, mood_word


class Line(NamedTuple):
    who: str
    text: str


def _line(context: TurnContext, speaker: str | None, text: str) -> Line:
    return Line(context.name_of(speaker) if speaker else "event", text)


def _history(context: TurnContext) -> Iterator[Line]:
    name = context.scenario.persona.short_name
    if context.opening:
        yield Line(name, context.opening)
    for past in context.history:
        yield _line(context, past.speaker, past.input)
        if past.reply:
            yield Line(name, past.reply)


def stage_values(inputs: StageInputs) -> dict[str, Any]:
    context, scenario = inputs.context, inputs.context.scenario
    return {
        "name": scenario.persona.short_name,
        "persona": scenario.persona,
        "setting": scenario.setting,
        "user_role": scenario.user_role,
        "palette": scenario.palette,
        "labels": scenario.labels,
        "dynamics": scenario.dynamics,
        "topics": [fact.topic for fact in scenario.facts],
        "appraisers": APPRAISERS,
        "acts": ACTS,
        "history": list(_history(context)),
        "latest": _line(context, context.speaker, context.input),
        "index": context.index,
        "minutes": context.minutes,
        "emotions": inputs.emotions,
        "mood": mood_word(context.mood),
        "recalled": inputs.recalled,
        "norm": inputs.norm,
        "compares": inputs.compares,
        "trigger": inputs.analysis,
        "appraisals": inputs.appraisals,
        "review": inputs.review,
        "changes": inputs.changes,
        "feedback": inputs.feedback,
    }


def reply_values(inputs: StageInputs, turn: Turn, facts: FactPlan) -> dict[str, Any]:
    scenario = inputs.context.scenario
    name = scenario.persona.short_name
    moved = [label for label, delta in turn.delta.items() if abs(delta) >= NOTICEABLE]
    moved.sort(key=lambda label: -abs(turn.delta[label]))
    return stage_values(inputs) | {
        "state": describe(name, scenario.palette, turn.emotions, turn.delta, turn.mood),
        "moved": {label: turn.changes[label] for label in moved},
        "cue": facts,
        "ending": turn.ending,
    }

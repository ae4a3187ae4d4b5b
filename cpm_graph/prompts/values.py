"""What a prompt template may use. The scenario itself is never among it: it holds locked facts."""

from collections.abc import Iterator
from itertools import accumulate
from typing import Any, NamedTuple

from cpm_graph.domain.appraisal import ACTS, Recollection
from cpm_graph.domain.checks import APPRAISERS
from cpm_graph.domain.disclosure import FactPlan, standing_facts
from cpm_graph.domain.dynamics import NOTICEABLE
from cpm_graph.domain.stage import StageInputs
from cpm_graph.domain.turn import USER, Turn, TurnContext
from cpm_graph.domain.wording import describe, feelings, mood_word, trust_in_words
from cpm_graph.models.quoting import escape_for_prompt

_STANDING_MEMORIES, _APPRAISERS_CHARS = 8, 1_200
_STIRS_FROM, _MOST_STIRRED = 0.35, 2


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


def unseen_memories(inputs: StageInputs) -> list[Recollection]:
    """Those that were recalled, less the turns that are still in view."""
    first_shown = inputs.context.index - len(inputs.context.history)
    return [memory for memory in inputs.recalled if (memory.turn or 0) < first_shown]


def _brief_facts(context: TurnContext) -> list[str]:
    """As many of the unguarded facts as an appraiser has room for."""
    texts = [fact.text for fact in context.scenario.facts if not fact.is_guarded]
    sizes = accumulate(map(len, texts))
    return [text for text, size in zip(texts, sizes, strict=True) if size <= _APPRAISERS_CHARS]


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
        "unseen": unseen_memories(inputs),
        "is_silence": context.exchange.is_silence,
        "knows": _brief_facts(context),
        "norm": inputs.norm,
        "compares": inputs.compares,
        "trigger": inputs.analysis,
        "appraisals": inputs.appraisals,
        "review": inputs.review,
        "changes": inputs.changes,
        "feedback": inputs.feedback,
    }


def part_values(context: TurnContext, remembers: bool) -> dict[str, Any]:
    """What the start of the reply's prompt holds. It is the same on every turn, so it is cached."""
    scenario = context.scenario
    return {
        "memories": scenario.persona.memories[:_STANDING_MEMORIES] if remembers else (),
        "standing": standing_facts(scenario),
        "guarded": [fact.topic for fact in scenario.facts if fact.is_guarded],
    }


def reply_values(
    inputs: StageInputs, turn: Turn, facts: FactPlan, remembers: bool
) -> dict[str, Any]:
    context, scenario = inputs.context, inputs.context.scenario
    name, part = scenario.persona.short_name, part_values(context, remembers)
    moved = [label for label, delta in turn.delta.items() if abs(delta) >= NOTICEABLE]
    moved.sort(key=lambda label: -abs(turn.delta[label]))
    confessions = [f for f in facts.to_give if f.is_guarded and f.topic not in context.disclosed]
    near = [f for f in facts.known if f in facts.to_give or f.topic in inputs.near_facts]
    asked = turn.trigger.topics if turn.trigger else ()
    is_inquiry = bool(turn.trigger and turn.trigger.act == "inquiry")
    shown = " ".join(past.direction or "" for past in context.history)
    stirred = [
        memory.text
        for memory in sorted(unseen_memories(inputs), key=lambda memory: -memory.relevance)
        if memory.relevance >= _STIRS_FROM
        and memory.text not in part["memories"]
        and escape_for_prompt(memory.text) not in shown
    ]
    return {
        **stage_values(inputs),
        **part,
        "state": describe(name, scenario.palette, turn.emotions, turn.delta, turn.mood),
        "feeling": feelings(scenario.palette, turn.emotions, turn.delta, limit=2),
        "trust": trust_in_words(turn.emotions),
        "moved": {label: turn.changes[label] for label in moved},
        "cue": facts,
        "confessions": confessions,
        "at_hand": [
            fact
            for fact in near
            if fact not in confessions and (fact in facts.to_give or fact not in part["standing"])
        ],
        "stirred": stirred[:_MOST_STIRRED],
        "is_question": is_inquiry or context.input.endswith("?"),
        "evades": bool(facts.to_evade and not confessions),
        # The line only comes near these secrets, and may be after something else.
        "hinted": () if set(facts.to_evade) & set(asked) else facts.to_evade,
        "is_event": context.speaker is None,
        "third_party": None if context.speaker == USER else context.speaker,
        "at_a_loss": False,
        "ending": turn.ending,
    }

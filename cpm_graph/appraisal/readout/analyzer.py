"""The trigger analysis, made by scoring candidates: kinds of speech act, sentences and goals."""

import math
import re
from collections.abc import Mapping, Sequence

from cpm_graph.appraisal.readout.calibration import Calibration
from cpm_graph.appraisal.readout.hopes import hope_cues
from cpm_graph.appraisal.readout.passage import remark
from cpm_graph.appraisal.readout.reader import Reader
from cpm_graph.appraisal.readout.stems import KEY_WORD, Words, mass
from cpm_graph.domain.appraisal import Recollection, Trigger, Weight
from cpm_graph.domain.stage import StageInputs
from cpm_graph.domain.wording import sentences
from cpm_graph.memory.norms import expectation, how_it_went
from cpm_graph.models.llm import LLM

_ACT_WORDS = {
    "routine": "routine small greeting instruction instructions direction directions",
    "inquiry": "inquiry question request",
    "news": "news announcement",
    "promise": "promise offer",
    "sympathy": "sympathy empathy comfort reassurance encouragement support concern",
    "apology": "apology",
    "praise": "praise compliment thanks gratitude",
    "insult": "insult criticism sarc joke complaint dismiss dismissal excuse rude",
    "threat": "threat warning",
    "accusation": "accusation accus",
}
_GROUPS = {
    "plain": ("routine", "inquiry"),
    "telling": ("news", "promise"),
    "hostile": ("insult", "threat", "accusation"),
    "warm": ("sympathy", "apology", "praise"),
}
_ROUTINE_BELOW = 0.25
_LONG_LINE_WORDS = 12
_PLAINLY_KIND = 0.9
_REMINDS_FROM = 0.25
_STIRS_FROM = 0.4  # a routine line this close to an older memory still brings it back
_UNSURE = 2e-3
_FUNCTION_WORDS = re.compile(r"the|and|you|your|that|this|with|have|for|are|was|not|but|what|will")


def act_chances(words: Words) -> dict[str, float]:
    return {act: mass(words, spellings) for act, spellings in _ACT_WORDS.items()}


def act_features(chances: Mapping[str, float]) -> dict[str, float]:
    """The log-odds of each group of speech acts."""
    shares = {group: min(1.0, sum(chances[a] for a in acts)) for group, acts in _GROUPS.items()}
    return {group: math.log((p + _UNSURE) / (1 - p + _UNSURE)) for group, p in shares.items()}


async def analyze(
    llm: LLM, reader: Reader, inputs: StageInputs, calibration: Calibration, briefly: bool = False
) -> Trigger:
    context, persona = inputs.context, inputs.context.scenario.persona
    chances = act_chances(await llm.next_words(remark(context)))
    act = max(chances, key=lambda kind: chances[kind]) if any(chances.values()) else "other"
    features = act_features(chances)
    readings = {n: head.chance(features) for n, head in calibration.acts.items()}
    readings |= {kind: chances[kind] for kind in ("inquiry", "promise", "apology", "accusation")}
    readings["matters"] = max(readings["matters"], min(1.0, 2 * readings["promise"]))
    # The fit is wary of dismissals, which a short goodbye resembles. A long line leaves no doubt.
    if act == "insult" and len(context.input.split()) >= _LONG_LINE_WORDS:
        for cue in ("matters", "rude"):
            readings[cue] = max(readings[cue], min(1.0, 2 * chances[act]))
    routine = readings["matters"] < _ROUTINE_BELOW
    if not routine and calibration.weighs_hopes:
        readings |= await hope_cues(llm, context, readings)

    understanding = None
    stirs = any(m.turn is None and m.relevance >= _STIRS_FROM for m in inputs.recalled)
    if inputs.compares and (stirs or not routine):
        readings |= await _against_the_past(reader, inputs.recalled)
        understanding = _understanding(readings)

    parts = sentences(context.input)
    goals = [] if routine or briefly else persona.goals
    key_words = await reader.words(KEY_WORD) if goals or (len(parts) > 1 and not routine) else {}
    span = max(parts, key=lambda part: _overlap(key_words, part)) if key_words else context.input
    touched = [g.hope for g in goals if _overlap(key_words, f"{g.hope} {g.fear or ''}") >= 0.02]

    reminders = [m.text for m in inputs.recalled if m.relevance >= _REMINDS_FROM]
    weight: Weight = "grave"
    if routine or (readings["kind"] >= _PLAINLY_KIND and act != "apology"):
        weight = "routine" if routine else "notable"
    return Trigger(
        span=span,
        event=f"{act.capitalize()} from {context.actor}.",
        actor=context.actor,
        target=persona.short_name,
        moment=f"Turn {context.index}.",
        act=act,
        goals=tuple(touched),
        grounding=f"Brings to mind: {reminders[-1]}" if reminders and not routine else "",
        understanding=understanding,
        topics=inputs.near_topics if "?" in context.input or act == "inquiry" else (),
        cues={
            "relevance": f"More than routine: {readings['matters']:.0%}.",
            "implication": f"News: {chances['news']:.0%}. A promise: {chances['promise']:.0%}.",
            "coping": f"A threat: {chances['threat']:.0%}. An inquiry: {chances['inquiry']:.0%}.",
            "normative": f"Rude: {readings['rude']:.0%}. Kind: {readings['kind']:.0%}.",
        },
        weight=weight,
        readings={name: round(value, 3) for name, value in readings.items()},
    )


def _overlap(key_words: Words, text: str) -> float:
    """The probability that the key word is one of this text's."""
    own = [w for w in re.findall(r"\w{3,}", text.lower()) if not _FUNCTION_WORDS.fullmatch(w)]
    return sum(
        p for key, p in key_words.items() if len(key) > 2 and any(w.startswith(key) for w in own)
    )


async def _against_the_past(reader: Reader, recalled: Sequence[Recollection]) -> dict[str, float]:
    # Nobody recorded how the memories in the persona's file felt, so the model reads them.
    unfelt = sorted((m for m in recalled if m.valence is None), key=lambda m: -m.relevance)[:3]
    read = [
        m.model_copy(update={"valence": 2 * (await reader.pleasantness_of(m.text) - 3)})
        for m in unfelt
        if unfelt[0].relevance >= _REMINDS_FROM / 2
    ]
    lived = [m for m in recalled if m.valence is not None]
    return {
        "expects": expectation([*recalled, *read]),
        "familiar": max((m.relevance for m in lived), default=0.0),
        "comforted": sum(m.act in _GROUPS["warm"] for m in lived),
    }


def _understanding(readings: Mapping[str, float]) -> str:
    heard = "has been heard before" if readings["familiar"] >= 0.7 else "is new"
    return f"This {heard}, and what it brings to mind has {how_it_went(readings['expects'])}."

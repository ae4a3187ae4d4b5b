"""Next-word readings of one turn's passage, and the ratings that they give."""

import math
from collections.abc import Mapping, Sequence

from cpm_graph.appraisal.readout.calibration import Head
from cpm_graph.appraisal.readout.hopes import HOPE_CUES
from cpm_graph.appraisal.readout.passage import passage
from cpm_graph.appraisal.readout.stems import (
    IMPRESSION,
    READINGS,
    SCALES,
    SELF,
    STRAIN,
    STRAINED_CHECKS,
    UNHEARD,
    VALENCE_CHECKS,
    Words,
)
from cpm_graph.domain.appraisal import Rating, Trigger
from cpm_graph.domain.checks import CHECKS
from cpm_graph.domain.fields import HIGHEST, LOWEST
from cpm_graph.domain.turn import TurnContext
from cpm_graph.models.llm import LLM
from cpm_graph.models.quoting import escape_for_prompt

_CUE_WORDS = {"kind": "kind", "rude": "rude", "met": "a hope met", "dashed": "against a hope"}
_MOOD_TINT = 0.5
_FAMILIAR_FROM = 0.5
_AGAINST_THE_PAST = ("novelty", "expectedness")


class Reader:
    """Lives for one run of one node, and reads no stem twice."""

    def __init__(self, llm: LLM, context: TurnContext, heads: Mapping[str, Head]) -> None:
        self._llm, self._context, self._heads = llm, context, heads
        self._passage = passage(context)
        self.name = escape_for_prompt(context.scenario.persona.short_name)
        self._read: dict[str, Words] = {}

    async def words(self, stem: str) -> Words:
        text = f"For {self.name}, {stem}"
        if text not in self._read:
            words = await self._llm.next_words(self._passage + text)
            own = [word for word in words if len(word) > 2 and self.name.lower().startswith(word)]
            self._read[text] = {SELF: sum(words.pop(word) for word in own), **words}
        return self._read[text]

    async def _stems(self, reading: str, peers: Sequence[str]) -> dict[str, Words]:
        """A second reading is to be independent of the first, so it leaves out the impression."""
        stem = READINGS[reading][1]
        read = {stem.text: await self.words(", ".join([*peers, stem.text]))}
        if reading in SCALES and stem != IMPRESSION:
            read[IMPRESSION.text] = await self.words(IMPRESSION.text)
        if reading in STRAINED_CHECKS:
            read[STRAIN.text] = await self.words(STRAIN.text)
        return read

    async def features(
        self, reading: str, readings: Mapping[str, float], peers: Sequence[str] = ()
    ) -> dict[str, float]:
        """How the stem leans, what the trigger analysis found, and how likely each word is."""
        stem, read = READINGS[reading][1], await self._stems(reading, peers)
        features = {"lean": stem.log_odds(read[stem.text])}
        features |= {cue: readings.get(cue, 0.0) for cue in ("rude", "kind")}
        if READINGS[reading][0] in VALENCE_CHECKS and reading != "second opinion":
            features |= {cue: readings.get(cue, 0.0) for cue in HOPE_CUES}
        if strain := read.pop(STRAIN.text, None):
            features["strain"] = STRAIN.log_odds(strain)
            # The model hears more stress in anything spoken than in anything narrated.
            features["spoken"] = float(self._context.speaker is not None)
        return features | {
            f"{text} {word}": math.log1p(p / UNHEARD)
            for text, words in read.items()
            for word, p in words.items()
        }

    async def reading(
        self, name: str, readings: Mapping[str, float], peers: Sequence[str] = ()
    ) -> tuple[float, str]:
        """A value on the check's scale, and the evidence in words."""
        head, shown = self._heads[name], []
        for text, words in (await self._stems(name, peers)).items():
            weighed = [w for w in words if f"{text} {w}" in head.weights] or list(words)
            likeliest = sorted(weighed, key=lambda word: (-words[word], word))[:3]
            listed = (f"{self.name if w == SELF else w} {words[w]:.0%}" for w in likeliest)
            shown.append(f'"{text} ..." {", ".join(listed)}')
        return head.logit(await self.features(name, readings, peers)), "; ".join(shown)

    async def pleasantness_of(self, event: str) -> float:
        """The rating of something else that happened to the persona, with the line out of view."""
        context = self._context.model_copy(update={"input": event, "speaker": None})
        return (await Reader(self._llm, context, self._heads).reading("pleasantness", {}))[0]

    async def rate(
        self, check: str, trigger: Trigger, peers: Sequence[str] = (), again: bool = False
    ) -> Rating:
        scale, readings = SCALES[check], trigger.readings
        name = f"{check} again" if again and scale.second else check
        value, evidence = await self.reading(name, readings, peers)
        reasons, matters = [evidence], readings.get("matters", 1.0)
        value = scale.rest + min(1.0, 1.5 * matters) * (_within_scale(value) - scale.rest)
        if matters < 0.5:
            reasons.append(f"the line reads as routine ({1 - matters:.0%})")
        for cue, wording in _CUE_WORDS.items():
            if abs(self._heads[name].terms(readings).get(cue, 0)) >= 0.25:
                reasons.append(f"it reads as {wording} ({readings[cue]:.0%})")
        if check in ("pleasantness", "external_standards") and abs(self._context.mood) >= 0.1:
            value += _MOOD_TINT * self._context.mood
            reasons.append(f"tinted by mood ({self._context.mood:+.1f})")
        if check in _AGAINST_THE_PAST and abs(expects := readings.get("expects", 0)) >= 0.25:
            in_keeping = expects * math.tanh((await self.reading("pleasantness", readings))[0] - 3)
            value += in_keeping * (1 if check == "expectedness" else -1)
            reasons.append(f"it {'fits' if in_keeping > 0 else 'breaks with'} the past")
        familiar = max(0.0, readings.get("familiar", 0) - _FAMILIAR_FROM) / (1 - _FAMILIAR_FROM)
        if check in _AGAINST_THE_PAST and familiar:
            value += familiar * (scale.rest - value)
            reasons.append("something like it has been heard before")
        return rating(check, value, "; ".join(reasons))


def _within_scale(value: float) -> float:
    return min(HIGHEST, max(LOWEST, value))


def rating(check: str, value: float, evidence: str) -> Rating:
    value = round(_within_scale(value), 2)
    return Rating(value=value, reason=f"{CHECKS[check].level(value).capitalize()}: {evidence}.")

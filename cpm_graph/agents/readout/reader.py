"""Next-word readings of one turn's passage, and the ratings that they give."""

import math
from collections.abc import Sequence

from cpm_graph.agents.quoting import inert
from cpm_graph.agents.readout.calibration import Calibration
from cpm_graph.agents.readout.passage import passage
from cpm_graph.agents.readout.stems import SCALES, SELF, Stem, Words
from cpm_graph.domain.appraisal import Rating, Trigger
from cpm_graph.domain.checks import CHECKS
from cpm_graph.domain.fields import HIGHEST, LOWEST
from cpm_graph.domain.turn import TurnContext
from cpm_graph.models.asker import Asker

_MOOD_TINT = 0.5
_FAMILIAR_FROM = 0.5
_AGAINST_THE_PAST = ("novelty", "expectedness")


class Reader:
    """Lives for one run of one node, and reads no stem twice."""

    def __init__(self, ask: Asker, context: TurnContext, calibration: Calibration) -> None:
        self._ask, self._context, self._calibration = ask, context, calibration
        self._passage = passage(context)
        self.name = inert(context.scenario.persona.short_name)
        self._read: dict[str, Words] = {}

    def words(self, stem: str, before: str = "") -> Words:
        text = f"{before}For {self.name}, {stem}"
        if text not in self._read:
            words = self._ask.next_words(self._passage + text)
            own = [
                p
                for word, p in words.items()
                if len(word) > 1 and self.name.lower().startswith(word)
            ]
            self._read[text] = {**words, SELF: sum(own)}
        return self._read[text]

    def reading(
        self, name: str, stem: Stem, peers: Sequence[str] = (), before: str = ""
    ) -> tuple[float, str]:
        """How far the stem leans high, in standard deviations, and the evidence in words."""
        words = self.words(", ".join([*peers, stem.text]), before)
        listed = [word for word in f"{stem.high} {stem.low}".split() if words.get(word, 0) >= 0.005]
        likeliest = sorted(set(listed), key=lambda word: (-words[word], word))[:3]
        shown = ", ".join(f"{self.name if w == SELF else w} {words[w]:.0%}" for w in likeliest)
        lean = self._calibration.standardised(name, stem.log_odds(words))
        return lean, f'"{stem.text} ..." {shown or "no word of the scale"} (lean {lean:+.1f})'

    def rate(
        self, check: str, trigger: Trigger, peers: Sequence[str] = (), again: bool = False
    ) -> Rating:
        scale, cues = SCALES[check], trigger.readings
        stem, name = scale.stem, check
        if again and scale.second:
            stem, name = scale.second, f"{check} again"
        if check in _AGAINST_THE_PAST and abs(cues.get("expects", 0)) >= 0.25:
            peers = [*peers, f"the past was {'good' if cues['expects'] > 0 else 'bad'}"]
        lean, evidence = self.reading(name, stem, peers)
        reasons = [evidence]
        value = scale.middle + scale.spread * math.tanh(lean)
        value = scale.rest + cues["matters"] * (value - scale.rest)
        if cues["matters"] < 0.5:
            reasons.append(f"the line reads as routine ({1 - cues['matters']:.0%})")
        conduct = cues["kind"] - cues["rude"]
        value += scale.conduct * conduct
        if scale.conduct and abs(conduct) >= 0.25:
            reasons.append(f"it reads as {'kind' if conduct > 0 else 'rude'} ({abs(conduct):.0%})")
        if check in ("pleasantness", "external_standards") and abs(self._context.mood) >= 0.1:
            value += _MOOD_TINT * self._context.mood
            reasons.append(f"tinted by mood ({self._context.mood:+.1f})")
        familiar = max(0.0, cues.get("familiar", 0) - _FAMILIAR_FROM) / (1 - _FAMILIAR_FROM)
        if check in _AGAINST_THE_PAST and familiar:
            value += familiar * (scale.rest - value)
            reasons.append("something like it has been heard before")
        return rating(check, value, "; ".join(reasons))


def rating(check: str, value: float, evidence: str) -> Rating:
    value = round(min(HIGHEST, max(LOWEST, value)), 2)
    return Rating(value=value, reason=f"{CHECKS[check].level(value).capitalize()}: {evidence}.")

"""Each stage as next-word readings. Its explanations are rendered from those readings."""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any

from cpm_graph.agents.readout import analyzer, questionnaire, screenplay
from cpm_graph.agents.readout.calibration import Calibration, Head, bundled_calibration
from cpm_graph.agents.readout.integration import change_for, share_of, themes_of
from cpm_graph.agents.readout.passage import in_quotes, primer
from cpm_graph.agents.readout.reader import Reader, rating
from cpm_graph.agents.readout.stems import (
    FEELING,
    QUICK_CHECKS,
    SCALES,
    VALENCE_CHECKS,
)
from cpm_graph.agents.stages import Emit, Glance, Situation, Spoken
from cpm_graph.domain.appraisal import (
    Amendment,
    Appraisal,
    Change,
    Finding,
    Norm,
    Trigger,
    rating_values,
)
from cpm_graph.domain.checks import Appraiser, gather
from cpm_graph.domain.disclosure import Cue
from cpm_graph.domain.lexicon import LEXICON, THEMES, Theme
from cpm_graph.domain.settings import checked
from cpm_graph.domain.taxonomy import Emotion, valence_of
from cpm_graph.domain.turn import Turn
from cpm_graph.models.asker import Asker

_CONTRADICTS_BY = 1.5
_DECIDED = 0.8
_OBJECTS_FROM = 1.0


class Readout:
    def __init__(self, calibration: Mapping[str, Any] | None = None) -> None:
        self._fitted = checked(Calibration, calibration) if calibration else bundled_calibration()

    def _reader(self, ask: Asker, seen: Situation) -> Reader:
        return Reader(ask, seen.context, self._fitted.readings)

    def analyze(self, ask: Asker, seen: Situation) -> Trigger:
        return analyzer.analyze(ask, self._reader(ask, seen), seen, self._fitted)

    def appraise(self, ask: Asker, seen: Situation, appraiser: Appraiser) -> Appraisal:
        reader = self._reader(ask, seen)
        peers = _findings(rating_values(seen.appraisals), ("goal_support",))
        ratings = dict(seen.attempt.ratings) if seen.attempt else {}
        flagged = {finding.rating for finding in seen.feedback}
        for name in (check.name for check in appraiser.checks):
            if name in flagged or name not in ratings:
                ratings[name] = reader.rate(name, seen.trigger, peers, again=name in ratings)
        return appraiser.conclude(ratings)

    def review(self, ask: Asker, seen: Situation) -> list[Amendment]:
        """Read again, with its peers in view, the rating that most contradicts them."""
        values = rating_values(seen.appraisals)
        rated = [name for name in VALENCE_CHECKS if name in values]
        if len(rated) < 3:
            return []
        peers_of = {name: fmean(values[p] for p in rated if p != name) for name in rated}
        odd = max(rated, key=lambda name: abs(values[name] - peers_of[name]))
        opposed = (values[odd] - 3) * (peers_of[odd] - 3) < 0
        if not opposed or abs(values[odd] - peers_of[odd]) < _CONTRADICTS_BY:
            return []
        peers = _findings(values, [name for name in rated if name != odd])[:2]
        if not peers:
            return []
        second = self._reader(ask, seen).rate(odd, seen.trigger, peers)
        evidence = f'averaged with {second.value:g}, read after "{", ".join(peers)}"'
        new = rating(odd, (values[odd] + second.value) / 2, evidence)
        if new.value == values[odd]:
            return []
        return [Amendment(check=odd, before=values[odd], after=new.value, reason=new.reason)]

    def integrate(self, ask: Asker, seen: Situation) -> dict[str, Change]:
        ratings = rating_values(seen.appraisals)
        return _changes(
            ask,
            self._reader(ask, seen),
            seen,
            seen.trigger,
            ratings,
            self._fitted.full,
            self._fitted,
        )

    def glance(self, ask: Asker, seen: Situation) -> Glance:
        reader = self._reader(ask, seen)
        trigger = seen.analysis or analyzer.analyze(ask, reader, seen, self._fitted, briefly=True)
        flagged = {finding.rating for finding in seen.feedback}
        ratings = {name: reader.rate(name, trigger, again=name in flagged) for name in QUICK_CHECKS}
        values = {name: rated.value for name, rated in ratings.items()}
        changes = _changes(ask, reader, seen, trigger, values, self._fitted.quick, self._fitted)
        return Glance(trigger, gather(ratings), changes)

    def criticise(self, ask: Asker, seen: Situation) -> list[Finding]:
        """Code cannot invent a span or a label, so the model is asked only about direction."""
        steps = {label: change.step for label, change in seen.changes.items()}
        felt, cues = valence_of(steps, seen.context.scenario.palette), seen.trigger.readings
        if abs(felt) < 0.5 or max(cues.get("kind", 0), cues.get("rude", 0)) >= 0.5:
            return []
        value, evidence = self._reader(ask, seen).reading("second opinion", cues)
        if (value - 3) * felt > 0 or abs(value - 3) < _OBJECTS_FROM:
            return []
        feedback = f"A fresh reading goes against the steps: {evidence}."
        return [
            Finding(
                check="consistency",
                stage="relevance",
                rating="pleasantness",
                feedback=feedback,
                by="model",
            ),
            Finding(
                check="consistency",
                stage="implication",
                rating="goal_support",
                feedback=feedback,
                by="model",
            ),
        ]

    def reply(self, ask: Asker, seen: Situation, turn: Turn, cue: Cue, emit: Emit) -> Spoken:
        return screenplay.reply(ask, seen, turn, cue, emit)

    def norm_before(self, seen: Situation) -> Norm | None:
        return analyzer.norm_of(seen)

    def norm_after(self, ask: Asker, seen: Situation, turn: Turn) -> Norm | None:
        return seen.norm

    def rate_items(
        self, ask: Asker, seen: Situation, turn: Turn | None, items: Sequence[str]
    ) -> dict[str, int]:
        return questionnaire.rate_items(ask, seen, turn, items)


def _findings(values: Mapping[str, float], checks: Sequence[str]) -> list[str]:
    """The decided ratings among these, as the clauses that a stem can follow."""
    decided = [name for name in checks if abs(values.get(name, 3) - 3) >= _DECIDED]
    decided.sort(key=lambda name: -abs(values[name] - 3))
    return [SCALES[name].stem.finding(values[name]) for name in decided]


def _changes(
    ask: Asker,
    reader: Reader,
    seen: Situation,
    trigger: Trigger,
    ratings: Mapping[str, float],
    heads: Mapping[str, Head],
    fitted: Calibration,
) -> dict[str, Change]:
    scenario = seen.context.scenario
    themes = themes_of(ratings, reader.words(FEELING), trigger.readings, heads)
    weights: dict[str, Mapping[Theme, float]]
    if scenario.taxonomy == "panas":
        items = bundled_calibration().panas | fitted.panas
        weights = {k: {t: items[k].weights.get(t, 0.0) for t in THEMES} for k in scenario.labels}
    else:
        weights = {emotion.name: _weights(ask, emotion) for emotion in scenario.palette}
    return {label: change_for(own, themes, scenario.dynamics) for label, own in weights.items()}


def _weights(ask: Asker, emotion: Emotion) -> Mapping[Theme, float]:
    """A label that the lexicon lacks is a blend of those that the model finds it closest to."""
    if emotion.known:
        return emotion.known.weights
    label = in_quotes(f"{emotion.name}: {emotion.meaning}" if emotion.meaning else emotion.name)
    words = ask.next_words(f"{primer('acts')}{primer('labels')}{label} Emotion:")
    shares = [(meaning, share_of(meaning, words) ** 2) for meaning in LEXICON]
    total = sum(share for _, share in shares) or 1.0
    return {t: sum(m.weights[t] * share for m, share in shares) / total for t in THEMES}

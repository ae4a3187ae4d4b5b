"""Each stage as next-word readings. Its explanations are rendered from those readings."""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any

from cpm_graph.appraisal.method import OneStep
from cpm_graph.appraisal.readout import analyzer, questionnaire
from cpm_graph.appraisal.readout.calibration import Calibration, Head, bundled_calibration
from cpm_graph.appraisal.readout.integration import change_for, share_of, themes_of
from cpm_graph.appraisal.readout.passage import primer
from cpm_graph.appraisal.readout.reader import Reader, rating
from cpm_graph.appraisal.readout.stems import (
    FEELING,
    QUICK_CHECKS,
    SCALES,
    VALENCE_CHECKS,
)
from cpm_graph.domain.appraisal import (
    Amendment,
    Appraisal,
    Change,
    Finding,
    Norm,
    Trigger,
    rating_values,
)
from cpm_graph.domain.checks import APPRAISERS, Appraiser, gather
from cpm_graph.domain.lexicon import LEXICON, THEMES, Theme
from cpm_graph.domain.settings import checked
from cpm_graph.domain.stage import StageInputs
from cpm_graph.domain.taxonomy import Emotion, valence_of
from cpm_graph.domain.turn import Turn
from cpm_graph.memory.norms import norm_of
from cpm_graph.models.llm import LLM
from cpm_graph.models.quoting import in_quotes

_CONTRADICTS_BY = 1.5
_DECIDED = 0.8
_OBJECTS_FROM = 1.0


class Readout:
    panel: tuple[Appraiser, ...] = APPRAISERS

    def __init__(self, calibration: Mapping[str, Any] | None = None) -> None:
        self._fitted = checked(Calibration, calibration) if calibration else bundled_calibration()

    def _reader(self, llm: LLM, inputs: StageInputs) -> Reader:
        return Reader(llm, inputs.context, self._fitted.readings)

    async def analyze(self, llm: LLM, inputs: StageInputs) -> Trigger:
        return await analyzer.analyze(llm, self._reader(llm, inputs), inputs, self._fitted)

    async def appraise(self, llm: LLM, inputs: StageInputs, appraiser: Appraiser) -> Appraisal:
        reader = self._reader(llm, inputs)
        peers = _findings(rating_values(inputs.appraisals), ("goal_support",))
        ratings = dict(inputs.attempt.ratings) if inputs.attempt else {}
        flagged = {finding.rating for finding in inputs.feedback}
        for name in (check.name for check in appraiser.checks):
            if name in flagged or name not in ratings:
                ratings[name] = await reader.rate(
                    name, inputs.trigger, peers, again=name in ratings
                )
        return appraiser.conclude(ratings)

    async def review(self, llm: LLM, inputs: StageInputs) -> list[Amendment]:
        """Read again, with its peers in view, the rating that most contradicts them."""
        values = rating_values(inputs.appraisals)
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
        second = await self._reader(llm, inputs).rate(odd, inputs.trigger, peers)
        evidence = f'averaged with {second.value:g}, read after "{", ".join(peers)}"'
        new = rating(odd, (values[odd] + second.value) / 2, evidence)
        if new.value == values[odd]:
            return []
        return [Amendment(check=odd, before=values[odd], after=new.value, reason=new.reason)]

    async def integrate(self, llm: LLM, inputs: StageInputs) -> dict[str, Change]:
        ratings = rating_values(inputs.appraisals)
        return await _changes(
            llm,
            self._reader(llm, inputs),
            inputs,
            inputs.trigger,
            ratings,
            self._fitted.full,
            self._fitted,
        )

    async def in_one_step(self, llm: LLM, inputs: StageInputs) -> OneStep:
        reader = self._reader(llm, inputs)
        trigger = inputs.analysis or await analyzer.analyze(
            llm, reader, inputs, self._fitted, briefly=True
        )
        flagged = {finding.rating for finding in inputs.feedback}
        ratings = {
            name: await reader.rate(name, trigger, again=name in flagged) for name in QUICK_CHECKS
        }
        values = {name: rated.value for name, rated in ratings.items()}
        changes = await _changes(
            llm, reader, inputs, trigger, values, self._fitted.quick, self._fitted
        )
        return OneStep(trigger, gather(ratings, self.panel), changes)

    async def criticise(self, llm: LLM, inputs: StageInputs) -> list[Finding]:
        """Code cannot invent a span or a label, so the model is asked only about direction."""
        steps = {label: change.step for label, change in inputs.changes.items()}
        felt, readings = valence_of(steps, inputs.context.scenario.palette), inputs.trigger.readings
        if abs(felt) < 0.5 or max(readings.get("kind", 0), readings.get("rude", 0)) >= 0.5:
            return []
        value, evidence = await self._reader(llm, inputs).reading("second opinion", readings)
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

    def norm_before(self, inputs: StageInputs) -> Norm | None:
        return norm_of(inputs.recalled)

    async def norm_after(self, llm: LLM, inputs: StageInputs, reply: str | None) -> Norm | None:
        return inputs.norm

    async def rate_items(
        self, llm: LLM, inputs: StageInputs, turn: Turn | None, items: Sequence[str]
    ) -> dict[str, int]:
        return await questionnaire.rate_items(llm, inputs, turn, items)


def _findings(values: Mapping[str, float], checks: Sequence[str]) -> list[str]:
    """The decided ratings among these, as the clauses that a stem can follow."""
    decided = [name for name in checks if abs(values.get(name, 3) - 3) >= _DECIDED]
    decided.sort(key=lambda name: -abs(values[name] - 3))
    return [SCALES[name].stem.finding(values[name]) for name in decided]


async def _changes(
    llm: LLM,
    reader: Reader,
    inputs: StageInputs,
    trigger: Trigger,
    ratings: Mapping[str, float],
    heads: Mapping[str, Head],
    fitted: Calibration,
) -> dict[str, Change]:
    scenario = inputs.context.scenario
    themes = themes_of(ratings, await reader.words(FEELING), trigger.readings, heads)
    weights: dict[str, Mapping[Theme, float]]
    if scenario.taxonomy == "panas":
        items = bundled_calibration().panas | fitted.panas
        weights = {k: {t: items[k].weights.get(t, 0.0) for t in THEMES} for k in scenario.labels}
    else:
        weights = {emotion.name: await _weights(llm, emotion) for emotion in scenario.palette}
    return {label: change_for(own, themes, scenario.dynamics) for label, own in weights.items()}


async def _weights(llm: LLM, emotion: Emotion) -> Mapping[Theme, float]:
    """A label that the lexicon lacks is a blend of those that the model finds it closest to."""
    if emotion.known:
        return emotion.known.weights
    label = in_quotes(f"{emotion.name}: {emotion.meaning}" if emotion.meaning else emotion.name)
    words = await llm.next_words(f"{primer('acts')}{primer('labels')}{label} Emotion:")
    shares = [(meaning, share_of(meaning, words) ** 2) for meaning in LEXICON]
    total = sum(share for _, share in shares) or 1.0
    return {t: sum(m.weights[t] * share for m, share in shares) / total for t in THEMES}

"""Each stage from one reading of the trained encoder."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace

from cpm_graph.appraisal.learned.analysis import pooled, trigger_of
from cpm_graph.appraisal.learned.integration import Integration
from cpm_graph.appraisal.learned.passage import passages_for
from cpm_graph.appraisal.learned.reading import Reading
from cpm_graph.appraisal.learned.reasons import UNMOVED, cause
from cpm_graph.appraisal.learned.weights import Weights
from cpm_graph.appraisal.method import OneStep
from cpm_graph.domain.appraisal import (
    Amendment,
    Appraisal,
    Change,
    Finding,
    Norm,
    Rating,
    Trigger,
    rating_values,
)
from cpm_graph.domain.checks import Appraiser, Check, panel_with
from cpm_graph.domain.dynamics import fit_step
from cpm_graph.domain.fields import HIGHEST, LOWEST
from cpm_graph.domain.lexicon import LEXICON
from cpm_graph.domain.rules import largest_allowed
from cpm_graph.domain.stage import StageInputs
from cpm_graph.domain.taxonomy import PANAS_POSITIVE, Emotion
from cpm_graph.domain.turn import Turn
from cpm_graph.errors import InputError
from cpm_graph.memory.norms import norm_of
from cpm_graph.models.llm import LLM
from cpm_graph.models.requests import RatingRequest, SimilarityRequest

# Two more of Scherer's checks. Without them the ratings cannot tell fear from sadness, or a slight
# from a slip.
_INTENT = Check(
    name="intent",
    question="Did whoever caused it mean it?",
    levels=("nobody meant it", "careless, or in the line of duty", "deliberate"),
)
_CERTAINTY = Check(
    name="certainty",
    question="Is the outcome settled?",
    levels=("wide open", "likely, or nothing is pending", "done and final"),
)
_SMALLEST_STEP = 0.1
_CONTRADICTS_FROM = 2.0  # in spreads of what the peers imply
_UNSURE_FROM = 1.0  # the spread of goal_support
_USUAL_POSITIVE = 2.5  # the good mood from which the corpus labels a fall


class Learned:
    panel = panel_with([Appraiser(name="implication", checks=(_INTENT, _CERTAINTY))])

    def __init__(self, weights: Weights) -> None:
        self._integration, self._taught = Integration(weights), weights.contents.taught

    async def _read(self, llm: LLM, inputs: StageInputs, **view: int) -> list[tuple[str, Reading]]:
        readings = []
        for passage in passages_for(inputs, **view):
            answer = await llm.send(RatingRequest(llm.node, passage))
            readings.append((passage.line, Reading.model_validate_json(answer.text)))
        return readings

    async def analyze(self, llm: LLM, inputs: StageInputs) -> Trigger:
        windows = await self._read(llm, inputs)
        if any(finding.stage == "trigger" for finding in inputs.feedback):
            again = await self._read(llm, inputs, turns=1)
            windows = [
                (line, pooled([a, b], [r.spreads["goal_support"] ** -2 for r in (a, b)]))
                for (line, a), (_, b) in zip(windows, again, strict=True)
            ]
        return trigger_of(windows, inputs, self._integration)

    async def appraise(self, llm: LLM, inputs: StageInputs, appraiser: Appraiser) -> Appraisal:
        readings, ratings = inputs.trigger.readings, {}
        for check in appraiser.checks:
            value, spread = readings[check.name], readings[f"{check.name} spread"]
            level = check.level(value).capitalize()
            reason = f"{level}: read as {value:.1f}, give or take {spread:.1f}."
            ratings[check.name] = Rating(value=value, reason=reason)
        return appraiser.conclude(ratings)

    async def review(self, llm: LLM, inputs: StageInputs) -> list[Amendment]:
        """Move the rating that most contradicts its peers toward them, as far as it is unsure."""
        ratings = rating_values(inputs.appraisals)
        if ratings.keys() != self._integration.resting.keys():
            return []
        peers = self._integration.expected_by_peers(ratings)
        odd = max(peers, key=lambda name: abs(ratings[name] - peers[name][0]) / peers[name][1])
        (implied, within), own = peers[odd], inputs.trigger.readings[f"{odd} spread"]
        if abs(ratings[odd] - implied) < _CONTRADICTS_FROM * within:
            return []
        after = _on_the_scale(ratings[odd] + (implied - ratings[odd]) / (1 + (within / own) ** 2))
        reason = f"Read as {ratings[odd]:.1f}, but the other ratings imply {implied:.1f}."
        amendment = Amendment(check=odd, before=ratings[odd], after=after, reason=reason)
        return [amendment] if after != ratings[odd] else []

    async def integrate(self, llm: LLM, inputs: StageInputs) -> dict[str, Change]:
        return await self._changes(llm, inputs, inputs.trigger, rating_values(inputs.appraisals))

    async def in_one_step(self, llm: LLM, inputs: StageInputs) -> OneStep:
        trigger = inputs.analysis or await self.analyze(llm, inputs)
        analysed = replace(inputs, analysis=trigger)
        appraisals: dict[str, Appraisal | None] = {
            appraiser.name: await self.appraise(llm, analysed, appraiser)
            for appraiser in self.panel
        }
        changes = await self._changes(llm, inputs, trigger, rating_values(appraisals))
        return OneStep(trigger, appraisals, changes)

    async def _changes(
        self, llm: LLM, inputs: StageInputs, trigger: Trigger, ratings: Mapping[str, float]
    ) -> dict[str, Change]:
        scenario, changes = inputs.context.scenario, {}
        spreads = {name: trigger.readings[f"{name} spread"] for name in ratings}
        limit = largest_allowed(scenario, ratings)
        for emotion in scenario.palette:
            noun = await self._noun(llm, emotion)
            step = self._integration.step(ratings, spreads, noun, inputs.emotions[emotion.name])
            size = fit_step(min(limit, max(-limit, step.size)), scenario.dynamics)
            if abs(size) < _SMALLEST_STEP or abs(size) > limit:
                size, why, plain = 0.0, UNMOVED, None
            else:
                name = scenario.persona.short_name
                why, plain = cause(name, step.because, ratings, self._integration.resting)
                why += "" if emotion.known else f" It moves like {noun}."
            changes[emotion.name] = Change(
                step=round(size, 2), cause=why, confidence=round(step.confidence, 2), plain=plain
            )
        return changes

    async def _noun(self, llm: LLM, emotion: Emotion) -> str:
        """A label that the lexicon lacks moves like the entry that is nearest in meaning."""
        if emotion.known:
            if emotion.known.noun not in self._taught:
                raise InputError(
                    f"These weights were trained on no example that labels '{emotion.known.noun}'."
                )
            return emotion.known.noun
        entries = [meaning for meaning in LEXICON if meaning.noun in self._taught]
        described = tuple(
            f"feeling {', '.join((m.noun, *m.adjectives, *m.synonyms))}: {m.definition}"
            for m in entries
        )
        label = f"feeling {emotion.name}" + (f": {emotion.meaning}" if emotion.meaning else "")
        answer = await llm.send(SimilarityRequest(llm.node, label, described))
        return entries[int(answer.text)].noun

    async def criticise(self, llm: LLM, inputs: StageInputs) -> list[Finding]:
        """An unsure reading is sent back once, if there is another way to read the line."""
        spread = inputs.trigger.readings["goal_support spread"]
        if inputs.round or spread < _UNSURE_FROM or len(inputs.context.history) < 2:
            return []
        feedback = (
            f"It is unsure whether this helps or harms (goal_support give or take {spread:.1f}). "
            "Read it again with only the last turn in view."
        )
        return [
            Finding(
                check="consistency",
                stage="trigger",
                rating="goal_support",
                feedback=feedback,
                by="model",
            )
        ]

    def norm_before(self, inputs: StageInputs) -> Norm | None:
        return norm_of(inputs.recalled)

    async def norm_after(self, llm: LLM, inputs: StageInputs, reply: str | None) -> Norm | None:
        return inputs.norm

    async def rate_items(
        self, llm: LLM, inputs: StageInputs, turn: Turn | None, items: Sequence[str]
    ) -> dict[str, int]:
        """An item that is no label of the taxonomy follows from those that are."""
        levels = inputs.emotions
        raised = {
            await self._noun(llm, emotion): levels[emotion.name] - LOWEST
            for emotion in inputs.context.scenario.palette
        }
        implied = self._integration.implied_by(raised)
        answers = {}
        for item in items:
            usual = _USUAL_POSITIVE if item in PANAS_POSITIVE else LOWEST
            noun = await self._noun(llm, Emotion.named(item))
            answers[item] = math.floor(_on_the_scale(levels.get(item, usual + implied[noun])) + 0.5)
        return answers


def _on_the_scale(value: float) -> float:
    return round(min(HIGHEST, max(LOWEST, value)), 2)

"""Scherer's four appraisal objectives and their checks, as data."""

from collections.abc import Mapping
from dataclasses import dataclass
from statistics import fmean

from cpm_graph.domain.appraisal import Appraisal, Rating


@dataclass(frozen=True)
class Check:
    """One question of an appraisal, answered from 1 to 5."""

    name: str
    question: str
    levels: tuple[str, str, str]  # what 1, 3 and 5 mean

    def level(self, rating: float) -> str:
        return self.levels[0 if rating < 2.4 else 1 if rating <= 3.6 else 2]


@dataclass(frozen=True)
class Appraiser:
    name: str
    question: str
    checks: tuple[Check, ...]

    def conclude(self, ratings: Mapping[str, Rating]) -> Appraisal:
        summary = self._summarise({name: rating.value for name, rating in ratings.items()})
        return Appraisal(ratings=dict(ratings), summary=summary)

    def _summarise(self, ratings: Mapping[str, float]) -> str:
        """The appraisal in one word. Code derives it, so it cannot contradict the ratings."""
        values = list(ratings.values())
        match self.name:
            case "relevance":
                return _band(ratings["goal_relevance"], "low", "medium", "high")
            case "implication":
                return _band(ratings["goal_support"], "obstructive", "open", "conducive")
            case "coping":
                leverage = [value for name, value in ratings.items() if name != "adjustment"]
                return _band(fmean(leverage), "low", "medium", "high")
            case _:
                worst = min(values)
                return _band(
                    worst if worst < 2.4 else max(values), "violated", "neutral", "aligned"
                )


def _band(value: float, low: str, middle: str, high: str) -> str:
    return low if value < 2.4 else middle if value <= 3.6 else high


APPRAISERS = (
    Appraiser(
        "relevance",
        "Does it matter?",
        (
            Check("novelty", "How sudden or new is it?", ("familiar", "somewhat new", "a shock")),
            Check(
                "pleasantness",
                "How is it to hear or undergo, in itself?",
                ("very unpleasant", "neither pleasant nor unpleasant", "very pleasant"),
            ),
            Check(
                "goal_relevance",
                "How much does it bear on their goals, needs or dignity?",
                (
                    "routine, nothing at stake",
                    "something at stake",
                    "what matters most is at stake",
                ),
            ),
        ),
    ),
    Appraiser(
        "implication",
        "What follows?",
        (
            Check(
                "cause_self",
                "Did the persona bring it about?",
                ("not their doing", "partly their doing", "wholly their doing"),
            ),
            Check(
                "cause_other",
                "Did another person bring it about? Reporting news is not causing it.",
                ("nobody else's doing", "partly another's doing", "wholly another's doing"),
            ),
            Check(
                "cause_circumstances",
                "Did chance, nature or a system bring it about?",
                ("not down to circumstances", "partly circumstances", "wholly circumstances"),
            ),
            Check(
                "near_consequences",
                "What does it do to them now?",
                ("much worse off now", "no change now", "much better off now"),
            ),
            Check(
                "far_consequences",
                "What does it do to their future?",
                ("a much worse future", "the future unchanged", "a much better future"),
            ),
            Check(
                "expectedness",
                "Did they see it coming, given their past?",
                ("against all expectation", "thought possible", "just as expected"),
            ),
            Check(
                "goal_support",
                "Does it help or block what they want?",
                ("blocks their goals", "neither helps nor blocks", "fulfils their goals"),
            ),
            Check(
                "urgency",
                "How soon must they act?",
                ("nothing to do", "needs action soon", "needs action at once"),
            ),
        ),
    ),
    Appraiser(
        "coping",
        "Can they deal with it?",
        (
            Check(
                "control",
                "Can they still influence the outcome?",
                ("out of their hands", "partly open to influence", "in their hands"),
            ),
            Check(
                "power",
                "Have they the knowledge, energy, standing and help for it?",
                ("helpless", "some leverage", "able to turn it round"),
            ),
            Check(
                "adjustment",
                "Could they live with it if nothing can be changed?",
                ("unbearable", "bearable with effort", "easy to live with"),
            ),
        ),
    ),
    Appraiser(
        "normative",
        "Is it right?",
        (
            Check(
                "external_standards",
                "Does the conduct meet courtesy, fairness and professional duty?",
                ("rude or unfair", "merely practical", "notably considerate"),
            ),
            Check(
                "internal_standards",
                "What does it do to their self-respect, competence, independence and morals?",
                ("demeans them", "leaves their self-image alone", "affirms them"),
            ),
        ),
    ),
)
CHECKS = {check.name: check for appraiser in APPRAISERS for check in appraiser.checks}
APPRAISER_OF = {check.name: appraiser for appraiser in APPRAISERS for check in appraiser.checks}
# The checks that a one-step appraisal rates.
CHIEF_CHECKS = ("novelty", "goal_relevance", "goal_support", "power", "external_standards")


def gather(ratings: Mapping[str, Rating]) -> dict[str, Appraisal | None]:
    """Sort ratings under their appraisers. One that has none is left as None."""
    own = {a: {c.name: ratings[c.name] for c in a.checks if c.name in ratings} for a in APPRAISERS}
    return {a.name: a.conclude(own[a]) if own[a] else None for a in APPRAISERS}

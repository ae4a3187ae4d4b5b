"""Scherer's four appraisal objectives and their checks, as data."""

import re
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from cpm_graph.domain.appraisal import Appraisal, Rating
from cpm_graph.domain.fields import Authored, Many, Sentence, keyword

_OTHER_NODES = (
    *("recall", "rubric", "trigger", "peer_review"),
    *("integration", "critic", "response", "norm"),
)


def _identifier(name: str) -> str:
    if not re.fullmatch(r"[a-z][a-z0-9_]{0,39}", name):
        raise ValueError(
            f"'{name[:40]}' should be a word or two in plain letters, as in 'fairness'"
        )
    return name


_Name = Annotated[str, BeforeValidator(keyword), AfterValidator(_identifier)]


class Check(Authored):
    """One question of an appraisal, answered from 1 to 5. `levels` say what 1, 3 and 5 mean."""

    name: _Name
    question: Sentence
    levels: tuple[Sentence, Sentence, Sentence]

    def level(self, rating: float) -> str:
        return self.levels[0 if rating < 2.4 else 1 if rating <= 3.6 else 2]


class Appraiser(Authored):
    """A node of the graph that rates its checks. One with a built-in's name adds to that one."""

    name: _Name
    question: Sentence = "How does it stand on these checks?"
    checks: Annotated[Many[Check], Field(min_length=1, max_length=20)]

    def conclude(self, ratings: Mapping[str, Rating]) -> Appraisal:
        summary = self._summarise({name: rating.value for name, rating in ratings.items()})
        return Appraisal(ratings=dict(ratings), summary=summary)

    def _summarise(self, ratings: Mapping[str, float]) -> str:
        """The appraisal in one word. Code derives it, so it cannot contradict the ratings."""
        match self.name:
            case "relevance":
                return _band(ratings["goal_relevance"], "low", "medium", "high")
            case "implication":
                return _band(ratings["goal_support"], "obstructive", "open", "conducive")
            case "coping":
                leverage = [
                    value for name, value in ratings.items() if name in ("control", "power")
                ]
                return _band(fmean(leverage), "low", "medium", "high")
            case "normative":
                met = [value for name, value in ratings.items() if name in CHECKS]
                return _band(
                    min(met) if min(met) < 2.4 else max(met), "violated", "neutral", "aligned"
                )
            case _:
                return _band(fmean(ratings.values()), "low", "medium", "high")


def _check(name: str, question: str, levels: tuple[str, str, str]) -> Check:
    return Check(name=name, question=question, levels=levels)


def _appraiser(name: str, question: str, checks: tuple[Check, ...]) -> Appraiser:
    return Appraiser(name=name, question=question, checks=checks)


def _band(value: float, low: str, middle: str, high: str) -> str:
    return low if value < 2.4 else middle if value <= 3.6 else high


APPRAISERS = (
    _appraiser(
        "relevance",
        "Does it matter?",
        (
            _check("novelty", "How sudden or new is it?", ("familiar", "somewhat new", "a shock")),
            _check(
                "pleasantness",
                "How is it to hear or undergo, in itself?",
                ("very unpleasant", "neither pleasant nor unpleasant", "very pleasant"),
            ),
            _check(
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
    _appraiser(
        "implication",
        "What follows?",
        (
            _check(
                "cause_self",
                "Did the persona bring it about?",
                ("not their doing", "partly their doing", "wholly their doing"),
            ),
            _check(
                "cause_other",
                "Did another person bring it about? Reporting news is not causing it.",
                ("nobody else's doing", "partly another's doing", "wholly another's doing"),
            ),
            _check(
                "cause_circumstances",
                "Did chance, nature or a system bring it about?",
                ("not down to circumstances", "partly circumstances", "wholly circumstances"),
            ),
            _check(
                "near_consequences",
                "What does it do to them now?",
                ("much worse off now", "no change now", "much better off now"),
            ),
            _check(
                "far_consequences",
                "What does it do to their future?",
                ("a much worse future", "the future unchanged", "a much better future"),
            ),
            _check(
                "expectedness",
                "Did they see it coming, given their past?",
                ("against all expectation", "thought possible", "just as expected"),
            ),
            _check(
                "goal_support",
                "Does it help or block what they want?",
                ("blocks their goals", "neither helps nor blocks", "fulfils their goals"),
            ),
            _check(
                "urgency",
                "How soon must they act?",
                ("nothing to do", "needs action soon", "needs action at once"),
            ),
        ),
    ),
    _appraiser(
        "coping",
        "Can they deal with it?",
        (
            _check(
                "control",
                "Can they still influence the outcome?",
                ("out of their hands", "partly open to influence", "in their hands"),
            ),
            _check(
                "power",
                "Have they the knowledge, energy, standing and help for it?",
                ("helpless", "some leverage", "able to turn it round"),
            ),
            _check(
                "adjustment",
                "Could they live with it if nothing can be changed?",
                ("unbearable", "bearable with effort", "easy to live with"),
            ),
        ),
    ),
    _appraiser(
        "normative",
        "Is it right?",
        (
            _check(
                "external_standards",
                "Does the conduct meet courtesy, fairness and professional duty?",
                ("rude or unfair", "merely practical", "notably considerate"),
            ),
            _check(
                "internal_standards",
                "What does it do to their self-respect, competence, independence and morals?",
                ("demeans them", "leaves their self-image alone", "affirms them"),
            ),
        ),
    ),
)
CHECKS = {check.name: check for appraiser in APPRAISERS for check in appraiser.checks}
# The checks that a one-step appraisal rates.
CHIEF_CHECKS = ("novelty", "goal_relevance", "goal_support", "power", "external_standards")


def panel_with(own: Iterable[Appraiser]) -> tuple[Appraiser, ...]:
    """The four appraisers with these added. Raises ValueError if a name is taken."""
    panel = {appraiser.name: appraiser for appraiser in APPRAISERS}
    for added in own:
        if added.name in _OTHER_NODES:
            raise ValueError(f"'{added.name}' is a node already. Give the appraiser another name.")
        known = panel.get(added.name)
        checks = (*known.checks, *added.checks) if known else added.checks
        panel[added.name] = (known or added).model_copy(update={"checks": checks})
    names = [check.name for appraiser in panel.values() for check in appraiser.checks]
    if repeated := [name for name in names if names.count(name) > 1]:
        raise ValueError(f"There are two checks called '{repeated[0]}'. Rename one.")
    return tuple(panel.values())


def gather(
    ratings: Mapping[str, Rating], panel: Sequence[Appraiser]
) -> dict[str, Appraisal | None]:
    """Sort ratings under their appraisers. One that has none is left as None."""
    own = [{c.name: ratings[c.name] for c in a.checks if c.name in ratings} for a in panel]
    return {a.name: a.conclude(its) if its else None for a, its in zip(panel, own, strict=True)}

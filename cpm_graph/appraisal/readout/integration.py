"""From the pattern of ratings to themes, and from themes to a step for every emotion."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from cpm_graph.appraisal.readout.calibration import Head
from cpm_graph.appraisal.readout.stems import Words
from cpm_graph.domain.appraisal import Change
from cpm_graph.domain.checks import CHECKS
from cpm_graph.domain.dynamics import Dynamics, fit_step
from cpm_graph.domain.lexicon import LEXICON, THEMES, Meaning, Theme

_FEELINGS = {
    "felt_threat": ("fear", "anxiety"),
    "felt_loss": ("sadness", "despair", "disappointment", "distress"),
    "felt_obstruction": ("anger", "frustration"),
    "felt_fault": ("guilt", "shame"),
}
_HARMS: tuple[Theme, ...] = ("threat", "loss", "obstruction")
_DECISIVENESS = 2.0  # a feeling takes a side where the evidence only leans
_FAINTEST_NEWS = 0.3
_IRRELEVANT, _RELEVANT = 1.8, 3.0
_INTRINSIC = 1.25
_SMALLEST_STEP = 0.05
_HELPLESSNESS = 0.4
_FOREBODING = 0.2  # what a bad past gives to a line that is harmless in itself
_DESCRIPTIONS: Mapping[Theme, str] = {
    "gain": "A goal is helped",
    "care": "Considerate treatment",
    "threat": "Harm may be coming",
    "loss": "Something is lost",
    "obstruction": "Someone blocks a goal",
    "offence": "A standard is broken",
    "fault": "It is their own doing",
    "novelty": "It is sudden",
}


class Presence(NamedTuple):
    """How far a theme is present, how sure that is, and the checks that say so."""

    amount: float
    confidence: float
    because: str


def share_of(meaning: Meaning, words: Words) -> float:
    return sum(words.get(w, 0.0) for w in {meaning.noun, *meaning.adjectives, *meaning.synonyms})


def features_of(ratings: Mapping[str, float], feeling: Words) -> dict[str, float]:
    """Ratings from -1 to 1, and which unpleasant feeling the model itself would name."""
    shares = {
        name: 2e-3 + sum(share_of(m, feeling) for m in LEXICON if m.noun in nouns)
        for name, nouns in _FEELINGS.items()
    }
    felt = {name: math.log(4 * share / sum(shares.values())) for name, share in shares.items()}
    return {name: (value - 3) / 2 for name, value in ratings.items()} | felt


def themes_of(
    ratings: Mapping[str, float],
    feeling: Words,
    readings: Mapping[str, float],
    heads: Mapping[str, Head],
) -> dict[Theme, Presence]:
    x = features_of(ratings, feeling)

    def because(head: str, sign: int = 1) -> str:
        terms = {k: sign * v for k, v in heads[head].terms(x).items() if k in ratings}
        chief = sorted(terms, key=lambda name: -terms[name])[:2]
        decided = [name for name in chief if terms[name] > 0 and abs(x[name]) > 0.3]
        return ", ".join(CHECKS[name].level(ratings[name]) for name in decided)

    relevance = ratings.get("goal_relevance", 1 + 3 * readings.get("matters", 1))
    # What is plainly pleasant or unpleasant in itself is relevant, though it touches no goal.
    relevance = max(relevance, 1 + abs(ratings.get("pleasantness", 3) - 3) * _INTRINSIC)
    gate = min(1.0, max(0.0, (relevance - _IRRELEVANT) / (_RELEVANT - _IRRELEVANT)))
    size = gate * (0.6 + 0.125 * relevance)
    offence = heads["offence"].chance(x, _DECISIVENESS)
    care = (1 - offence) * heads["care"].chance(x, _DECISIVENESS)
    logit = heads["favourable"].logit(x)
    good = heads["favourable"].chance(x)
    strength = _FAINTEST_NEWS * min(1.0, 8 * abs(logit)) + (1 - _FAINTEST_NEWS) * math.tanh(
        abs(logit) / 2
    )
    news = size * (1 - offence - care) * strength
    # News that has been heard already is not news again.
    news *= 1 - 0.7 * min(1.0, max(0.0, readings.get("familiar", 0) - 0.7) / 0.25)
    gain, harm = (news, 0.0) if logit > 0 else (0.0, news)

    # The past sets how far words are believed, and how much another blow stings.
    expects = readings.get("expects", 0.0)
    promise = readings.get("promise", 0.0)
    credence = max(0.0, 1 + expects * (0.25 + 0.6 * promise))
    doubted = size * promise * max(0.0, -expects) * 0.4
    sting = 1 - 0.25 * expects
    # The less the persona can cope with it, the harder a blow is.
    weight = 1 + _HELPLESSNESS * (3 - ratings.get("power", 3))
    harm, wronged = harm * weight, size * offence * weight
    past = f"; such things have gone {'well' if expects > 0 else 'badly'} before"
    past = past if abs(expects) >= 0.25 else ""
    worn = 1 / (1 + 0.5 * readings.get("comforted", 0))
    stale = "; comfort has been offered before" if worn < 1 else ""

    split = {theme: heads[theme].chance(x) ** 2 for theme in _HARMS}
    fault = max(heads["fault"].chance(x), 0.4 * readings.get("accusation", 0))
    # A standard that they broke themselves is no offence, but being told so rudely is one.
    slighted = 1 - fault * (1 - readings.get("rude", 0))
    bad = f"{because('favourable', -1)}{past}"
    themes: dict[Theme, Presence] = {
        "gain": Presence(gain * credence, good, f"{because('favourable')}{past}"),
        "care": Presence(size * care * credence * worn, care, f"{because('care')}{past}{stale}"),
        "offence": Presence(wronged * sting * slighted, offence, because("offence") + past),
        "fault": Presence((harm + wronged) * fault, fault, because("fault")),
    }
    for theme in _HARMS:
        share = split[theme] / (sum(split.values()) or 1)
        amount = harm * sting * share * (1 - fault) + (doubted if theme == "obstruction" else 0)
        themes[theme] = Presence(amount, 1 - good, ", ".join(filter(None, [because(theme), bad])))
    if (foreboding := _FOREBODING * (1 - gate) * -expects) > themes["threat"].amount:
        themes["threat"] = Presence(foreboding, -expects, past)
    sudden = (x.get("novelty", 0.0) - x.get("expectedness", 0.0)) / 2
    themes["novelty"] = Presence(
        news * min(1.0, max(0.0, 0.5 + sudden)),
        0.5 + abs(sudden) / 2,
        CHECKS["novelty"].level(ratings["novelty"]) if "novelty" in ratings else "",
    )
    return themes


def change_for(
    weights: Mapping[Theme, float], themes: Mapping[Theme, Presence], dynamics: Dynamics
) -> Change:
    parts = {theme: weights[theme] * themes[theme].amount for theme in THEMES}
    step = sum(parts.values())
    if abs(step) < _SMALLEST_STEP:
        quiet = 1 - min(1.0, sum(map(abs, parts.values())))
        return Change(
            step=0.0, cause="Nothing in the ratings moves it.", confidence=round(quiet, 2)
        )
    chief = max(parts, key=lambda theme: parts[theme] * math.copysign(1, step))
    because = themes[chief].because.strip(";, ")
    return Change(
        step=fit_step(step, dynamics),
        cause=f"{_DESCRIPTIONS[chief]} ({because})." if because else f"{_DESCRIPTIONS[chief]}.",
        confidence=round(themes[chief].confidence, 2),
    )

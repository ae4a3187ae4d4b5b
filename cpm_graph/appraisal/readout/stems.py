"""The sentence stem behind each check, and the words that count as high and low."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

Words = Mapping[str, float]
UNHEARD = 1e-3  # the probability granted to words that are not among the likeliest


def mass(words: Words, wanted: str) -> float:
    return sum(words.get(word, 0.0) for word in wanted.split())


@dataclass(frozen=True)
class Stem:
    """Continues `For NAME,`. Lists hold tokens, so some entries are the start of a word."""

    text: str
    high: str
    low: str

    def log_odds(self, words: Words) -> float:
        return math.log((mass(words, self.high) + UNHEARD) / (mass(words, self.low) + UNHEARD))

    def finding(self, rating: float) -> str:
        return f"{self.text} {(self.high if rating >= 3 else self.low).split()[0]}"


@dataclass(frozen=True)
class Scale:
    """A check's stem, and the rating of a routine line."""

    stem: Stem
    rest: float = 3.0
    second: Stem | None = None  # for a revision


_GOOD = (
    "good better great positive welcome wonderful excellent happy pleasing exciting encouraging "
    "reassuring fantastic fine bright brighter promising hopeful secure helpful pleasant comforting"
)
_BAD = (
    "bad worse terrible negative disappointing devastating upsetting sad awful unwelcome worrying "
    "catastrophic disastrous bleak grim dark gloomy hopeless uncertain frustrating distressing "
    "painful unpleasant unfair concerning"
)
_HARD, _EASY = "hard difficult impossible tough painful harder", "easy possible simple easier"
_SUDDEN = "sudden unexpected shocking surprising startling"
_USUAL = "expected planned ordinary familiar normal routine predictable usual deliberate"
_HIGH, _LOW = "high higher critical huge very urgent", "low zero small minimal medium normal"
SELF = "@self"  # stands for the persona's name among the next words
_OWN, _OTHERS = f"{SELF} himself herself self", "others other someone somebody the"
_CHANCE = "luck chance nature fate circumstance circumstances accident coincidence"

# Every rating weighs the words of this stem beside those of its own. The adjectives that a model
# would use say more about control or relevance than its answer to a direct question does.
IMPRESSION = Stem("this is very", _GOOD, _BAD)
# The critic's own reading, which no appraiser uses.
SECOND_OPINION = Stem("the result is", _GOOD, _BAD)
# How hard a blow is, which the words for its valence do not tell.
STRAIN = Stem("stress is", "high", "low")
STRAINED_CHECKS = ("urgency", "power", "adjustment")
FEELING = "the feeling is"
KEY_WORD = 'the key word is "'

SCALES: Mapping[str, Scale] = {
    "novelty": Scale(Stem("the event is", _SUDDEN, _USUAL), 1.3),
    "pleasantness": Scale(IMPRESSION, second=Stem("hearing this is", _GOOD, _BAD)),
    "goal_relevance": Scale(
        Stem("the stakes are", _HIGH, _LOW),
        1.0,
        Stem("the matter is", "important serious vital critical urgent", "trivial minor small"),
    ),
    "cause_self": Scale(Stem("the cause is", _OWN, f"{_OTHERS} {_CHANCE}"), 1.5),
    "cause_other": Scale(Stem("the cause is", _OTHERS, f"{_OWN} {_CHANCE}")),
    "cause_circumstances": Scale(Stem("the cause is", _CHANCE, f"{_OWN} {_OTHERS}"), 1.5),
    "near_consequences": Scale(Stem("things are now", _GOOD, _BAD)),
    "far_consequences": Scale(Stem("the future looks", _GOOD, _BAD)),
    "expectedness": Scale(Stem("it was", _USUAL, _SUDDEN), 4.5),
    "goal_support": Scale(
        Stem("the outcome is", _GOOD, _BAD), second=Stem("the effect is", _GOOD, _BAD)
    ),
    "urgency": Scale(Stem("urgency is", _HIGH, _LOW), 1.0),
    "control": Scale(Stem("control is", _HIGH, _LOW), 3.5),
    "power": Scale(Stem("coping is", _EASY, _HARD), 4.5),
    "adjustment": Scale(Stem("accepting it is", _EASY, _HARD), 4.5),
    "external_standards": Scale(
        Stem(
            "the conduct is",
            "kind fine good polite fair correct friendly supportive respectful caring",
            "rude wrong unfair bad cruel harsh cold insulting disrespect dismiss",
        )
    ),
    "internal_standards": Scale(
        Stem("values are", "upheld untouched intact respected maintained", "violated upset broken")
    ),
}
# The checks that a one-step appraisal reads.
QUICK_CHECKS = ("goal_relevance", "goal_support", "pleasantness", "external_standards")
# Checks that say whether the event is good or bad, and so should agree.
VALENCE_CHECKS = ("pleasantness", "goal_support", "near_consequences", "far_consequences")
# Every reading that gives a rating, by the name of its fitted weights, with the check it rates.
READINGS: Mapping[str, tuple[str, Stem]] = {
    **{check: (check, scale.stem) for check, scale in SCALES.items()},
    **{f"{check} again": (check, scale.second) for check, scale in SCALES.items() if scale.second},
    "second opinion": ("goal_support", SECOND_OPINION),
}

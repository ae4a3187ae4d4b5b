"""The sentence stem behind each check, and the words that count as high and low."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

Words = Mapping[str, float]
_UNHEARD = 1e-3  # the probability granted to a side when none of its words is among the likeliest


def mass(words: Words, wanted: str) -> float:
    return sum(words.get(word, 0.0) for word in wanted.split())


@dataclass(frozen=True)
class Stem:
    """Continues `For NAME,`. Lists hold tokens, so some entries are the start of a word."""

    text: str
    high: str
    low: str

    def log_odds(self, words: Words) -> float:
        return math.log((mass(words, self.high) + _UNHEARD) / (mass(words, self.low) + _UNHEARD))

    def finding(self, rating: float) -> str:
        return f"{self.text} {(self.high if rating >= 3 else self.low).split()[0]}"


@dataclass(frozen=True)
class Scale:
    """How a check's reading becomes its rating.

    A line that matters is rated `middle`, give or take `spread` by its reading. A routine one is
    rated `rest`. `conduct` is added for a kind speech act and taken off for a rude one.
    """

    stem: Stem
    second: Stem | None = None  # for a revision
    rest: float = 3.0
    middle: float = 3.0
    spread: float = 2.0
    conduct: float = 0.0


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
_SUDDEN = "unexpected sudden shocking surprising startling"
_USUAL = "expected ordinary familiar normal routine predictable usual anticipated old"
SELF = "@self"  # stands for the persona's name among the next words
_OWN, _OTHERS = f"{SELF} her his himself herself self their personal", "the a someone another"
_CHANCE = "chance luck nature fate circumstance circumstances accident time coincidence illness"

# The critic's own reading, which no appraiser uses.
SECOND_OPINION = Stem("this is very", _GOOD, _BAD)
FEELING = "the feeling is"
KEY_WORD = 'the key word is "'
MEMORIES = Stem("these memories are", f"{_GOOD} fond", f"{_BAD} bitter")

SCALES: Mapping[str, Scale] = {
    "novelty": Scale(Stem("the news is", _SUDDEN, _USUAL), rest=1.3, middle=2.9, spread=1.6),
    "pleasantness": Scale(
        Stem("this news is", _GOOD, _BAD), Stem("hearing this is", _GOOD, _BAD), conduct=0.8
    ),
    "goal_relevance": Scale(
        Stem("the stakes are", "high higher critical huge", "low zero small minimal"),
        Stem("the matter is", "important serious vital critical urgent", "trivial minor small"),
        rest=1.0,
        middle=4.0,
        spread=1.0,
    ),
    "cause_self": Scale(
        Stem("the cause is", _OWN, f"{_OTHERS} {_CHANCE}"), rest=1, middle=2.2, spread=1.6
    ),
    "cause_other": Scale(Stem("the cause is", _OTHERS, f"{_OWN} {_CHANCE}"), spread=1.6),
    "cause_circumstances": Scale(
        Stem("the cause is", _CHANCE, f"{_OWN} {_OTHERS}"), middle=2.6, spread=1.6
    ),
    "near_consequences": Scale(Stem("things are now", _GOOD, _BAD)),
    "far_consequences": Scale(Stem("the future looks", _GOOD, _BAD)),
    "expectedness": Scale(Stem("it was", _USUAL, _SUDDEN), rest=4.5, spread=1.6),
    "goal_support": Scale(Stem("the outcome is", _GOOD, _BAD), Stem("the effect is", _GOOD, _BAD)),
    "urgency": Scale(
        Stem("action is", "urgent needed necessary required", "needless unnecessary pointless not"),
        rest=1.0,
        spread=1.6,
    ),
    "control": Scale(
        Stem("changing it is", f"{_EASY} necessary urgent", f"{_HARD} not pointless"),
        rest=4.0,
        spread=1.6,
    ),
    "power": Scale(Stem("coping is", _EASY, _HARD), rest=4.5, spread=1.6),
    "adjustment": Scale(Stem("accepting it is", _EASY, _HARD), rest=4.5, spread=1.6),
    "external_standards": Scale(
        Stem(
            "the speaker is",
            "kind friendly polite supportive sympathetic gentle respectful "
            "compassionate empathetic caring understanding neutral",
            "rude harsh cruel unfair cold insulting insult sarc disrespect dismiss "
            "cond insensitive blunt",
        ),
        spread=0.6,
        conduct=1.6,
    ),
    "internal_standards": Scale(
        Stem(
            "the words are",
            "flattering flatter kind appreciated respectful encouraging "
            "comforting reassuring supportive",
            "insulting insult humili hurtful offensive deme rude cond patron embarrassing",
        ),
        spread=0.7,
        conduct=1.2,
    ),
}
# The checks that a one-step appraisal reads.
QUICK_CHECKS = (
    *("goal_relevance", "goal_support", "pleasantness", "near_consequences"),
    "external_standards",
)
# Checks that say whether the event is good or bad, and so should agree.
VALENCE_CHECKS = ("pleasantness", "goal_support", "near_consequences", "far_consequences")

"""What each emotion word means in terms of appraisal.

A *theme* is a pattern of appraisal: `threat` is harm that is still to come, `offence` is conduct
that breaks a standard, and so on. An emotion is declared by how far each theme moves it when the
theme is fully present. The weights are set from the theory; they are not fitted.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, get_args

Theme = Literal["gain", "care", "threat", "loss", "obstruction", "offence", "fault", "novelty"]
THEMES: tuple[Theme, ...] = get_args(Theme)


@dataclass(frozen=True)
class Meaning:
    noun: str
    valence: int
    half_life: float
    definition: str
    adjectives: tuple[str, ...]  # mild, clear, overwhelming
    synonyms: tuple[str, ...]
    weights: Mapping[Theme, float]


def _entry(
    noun: str, valence: int, half_life: float, definition: str, words: str, weights: list[float]
) -> Meaning:
    adjectives, _, synonyms = words.partition(" | ")
    return Meaning(
        noun,
        valence,
        half_life,
        definition,
        tuple(adjectives.split()),
        tuple(synonyms.split()),
        dict(zip(THEMES, weights, strict=True)),
    )


# fmt: off
#    gain  care threat loss obstr offence fault novelty
LEXICON = (
    _entry("joy", 1, 12, "pleasure that things are going well",
           "pleased happy overjoyed | happiness glad delighted delight joyful enjoyment",
           [1.2, 0.3, -0.5, -0.7, -0.5, -0.4, -0.4, 0]),
    _entry("trust", 1, 60, "readiness to rely on the other person",
           "open trusting devoted | rapport reassured supported safe safety comforted",
           [0.35, 0.8, -0.1, -0.15, -0.6, -1.0, 0, 0]),
    _entry("fear", -1, 25, "alarm at harm that may come",
           "uneasy frightened terrified | scared afraid fearful panic dread",
           [-1.0, -0.35, 1.7, 0.45, 0.3, 0.05, 0.5, 0]),
    _entry("surprise", 0, 1.5, "the jolt of something unexpected",
           "surprised startled stunned | shock shocked amazed astonished",
           [0, 0, 0, 0, 0, 0, 0, 1.0]),
    _entry("sadness", -1, 45, "sorrow over a loss",
           "low sad heartbroken | grief sorrow unhappy depressed devastated",
           [-0.6, -0.25, 0.5, 1.5, 0.45, 0.25, 0.6, 0]),
    _entry("disgust", -1, 15, "revulsion at a thing or at someone's conduct",
           "disapproving disgusted revolted | contempt scorn",
           [-0.3, -0.3, 0, 0, 0.2, 0.65, 0.1, 0]),
    _entry("anger", -1, 20, "protest at a wrong that someone has done",
           "annoyed angry furious | rage mad outraged offended insulted resentment",
           [-0.7, -0.55, 0.05, 0.1, 1.0, 1.4, 0, 0]),
    _entry("anticipation", 0, 10, "attention fixed on what is about to come",
           "expectant watchful tense | suspense",
           [0.15, 0, 0.3, -0.5, -0.1, -0.1, 0, 0]),
    _entry("anxiety", -1, 30, "worry over an uncertain outcome",
           "worried anxious panicky | worry nervous nervousness jittery stress stressed concerned",
           [-1.0, -0.45, 1.5, 0.6, 0.6, 0.4, 0.8, 0.1]),
    _entry("guilt", -1, 60, "regret at having done wrong",
           "sorry guilty remorseful | remorse regret",
           [-0.35, -0.3, 0.15, 0.25, 0.05, 0.1, 1.5, 0]),
    _entry("shame", -1, 40, "feeling exposed as bad or foolish",
           "embarrassed ashamed humiliated | embarrassment humiliation foolish",
           [-0.35, -0.5, 0.15, 0.3, 0.15, 0.6, 1.4, 0]),
    _entry("frustration", -1, 15, "being blocked from a goal",
           "impatient frustrated exasperated | irritation irritable irritated annoyance",
           [-0.9, -0.45, 0.45, 0.6, 1.4, 1.1, 0.4, 0]),
    _entry("hostility", -1, 30, "ill will toward the other person",
           "cold hostile hateful | hatred defensive defensiveness",
           [-0.5, -0.55, 0.05, 0.1, 0.7, 1.3, 0, 0]),
    _entry("distress", -1, 25, "being upset or in emotional pain",
           "troubled upset distraught | distressed hurt overwhelmed",
           [-0.9, -0.45, 1.3, 1.4, 1.1, 1.0, 1.1, 0]),
    _entry("disappointment", -1, 30, "a hope that has come to nothing",
           "deflated disappointed crushed | discouraged",
           [-0.9, -0.2, 0.6, 1.4, 1.1, 0.5, 0.5, 0]),
    _entry("despair", -1, 60, "seeing no way out",
           "weary helpless hopeless | helplessness hopelessness powerless",
           [-1.0, -0.4, 0.7, 1.1, 0.5, 0.3, 0.5, 0]),
    _entry("confusion", -1, 5, "not understanding what is happening",
           "puzzled confused bewildered | uncertainty unsure",
           [-0.5, -0.35, 0.25, 0.1, 0.25, 0.1, 0, 0.5]),
    _entry("suspicion", -1, 120, "doubt of the other person's good faith",
           "wary suspicious distrustful | distrust mistrust doubt skeptical",
           [-0.35, -0.6, 0.2, 0.1, 0.7, 0.9, 0, 0]),
    _entry("loneliness", -1, 90, "feeling left alone with it",
           "isolated lonely abandoned | isolation rejected",
           [-0.3, -0.8, 0.25, 0.6, 0.3, 0.7, 0.3, 0]),
    _entry("envy", -1, 40, "pain at what another has",
           "envious jealous bitter | jealousy",
           [-0.4, -0.2, 0, 0.3, 0.3, 0.1, 0, 0]),
    _entry("boredom", -1, 10, "finding nothing that matters",
           "restless bored listless | apathy indifference",
           [-0.7, -0.4, -0.8, -0.5, -0.3, -0.5, -0.5, -0.5]),
    _entry("relief", 1, 10, "ease when a feared thing does not happen",
           "eased relieved elated | unburdened",
           [1.4, 0.45, -1.1, -0.9, -0.7, -0.5, -0.7, 0]),
    _entry("hope", 1, 40, "belief that things may turn out well",
           "encouraged hopeful optimistic | optimism",
           [1.1, 0.35, -0.7, -1.1, -0.7, -0.35, -0.4, 0]),
    _entry("gratitude", 1, 40, "thankfulness for another's kindness",
           "appreciative grateful moved | thankful touched",
           [0.8, 1.0, -0.1, -0.2, -0.6, -0.9, 0, 0]),
    _entry("pride", 1, 30, "satisfaction with oneself",
           "gratified proud triumphant | valued",
           [0.6, 0.4, -0.4, -0.6, -0.5, -0.7, -1.2, 0]),
    _entry("calm", 1, 20, "being at ease",
           "settled calm serene | contentment content relaxed satisfaction satisfied",
           [0.8, 0.6, -1.2, -0.8, -0.9, -1.0, -0.8, -0.2]),
    _entry("affection", 1, 60, "warmth toward the other person",
           "warm fond loving | love liking warmth",
           [0.3, 0.8, 0, -0.05, -0.5, -1.0, 0, 0]),
    _entry("excitement", 1, 10, "eager energy at something good",
           "eager excited thrilled | enthusiasm enthusiastic inspired inspiration",
           [1.1, 0.25, -0.8, -1.1, -0.9, -0.8, -0.9, 0.1]),
    _entry("confidence", 1, 40, "feeling able to cope",
           "steady confident fearless | strong strength active",
           [0.6, 0.4, -0.7, -0.8, -0.3, -0.3, -0.7, 0]),
    _entry("determination", 1, 40, "resolve to see it through",
           "resolved determined unstoppable | resolve motivation motivated",
           [0.35, 0.25, -0.2, -0.6, -0.05, 0, -0.4, 0]),
    _entry("interest", 1, 10, "wanting to know more",
           "curious interested fascinated | curiosity engagement engaged",
           [0.6, 0.3, -0.4, -0.8, -0.6, -0.6, -0.6, 0.1]),
    _entry("alertness", 0, 8, "sharpened attention",
           "attentive alert vigilant | attention vigilance",
           [0.15, 0.1, 0.3, -0.5, -0.1, 0, -0.2, 0.2]),
)
# fmt: on
_BY_WORD = {
    word: meaning
    for meaning in LEXICON
    for word in (meaning.noun, *meaning.adjectives, *meaning.synonyms)
}


def look_up(word: str) -> Meaning | None:
    return _BY_WORD.get(word)


def nouns() -> list[str]:
    return [meaning.noun for meaning in LEXICON]

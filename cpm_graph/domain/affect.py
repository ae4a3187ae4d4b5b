"""A state of any taxonomy as valence, arousal and dominance, for an avatar or a voice."""

from collections.abc import Iterable, Mapping
from math import tanh

from pydantic import Field

from cpm_graph.domain.fields import HIGHEST, LOWEST, Frozen
from cpm_graph.domain.taxonomy import Emotion

# Each emotion's arousal and dominance. They are set from the theory, and are not fitted.
_PLACES = {
    "joy": (0.5, 0.5),
    "trust": (-0.2, 0.1),
    "fear": (0.8, -0.8),
    "surprise": (0.8, -0.1),
    "sadness": (-0.5, -0.6),
    "disgust": (0.3, 0.3),
    "anger": (0.9, 0.7),
    "anticipation": (0.4, 0.0),
    "anxiety": (0.7, -0.6),
    "guilt": (0.1, -0.5),
    "shame": (0.2, -0.8),
    "frustration": (0.6, 0.1),
    "hostility": (0.6, 0.7),
    "distress": (0.6, -0.6),
    "disappointment": (-0.3, -0.4),
    "despair": (-0.4, -1.0),
    "confusion": (0.2, -0.5),
    "suspicion": (0.3, 0.2),
    "loneliness": (-0.5, -0.5),
    "envy": (0.3, -0.3),
    "boredom": (-0.9, -0.1),
    "relief": (-0.4, 0.3),
    "hope": (0.2, 0.3),
    "gratitude": (0.1, -0.1),
    "pride": (0.4, 0.9),
    "calm": (-0.8, 0.4),
    "affection": (0.1, 0.1),
    "excitement": (0.9, 0.4),
    "confidence": (0.2, 0.9),
    "determination": (0.5, 0.8),
    "interest": (0.4, 0.2),
    "alertness": (0.7, 0.2),
}
_TRUST_COUNTS = 0.4  # it is an attitude, and can stand high in someone who is miserable


class Affect(Frozen):
    """Unpleasant to pleasant, listless to agitated, and helpless to in command. 0 is at rest."""

    valence: float = Field(default=0.0, ge=-1, le=1)
    arousal: float = Field(default=0.0, ge=-1, le=1)
    dominance: float = Field(default=0.0, ge=-1, le=1)


def affect_of(emotions: Mapping[str, float], palette: Iterable[Emotion]) -> Affect:
    """A label that the lexicon lacks, and that has no `like`, counts for nothing."""
    sums = [0.0, 0.0, 0.0]
    for emotion in palette:
        if known := emotion.known:
            strength = (emotions[emotion.name] - LOWEST) / (HIGHEST - LOWEST)
            strength *= _TRUST_COUNTS if known.noun == "trust" else 1
            for axis, place in enumerate((known.valence, *_PLACES[known.noun])):
                sums[axis] += strength * place
    valence, arousal, dominance = (round(tanh(total), 3) + 0.0 for total in sums)
    return Affect(valence=valence, arousal=arousal, dominance=dominance)

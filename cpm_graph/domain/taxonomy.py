"""Emotion labels, and the sets of them that a scenario can choose."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from pydantic import Field, model_validator

from cpm_graph.domain.fields import Authored, Label, Sentence, suggest
from cpm_graph.domain.lexicon import Meaning, look_up, nouns

MAX_LABELS = 40
DEFAULT_HALF_LIFE = 15.0

PANAS_POSITIVE = (
    *("attentive", "active", "alert", "excited", "enthusiastic"),
    *("determined", "inspired", "proud", "interested", "strong"),
)
PANAS_NEGATIVE = (
    *("hostile", "irritable", "ashamed", "guilty", "distressed"),
    *("upset", "scared", "afraid", "jittery", "nervous"),
)
TAXONOMIES: Mapping[str, tuple[str, ...]] = {
    "plutchik": ("joy", "trust", "fear", "surprise", "sadness", "disgust", "anger", "anticipation"),
    "ekman": ("joy", "sadness", "anger", "fear", "surprise", "disgust"),
    "panas": PANAS_POSITIVE + PANAS_NEGATIVE,
}


class Emotion(Authored):
    """One label of a taxonomy. A file may give just its name."""

    name: Label
    meaning: Sentence | None = None
    like: Label | None = None
    half_life: float | None = Field(default=None, gt=0)

    @model_validator(mode="before")
    @classmethod
    def _from_name(cls, value: Any) -> Any:
        return {"name": value} if isinstance(value, str) else value

    @model_validator(mode="after")
    def _like_is_known(self) -> "Emotion":
        if self.like and not look_up(self.like):
            raise ValueError(f"'like: {self.like}' is not known. {suggest(self.like, nouns())}")
        return self

    @staticmethod
    @lru_cache(maxsize=256)
    def named(name: str) -> "Emotion":
        return Emotion(name=name)

    @property
    def known(self) -> Meaning | None:
        """The lexicon's entry that this label behaves like, if there is one."""
        return look_up(self.like or self.name)

    @property
    def definition(self) -> str | None:
        return self.meaning or (self.known.definition if self.known else None)

    @property
    def minutes_to_halve(self) -> float:
        return self.half_life or (self.known.half_life if self.known else DEFAULT_HALF_LIFE)

    @property
    def valence(self) -> int:
        """1 for a pleasant emotion, -1 for an unpleasant one, and 0 if it is neither or unknown."""
        return self.known.valence if self.known else 0


def valence_of(values: Mapping[str, float], emotions: tuple[Emotion, ...]) -> float:
    """The pleasant emotions' values minus the unpleasant ones'."""
    return sum(emotion.valence * values.get(emotion.name, 0.0) for emotion in emotions)

"""How a line in its context is laid out for the encoder. Training and use share this.

The context is a list of parts, and each part sees only itself and the parts before it. The line and
the goals come last, as one part that sees everything. So the lines of one talk can share their
context, which makes both training and use several times quicker.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

START, SEPARATOR = 1, 2
LAYERS, MIDDLE_LAYER, DISTANCES = 12, 10, 512
_EXACT_UP_TO = 128

Tokenize = Callable[[str], list[int]]


@dataclass(frozen=True)
class Passage:
    """What the encoder reads. `lead` says whose `line` it is.

    What is `recalled` changes with the line. So each of those parts sees the `profile` alone, and
    the `talk` does not see them.
    """

    profile: tuple[str, ...]
    recalled: tuple[str, ...]
    talk: tuple[str, ...]
    lead: str
    line: str
    goals: tuple[str, ...]

    @property
    def context(self) -> tuple[str, ...]:
        return (*self.profile, *self.recalled, *self.talk)


class Question(NamedTuple):
    """The last part's tokens, and where each word of the line and each goal lie among them."""

    tokens: list[int]
    words: list[slice]
    goals: list[slice]

    @property
    def line(self) -> slice:
        return slice(self.words[0].start, self.words[-1].stop)

    @property
    def after_line(self) -> slice:
        return slice(self.words[-1].stop, len(self.tokens))


def question_of(passage: Passage, tokenize: Tokenize) -> Question:
    tokens = [START, *tokenize(passage.lead)]

    def add(text: str) -> slice:
        start = len(tokens)
        tokens.extend(tokenize(text) or tokenize("..."))
        return slice(start, len(tokens))

    words = [add(word) for word in passage.line.split()]
    tokens.append(SEPARATOR)
    goals = [add(goal) for goal in passage.goals]
    if goals:
        tokens.append(SEPARATOR)
    return Question(tokens, words, goals)


def distances(rows: Sequence[int], columns: Sequence[int]) -> NDArray[np.int64]:
    """DeBERTa's index for how far apart two positions are: exact when near, and then coarser."""
    apart = np.subtract.outer(rows, columns)
    size = np.maximum(np.abs(apart), _EXACT_UP_TO) / _EXACT_UP_TO
    coarse = np.ceil(np.log(size) / np.log((DISTANCES - 1) / _EXACT_UP_TO) * (_EXACT_UP_TO - 1))
    index = np.clip(apart, -_EXACT_UP_TO, _EXACT_UP_TO) + np.sign(apart) * coarse
    clipped: NDArray[np.int64] = np.clip(index + DISTANCES // 2, 0, DISTANCES - 1).astype(np.int64)
    return clipped

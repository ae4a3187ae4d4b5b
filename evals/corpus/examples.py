"""Files of labelled talks as single examples, and their split by persona."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Literal

from cpm_graph.domain.dynamics import apply_steps
from cpm_graph.domain.fields import LOWEST, Emotions
from cpm_graph.domain.lexicon import LEXICON
from cpm_graph.domain.turn import Exchange
from cpm_graph.errors import InputError
from cpm_graph.files.document import read_document
from cpm_graph.files.library import validated
from evals.corpus.format import Line, Talk, TalkFile

CORPUS = Path(__file__).parent / "talks"
Split = Literal["training", "tuning", "test"]
_HELD_OUT_SHARE = 0.04
_GOOD_MOOD = 2.5


@dataclass(frozen=True)
class Example:
    """A labelled line. `state` and `steps` have every emotion that its file labels."""

    talk: Talk
    earlier: tuple[Line, ...]
    line: Line
    state: Emotions
    steps: Emotions

    @property
    def ratings(self) -> dict[str, float]:
        assert self.line.rate
        return self.line.rate

    @property
    def persona(self) -> str:
        return self.talk.persona.name

    def exchange(self, line: Line) -> Exchange:
        speaker = None if line.event else line.by or self.talk.user_role
        return Exchange(input=line.text, speaker=speaker, reply=line.reply)


def place_of(persona: str) -> float:
    """A number from 0 to 1 that depends on the persona's name alone, so no split ever moves."""
    return int.from_bytes(sha256(persona.lower().encode()).digest()[:6]) / 2**48


def split_of(persona: str) -> Split:
    place = place_of(persona)
    if place < 2 * _HELD_OUT_SHARE:
        return "test" if place < _HELD_OUT_SHARE else "tuning"
    return "training"


def _played(talk: Talk, emotions: tuple[str, ...]) -> Iterator[Example]:
    state = dict.fromkeys(emotions, LOWEST)
    if len(emotions) == len(LEXICON):  # the guide has these labelled from a fairly good mood
        state |= {m.noun: _GOOD_MOOD for m in LEXICON if m.valence > 0 and m.noun != "relief"}
    state |= talk.start
    for place, line in enumerate((*talk.turns, *talk.then)):
        if line.steps is not None:
            steps = {label: line.steps.get(label, 0.0) for label in emotions}
            yield Example(talk, talk.turns[:place], line, state, steps)
            if place < len(talk.turns):
                state = apply_steps(state, state, steps, "graded").emotions


def files_in(paths: Iterable[Path]) -> list[Path]:
    files = []
    for path in paths:
        found = sorted(path.rglob("*.y*ml")) if path.is_dir() else [path]
        if not found:
            raise InputError(f"{path} holds no .yaml file.")
        files += found
    return files


def read_talks(paths: Iterable[Path]) -> list[list[Example]]:
    """The examples of each talk, with all its versions. A folder stands for its YAML files."""
    talks = []
    for path in files_in(paths):
        file = validated(TalkFile, read_document(path))
        for talk in file.talks:
            talks.append(
                [e for version in talk.playings() for e in _played(version, file.emotions)]
            )
    return [examples for examples in talks if examples]

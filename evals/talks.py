"""Labelled talks as scenarios, played as a user would play them."""

from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import Any, NamedTuple

from cpm_graph import InputError, Session, Turn
from evals.corpus.examples import Example, read_talks
from evals.corpus.format import Line
from evals.lab import DATA, Lab


class Heard(NamedTuple):
    """`session` holds the turn, and perhaps later ones."""

    example: Example
    turn: Turn
    session: Session

    @property
    def steps(self) -> dict[str, float]:
        return steps_of(self.turn)


def steps_of(turn: Turn) -> dict[str, float]:
    return {label: change.step for label, change in turn.changes.items()}


def _scripted(line: Line) -> dict[str, Any]:
    said = {"event": line.text} if line.event else {"say": line.text, "by": line.by}
    return said | {"reply": line.reply}


def scenario_of(example: Example, *more: Line) -> dict[str, Any]:
    """Its talk up to its own line, and then any further ones."""
    talk, lines = example.talk, (*example.earlier, example.line, *more)
    scene = {"user_role": talk.user_role, "emotions": talk.start, "opening": talk.opening}
    return {"persona": talk.persona, **scene, "turns": list(map(_scripted, lines))}


def labelled_lines(lab: Lab) -> list[Example]:
    """The split's talks, which were written apart from the corpus."""
    if not (files := sorted(DATA.glob(f"lines-{lab.split}*.yaml"))):
        raise InputError(f"There are no labelled talks for --split {lab.split}.")
    return [example for talk in read_talks(files)[: lab.limit] for example in talk]


def _branches(examples: list[Example]) -> Iterator[list[Example]]:
    """Examples that one session can play. A line that is one of several endings needs its own."""
    for _, own in groupby(examples, lambda e: id(e if e.line in e.talk.then else e.talk)):
        yield list(own)


def play_lines(lab: Lab, conditions: Mapping[str, Mapping[str, Any]]) -> dict[str, list[Heard]]:
    branches = list(_branches(labelled_lines(lab)))
    played = lab.play([scenario_of(branch[-1]) for branch in branches], conditions)
    return {
        name: [
            Heard(example, session.history[len(example.earlier)], session)
            for branch, session in zip(branches, sessions, strict=True)
            for example in branch
        ]
        for name, sessions in played.items()
    }

"""Play labelled talks through sessions, as a user would."""

from collections.abc import Callable, Iterator
from itertools import chain, groupby
from typing import NamedTuple

from cpm_graph import InputError, Scenario, Session, Turn
from cpm_graph.domain.turn import USER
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
        return {label: change.step for label, change in self.turn.changes.items()}


def hear(session: Session, line: Line) -> Turn:
    speaker = None if line.event else line.by or USER
    for _ in session.stream(line.text, speaker=speaker, reply=line.reply or False):
        pass
    return session.history[-1]


def _play(start: Callable[[Scenario], Session], examples: list[Example]) -> Iterator[Heard]:
    for talk, own in groupby(examples, lambda example: example.talk):
        scene = {"user_role": talk.user_role, "emotions": talk.start, "opening": talk.opening}
        session = start(Scenario.model_validate({"persona": talk.persona, **scene}))
        for example in own:
            for line in example.earlier[session.length :]:
                hear(session, line)
            branch = session.fork() if example.line in talk.then else session
            yield Heard(example, hear(branch, example.line), branch)


def play_lines(lab: Lab, start: Callable[[Scenario], Session], doing: str) -> list[Heard]:
    """The split's talks, which were written apart from the corpus."""
    if not (files := sorted(DATA.glob(f"lines-{lab.split}*.yaml"))):
        raise InputError(f"There are no labelled talks for --split {lab.split}.")
    talks = read_talks(files)[: lab.limit]
    return list(chain(*lab.each(lambda examples: list(_play(start, examples)), talks, doing)))

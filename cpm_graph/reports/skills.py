"""A rubric's items, each with the learner's own words that show it."""

import hashlib

from cpm_graph.domain.fields import Frozen
from cpm_graph.domain.rubric import Rubric
from cpm_graph.domain.turn import USER
from cpm_graph.engine.session import Session


class Evidence(Frozen):
    turn: int
    words: str


class Skill(Frozen):
    name: str
    description: str
    evidence: tuple[Evidence, ...]


class _Tags(Frozen):
    words: dict[str, str]


def tags_of(session: Session, rubric: Rubric, line: str, ask_model: bool) -> dict[str, str] | None:
    """Skill to words. Tags are kept with the session, so a debrief reads the same every time."""
    shelf = session.shelf("tags", _Tags)
    digest = hashlib.sha256(f"{rubric!r}{line}".encode()).hexdigest()
    name = f"{session.id} {digest}"
    if kept := shelf.get(name):
        return kept.words
    if inherited := session.forked_from and shelf.get(f"{session.forked_from} {digest}"):
        words = inherited.words
    elif ask_model:
        words = session.skills_in(line, rubric)
    else:
        return None
    shelf.put(name, _Tags(words=words), owner=session.id)
    return words


def skills_shown(session: Session, rubric: Rubric, ask_model: bool) -> tuple[Skill, ...] | None:
    """None if a line has no tags yet and the model is not to be asked."""
    tagged = {}
    for turn in session.history:
        if turn.speaker == USER:
            if (tags := tags_of(session, rubric, turn.input, ask_model)) is None:
                return None
            tagged[turn.index] = tags
    return tuple(
        Skill(
            name=item.name,
            description=item.description,
            evidence=tuple(
                Evidence(turn=index, words=tags[item.name])
                for index, tags in tagged.items()
                if item.name in tags
            ),
        )
        for item in rubric.items
    )

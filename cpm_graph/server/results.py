"""A class's results: each attempt against the case, and the lines that lost the persona."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from pydantic import BaseModel

from cpm_graph.domain.telling import stems
from cpm_graph.domain.turn import Turn
from cpm_graph.engine.engine import Engine
from cpm_graph.engine.session import Session
from cpm_graph.errors import BudgetError, ModelError
from cpm_graph.reports.coaching import effect_of, lost_on, reason_for
from cpm_graph.reports.skills import skills_shown
from cpm_graph.server.roster import Link, Roster

_ALIKE_FROM = 0.5  # the share of their words that two lines have in common
_MOST_PITFALLS = 8


class AttemptResult(BaseModel):
    """`skills` is None until the model has looked for them. `lost` counts lines.

    `new_turns` leaves out those that a rewound attempt took over from an earlier one.
    """

    session: str
    created: datetime
    rewound: bool
    turns: int
    new_turns: int
    ending: str | None
    skills: list[str] | None
    facts: list[str]
    lost: int


class LearnerResult(BaseModel):
    id: str
    name: str
    attempts: list[AttemptResult] = []


class Pitfall(BaseModel):
    """The commonest of some lines that are alike, with a session and a turn that hold it."""

    line: str
    learners: int
    times: int
    effect: str
    reason: str
    session: str
    turn: int


class Results(BaseModel):
    skills: list[str]
    facts: list[str]
    endings: list[str]
    learners: list[LearnerResult]
    pitfalls: list[Pitfall]


class _Loss(NamedTuple):
    learner: str
    session: Session
    turn: Turn


def _skills(session: Session, tag: bool) -> list[str] | None:
    rubric = session.scenario.skills
    shown = skills_shown(session, rubric, tag) if rubric else ()
    return None if shown is None else [skill.name for skill in shown if skill.evidence]


def results_for(engine: Engine, roster: Roster, link: Link, tag: bool) -> Results:
    """`tag` asks the model for the skills in new lines, until it fails once."""
    joined = roster.learners(link.id).values()
    learners = {who.id: LearnerResult(id=who.id, name=who.name) for who in joined}
    losses: dict[str, _Loss] = {}  # by turn, which a rewound attempt shares with its first
    seen: set[str] = set()
    for name, attempt in roster.attempts.all().items():
        if (who := attempt.learner).link != link.id:
            continue
        session = engine.resume(name)
        try:
            skills = _skills(session, tag)
        except (ModelError, BudgetError):
            skills, tag = None, False
        lost = lost_on(session.scenario, session.history)
        losses = {turn.id: _Loss(who.id, session, turn) for turn in lost} | losses
        new = {turn.id for turn in session.history} - seen
        seen |= new
        result = AttemptResult(
            session=name,
            created=attempt.created,
            rewound=bool(session.forked_from),
            turns=session.length,
            new_turns=len(new),
            ending=session.ending.name if session.ending else None,
            skills=skills,
            facts=list(dict.fromkeys(t for turn in session.history for t in turn.disclosed)),
            lost=len(lost),
        )
        learners.setdefault(who.id, LearnerResult(id=who.id, name=who.name)).attempts.append(result)
    case, made = link.scenario, [each for who in learners.values() for each in who.attempts]
    # An attempt at an earlier state of the case may hold what the case now lacks.
    items = [item.name for item in case.skills.items] if case.skills else []
    items += [skill for each in made for skill in each.skills or ()]
    topics = [fact.topic for fact in case.facts] + [topic for each in made for topic in each.facts]
    endings = [end.name for end in case.endings] + [each.ending for each in made if each.ending]
    return Results(
        skills=list(dict.fromkeys(items)),
        facts=list(dict.fromkeys(topics)),
        endings=list(dict.fromkeys(endings)),
        learners=sorted(learners.values(), key=lambda learner: learner.name.casefold()),
        pitfalls=_pitfalls(list(losses.values())),
    )


def _pitfalls(losses: Sequence[_Loss]) -> list[Pitfall]:
    groups: list[tuple[set[str], list[_Loss]]] = []
    for loss in losses:
        words = stems(loss.turn.input) or {loss.turn.input}
        alike = (
            own
            for theirs, own in groups
            if len(words & theirs) >= _ALIKE_FROM * len(words | theirs)
        )
        if (found := next(alike, None)) is None:
            groups.append((words, found := []))
        found.append(loss)
    pitfalls = []
    for _, own in groups:
        counts = Counter(loss.turn.input for loss in own)
        _, session, turn = max(own, key=lambda loss: counts[loss.turn.input])
        pitfall = Pitfall(
            line=turn.input,
            learners=len({loss.learner for loss in own}),
            times=len(own),
            effect=effect_of(turn),
            reason=reason_for(session.scenario, turn),
            session=session.id,
            turn=turn.index,
        )
        pitfalls.append((pitfall, sum(map(abs, turn.delta.values()))))
    pitfalls.sort(key=lambda pair: (-pair[0].learners, -pair[0].times, -pair[1]))
    return [pitfall for pitfall, _ in pitfalls[:_MOST_PITFALLS]]


def as_rows(results: Results) -> Iterator[list[object]]:
    yield [
        *("learner", "attempt", "started", "rewound", "ending", "turns", "skills_shown"),
        *("facts_told", "lines_lost", "skills", "facts", "learner_id", "session", "new_turns"),
    ]
    for learner in results.learners:
        for number, made in enumerate(learner.attempts, start=1):
            yield [
                *(learner.name, number, made.created.isoformat(timespec="seconds"), made.rewound),
                *(made.ending, made.turns, None if made.skills is None else len(made.skills)),
                *(len(made.facts), made.lost, "; ".join(made.skills or ()), "; ".join(made.facts)),
                *(learner.id, made.session, made.new_turns),
            ]

"""What a learner takes away from a session."""

from collections.abc import Collection, Sequence
from typing import Any

from cpm_graph.domain.appraisal import Change
from cpm_graph.domain.conditions import Ending
from cpm_graph.domain.dynamics import NOTICEABLE
from cpm_graph.domain.fields import Emotions, Frozen
from cpm_graph.domain.scenario import Scenario
from cpm_graph.domain.taxonomy import PANAS_NEGATIVE, PANAS_POSITIVE, valence_of
from cpm_graph.domain.turn import USER, Turn
from cpm_graph.engine.session import Session
from cpm_graph.errors import BudgetError, ModelError
from cpm_graph.memory.graph import MemoryGraph
from cpm_graph.reports.charts import memory_map, trajectory_chart
from cpm_graph.reports.coaching import Suggestion, effect_of, reason_for, to_try, went_well
from cpm_graph.reports.comments import comments_on
from cpm_graph.reports.html import render
from cpm_graph.reports.skills import Skill, skills_shown
from cpm_graph.reports.untold import untold_facts, without_untold

NOTICE = "These feelings and tags are a model's estimate. They are for practice, not for grading."
_TURNING_POINTS, _CHIEF_LINES = 4, 3


class Line(Frozen):
    turn: int
    speaker: str | None
    text: str
    reply: str | None
    comment: str | None = None
    aside: bool = False


class TurningPoint(Frozen):
    line: Line
    span: str
    valence: float
    changes: dict[str, Change]  # each step here is the delta that was applied
    effect: str = ""
    reason: str = ""


class Disclosure(Frozen):
    """`text` is left out of a fact that was not told, unless the debrief is the owner's."""

    topic: str
    guarded: bool
    told_on: int | None
    text: str | None


class PanasScores(Frozen):
    turn: int
    positive: float
    negative: float


class Debrief(Frozen):
    """`skills` is None if the scenario has no rubric, or the lines have not been tagged."""

    session: str
    title: str
    persona: str
    model: str
    notice: str = NOTICE
    opening: str | None
    lines: tuple[Line, ...]
    trajectory: tuple[Emotions, ...]
    turning_points: tuple[TurningPoint, ...]
    ending: Ending | None
    facts: tuple[Disclosure, ...]
    rubric: str | None
    skills: tuple[Skill, ...] | None
    panas: tuple[PanasScores, ...]
    memory: MemoryGraph
    went_well: tuple[str, ...] = ()
    to_try: Suggestion | None = None
    learner: str | None = None
    problem: str | None = None  # why the parts that need a model are missing

    def to_html(self) -> str:
        """One file, with no script and nothing to fetch."""
        chart = trajectory_chart(self.trajectory)
        by_size = sorted(self.turning_points, key=lambda point: -_size(point))
        chief = sorted(by_size[:_CHIEF_LINES], key=lambda point: point.line.turn)
        return render(
            "debrief.html", d=self, chief=chief, chart=chart, memory=memory_map(self.memory)
        )


def debrief(
    session: Session,
    *,
    tag: bool = True,
    panas: bool = False,
    secrets: bool = False,
    asides: Collection[int] = (),
) -> Debrief:
    """Sum a session up.

    `tag` asks the model which skills each new line shows, and `panas` gives the questionnaire at
    the start and the end. `secrets` adds the text of the facts that were not told. `asides`
    are the turns that others in a group did not hear.
    """
    scenario, turns, rubric = session.scenario, session.history, session.scenario.skills
    if not secrets:
        untold = untold_facts(scenario, turns)
        turns = [without_untold(turn, untold) for turn in turns]
    skills, comments = skills_shown(session, rubric, tag) if rubric else None, comments_on(session)
    lines = [
        _line(scenario, turn, comments.get(turn.index), turn.index in asides) for turn in turns
    ]
    trajectory = (session.initial, *(turn.emotions for turn in turns))
    told = {topic: turn.index for turn in reversed(turns) for topic in turn.disclosed}
    return Debrief(
        session=session.id,
        title=scenario.title or scenario.persona.name,
        persona=scenario.persona.short_name,
        model=session.settings.model,
        opening=scenario.opening,
        lines=tuple(lines),
        trajectory=trajectory,
        turning_points=_turning_points(scenario, turns, lines),
        ending=session.ending,
        facts=tuple(
            Disclosure(
                topic=fact.topic,
                guarded=fact.is_guarded,
                told_on=told.get(fact.topic),
                text=fact.text if secrets or fact.topic in told else None,
            )
            for fact in scenario.facts
        ),
        rubric=rubric.name if rubric else None,
        skills=skills,
        panas=tuple(
            scores
            for at in sorted({0, len(turns)})
            if (scores := _panas(session, at, trajectory[at], panas))
        ),
        memory=MemoryGraph.of(session.memory_graph().memories, turns),
        went_well=tuple(went_well(scenario, turns, skills or ())),
        to_try=to_try(scenario, turns, skills or ()),
    )


def debrief_anyway(session: Session, **options: Any) -> Debrief:
    """If the model fails, all that needs none, with `problem` saying why."""
    try:
        return debrief(session, **options)
    except (ModelError, BudgetError) as error:
        options |= {"tag": False, "panas": False}
        made = debrief(session, **options)
        return made.model_copy(update={"problem": str(error)})


def _line(scenario: Scenario, turn: Turn, comment: str | None, aside: bool) -> Line:
    speaker = scenario.user_role if turn.speaker == USER else turn.speaker
    said: dict[str, Any] = {"text": turn.typed or turn.input, "reply": turn.reply}
    return Line(turn=turn.index, speaker=speaker, comment=comment, aside=aside, **said)


def _size(point: TurningPoint) -> float:
    return sum(abs(change.step) for change in point.changes.values())


def _turning_points(
    scenario: Scenario, turns: Sequence[Turn], lines: Sequence[Line]
) -> tuple[TurningPoint, ...]:
    points = [
        TurningPoint(
            line=line,
            span=turn.trigger.span,
            valence=round(valence_of(turn.delta, scenario.palette), 2),
            changes={
                label: turn.changes[label].model_copy(update={"step": delta})
                for label, delta in sorted(turn.delta.items(), key=lambda item: -abs(item[1]))
                if abs(delta) >= NOTICEABLE
            },
            effect=effect_of(turn),
            reason=reason_for(scenario, turn),
        )
        for turn, line in zip(turns, lines, strict=True)
        if turn.trigger and max(map(abs, turn.delta.values())) >= NOTICEABLE
    ]
    points.sort(key=lambda point: -_size(point))
    return tuple(sorted(points[:_TURNING_POINTS], key=lambda point: point.line.turn))


def _panas(session: Session, at: int, emotions: Emotions, give: bool) -> PanasScores | None:
    """A session whose emotions are the PANAS items has the scores without being asked."""
    if not give and session.scenario.taxonomy != "panas":
        return None
    items = session.panas(at).items if give else emotions
    sums = [round(sum(items[i] for i in side), 1) for side in (PANAS_POSITIVE, PANAS_NEGATIVE)]
    return PanasScores(turn=at, positive=sums[0], negative=sums[1])
